"""The table in words, for a screen reader: no columns, no symbols, top cards first."""

from manche.engine.cards import Pile
from manche.engine.moves import PILE_SPOTS, WASTE_SPOTS
from manche.engine.position import Position
from manche.words import names, say


def describe_table(position: Position) -> list[str]:
    rules = position.rules
    spots = (*PILE_SPOTS[: rules.piles], *WASTE_SPOTS[rules.wastes])
    lines = [describe_spot(position, spot) for spot in spots]
    if rules.wastes:
        stock = say(names.CARDS(count=len(position.stock))) if position.stock else "empty"
        lines.append(f"The stock: {stock}.")
    if rules.has_foundations:
        lines.append(f"The foundations: {_names(position.foundations) or 'none started'}.")
    return lines


def describe_spot(position: Position, spot: str, whole: bool = False) -> str:
    """A pile, or the top of a waste unless the `whole` of it is wanted."""
    cards, name = position.cards_at(spot), say(names.HEADING(name=names.spot(spot)))
    if not cards:
        return f"{name}: empty{', and stays so' * (position.rules.spaces == 'none')}."
    size = say(names.CARDS(count=len(cards)))
    if len(cards) == 1 or not (whole or spot in PILE_SPOTS):
        return f"{name}, {size}: {cards[-1].name} on top."
    return f"{name}, {size}, from the top: {_names(cards[::-1])}."


def _names(cards: Pile) -> str:
    return ", ".join(card.name for card in cards)
