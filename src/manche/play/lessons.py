"""A lesson for each game: a few cards under its rules, and one move to make at each stage.

A lesson is no `Game`, so nothing of it is saved, timed or counted.
"""

from dataclasses import dataclass, replace
from functools import cache

from manche.engine.automatic import automatic_moves
from manche.engine.errors import IllegalMoveError, MancheError
from manche.engine.moves import DRAW, FOUNDATION, WASTE_INDEX, Move
from manche.engine.position import Position, after, replay
from manche.engine.refusals import refusal
from manche.engine.rules import GAMES, Rules
from manche.play import gestures, opening
from manche.play.steps import Flow
from manche.play.table import Table
from manche.words import Fact, Message, all_of, lessons, sentences

Topic = tuple[Message, Message]  # a heading, and what it teaches
Attempt = gestures.Meant | MancheError  # a table's hand may have had the move refused already


@dataclass(frozen=True)
class _Script:
    start: Position
    moves: tuple[tuple[Move, Topic], ...]  # one that is not legal is there to be refused
    ending: Topic


def _cards(game: Rules, piles: list[str], stock: str = "", up: str = "") -> Position:
    rules = replace(game, piles=len(piles))
    areas = {"tableau": [*map(str.split, piles)], "stock": stock.split(), "foundations": up.split()}
    return Position.from_dict(rules, areas)


_DIEPPE, _DOVER = GAMES["dieppe"], GAMES["dover"]
_SHORT_DECK = replace(_DIEPPE, decks=1, ranks=5)
_SCRIPTS = {
    _DIEPPE: _Script(
        _cards(_SHORT_DECK, ["5D 3H", "4D", "4S 4C 5H", "5C AH 5S"], "4H 2H", "3C 3D 3S"),
        (
            (Move("1", "2"), lessons.BUILDING),
            (Move("2", "3", count=2), lessons.RUN),
            (Move("4", "2"), lessons.SPACE),
            (Move("4", FOUNDATION), lessons.FOUNDATION),
            (DRAW, lessons.STOCK),
            (Move("w", "1"), lessons.ONE_PASS),
            (DRAW, lessons.ALL_UP),
        ),
        lessons.DIEPPE_IN_FULL,
    ),
    _DOVER: _Script(
        _cards(_DOVER, ["4S 3H 8H", "QH 9D", "KC", "KD 7S 6C", ""]),
        (
            (Move("1", "2"), lessons.BUILDING_IN_ORDER),
            (Move("2", "3", place=1), lessons.BURIED),
            (Move("4", "5"), lessons.NO_SPACE),
            (Move("4", "2", place=2), lessons.SINGLY),
            (Move("4", "2"), lessons.ALL_IN_ORDER),
        ),
        lessons.DOVER_IN_FULL,
    ),
}


@dataclass(frozen=True)
class Stage:
    game: Rules  # the one that is taught, of which `position` is a small version
    number: int  # from 0
    heading: Fact
    teaching: Fact
    position: Position
    asked: Move | None  # None once the lesson is won
    before: Position  # from which `moves` led here
    moves: tuple[Move, ...]
    refused: Fact | None  # or else why the stage before moved nothing

    @property
    def task(self) -> Fact | None:
        if (move := self.asked) is None:
            return None
        if move == DRAW:
            return lessons.DRAW() if self.position.stock[1:] else lessons.DRAW_LAST()
        card, *carried = self.position.cards_moved(move)
        if move.target == FOUNDATION:
            return lessons.MOVE_UP(card=card)
        if not (pile := self.position.cards_at(move.target)):
            return lessons.MOVE_TO_SPACE(card=card)
        return (lessons.MOVE_RUN_ONTO if carried else lessons.MOVE_ONTO)(card=card, target=pile[-1])


def has_lesson(game: Rules) -> bool:
    return game in _SCRIPTS


@cache
def stages(game: Rules) -> tuple[Stage, ...]:
    if not has_lesson(game):
        raise MancheError(lessons.NO_LESSON(game=game, games=all_of(_SCRIPTS)))
    script, found = _SCRIPTS[game], list[Stage]()
    before, total = script.start, len(script.moves)
    moves: tuple[Move, ...] = ()
    refused = None
    for number, (asked, (topic, teaching)) in enumerate((*script.moves, (None, script.ending))):
        heading = lessons.STEP(number=number + 1, total=total, topic=topic()) if asked else topic()
        now = replay(before, moves)
        found.append(Stage(game, number, heading, teaching(), now, asked, before, moves, refused))
        before, moves, refused = now, (), None
        if asked and (why := _why_not(now, asked)):
            refused = sentences(why, lessons.KEEP_PILES())
        elif asked:
            # Until the last move, the learner puts the cards up.
            moves = (asked, *(automatic_moves(after(now, asked)) if number + 1 == total else ()))
    return tuple(found)


def attempt(stage: Stage, meant: Attempt) -> Stage:
    """The next stage, or else a refusal, after which this one stands as it was."""
    position, asked = stage.position, stage.asked
    try:
        move = _move(stage, meant)
    except IllegalMoveError as error:
        if not asked or error.fact != _why_not(position, asked):
            raise
        move = asked
    if move == asked:
        return stages(stage.game)[stage.number + 1]
    if move == DRAW and asked and asked.source in WASTE_INDEX:
        raise MancheError(lessons.WOULD_COVER(card=position.cards_moved(asked)[0]))
    raise MancheError(lessons.NOT_ASKED())


def _move(stage: Stage, meant: Attempt) -> Move | None:
    """As in a game, a card that is sent follows the arrow."""
    position, asked = stage.position, stage.asked
    if isinstance(meant, MancheError):
        raise meant
    if not isinstance(meant, gestures.Sent):
        return gestures.typed_move(position, meant)
    if asked and meant == (asked.source, gestures.first_index(position, asked)):
        return asked
    return gestures.obvious_move(position, *meant)


def _why_not(position: Position, move: Move) -> Fact | None:
    return None if move in position.legal_moves() else refusal(position, move)


def is_newcomer(table: Table, game: Rules) -> bool:
    """Whether the player has yet to make a move in this game, or to take or skip its lesson."""
    saved = table.saved_game(game)
    if game.name in table.settings.introduced or (saved and saved.begun):
        return False
    return all(past.outcome == "opened" for past in table.past_games(game))


def is_offered(table: Table, game: Rules) -> bool:
    return has_lesson(game) and is_newcomer(table, game)


def begin(table: Table, game: Rules) -> Stage:
    """The lesson is not offered again, however far it is taken."""
    first, introduced = stages(game)[0], table.settings.introduced
    if game.name not in introduced:
        table.change_settings({"introduced": [*introduced, game.name]})
    return first


def play_on(table: Table, game: Rules) -> Flow:
    """From the end of a lesson to the game in progress, or if that is over, to a new deal."""
    saved = table.saved_game(game)
    over = saved is not None and saved.state != "playing"
    yield from (opening.new_game if over else opening.open_game)(table, game)
