"""The terminal tables: `line` for typed commands and pipes, `app` for the full screen."""
