"""A game as the page draws it. The order of the stock is never part of it."""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache

from manche.coach.book import Grade, grade_of
from manche.engine.board import foundation_tops
from manche.engine.cards import SUITS, Card
from manche.engine.legality import pile_in_order
from manche.engine.moves import FOUNDATION, PILE_SPOTS, STOCK, WASTE_SPOTS, Move
from manche.engine.position import Position, after
from manche.engine.rules import Rules
from manche.play import history_wording, wording
from manche.play.games import title
from manche.play.gestures import first_index, foundation_for, lift_counts, unseen
from manche.store.game import Game
from manche.store.rows import day_text, deal_text
from manche.store.statistics import Result
from manche.web.fields import Json, game_key
from manche.words import Fact, current_language, names, page, say
from manche.words.playing import UNSEEN

_WHOLE_SUITS = {suit: tuple(Card(rank, suit) for rank in range(1, 14)) for suit in SUITS}


def game_view(game: Game) -> Json:
    position = game.position
    before = game.turns[max(game.cursor - 1, 0)].position
    return {
        "game": game_key(game.rules),
        "title": title(game.rules),
        "id": game.id,
        "revision": game.revision,
        **deal_view(game.rules, game.deal, game.day),
        "state": game.state,
        "ending": wording.ending(game),
        "moves": game.move_count,
        "seconds": game.clock.seconds,
        "running": game.clock.running,
        "canUndo": game.can_undo,
        "canRedo": game.can_redo,
        "board": board_view(before, game.last_moves),
        "legal": legal_view(position),
    }


def deal_view(rules: Rules, number: int | None, day: date | None) -> Json:
    grade = grade_of(rules, number)
    return {
        "deal": deal_text(number),
        "day": day_text(day),
        "grade": grade,
        "caption": deal_caption(number, graded(page.DAILY() if day else None, grade)),
        "said": say(page.GAME_AND_DEAL(title=title(rules), deal=deal_caption(number))),
    }


def graded(kind: Fact | None, grade: Grade | None) -> Fact | None:
    """`Daily · Hard`, or whichever of the two there is."""
    name = page.OFFERS[grade]() if grade else None
    return page.DEAL_AND_KIND(deal=kind, kind=name) if kind and name else kind or name


def deal_caption(number: int | None, kind: Fact | None = None) -> str:
    """`Deal 12 · Easy`."""
    deal = page.LAID_OUT_DEAL() if number is None else page.DEAL(number=number)
    return say(page.DEAL_AND_KIND(deal=deal, kind=kind) if kind else deal)


def legal_view(position: Position) -> list[Json]:
    return [move_view(position, move) for move in position.legal_moves()]


def board_view(position: Position, moves: Sequence[Move] = (), labelled: bool = True) -> Json:
    """The board after `moves`, with the cards that they moved marked."""
    marks: set[tuple[str, int]] = set()
    for move in moves:
        before, position = position, after(position, move)
        if move.target == FOUNDATION:
            card = before.cards_moved(move)[0]
            marks.add((f"{FOUNDATION}{foundation_for(before, card) + 1}", card.rank - 1))
        for name in WASTE_SPOTS[len(before.wastes)] if move.source == STOCK else [move.target]:
            grown = range(len(before.cards_at(name)), len(position.cards_at(name)))
            marks |= {(name, index) for index in grown}
    spots, language = _spots(position), current_language()
    for spot in spots:
        spot["marked"] = [i for i in range(len(spot["cards"])) if (spot["id"], i) in marks]
        if spot["kind"] in ("waste", "pile"):
            spot["lifts"] = lift_counts(position, spot["id"])
        if labelled:
            key = map(spot.get, ("id", "kind", "cards", "count", "dead", "suit", "ordered"))
            spot["labels"] = _labels(language, *key)
        spot["cards"] = [str(card) for card in spot["cards"]]
    return {"spots": spots, "depth": position.rules.pile_depth}


def _spots(position: Position) -> list[Json]:
    """Only the areas that the game has."""
    rules = position.rules
    spots = [_spot(STOCK, "stock", ()) | {"count": len(position.stock)}] if rules.wastes else []
    spots += [_spot(name, "waste", position.cards_at(name)) for name in WASTE_SPOTS[rules.wastes]]
    for name in PILE_SPOTS[: rules.piles]:
        cards = position.cards_at(name)
        dead, ordered = rules.spaces == "none" and not cards, pile_in_order(rules, cards)
        spots.append(_spot(name, "pile", cards) | {"dead": dead, "ordered": ordered})
    for number, top in enumerate(foundation_tops(position), 1):
        cards = _WHOLE_SUITS[top.suit][: top.rank]
        spots.append(_spot(f"{FOUNDATION}{number}", "foundation", cards) | {"suit": top.suit})
    return spots


def _spot(name: str, kind: str, cards: tuple[Card, ...]) -> Json:
    return {"id": name, "kind": kind, "cards": cards, "count": len(cards)}


@lru_cache(maxsize=512)  # by language too, and a move changes only two spots
def _labels(
    _: str,
    name: str,
    kind: str,
    cards: tuple[Card, ...],
    count: int,
    dead: bool,
    suit: str,
    ordered: bool,
) -> Json:
    """What a screen reader calls a spot, its top card, and a pile's other cards."""
    spot = page.SUIT_FOUNDATION(suit=names.suit(suit)) if suit else names.spot(name)
    if not count:
        top = (page.DEAD_PILE if dead else page.EMPTY_SPOT)(spot=spot)
    else:
        top = page.TOP_CARD(card=cards[-1], spot=spot) if cards else page.DRAW(count=count)
    covered = enumerate(cards[:-1] if kind == "pile" else (), 1)
    sized = page.PILE_IN_ORDER if ordered else page.SPOT
    return {
        "spot": say(sized(spot=spot, count=count) if count else page.EMPTY_SPOT(spot=spot)),
        "top": say(top),
        "covered": [say(page.COVERED_CARD(card=c, spot=spot, count=count - n)) for n, c in covered],
        "look": say(page.LOOK_THROUGH(count=count, spot=spot)) if kind == "waste" else None,
        "target": say(page.TARGET(spot=spot)),
    }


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


def past_view(past: Result) -> Json:
    shown = ("outcome", "helped", "moves", "ended", "accuracy", "unfinished")
    return {name: getattr(past, name) for name in shown} | {
        "id": str(past.number) if past.number else None,
        "deal": deal_text(past.deal),
        "heading": history_wording.outcome(past),
        "name": say(names.HEADING(name=wording.past_deal(past))),
        "caption": deal_caption(past.deal, page.PAST_GAME()),
        "replay": say(page.REPLAY(title=title(past.rules), deal=wording.deal_name(past.deal))),
        "length": history_wording.length(past),
    }


def wastes_view(position: Position) -> Json:
    """The cards of each waste, top first, and those that are yet to be seen."""
    spots, stock, fans = WASTE_SPOTS[position.rules.wastes], unseen(position), []
    for spot in spots:
        cards = [str(card) for card in reversed(position.cards_at(spot))]
        size = page.WASTE_SIZE(count=len(cards)) if cards else page.NO_CARDS()
        heading = page.ONE_OF_THE_WASTES(spot=names.spot(spot), size=size) if spots[1:] else size
        fans.append({"heading": say(heading), "cards": cards})
    rest = {"heading": say(UNSEEN(count=len(stock))), "cards": [*map(str, stock)]}
    return {"title": say(page.WASTES(count=len(spots))), "wastes": fans, "unseen": rest}
