"""A game as the page draws it. The order of the stock is never part of it."""

from collections.abc import Sequence

from manche.coach.book import grade_of
from manche.engine.board import foundation_tops
from manche.engine.cards import SUIT_NAMES, Card
from manche.engine.moves import FOUNDATION, PILE_SPOTS, STOCK, WASTE_SPOTS, Move, spot_name
from manche.engine.position import Position, after
from manche.play.games import title
from manche.play.gestures import first_index, foundation_for, lift_counts
from manche.play.wording import ending
from manche.store.game import Game
from manche.store.rows import day_text, deal_text
from manche.web.fields import Json, game_key


def game_view(game: Game) -> Json:
    position = game.position
    before = game.turns[max(game.cursor - 1, 0)].position
    return {
        "game": game_key(game.rules),
        "title": title(game.rules),
        "id": game.id,
        "revision": game.revision,
        "deal": deal_text(game.deal),
        "day": day_text(game.day),
        "grade": grade_of(game.rules, game.deal),
        "state": game.state,
        "ending": ending(game),
        "moves": game.move_count,
        "seconds": game.clock.seconds,
        "running": game.clock.running,
        "canUndo": game.can_undo,
        "canRedo": game.can_redo,
        "board": board_view(before, game.last_moves),
        "legal": legal_view(position),
    }


def legal_view(position: Position) -> list[Json]:
    return [move_view(position, move) for move in position.legal_moves()]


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
    for number, top in enumerate(foundation_tops(position), 1):
        cards = [Card(rank, top.suit) for rank in range(1, top.rank + 1)]
        label = f"{SUIT_NAMES[top.suit]} foundation"
        spots.append(
            _spot(f"{FOUNDATION}{number}", "foundation", label, cards) | {"suit": top.suit}
        )
    return spots


def move_view(position: Position, move: Move) -> Json:
    """A legal move: `count` cards from `index` up, which come to rest on the spot `landing`."""
    if move.source == STOCK:
        # Which card comes next is not the page's to know.
        landing = WASTE_SPOTS[position.rules.wastes][0]
        return {"text": STOCK, "source": STOCK, "index": 0, "count": 1, "landing": landing}
    landing = move.target
    if landing == FOUNDATION:
        landing += str(foundation_for(position, position.cards_moved(move)[0]) + 1)
    return {
        "text": str(move),
        "source": move.source,
        "index": first_index(position, move),
        "count": move.count,
        "landing": landing,
    }


def _spot(name: str, kind: str, label: str, cards: Sequence[Card]) -> Json:
    return {
        "id": name,
        "kind": kind,
        "name": label,
        "cards": [str(card) for card in cards],
        "count": len(cards),
    }
