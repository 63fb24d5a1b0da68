"""The browser table: the page, its `requests` as plain functions, and their `server`."""
