"""What both terminal tables tell the player about the game."""

from collections.abc import Callable

from manche.coach.book import grade_of
from manche.coach.hints import Step
from manche.engine.moves import DRAW, Move
from manche.engine.position import Position
from manche.engine.rules import Rules
from manche.play.explain import describe_move
from manche.play.game import Game, state_message
from manche.play.statistics import clock_text
from manche.play.table import Table
from manche.terminal.text import counted, sentence

COMPILING = "The solver is being compiled, which takes up to a minute and happens once."
SETTINGS = {
    "auto_play": "Send safe cards to the foundations, and finish the game",
    "always_outlook": 'Answer "Can I still win?" after every move',
    "winnable_only": "Deal only games that can be won",
    "four_colour": "Give each suit its own colour",
}


def deal_title(game: Game) -> str:
    """`deal 12 (easy)`."""
    if game.deal is None:
        return "own layout"
    grade = grade_of(game.rules, game.deal)
    return f"deal {game.deal}" + (f" ({grade})" if grade else "")


def resume_unwon(table: Table, rules: Rules) -> bool:
    """Puts the saved game on the table, unless there is none or it is won."""
    saved = table.saved_game(rules)
    return saved is not None and saved.state != "won" and table.resume(rules)


def stake_in(table: Table, rules: Rules) -> str | None:
    """The game that a restart or a new deal of these rules would count as a loss."""
    game = table.saved_game(rules)
    if game is None or not game.at_stake:
        return None
    return f"{rules.title}, {deal_title(game)}, {counted(game.move_count, 'move')} in"


def ending(table: Table) -> str | None:
    """How the game has ended, or as good as ended."""
    game = table.game
    message = state_message(game)
    if game.state != "won":
        return message
    result = next((r for r in reversed(table.results(game.rules)) if r.id == game.id), None)
    if result and result.outcome == "shown":
        return f"{message} The solver played it out, so it does not count as your win."
    time = "" if game.imported else f" in {clock_text(game.clock.seconds)}"
    return f"{message} {counted(game.move_count, 'move')}{time}{', with help' * game.helped}."


def advised_move(position: Position, move: Move) -> str:
    """Describing a draw that is yet to be made would name a card that is still face down."""
    return f"{move} ({'draw' if move == DRAW else describe_move(position, move)})"


def hint_text(step: Step, words: Callable[[Move], str]) -> str:
    lead = "No hint" if step.move is None else f"Hint: {words(step.move)}"
    reason = step.reason.removesuffix(": draw")  # the lead has said that
    return f"{lead}. {sentence(reason)}"


def moment(moves: int) -> str:
    return f"just after move {moves}" if moves else "the deal"


def rewind(table: Table, moves: int, better: Move | None) -> tuple[str, Move | None]:
    """Rewinds, and gives what to say, with the `better` move if it can be played there.

    It cannot where automatic moves have carried the game on from that point.
    """
    table.rewind(moves)
    game = table.game
    text = f"Rewound to {moment(game.move_count)}."
    if better is None or game.move_count != moves:
        return text, None
    return f"{text} {advised_move(game.position, better)} keeps the win.", better


def setting(table: Table, name: str) -> bool:
    """A switch as it acts now: `--no-auto` overrides the stored one."""
    return table.auto_play if name == "auto_play" else bool(getattr(table.settings, name))
