"""How much Manche reads. Each limit is far above real use."""

MOST_BYTES = 2 * 2**20  # of a record, a deal or house rules
MOST_MOVES = 100_000
MOST_LINES = 250_000
MOST_BRACKETS = 200  # lists and objects in JSON, however they nest
