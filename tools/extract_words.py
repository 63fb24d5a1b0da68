"""Writes the template that translators start from: every message in `manche.words`.

python tools/extract_words.py [FILE]
"""

import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

import manche.words

WORDS = Path(manche.words.__file__).parent
DECLARATIONS = {
    "message": (1,),
    "plural": (1, 2),
    "counting": (1, 1),
    "message_in": ((1, "c"), 2),
    "plural_in": ((1, "c"), 2, 3),
}


def template() -> Catalog:
    catalog = Catalog(project="Manche", version=manche.__version__, charset="utf-8")
    found = extract_from_dir(
        WORDS, keywords=DECLARATIONS, comment_tags=["Translators:"], strip_comment_tags=True
    )
    for file, _, text, notes, context in found:
        entry = catalog.add(text, locations=[(file, None)], auto_comments=notes, context=context)
        # Editors would hold a translation to Python's formats, and refuse {card:dative}.
        entry.flags.clear()
    return catalog


if __name__ == "__main__":
    path = Path(sys.argv[1]) if sys.argv[1:] else WORDS / "locale" / "manche.pot"
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        write_po(file, template(), width=100)
    print(path)
