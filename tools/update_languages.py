"""Brings the template and each language's .po file up to date with `manche.words`.

It then lists what is left for a translator to do, and fails if there is any.
"""

import argparse
import re
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

import manche.words
from manche.words.facts import FORM, PLACEHOLDER, REGION

WORDS = Path(manche.words.__file__).parent
LOCALE = WORDS / "locale"
DECLARATIONS = {
    "message": (1,),
    "plural": (1, 2),
    "counting": (1, 1),
    "message_in": ((1, "c"), 2),
    "plural_in": ((1, "c"), 2, 3),
}
_LACKING, _MOST_SHOWN = "not translated", 20
_HEADER = """\
# Manche's words. docs/translating.md has the glossary, and explains {card:dative} and |gender=f.
# This file is under the same licence as Manche."""


def template() -> Catalog:
    catalog = Catalog(
        header_comment=_HEADER,
        creation_date=datetime(2026, 1, 1, tzinfo=UTC),  # fixed, so that only words change the file
        fuzzy=False,
    )
    found = extract_from_dir(
        WORDS, keywords=DECLARATIONS, comment_tags=["Translators:"], strip_comment_tags=True
    )
    for file, _, text, notes, context in found:
        catalog.add(text, locations=[(file, None)], auto_comments=notes, context=context)
    return catalog


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(
            file, locale=None if path.suffix == ".pot" else path.stem, abort_invalid=True
        )


def written(catalog: Catalog) -> bytes:
    catalog.project, catalog.version, catalog.msgid_bugs_address = "Manche", "", ""
    for entry in catalog:
        # Editors would hold a translation to Python's formats, and refuse {card:dative}.
        entry.flags &= {"fuzzy"}
    write_po(file := BytesIO(), catalog, width=100, ignore_obsolete=True)
    return file.getvalue()


def problems(catalog: Catalog, source: Catalog) -> Iterator[str]:
    """All that would keep a player from reading a message of `source` whole in this language."""
    wanted, held = _by_english(source), _by_english(catalog)
    yield from (f"no longer used: {key[1]!r}" for key in held.keys() - wanted.keys())
    texts = [text for entry in held.values() for text in _strings(entry.string)]
    forms = {form for text in texts for form in re.findall(FORM, text)}
    for key, english in wanted.items():
        entry = held.get(key)
        if not entry or not all(_strings(entry.string)):
            yield f"{_LACKING}: {english.id!r}"
        elif entry.fuzzy:
            yield f"marked as needing work: {english.id!r}"
        elif entry.pluralizable and len(entry.string) != catalog.num_plurals:
            yield f"needs {catalog.num_plurals} plural forms: {english.id!r}"
        else:
            yield from (f"{fault}: {entry.string!r}" for fault in _faults(english, entry, forms))


def _faults(english: Message, entry: Message, forms: set[str]) -> Iterator[str]:
    sources, texts = _strings(english.id), _strings(entry.string)
    given = set().union(*map(_placeholders, sources))
    # A plural form may spell its count out, or drop what its English form drops.
    needed = set.intersection(*map(_placeholders, sources)) - ({"count"} if sources[1:] else set())
    used = set().union(*map(_placeholders, texts))
    for name in sorted(used - given - ({"count"} if sources[1:] else set())):
        yield f"has no value for {{{name}}}"
    for name in sorted(given - used | {n for t in texts for n in needed - _placeholders(t)}):
        yield f"lacks {{{name}}}"
    for text in texts:
        if re.search("[{}|]", re.sub(f"{PLACEHOLDER}|{FORM}|{REGION}", "", text)) and not any(
            re.search("[{}|]", re.sub(f"{PLACEHOLDER}|{FORM}|{REGION}", "", s)) for s in sources
        ):
            yield "has a stray brace or bar"
        for _, asked in re.findall(PLACEHOLDER, text):
            form, mark, choices = asked.partition("?")
            if form.isidentifier() and form not in forms | {"plain", "lower"}:
                yield f"asks for |{form}=, which no message has"
            if mark and not re.fullmatch("[^=/]*=[^=/]*(/[^=/]*=[^=/]*)*", choices):
                yield f"has choices that are not like f=sie/m=ihn: {choices}"
        for form in sorted(set(re.findall(FORM, sources[-1])) - set(re.findall(FORM, text))):
            yield f"lacks the form |{form}="


def _placeholders(text: str) -> set[str]:
    """A number's format is a part of it, as {share} is no percentage without its `.0%`."""
    found = re.findall(PLACEHOLDER, text)
    return {
        f"{name.lower()}:{form}" if re.match(r"[.+,]|plain$", form) else name.lower()
        for name, form in found
        if "?" not in form
    }


def _by_english(catalog: Catalog) -> dict[tuple[str, object], Message]:
    entries = (entry for entry in catalog if entry.id)
    return {(entry.context or "", _strings(entry.id)): entry for entry in entries}


def _strings(text: object) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def update(path: Path, source: Catalog) -> Catalog:
    """A message whose English changed keeps its old translation, marked as needing work."""
    catalog = read(path) if path.exists() else Catalog(path.stem, None, _HEADER, fuzzy=False)
    catalog.update(source)
    path.write_bytes(written(catalog))
    return catalog


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("new", nargs="*", metavar="LANGUAGE", help="to start, such as it or pt_BR")
    paths = {*LOCALE.glob("*.po"), *(LOCALE / f"{new}.po" for new in parser.parse_args().new)}
    source = template()
    (LOCALE / "manche.pot").write_bytes(written(source))
    left = []
    for path in sorted(paths):
        # A new language lacks every message, so those come last, and only a few are shown.
        found = sorted(problems(update(path, source), source), key=lambda p: p.startswith(_LACKING))
        left += [f"{path.name}: {each}" for each in found[:_MOST_SHOWN]]
        left += [f"{path.name}: {len(found)} things to do in all"] if found[_MOST_SHOWN:] else []
    sys.exit("\n".join(left) or None)


if __name__ == "__main__":
    main()
