"""Messages, questions and figures in words. A table adds only which key or button does what."""

import re
from itertools import pairwise
from typing import assert_never

from manche.coach.book import grade_of
from manche.engine.errors import counted
from manche.engine.moves import FOUNDATION, STOCK, Move, spot_name
from manche.engine.naming import move_name
from manche.engine.position import Position, after
from manche.play import review_wording, steps
from manche.play.games import title
from manche.play.history_wording import clock, day_name, length, outcome
from manche.play.table import Table
from manche.store.game import Game
from manche.store.merge import Restored
from manche.store.statistics import Result

# Each setting that is on or off, with its label and what it means.
SWITCHES = {
    "auto_play": (
        "Automatic play",
        "Cards go up to the foundations when that cannot cost the game.",
    ),
    "always_outlook": (
        "Always show if I can still win",
        "The solver looks at the stock after each move. Wins count as helped.",
    ),
    "winnable_only": (
        "Winnable deals only",
        "New games are proved winnable before they are dealt.",
    ),
    "four_colour": ("Four-colour deck", "Green clubs and blue diamonds."),
    "meter": (
        "Show my winning chances",
        "A fair estimate after each move, which never sees the stock. Wins count as helped.",
    ),
    "hide_clock": ("Hide the clock", "It still runs, and a win shows its time."),
    "stock_right": ("Stock on the right", "The stock and the waste go to the other side."),
}
# Those that only the page has.
PAGE_SWITCHES = {
    "one_tap": (
        "One tap plays",
        "A tap makes a card's obvious move. Tap the card again for its next target.",
    ),
    "sounds": ("Sounds", "Quiet ones, for the cards and for a win."),
}
WAITS: dict[steps.Task, str] = {
    "deal": "Looking for a deal that can be won",
    "hint": "Thinking of a hint",
    "outlook": "Looking for a win",
    "win": "Looking for a short win",
    "review": "Going over the game",
}
STATES = {
    "won": "The game is won.",
    "lost": "The game is lost: no moves are left.",
    "stuck": "Only back-and-forth moves remain: this position cannot be won.",
}
NOT_YOUR_WIN = "If the solver finishes the game, it is not your win."
_LEADS = {"played": "", "corrected": "Instead ", "undone": "Took back ", "redone": "Played again "}
_MOST_NAMED = 4


def words(message: steps.News, typed: bool = False) -> str:
    """Whole sentences. `typed` adds the notation of moves, for a player who types them."""

    def name(position: Position, move: Move) -> str:
        return str(move_name(position, move)) + f" [{move}]" * typed

    match message:
        case steps.Opened("imported", game):
            return f"Imported {game_name(game)}, with {counted(game.move_count, 'move')}."
        case steps.Opened("dealt", game):
            return f"{game_name(game)}."
        case steps.Opened("continued", game):
            where = f"Continuing {game_name(game)}, from {moment(game.move_count)}."
            if not game.counted:
                return f"{where} It is already won, so this play does not count."
            return f"{where} A win will count as helped." if game.helped else where
        case steps.Opened(how):
            return "Resuming your game." if how == "resumed" else "Back to the deal."
        case steps.Refused(error):
            return sentence(error)
        case steps.Undecided(position, lift):
            return undecided(position, lift)
        case steps.SettingsChanged() | steps.Measured():
            return ""
        case steps.PuzzlesDone():
            return "That was the last one."
        case steps.Warned(caution):
            return caution
        case steps.Moved(how, before, moves):
            lead = (_LEADS[how] + str(moves[0]) * typed).strip()
            return f"{lead}: " * bool(lead) + _turn(before, moves)
        case steps.Rewound(position, count, better, hints_win, lost):
            said = [f"Rewound to {moment(count)}."]
            said += ["The game is already lost here: go further back."] * lost
            said += [f"Better: {name(position, better)}."] if better else []
            return " ".join(said + ["From here the hints win."] * hints_win)
        case steps.Ended(game, result):
            if game.state != "won":
                return STATES[game.state]
            if result and result.outcome == "shown":
                return "The game is won. The solver played it out, so it is not your win."
            time = f" in {clock(result.seconds)}" if result and result.seconds is not None else ""
            figures = [counted(game.move_count, "move") + time, *remarks(message)]
            return f"{STATES['won']} {', '.join(figures)}. {_after_a_win(message)}".rstrip()
        case steps.Hinted(position, step):
            if step.move is None:
                return f"No hint. {sentence(step.fact)}"
            # The reason for a draw says what to do.
            move = "" if step.move.source == STOCK else f"{name(position, step.move)}. "
            return f"Hint: {move}{sentence(step.fact)}"
        case steps.Judged(position, outlook):
            return str(outlook.told(position))
        case steps.Chanced(share, rough):
            return f"Your chance of winning: {'roughly ' * rough}{review_wording.chance(share)}."
        case steps.Doomed(reason):
            return f"This game can no longer be won. {sentence(reason.fact)}"
        case steps.Showing(position, move, step):
            return f"Next: {name(position, move)}. {sentence(step.fact)}"
        case steps.Reviewed() | steps.Lesson() | steps.Puzzle() | steps.Tried():
            return review_wording.words(message, name)
        case steps.ResultToShare(ended, accuracy):
            return _to_share(ended, accuracy)
        case steps.Cleared(rules, path):
            return (
                f"The statistics of {title(rules)} are reset. "
                f'To undo that, run: manche restore "{path}"'
            )
        case Restored():
            return _restored(message)
        case steps.SaveFailed(cause):
            return f"Saving failed ({cause}). You can play on, and keep the game as a record."
        case steps.SavingAgain():
            return "Saving works again."
        case steps.SetAside(path):
            return (
                "The saved games were damaged, and all that could be read is recovered. "
                f"The damaged file is set aside, unchanged, as {path}"
            )
        case steps.Damaged():
            return _damaged(message)
        case steps.Overwritten(rules, error):
            return f"{title(rules)}: {sentence(error)}"
    assert_never(message)


