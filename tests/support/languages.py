"""A made-up language: English in Cyrillic letters. A word in Latin ones missed the catalogue.

Use the fixture `made_up_language`, which reaches this process and any that it starts.
"""

import re
from functools import cache
from string import ascii_lowercase

from manche.words.facts import FORM, PLACEHOLDER, REGION

MADE_UP = "tlh"
_LETTERS = "абцдефгхийклмнопщрстувшжыз"
_PLAIN, _MARKED = ascii_lowercase + ascii_lowercase.upper(), _LETTERS + _LETTERS.upper()
_NOTATION = r"(10|[2-9ATJQK])[CDHS]|[\dwfdx]+|[A-Za-z]"


def marked(text):
    """English as the made-up language writes it."""
    return text.translate(str.maketrans(_PLAIN, _MARKED))


def unmarked(text):
    return text.translate(str.maketrans(_MARKED, _PLAIN))


def strays(text, allowed=()):
    """The words that are not from the catalogue, less notation, single keys and `allowed`."""
    words = re.findall(r"[A-Za-z0-9]*[A-Za-z][A-Za-z0-9]*", text)
    return [word for word in words if word not in allowed and not re.fullmatch(_NOTATION, word)]


def install(folder, language, po):
    """Puts the text of a .po file into `folder`, for TEXTDOMAINDIR to name."""
    header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'
    (folder / f"{language}.po").write_text(header + po, encoding="utf-8")


def install_made_up(folder):
    from babel.messages.mofile import write_mo

    with (folder / f"{MADE_UP}.mo").open("wb") as file:
        write_mo(file, _made_up())


@cache
def _made_up():
    from update_languages import template

    def translated(text):
        pieces = re.finditer(f"{PLACEHOLDER}|{FORM}|{REGION}|(?P<letter>.)", text, re.DOTALL)
        return "".join(marked(piece[0]) if piece["letter"] else piece[0] for piece in pieces)

    catalog = template()
    for entry in filter(lambda entry: entry.id, catalog):
        many = entry.pluralizable
        entry.string = tuple(map(translated, entry.id)) if many else translated(entry.id)
    return catalog
