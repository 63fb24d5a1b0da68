"""A game as the page draws it. The order of the stock is never part of it."""

from collections.abc import Sequence
from typing import Any

from manche.coach.book import grade_of
from manche.engine.cards import SUIT_NAMES, Card
from manche.engine.moves import FOUNDATION, PILE_SPOTS, STOCK, WASTE_SPOTS, Move, spot_name
from manche.engine.position import Position, after
from manche.play.explain import describe_move
from manche.play.game import Game, state_message
from manche.web.fields import game_key
from manche.web.gestures import lift_counts

Json = dict[str, Any]

_FOUNDATION_SUITS = "SHCD"


def game_view(game: Game) -> Json:
    position = game.position
    before = game.turns[max(game.cursor - 1, 0)].position
    return {
        "game": game_key(game.rules),
        "title": game.rules.title,
        "id": game.id,
        "revision": game.revision,
        "deal": deal_text(game.deal),
        "grade": grade_of(game.rules, game.deal),
        "state": game.state,
        "ending": state_message(game),
        "moves": game.move_count,
        "seconds": game.clock.seconds,
        "running": game.clock.running,
        "canUndo": game.can_undo,
        "canRedo": game.can_redo,
        "board": board_view(before, game.last_moves),
        "legal": [move_view(position, move) for move in position.legal_moves()],
    }


def deal_text(number: int | None) -> str | None:
    """Deal numbers outgrow JavaScript's."""
    return None if number is None else str(number)


def board_view(position: Position, moves: Sequence[Move] = ()) -> Json:
    """The board after `moves`, with the cards that they moved marked."""
    marks: set[tuple[str, int]] = set()
    spots = _spots(position)
    for move in moves:
        position = after(position, move)
        before, spots = spots, _spots(position)
        for old, new in zip(before, spots, strict=True):
            marks |= {(new["id"], i) for i in range(len(old["cards"]), len(new["cards"]))}
    for spot in spots:
        spot["marked"] = [i for i in range(len(spot["cards"])) if (spot["id"], i) in marks]
        if spot["kind"] in ("waste", "pile"):
            spot["lifts"] = lift_counts(position, spot["id"])
    return {"spots": spots, "depth": position.rules.pile_depth}


def _spots(position: Position) -> list[Json]:
    """Only the areas that the game has."""
    rules = position.rules
    spots = []
    if rules.wastes:
        spots.append(_spot(STOCK, "stock", "the stock", ()) | {"count": len(position.stock)})
    for kind, names in (("waste", WASTE_SPOTS[rules.wastes]), ("pile", PILE_SPOTS[: rules.piles])):
        for name in names:
            spot = _spot(name, kind, spot_name(name), position.cards_at(name))
            spot["dead"] = kind == "pile" and rules.spaces == "none" and not spot["count"]
            spots.append(spot)
    for name, top in _foundations(position).items():
        cards = [Card(rank, top.suit) for rank in range(1, top.rank + 1)]
        label = f"{SUIT_NAMES[top.suit]} foundation"
        spots.append(_spot(name, "foundation", label, cards) | {"suit": top.suit})
    return spots


def move_view(position: Position, move: Move) -> Json:
    """A legal move: `count` cards from `index` up, which come to rest on the spot `landing`."""
    if move.source == STOCK:
        # Which card comes next is not the page's to know.
        landing = WASTE_SPOTS[position.rules.wastes][0]
        return {"text": STOCK, "source": STOCK, "index": 0, "count": 1, "landing": landing}
    landing = move.target
    if landing == FOUNDATION:
        card = position.cards_moved(move)[0]
        below = Card(card.rank - 1, card.suit)
        landing = next(name for name, top in _foundations(position).items() if top == below)
    height = len(position.cards_at(move.source))
    return {
        "text": str(move),
        "source": move.source,
        "index": height - move.count if move.place is None else move.place - 1,
        "count": move.count,
        "landing": landing,
    }


def move_words(position: Position, move: Move) -> str:
    """A move that is yet to be made, in words that do not give the next card away."""
    return "Draw from the stock" if move.source == STOCK else describe_move(position, move)


def trail(position: Position, moves: Sequence[Move]) -> list[Json]:
    """The boards that a turn passes through, so that its cards can glide one after another."""
    boards = []
    for move in moves[:-1]:
        position = after(position, move)
        boards.append(board_view(position))
    return boards


def turn_words(position: Position, moves: Sequence[Move]) -> str:
    """A turn, for a screen reader."""
    words = describe_move(position, moves[0])
    raised = []
    for move in moves:
        raised.append(position.cards_moved(move)[0].name)
        position = after(position, move)
    if len(moves) > 5:
        return f"{words}. Then {len(moves) - 1} cards go to the foundations."
    return (
        f"{words}. Then to the foundations: {', '.join(raised[1:])}." if moves[1:] else f"{words}."
    )


def _spot(name: str, kind: str, label: str, cards: Sequence[Card]) -> Json:
    return {
        "id": name,
        "kind": kind,
        "name": label,
        "cards": [str(card) for card in cards],
        "count": len(cards),
    }


def _foundations(position: Position) -> dict[str, Card]:
    """The top card of each place, of rank 0 where it is empty.

    With the higher of two twins first, no foundation ever changes its place.
    """
    tops = []
    decks = position.rules.decks if position.rules.has_foundations else 0
    for suit in _FOUNDATION_SUITS:
        started = sorted((top for top in position.foundations if top.suit == suit), reverse=True)
        tops += started + [Card(0, suit)] * (decks - len(started))
    return {f"{FOUNDATION}{number}": top for number, top in enumerate(tops, 1)}
