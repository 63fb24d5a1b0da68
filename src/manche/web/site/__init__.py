"""The host that needs no server: the table in one browser worker, and its thinking in another."""
