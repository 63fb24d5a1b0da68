"""The command line: arguments and output only.

Each command imports what it needs when it runs, so that the quick ones start quickly.
"""

from manche.cli.run import main

__all__ = ["main"]
