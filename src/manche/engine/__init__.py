"""The rules of the games: standard library only, immutable, no input or output."""
