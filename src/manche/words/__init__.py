"""Every sentence that a player can read, in a module for each topic.

Other code makes a `Fact` by calling a message, and a table shows it with `say`.
"""

from manche.words.facts import Argument, Fact, Message, english, printable
from manche.words.joining import all_of, labelled, noted, one_of, sentences, series, verbatim
from manche.words.language import current_language, formatted, say, speak, speaking

__all__ = [
    "Argument",
    "Fact",
    "Message",
    "all_of",
    "current_language",
    "english",
    "formatted",
    "labelled",
    "noted",
    "one_of",
    "printable",
    "say",
    "sentences",
    "series",
    "speak",
    "speaking",
    "verbatim",
]
