"""The coach's commands in line mode."""

from functools import partial

from manche.coach.review import Review
from manche.engine.errors import MancheError
from manche.play.table import Table
from manche.terminal import news
from manche.terminal.line.session import Session


def hint(session: Session) -> None:
    position = _unwon(session).game.position
    words = partial(news.advised_move, position)
    session.answer(session.table.adviser.hint(), lambda steps: news.hint_text(steps[0], words))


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
        return f"{found.summary} Type rewind to go back to {news.moment(found.rewind_to)}."

    session.answer(session.review(), words)


def rewind(session: Session, moves: int | None) -> None:
    better = None
    if moves is None:
        found = session.wait_for(session.review())
        if found.rewind_to is None:
            raise MancheError(f"There is nothing to rewind to. {found.summary}")
        moves, better = found.rewind_to, found.better_move
    session.console.say(news.rewind(session.table, moves, better)[0])


def _unwon(session: Session) -> Table:
    if session.table.game.state == "won":
        raise MancheError("The game is already won")
    return session.table
