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
    """Puts the text of a .po file into `folder`, for MANCHE_LOCALE to name."""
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


def english_words(text):
    """Common ones, that none of Manche's other languages has."""
    common = "the|and|you|your|with|from|this|that|is|of|to|card|cards|move|moves|game|won|waste"
    return re.findall(rf"(?<![\w-])(?:{common})\b(?!:)", text, re.IGNORECASE)


def finder(language):
    """Gives a function from English words to a pattern for the messages that hold them."""
    from update_languages import LOCALE, read

    def usual(text):
        return re.split(FORM, text if isinstance(text, str) else text[-1])[0]

    def pattern(text):
        pieces = re.split(r"\{[^{}]*\}", text)
        return ".*".join(re.sub(r"[^\w\s]", r"\\\g<0>", piece) for piece in pieces)

    pairs = [(usual(each.id), usual(each.string)) for each in read(LOCALE / f"{language}.po")]

    def find(english):
        whole = [f"^\\s*{pattern(said)}\\s*$" for text, said in pairs if text == english]
        wanted = re.sub(r"\d+", "#", english)
        parts = [pattern(said) for text, said in pairs if wanted in re.sub("{.*?}", "#", text)]
        assert parts, f"no message has {english!r}"
        return tuple(re.compile(re.sub(r"\s", r"\\s", "|".join(each))) for each in (whole, parts))

    return find
