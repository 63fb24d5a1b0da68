"""Reading moves as people type them."""

import re
from collections.abc import Iterator, Sequence

from manche.engine.board import Board
from manche.engine.cards import Card, find_card, suits_as_letters
from manche.engine.errors import IllegalMoveError, NotationError, quoted
from manche.engine.legality import is_legal
from manche.engine.moves import DRAW, PILE_SPOTS, STOCK, WASTE_SPOTS, Move
from manche.engine.refusals import refusal
from manche.engine.typography import typewritten
from manche.words import Fact, one_of, refusals

_MARKS = str.maketrans(dict.fromkeys("→⇒⇨➔➜➝➞➡⟶⮕", "-") | {"×": "x"})
# Patterns are compiled on first use, so that `import manche` does not wait for them.
_ARROW = r"(?i) ?(?:=>|-{1,2}>?|>) ?| to "
_COUNT = r" ?([xX]) ?(?=[0-9])"
_DRAWS = (STOCK, "draw")
# The legal moves read so far. Saves and records are in the full form, which needs no interpreting.
_FULL_FORMS: dict[str, Move] = {}
_SPOT = r"(?:10|[2-9atjqk])[cdhs]|[0-9]{1,3}|w[0-9]?|f"
_MOVE = rf"({_SPOT})(?:\.([0-9]{{1,3}}))?-({_SPOT})(?:x([0-9]{{1,3}}))?"


class AmbiguousMoveError(NotationError):
    def __init__(self, fact: Fact | str, moves: Sequence[Move] = ()) -> None:
        super().__init__(fact)
        self.moves = moves


def split_moves(text: str) -> list[str]:
    """The moves in a line, each with its arrow made a hyphen and its inner spaces closed."""
    text = re.sub(_ARROW, "-", typewritten(suits_as_letters(text)).translate(_MARKS))
    return re.sub(_COUNT, r"\1", text).replace(",", " ").replace(";", " ").split()


def is_move(word: str) -> bool:
    """Whether one word of `split_moves` has the shape of a move, legal or not."""
    return word.lower() in _DRAWS or re.fullmatch(_MOVE, word.lower()) is not None


def read_move(board: Board, text: str) -> Move:
    """The one legal move that `text` means, in full or short form.

    Raises `NotationError` if it is unreadable or fits several, and `IllegalMoveError` if none.
    """
    if not isinstance(text, str):
        raise NotationError(f"A move is text or a Move, not {quoted(text)}")
    if (known := _FULL_FORMS.get(text)) and is_legal(board, known):
        return known
    meant = list(_readings(board, text))
    fits = [move for move in meant if is_legal(board, move)]
    fits = [move for move in fits if move.count == 1 and move.place is None] or fits
    if not fits:
        raise IllegalMoveError(refusal(board, meant[0]))
    if len(fits) > 1:
        said = refusals.AMBIGUOUS(text=quoted(text), moves=one_of(map(str, fits)))
        raise AmbiguousMoveError(said, fits)
    return _FULL_FORMS.setdefault(str(fits[0]), fits[0])


def _readings(board: Board, text: str) -> Iterator[Move]:
    """Every move that the text could mean, legal or not, the likeliest first. Never none."""
    words = [word.lower() for word in split_moves(text)]
    if len(words) == 1 and words[0] in _DRAWS:
        yield DRAW
        return
    parts = re.fullmatch(_MOVE, words[0]) if len(words) == 1 else None
    if parts is None or (parts[2] and find_card(parts[1])):
        raise NotationError(refusals.NOT_A_MOVE(text=quoted(text)))
    source, target = parts[1], parts[3]
    place, count = (None if group is None else int(group) for group in (parts[2], parts[4]))
    card = find_card(source)
    lifts = (
        _lifts_of_card(board, card, count) if card else _lifts_at_spot(board, source, place, count)
    )
    for spot in _targets(board, target):
        for lifted_from, lifted, lifted_place in lifts:
            yield Move(lifted_from, spot, lifted, lifted_place)


_Lift = tuple[str, int, int | None]  # source, count, place


def _lifts_at_spot(board: Board, spot: str, place: int | None, count: int | None) -> list[_Lift]:
    rules = board.rules
    wastes = WASTE_SPOTS[rules.wastes]
    if wastes and (spot == "w" or (spot == "w1" and len(wastes) == 1)):
        return [(waste, 1 if count is None else count, place) for waste in wastes]
    height = len(board.cards_at(spot))
    if place is not None or count is not None:
        return [(spot, 1 if count is None else count, None if place == height else place)]
    lifts: list[_Lift] = [(spot, 1, None)]
    if rules.move_buried:
        return lifts + [(spot, 1, buried) for buried in range(1, height)]
    return lifts + [(spot, length, None) for length in range(2, height + 1)]


def _lifts_of_card(board: Board, card: Card, count: int | None) -> list[_Lift]:
    rules = board.rules
    lifts: list[_Lift] = []
    for spot in (*PILE_SPOTS[: rules.piles], *WASTE_SPOTS[rules.wastes]):
        pile = board.cards_at(spot)
        for place in (index + 1 for index, other in enumerate(pile) if other == card):
            if rules.move_runs or place == len(pile):
                lifts.append((spot, len(pile) - place + 1, None))
            else:
                lifts.append((spot, 1, place))
    if not lifts:
        if any(top.suit == card.suit and top.rank >= card.rank for top in board.foundations):
            raise IllegalMoveError(refusals.FROM_FOUNDATION())
        raise IllegalMoveError(refusals.NOT_ON_TABLE(card=card))
    lifts = [lift for lift in lifts if count in (None, lift[1])]
    if not lifts:
        raise IllegalMoveError(refusals.HEADS_NO_RUN(card=card, length=count or 0))
    return sorted(lifts, key=lambda lift: (lift[2] is not None, lift[1]))


def _targets(board: Board, target: str) -> list[str]:
    card = find_card(target)
    if card is None:
        return [target]
    piles = zip(PILE_SPOTS, board.tableau, strict=False)
    spots = [spot for spot, pile in piles if pile[-1:] == (card,)]
    if not spots:
        raise IllegalMoveError(refusals.NOT_ON_TOP(card=card))
    return spots
