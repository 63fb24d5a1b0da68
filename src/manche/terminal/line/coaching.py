"""The coach's commands in line mode."""

from manche.coach.hints import Step
from manche.coach.review import Review
from manche.engine.errors import MancheError
from manche.engine.moves import DRAW
from manche.play.explain import describe_move
from manche.play.table import Table
from manche.terminal.line.session import Session


def hint(session: Session) -> None:
    position = _unwon(session).game.position

    def words(steps: list[Step]) -> str:
        move, reason = steps[0].move, steps[0].reason.rstrip(".")
        if move is None:
            return f"No hint. {reason}."
        # Describing a draw would name a card that is still face down.
        detail = "" if move == DRAW else f" ({describe_move(position, move)})"
        return f"Hint: {move}{detail}. {reason}."

    session.answer(session.table.adviser.hint(), words)


def can_i_win(session: Session) -> None:
    position = _unwon(session).game.position
    session.answer(session.table.adviser.outlook(), lambda found: found.text(position))


def show_me(session: Session, most: int | None) -> None:
    position = _unwon(session).game.position
    found = session.wait_for(session.table.adviser.outlook())
    if found.verdict != "winnable":
        session.console.say(f"There is no win to show. {found.text(position)}")
    for move in found.moves[:most]:
        session.play(move, by_solver=True)


def review(session: Session) -> None:
    def words(found: Review) -> str:
        if found.rewind_to is None:
            return found.summary
        return f"{found.summary} Type rewind to go back to {_moment(found.rewind_to)}."

    session.answer(session.review(), words)


def rewind(session: Session, moves: int | None) -> None:
    advice = ""
    if moves is None:
        found = session.wait_for(session.review())
        if found.rewind_to is None:
            raise MancheError(f"There is nothing to rewind to. {found.summary}")
        moves, advice = found.rewind_to, f" {found.better_move} keeps the win."
    session.table.rewind(moves)
    count = session.table.game.move_count
    session.console.say(f"Rewound to {_moment(count)}.{advice * (count == moves)}")


def _moment(moves: int) -> str:
    return f"just after move {moves}" if moves else "the deal"


def _unwon(session: Session) -> Table:
    if session.table.game.state == "won":
        raise MancheError("The game is already won")
    return session.table
