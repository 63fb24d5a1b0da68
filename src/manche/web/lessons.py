"""A lesson with all that `play` answers in it, so that the page needs no Python to give it."""

from collections.abc import Iterator
from itertools import accumulate

from manche.engine.errors import MancheError
from manche.engine.moves import DRAW, FOUNDATION, PILE_SPOTS, STOCK, WASTE_SPOTS
from manche.engine.position import Position, after
from manche.engine.rules import Rules
from manche.play import lessons
from manche.play.games import title
from manche.web.actions import move_meant
from manche.web.fields import Fields, Json
from manche.web.view import board_view, legal_view, move_view, wastes_view
from manche.words import labelled, say, sentences
from manche.words import lessons as words


def lesson_view(game: Rules) -> Json:
    return {
        "title": title(game),
        "caption": say(words.LESSON()),
        "play": say(words.PLAY(game=game)),
        "stages": [*map(_stage_view, lessons.stages(game))],
    }


def _stage_view(stage: lessons.Stage) -> Json:
    position, move = stage.position, stage.asked
    _, *passed = accumulate(stage.moves[:-1], after, initial=stage.before)
    keys = words.KEYS(source=move.source, target=move.target) if move else None
    if move == DRAW:
        keys = words.KEY(key=STOCK)
    topic = labelled(stage.heading, stage.teaching)
    view = {
        "heading": say(stage.heading),
        "teaching": say(stage.teaching),
        "refused": say(stage.refused or ""),
        "said": say(sentences(stage.refused, topic, stage.task, keys)),
        "board": board_view(stage.before, stage.moves),
        "trail": [board_view(each, labelled=False) for each in passed],
        "legal": legal_view(position),
        "wastes": wastes_view(position),
    }
    if move is None:
        return view
    return view | {
        "task": say(stage.task or ""),
        "move": move_view(position, move),
        "how": say(words.TAP_STOCK() if move == DRAW else words.DRAG_OR_TAP()),
        "keys": say(keys or ""),
        "answers": _answers(stage),
    }


def _answers(stage: lessons.Stage) -> dict[str, list[str]]:
    """Each refusal, with the requests that get it. Those that pass the stage are under ""."""
    answers: dict[str, list[str]] = {}
    for fields in _requests(stage.position):
        try:
            lessons.attempt(stage, move_meant(stage.position, Fields(fields)))
            said = ""
        except MancheError as error:
            said = say(error.fact)
        answers.setdefault(said, []).append(request_key(fields))
    return answers


def request_key(fields: Json) -> str:
    """As coach/lesson.js makes it."""
    parts = (fields.get(name) for name in ("move", "source", "index", "target"))
    return ":".join("" if part is None else str(part) for part in parts)


def _requests(position: Position) -> Iterator[Json]:
    """Every move, legal or not, that table/mover.js can ask for."""
    yield from ({"move": STOCK}, {"move": f"{FOUNDATION}-1"})
    spots = (*PILE_SPOTS[: position.rules.piles], *WASTE_SPOTS[position.rules.wastes])
    for source in filter(position.cards_at, spots):
        for index in (None, *range(len(position.cards_at(source)))):
            for target in (None, STOCK, FOUNDATION, *spots):
                if (index, target) != (None, None):
                    yield {"source": source, "index": index, "target": target}
