"""Line mode's commands for past games and past days."""

from manche.engine.errors import MancheError
from manche.play import history, opening, steps, wording
from manche.play.habits import ENOUGH_GAMES, Habits
from manche.terminal.line.presenter import Presenter
from manche.terminal.text import calendar_text, calendar_words, history_text
from manche.words import habits, say, typed
from manche.words.history import NO_RESULTS

_LISTED = 20


def past_id(presenter: Presenter, number: int) -> int:
    """Of the game that `past` lists under that number."""
    games = presenter.table.past_games(presenter.table.game.rules)
    if not 0 < number <= len(games):
        raise MancheError(typed.NO_PAST_GAME(number=number))
    return games[number - 1].number


def past(presenter: Presenter, most: int | None) -> None:
    games = presenter.table.past_games(presenter.table.game.rules)[: most or _LISTED]
    lines = [f"{n:4}  {wording.result(game)}" for n, game in enumerate(games, 1)]
    presenter.console.draw("\n".join(lines) or say(NO_RESULTS()))
    if any(game.unfinished for game in games):
        presenter.console.say(typed.TYPE_PAST_OR_CONTINUE())
    elif lines:
        presenter.console.say(typed.TYPE_PAST())


def continue_(presenter: Presenter, number: int | None) -> None:
    if number is None:
        raise MancheError(typed.WHICH_TO_CONTINUE())
    presenter.do(opening.take_up(presenter.table, past_id(presenter, number)))


def record(presenter: Presenter, number: int | None) -> None:
    table = presenter.table
    game = table.game if number is None else opening.past_game(table, past_id(presenter, number))
    presenter.print_record(game)


def again(presenter: Presenter, words: list[str]) -> None:
    if not 0 < len(words) < 3 or not all(word.isdecimal() and len(word) < 10 for word in words):
        raise MancheError(typed.WHICH_AGAIN())
    number, *moves = map(int, words)
    table, game = presenter.table, past_id(presenter, number)
    presenter.do(opening.take_up(table, game, *moves) if moves else history.play_again(table, game))


def stats(presenter: Presenter) -> None:
    """The figures at once, and the habits of the game on the table when they are known."""
    table = presenter.table
    presenter.console.draw(history_text(table.results()))
    results = table.results(rules := table.game.rules)
    if len(history.recent(results)) >= ENOUGH_GAMES:
        flow = history.measure(table, rules, results)
        presenter.do(flow, patient=False, later=habits.WILL_FOLLOW)


def accuracy(presenter: Presenter) -> None:
    table, found = presenter.table, measure(presenter)
    presenter.console.draw(history_text(table.results(table.game.rules)))
    presenter.tell_habits(found)


def measure(presenter: Presenter) -> Habits:
    """Waits until the recent games have been reviewed, and says nothing of them."""
    found = Habits(())

    def quietly() -> steps.Flow:
        nonlocal found
        for step in history.measure(presenter.table, presenter.table.game.rules):
            if isinstance(step, steps.Measured):
                found = step.habits
            else:
                yield step

    presenter.do(quietly())
    return found


def calendar(presenter: Presenter, words: list[str]) -> None:
    table = presenter.table
    found = history.calendar(table, table.game.rules, " ".join(words))
    presenter.console.draw((calendar_words if table.settings.in_words else calendar_text)(found))
    presenter.console.say(typed.TYPE_A_DAY(date=str(found.month)))


def reset(presenter: Presenter) -> None:
    presenter.do(history.reset(presenter.table, presenter.table.game.rules))