def notices(table: Table, on_page: bool = False) -> list[str]:
    """What has happened to the store, for a table that shows a failure to save in its own way."""
    aside = (
        "The saved games were damaged, and all that could be read is recovered. "
        "The damaged file is set aside, and you can download it in Settings."
    )
    found = (n for n in table.saves.take_notices() if not isinstance(n, steps.SaveFailed))
    return [aside if on_page and isinstance(n, steps.SetAside) else words(n) for n in found]


def question(asked: steps.Question) -> dict[str, str]:
    """Its heading, its text, and the names of the two answers."""
    if isinstance(asked, steps.Reset):
        results = counted(asked.results, "result")
        return {
            "heading": f"Reset the statistics of {title(asked.rules)}?",
            "text": f"This forgets {results}, with the calendar. A backup is made first.",
            "yes": "Reset",
            "no": "Keep them",
        }
    return {
        "heading": "Start this deal again?" if asked.again else "Give up the game in progress?",
        "text": _your(
            asked.game,
            "will count as a loss. You can continue it from past games"
            if asked.game.at_stake
            else "will be kept under past games",
        ),
        "yes": "Restart" if asked.again else "Give up",
        "no": "Keep playing",
    }


def _damaged(damage: steps.Damaged) -> str:
    moves = {
        0: "",
        1: "The moves of a past game were damaged. Its result is safe. ",
    }.get(
        damage.moves,
        f"The moves of {damage.moves} past games were damaged. Their results are safe. ",
    )
    rows = {
        0: "",
        1: "A saved game or setting was damaged, and is lost. ",
    }.get(damage.rows, f"{damage.rows} saved games or settings were damaged, and are lost. ")
    return f"{moves}{rows}The damaged data is kept aside in the store."


def _restored(done: Restored) -> str:
    said = [f"Added to past games: {counted(done.added, 'game')}."] * bool(done.added)
    said += [f"Brought up to date: {counted(done.advanced, 'past game')}."] * bool(done.advanced)
    for game in done.tabled:
        won = "was won on the other device"
        said.append(_your(game, "is ready to go on with" if game.unfinished else won))
    waits = "is under past games, since you have another in progress here"
    said += [_your(game, waits) for game in done.waiting]
    said += [f"Changed: {counted(done.settings, 'setting')}."] * bool(done.settings)
    damaged = [f"Could not be read in full: {counted(done.damaged, 'damaged item')}."] * bool(
        done.damaged
    )
    return " ".join([*(said or ["The backup has nothing new."]), *damaged])


def downloaded(done: steps.Cleared) -> str:
    """For the page, whose player cannot reach the data folder."""
    return (
        f"The statistics of {title(done.rules)} are reset, and a backup has been downloaded. "
        f"To undo that, choose Restore in Settings and open {done.path.name}."
    )


def left_out(damaged: int) -> str:
    return f"Left out, because of earlier damage: {counted(damaged, 'item')}." * bool(damaged)


def fate(game: Game, number: int) -> str:
    """Of a game that was replaced with no question, and has that place among past games."""
    what = "counts as a loss" if game.at_stake else "is kept under past games"
    return f'{_your(game, what)} To get it back, type "continue {number}" in manche play --plain.'


def _your(game: Game, what: str) -> str:
    made = counted(game.move_count, "move")
    return f"Your game of {title(game.rules)} ({deal_name(game.deal)}, {made}) {what}."


def plaque(ended: steps.Ended) -> str:
    """The heading over a won game."""
    how = ended.result.outcome if ended.result else ""
    return {"won": "You won", "shown": "That is how it is won"}.get(how, "The game is won")


