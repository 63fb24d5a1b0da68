"""The page's own words, in the current language. It is sent them once, as it starts."""

from typing import Any

from manche.engine.cards import Card
from manche.play import wording
from manche.web.fields import Json
from manche.words import Argument, Message, current_language, labels, names, one_of, say, series
from manche.words.facts import placeholders
from manche.words.language import languages


def page_labels() -> Json:
    """A placeholder that a script fills, such as `{title}`, is left as it is."""
    cards = [Card(rank, suit) for rank in range(1, 14) for suit in "CDHS"]

    def by_card(message: Message) -> Json:
        return {str(card): say(message(card=card)) for card in cards}

    def by_length(alone: Message, run: Message) -> list[str]:
        return [_open(alone), *(_open(run, count=more) for more in range(1, 13))]

    return {name: _said(value) for name, value in labels.LABELS.items()} | {
        "language": current_language().replace("_", "-"),
        "comma": say(series(["", ""])),
        "or": say(one_of(["", ""])),
        "languages": [language.replace("_", "-") for language in languages()],
        "switches": wording.switches(on_page=True),
        "cards": by_card(names.CARD_LABEL),
        "bothCards": by_card(labels.BOTH_CARDS),
        "heldCards": by_card(labels.HELD_CARD),
        "holding": by_length(labels.HOLDING, labels.HOLDING_RUN),
        "orHolding": by_length(labels.OR_HOLDING, labels.OR_HOLDING_RUN),
    }


def _said(value: Any) -> object:
    if isinstance(value, Message):
        return _open(value)
    if isinstance(value, dict):
        return {name: _said(each) for name, each in value.items()}
    return [_said(each) for each in value]


def _open(message: Message, **given: Argument) -> str:
    return say(message(**{name: f"{{{name}}}" for name in placeholders(message)} | given))
