"""The solver plays a short win out, with a reason for each move."""

from manche.coach import hints
from manche.coach.outlook import short_win
from manche.coach.reasons import reasons
from manche.engine.errors import MancheError
from manche.engine.moves import Move
from manche.play.coaching import ask_for_help, by_position, outlook, think
from manche.play.steps import Judged, Showing, Step
from manche.play.table import Table
from manche.play.wording import words


def show_me(table: Table) -> Step:
    """What the solver would play next. From then on, a win of this deal sets no record."""
    position = ask_for_help(table)

    def shorten(judged: Judged) -> Step:
        if not (moves := judged.outlook.moves):
            raise MancheError(f"There is no win to show. {words(judged)}")

        def keep(steps: list[hints.Advice]) -> Step:
            # The search for a short win has less time than the one that found this.
            told = zip(moves, reasons(position, moves), strict=True) if not steps else ()
            steps = steps or [hints.Advice(move, why.fact, why.cards) for move, why in told]
            table.thoughts.win = by_position(position, steps)
            return show_me(table)

        return think(table, "win", keep, short_win, position)

    if position not in table.thoughts.win:
        return outlook(table, shorten)
    table.mark_helped(shown=True)
    step, moves = table.thoughts.win[position], _moves_left(table)
    table.thoughts.advised = moves[0]
    return Showing(position, moves[0], step, len(moves), _can_step_back(table))


def show_next(table: Table) -> Step:
    """Plays the move that `show_me` announced."""
    return table.play_shown(_moves_left(table)[:1])


def show_rest(table: Table) -> Step:
    """Skips to the end of the win."""
    return table.play_shown(_moves_left(table))


def show_back(table: Table) -> Step:
    if not _can_step_back(table):
        raise MancheError("This is where the solver took over")
    return table.undo()


def _can_step_back(table: Table) -> bool:
    game = table.game
    return game.can_undo and game.turns[game.cursor - 1].position in table.thoughts.win


def _moves_left(table: Table) -> list[Move]:
    win = table.thoughts.win
    if table.game.position not in win:
        raise MancheError("No win is being shown")
    steps = [*win.values()][[*win].index(table.game.position) :]
    return [step.move for step in steps if step.move]