def remarks(ended: steps.Ended) -> list[str]:
    helped = ended.result is not None and ended.result.outcome == "won" and ended.result.helped
    return ["with help"] * helped + ["your best time"] * ended.best_time


def daily(ended: steps.Ended) -> str:
    """That it was the deal of a day."""
    if not (ended.result and ended.result.day):
        return ""
    late = ", won on another day" * (ended.result.late and ended.result.outcome == "won")
    return f"The deal of the day, {day_name(ended.result.day)}{late}."


def _after_a_win(ended: steps.Ended) -> str:
    streak = f"Day streak: {ended.day_streak}." * bool(ended.day_streak)
    return " ".join(filter(None, (par(ended), daily(ended), streak)))


def _to_share(ended: steps.Ended, accuracy: float) -> str:
    """It names no card and no move."""
    game, won = ended.game, ended.result
    assert won
    deal = f"deal of the day, {day_name(won.day)}" if won.day else deal_name(game.deal)
    moves = counted(won.moves, "move") + (f" (par {ended.par.moves})" if ended.par else "")
    time = [] if won.seconds is None else [clock(won.seconds)]
    figures = ", ".join([moves, *time, f"accuracy {accuracy:.0f}"])
    return f"Manche: {title(game.rules)}, {deal}\n{outcome(won)} in {figures}"


def par(ended: steps.Ended) -> str:
    if ended.par is None:
        return ""
    known = "proved the shortest win" if ended.par.proved else "the shortest win known"
    if ended.game.move_count < ended.par.moves:
        known = "and you have beaten it"
    return f"Par is {ended.par.moves}, {known}."


def sentence(text: object) -> str:
    """An error or a reason, with its full stop."""
    return str(text) if str(text).endswith((".", "?", "!", ".)")) else f"{text}."


def deal_name(number: int | None) -> str:
    return "laid-out deal" if number is None else f"deal {number}"


def graded_deal(game: Game) -> str:
    """`deal 12 (easy)`."""
    notes = [grade_of(game.rules, game.deal), game.day and f"daily, {day_name(game.day)}"]
    noted = ", ".join(str(note) for note in notes if note)
    return deal_name(game.deal) + f" ({noted})" * bool(noted)


def game_name(game: Game) -> str:
    return f"{title(game.rules)}, {deal_name(game.deal)}"


def past_deal(past: Result) -> str:
    return f"the deal of {day_name(past.day)}" if past.day else deal_name(past.deal)


def result(past: Result) -> str:
    return f"{outcome(past)}: {past_deal(past)}, {length(past)}"


def file_name(game: Game) -> str:
    """For its record: `dover-2026-12-25-19-moves.txt`."""
    words = re.findall(r"\w+", f"{game.rules.name[:40]} {game.day or game.deal or 'layout'}")
    return f"{'-'.join(words)}-{game.move_count}-moves.txt"


def frame(reviewed: steps.Reviewed, at: int) -> str:
    """One moment of a review."""
    moves = reviewed.record.moves
    said = f"Move {at}: {made(reviewed.positions[at - 1], moves[at - 1])}." if at else "The deal."
    return f"{said} {review_wording.note(reviewed, at)}"


def unseen_heading(count: int) -> str:
    return f"Not yet seen: {counted(count, 'card')}, by suit"


def rewind_label(moves: int) -> str:
    return f"Rewind to move {moves}" if moves else "Rewind to the deal"


def moment(moves: int) -> str:
    return f"just after move {moves}" if moves else "the deal"


def made(position: Position, move: Move) -> str:
    """A legal move in full: `6 of hearts from pile 3 to the 7 of clubs on pile 5`."""
    cards = position.cards_moved(move)
    if move.source == STOCK:
        return "Draw the " + " and the ".join(card.name for card in cards)
    more = f" and {len(cards) - 1} more" if len(cards) > 1 else ""
    target = spot_name(move.target)
    if move.target != FOUNDATION:
        pile = position.cards_at(move.target)
        target = f"the {pile[-1].name} on {target}" if pile else f"empty {target}"
    return f"{cards[0].name}{more} from {spot_name(move.source)} to {target}"


def offered(position: Position, move: Move) -> str:
    """As `made`, for a move that is yet to be."""
    return "Draw from the stock" if move.source == STOCK else made(position, move)


def undecided(position: Position, lift: Move) -> str:
    """Why a card has no obvious move, although it can move."""
    return f"The {position.cards_moved(lift)[0].name} may still be needed: choose where it goes."


def _turn(position: Position, moves: tuple[Move, ...]) -> str:
    first, raised = f"{made(position, moves[0])}.", []
    for move, following in pairwise(moves):
        position = after(position, move)
        raised.append(position.cards_moved(following)[0].name)
    cards = ", ".join(raised) if len(raised) <= _MOST_NAMED else counted(len(raised), "card")
    return f"{first} To the foundations: {cards}." if raised else first
