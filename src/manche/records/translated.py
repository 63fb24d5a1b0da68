"""A table that Manche printed in the player's language, turned back into English to be read."""

import re
from collections.abc import Callable
from functools import cache, partial

from manche.engine.deals import unshuffled_pack
from manche.engine.moves import PILE_SPOTS, STOCK, WASTE_SPOTS
from manche.engine.rules import GAMES, Rules
from manche.engine.typography import typewritten
from manche.records.lines import LONGEST, Kind, Marked, classify
from manche.words import (
    Argument,
    Message,
    commands,
    names,
    picture,
    playing,
    say,
    screen,
    speaking,
    typed,
)
from manche.words.facts import placeholders, untranslated, worded
from manche.words.language import Locale, current_locale, formatted

_WHOLE_LINES = (
    *commands.REPLAYED.values(),
    *(typed.STAYS_EMPTY, typed.EMPTY, typed.NO_FOUNDATIONS, typed.FOUNDATIONS, typed.STOCK),
    *(typed.TOP_CARD, typed.ALL_CARDS),
)
_PHRASES = (
    *(playing.LAID_OUT, commands.FROM_LAYOUT, playing.DEAL, names.MOVES, names.CARDS),
    *(picture.NONE_LEFT, picture.LEFT, picture.MORE),
)
_ROW_WORDS = (picture.FOUNDATIONS, picture.STOCK, picture.WASTE, picture.ON)
_CAPTIONS = (screen.STOCK, screen.WASTE, screen.FOUNDATIONS, screen.FOUNDATION)
_NUMBER = r"[0-9]{1,20}(?:[,.' ][0-9]{3})?"
_VALUES = {"count": _NUMBER, "number": _NUMBER, "cards": "[^:]+", "card": "[^:,]+"}
_COUNTS = (777, 1, 2, 0)  # which between them show a language's plural forms

Rewrite = Callable[[str], str]


def classify_translated(number: int, text: str) -> Marked:
    """As `classify`. A translation counts only if it makes a line of a table."""
    locale = current_locale()
    if locale[0] == "en" or len(text) > LONGEST or not re.search(r"[^\W\d]{3}", text):
        return classify(number, text)
    captions, rewrites = _rewrites(locale)
    english = text.replace("’", "'")
    for rewrite in rewrites:
        english = rewrite(english)
    if (line := classify(number, english)).kind is Kind.HEADING:
        return line
    # The full screen's cards are placed by their columns, so its captions become blanks.
    text = captions.sub(lambda found: re.sub(r"(?<!^)\D", " ", found[0]), text)
    return line._replace(text=text) if line.kind is Kind.AREA else classify(number, text)


@cache
def _rewrites(_: Locale) -> tuple[re.Pattern[str], list[Rewrite]]:
    spots = (*PILE_SPOTS, STOCK, *WASTE_SPOTS[1], *WASTE_SPOTS[3])
    nouns: list[Argument] = [*unshuffled_pack(Rules(), 1), *map(names.spot, spots), *GAMES.values()]
    known = {_plain(formatted(n, "bare")): worded(n, untranslated, "bare") for n in nouns}
    known |= {_plain(say(word())): word.text for word in _ROW_WORDS}
    longest_first = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
    noun = re.compile(rf"(?<!\w)(?:{longest_first})(?!\w)", re.IGNORECASE)
    rewrites: list[Rewrite] = [
        *(r for message in _WHOLE_LINES for r in _undoing(message, r"^\s*{}\s*$")),
        *(r for message in _PHRASES for r in _undoing(message, r"(?<!\w){}(?!\w)")),
        partial(noun.sub, lambda found: known.get(found[0].lower(), found[0])),
    ]
    said = (say(each(**dict.fromkeys(placeholders(each), 777))) for each in _CAPTIONS)
    captions = "|".join(re.escape(typewritten(text)).replace("777", "[0-9]+") for text in said)
    return re.compile(rf"(?<!\S)[dwxyf] +(?:{captions})(?!\S)"), rewrites


def _undoing(message: Message, setting: str) -> list[Rewrite]:
    """One for each plural form. `setting` is a pattern for what stands around the message."""

    def english(count: int, found: re.Match[str]) -> str:
        values = found.groupdict()
        count = int(re.sub(r"\D", "", values.pop("count", str(count))))
        with speaking(["en"]):
            return say(message(**values, **({"count": count} if message.plural else {})))

    patterns: dict[str, int] = {}
    for count in _COUNTS:
        marks = {name: count if name == "count" else f"@{name}@" for name in placeholders(message)}
        pattern = re.escape(_plain(say(message(**marks))))
        for name, mark in marks.items():
            value = _VALUES.get(name, "[^:]{1,80}?")
            pattern = pattern.replace(str(mark), f"(?P<{name}>{value})", 1)
        patterns.setdefault(pattern, count)
    return [
        partial(re.compile(setting.format(pattern), re.IGNORECASE).sub, partial(english, count))
        for pattern, count in patterns.items()
    ]


def _plain(text: str) -> str:
    return typewritten(text).lower()
