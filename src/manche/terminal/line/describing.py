"""The table in words, for a screen reader: no columns, no symbols, top cards first."""

from manche.engine.legality import pile_in_order
from manche.engine.moves import PILE_SPOTS, STOCK, WASTE_SPOTS
from manche.engine.position import Position
from manche.words import Fact, names, say, series, typed


def describe_table(position: Position) -> list[str]:
    rules, stock, tops = position.rules, position.stock, position.foundations
    spots = (*PILE_SPOTS[: rules.piles], *WASTE_SPOTS[rules.wastes])
    lines = [describe_spot(position, spot) for spot in spots]
    if rules.wastes:
        lines.append(
            typed.STOCK(count=len(stock)) if stock else typed.EMPTY(spot=names.spot(STOCK))
        )
    if rules.has_foundations:
        lines.append(typed.FOUNDATIONS(cards=series(tops)) if tops else typed.NO_FOUNDATIONS())
    return [*map(say, lines)]


def describe_spot(position: Position, spot: str, whole: bool = False) -> Fact:
    """A pile, or the top of a waste unless the `whole` of it is wanted."""
    cards, name = position.cards_at(spot), names.spot(spot)
    if not cards:
        dead = spot in PILE_SPOTS and position.rules.spaces == "none"
        return (typed.STAYS_EMPTY if dead else typed.EMPTY)(spot=name)
    size = (typed.IN_ORDER if pile_in_order(position.rules, cards) else names.CARDS)(
        count=len(cards)
    )
    if len(cards) == 1 or not (whole or spot in PILE_SPOTS):
        return typed.TOP_CARD(spot=name, size=size, card=cards[-1])
    return typed.ALL_CARDS(spot=name, size=size, cards=series(cards[::-1]))
