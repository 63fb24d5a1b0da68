"""Which messages tell each step. Every function gives text in the player's language."""

import re
from functools import partial
from itertools import pairwise
from typing import assert_never

from manche.coach.book import grade_of
from manche.engine.legality import pile_in_order
from manche.engine.moves import FOUNDATION, PILE_SPOTS, STOCK, Move
from manche.engine.position import Position, after
from manche.play import review_wording, steps
from manche.play.games import title
from manche.play.history_wording import clock, length, outcome
from manche.play.table import Table
from manche.store.game import Game
from manche.store.merge import Restored
from manche.store.statistics import Result
from manche.words import (
    Fact,
    Message,
    all_of,
    dates,
    games,
    history,
    labelled,
    mistakes,
    names,
    noted,
    playing,
    reviews,
    saves,
    say,
    sentences,
    series,
    settings,
)

_MOST_NAMED = 4  # more cards than this are only counted


def words(step: steps.News, typed: bool = False) -> str:
    """Whole sentences. `typed` adds the notation of moves, for a player who types them."""
    if isinstance(step, steps.ResultToShare):
        return _to_share(step.ended, step.accuracy)
    return say(_told(step, typed))


def _told(step: steps.News, typed: bool) -> Fact | str:
    if isinstance(step, steps.Teaching):
        return review_wording.words(step, typed)
    name = partial(review_wording.named, typed=typed)
    match step:
        case steps.SettingsChanged() | steps.Measured() | steps.ResultToShare():
            return ""
        case steps.Opened():
            return _opened(step)
        case steps.Refused(error):
            return error.fact
        case steps.Undecided(position, lift):
            return playing.UNDECIDED(card=position.cards_moved(lift)[0])
        case steps.Warned(caution):
            return caution
        case steps.DrewPast(card):
            return playing.DREW_PAST(card=card)
        case steps.DailyOffered(grade):
            return (
                playing.GRADED_DAILY_WAITS(grade=games.GRADES[grade]())
                if grade
                else playing.DAILY_WAITS()
            )
        case steps.Moved():
            return _moved(step, typed)
        case steps.Rewound(position, count, better, hints_win, lost):
            return sentences(
                reviews.REWOUND(move=count) if count else reviews.REWOUND_TO_DEAL(),
                reviews.ALREADY_LOST() if lost else None,
                mistakes.BETTER(move=name(position, better)) if better else None,
                reviews.HINTS_WIN() if hints_win else None,
            )
        case steps.Ended():
            return _ended(step)
        case steps.Hinted(position, advice):
            if advice.move is None:
                return playing.NO_HINT(reason=advice.fact)
            if advice.move.source == STOCK:  # the reason for a draw says what to do
                return playing.HINT_TO_DRAW(reason=advice.fact)
            return playing.HINT(move=name(position, advice.move), reason=advice.fact)
        case steps.Judged(position, outlook):
            return outlook.told(position)
        case steps.Chanced(share, rough):
            chance = review_wording.chance(share)
            return (playing.ROUGH_CHANCE if rough else playing.CHANCE)(chance=chance)
        case steps.Doomed(reason):
            return playing.DOOMED(reason=reason.fact)
        case steps.Showing(position, move, advice):
            if move.source == STOCK:
                return playing.NEXT_DRAW(reason=advice.fact)
            return playing.NEXT(move=name(position, move), reason=advice.fact)
        case steps.Cleared(rules, path):
            return history.WAS_RESET(game=title(rules), path=str(path))
        case Restored():
            return _restored(step)
        case steps.SaveFailed(cause):
            return saves.SAVE_FAILED(cause=cause)
        case steps.SavingAgain():
            return saves.SAVING_AGAIN()
        case steps.SetAside(path):
            return saves.SET_ASIDE(path=str(path))
        case steps.Damaged(moves, rows):
            damage = _counts((saves.MOVES_DAMAGED, moves), (saves.ROWS_DAMAGED, rows))
            return sentences(*damage, saves.DAMAGE_KEPT())
        case steps.Overwritten(rules, error):
            return labelled(title(rules), error.fact)
    assert_never(step)


def waiting(task: steps.Awaited) -> str:
    return say(playing.WAITS[task]())


def switches(on_page: bool = False) -> dict[str, tuple[str, str]]:
    """Each setting that is on or off, with its label and what it means."""
    found = settings.SWITCHES | (settings.PAGE_SWITCHES if on_page else {})
    return {name: (say(label()), say(meaning())) for name, (label, meaning) in found.items()}


def question(asked: steps.Question) -> dict[str, str]:
    """Its heading, its text, and the names of the two answers."""
    if isinstance(asked, steps.Reset):
        heading = history.RESET(game=title(asked.rules))
        text = history.RESET_FORGETS(count=asked.results)
        yes, no = history.YES_RESET(), history.KEEP_THEM()
    else:
        heading = playing.START_AGAIN() if asked.again else playing.GIVE_UP()
        what = playing.WILL_BE_LOST if asked.game.at_stake else playing.WILL_BE_KEPT
        text, no = _your(what, asked.game), playing.KEEP_PLAYING()
        yes = playing.YES_RESTART() if asked.again else playing.YES_GIVE_UP()
    return {"heading": say(heading), "text": say(text), "yes": say(yes), "no": say(no)}


# Games and deals


def _opened(opened: steps.Opened) -> Fact:
    game, name = opened.game, game_name(opened.game)
    if opened.how == "imported":
        return playing.IMPORTED(game=name, count=game.move_count)
    if opened.how == "dealt":
        return playing.DEALT(game=name)
    if opened.how != "continued":
        return playing.RESUMING() if opened.how == "resumed" else playing.RESTARTED()
    where = playing.CONTINUING(game=name, move=game.move_count)
    helped = playing.COUNTS_AS_HELPED() if game.helped else None
    return sentences(
        where if game.move_count else playing.CONTINUING_FROM_DEAL(game=name),
        helped if game.counted else playing.DOES_NOT_COUNT(),
    )


def fate(game: Game, number: int) -> str:
    """What became of a game that was replaced unasked. `number` is its place in past games."""
    what = _your(playing.IS_LOST if game.at_stake else playing.IS_KEPT, game)
    return say(sentences(what, playing.GET_IT_BACK(number=number)))


def _your(message: Message, game: Game) -> Fact:
    figures = series([deal_name(game.deal), names.MOVES(count=game.move_count)])
    return message(game=title(game.rules), figures=figures)


def deal_name(number: int | None) -> str:
    return say(playing.LAID_OUT() if number is None else playing.DEAL(number=number))


def graded_deal(game: Game) -> str:
    """`deal 12 (easy)`."""
    grade = grade_of(game.rules, game.deal)
    notes = [games.GRADES[grade]()] if grade else []
    notes += [playing.DAILY(day=dates.day(game.day))] if game.day else []
    return say(noted(deal_name(game.deal), *notes))


def game_name(game: Game) -> str:
    return say(series([title(game.rules), deal_name(game.deal)]))


def past_deal(past: Result) -> str:
    return say(playing.DAYS_DEAL(day=dates.day(past.day))) if past.day else deal_name(past.deal)


def result(past: Result) -> str:
    return say(labelled(outcome(past), series([past_deal(past), length(past)])))


def file_name(game: Game) -> str:
    """For its record, in every language: `dover-2026-12-25-19-moves.txt`."""
    parts = re.findall(r"\w+", f"{game.rules.name[:40]} {game.day or game.deal or 'layout'}")
    return f"{'-'.join(parts)}-{game.move_count}-moves.txt"


# Moves


def made(position: Position, move: Move) -> str:
    """A legal move in full: `6 of hearts from pile 3 to the 7 of clubs on pile 5`."""
    cards = position.cards_moved(move)
    if move.source == STOCK:
        return say(playing.DRAW(cards=all_of(cards)))
    source, target = names.spot(move.source), names.spot(move.target)
    if move.target != FOUNDATION:
        pile = position.cards_at(move.target)
        empty = playing.EMPTY_PILE(pile=target)
        target = playing.CARD_ON_PILE(card=pile[-1], pile=target) if pile else empty
    if more := len(cards) - 1:
        return say(playing.RUN_MOVE(card=cards[0], count=more, source=source, target=target))
    return say(playing.CARD_MOVE(card=cards[0], source=source, target=target))


def offered(position: Position, move: Move) -> str:
    """As `made`, for a move that is yet to be."""
    return say(playing.DRAW_UNSEEN()) if move.source == STOCK else made(position, move)


def _moved(moved: steps.Moved, typed: bool) -> Fact:
    position, first, raised = moved.before, moved.moves[0], []
    if typed:
        told = playing.MOVED_AS_TYPED[moved.how](notation=str(first), move=made(position, first))
    else:
        told = playing.MOVED[moved.how](move=made(position, first))
    for move, following in pairwise(moved.moves):
        position = after(position, move)
        raised.append(position.cards_moved(following)[0])
    cards = series(raised) if len(raised) <= _MOST_NAMED else names.CARDS(count=len(raised))
    return sentences(told, playing.WENT_UP(cards=cards) if raised else None, _put_in_order(moved))


def _put_in_order(moved: steps.Moved) -> Fact | None:
    """The piles that gain their mark. A win says it all."""
    was, now = moved.before, after(moved.before, moved.moves[0])
    piles = [
        names.spot(spot)
        for spot, old, new in zip(PILE_SPOTS, was.tableau, now.tableau, strict=False)
        if pile_in_order(now.rules, new) and not pile_in_order(now.rules, old)
    ]
    if not piles or moved.how == "undone" or now.status == "won":
        return None
    return sentences(*(playing.NOW_IN_ORDER(pile=pile) for pile in piles))


def frame(reviewed: steps.Reviewed, at: int) -> str:
    """One moment of a review."""
    told = reviews.THE_DEAL()
    if at:
        move = made(reviewed.positions[at - 1], reviewed.record.moves[at - 1])
        told = reviews.MOVE_MADE(number=at, move=move)
    return f"{say(told)} {review_wording.note(reviewed, at)}".rstrip()


# Endings


def ending(game: Game) -> str | None:
    """How the game is over, if it is."""
    return None if game.state == "playing" else say(playing.ENDINGS[game.state]())


def _ended(ended: steps.Ended) -> Fact | str:
    game, won = ended.game, ended.result
    if game.state != "won":
        return playing.ENDINGS[game.state]()
    if won and won.outcome == "shown":
        return playing.SOLVERS_WIN()
    moves = names.MOVES(count=game.move_count)
    if won and won.seconds is not None:
        moves = playing.MOVES_IN_TIME(count=game.move_count, time=clock(won.seconds))
    figures = say(playing.WON(figures=series([moves, *remarks(ended)])))
    streak = say(playing.DAY_STREAK(days=ended.day_streak)) if ended.day_streak else ""
    return " ".join(filter(None, (figures, par(ended), daily(ended), streak)))


def plaque(ended: steps.Ended) -> str:
    """The heading over a won game."""
    how = ended.result.outcome if ended.result else ""
    return say(playing.PLAQUES.get(how, playing.PLAQUES[""])())


def remarks(ended: steps.Ended) -> list[str]:
    helped = ended.result is not None and ended.result.outcome == "won" and ended.result.helped
    earned = {playing.WITH_HELP(): helped, playing.BEST_TIME(): ended.best_time}
    return [say(remark) for remark in earned if earned[remark]]


def daily(ended: steps.Ended) -> str:
    """Says which day's deal was won, if it was one."""
    if not ((won := ended.result) and won.day):
        return ""
    late = won.late and won.outcome == "won"
    return say((playing.DAILY_WON_LATE if late else playing.DAILY_WON)(day=dates.day(won.day)))


def par(ended: steps.Ended) -> str:
    if (found := ended.par) is None:
        return ""
    known = playing.PAR_PROVED if found.proved else playing.PAR_KNOWN
    if ended.at_par:
        known = playing.PAR_BEATEN if ended.game.move_count < found.moves else playing.PAR_MATCHED
    return say(known(par=found.moves))


def _to_share(ended: steps.Ended, accuracy: float) -> str:
    """Two lines, which name no card and no move."""
    game, won = ended.game, ended.result
    assert won
    deal = playing.DEAL_OF_THE_DAY(day=dates.day(won.day)) if won.day else deal_name(game.deal)
    moves = names.MOVES(count=won.moves)
    if ended.par:
        moves = playing.MOVES_AND_PAR(count=won.moves, par=ended.par.moves)
    time = [] if won.seconds is None else [clock(won.seconds)]
    figures = series([moves, *time, playing.ACCURACY(accuracy=accuracy)])
    how = (playing.SHARED_HELPED_WIN if won.helped else playing.SHARED_WIN)(figures=figures)
    return f"{say(playing.SHARED_GAME(game=series([title(game.rules), deal])))}\n{say(how)}"


# The store


def notices(table: Table, on_page: bool = False) -> list[str]:
    """What has happened to the store, for a table that shows a failure to save in its own way."""
    aside = saves.SET_ASIDE_ON_PAGE()
    found = (n for n in table.saves.take_notices() if not isinstance(n, steps.SaveFailed))
    return [say(aside) if on_page and isinstance(n, steps.SetAside) else words(n) for n in found]


def _restored(done: Restored) -> Fact:
    said = [
        *_counts((saves.ADDED, done.added), (saves.ADVANCED, done.advanced)),
        *(_your(saves.READY if g.unfinished else saves.WON_ELSEWHERE, g) for g in done.tabled),
        *(_your(saves.WAITING, game) for game in done.waiting),
        *_counts((saves.SETTINGS_CHANGED, done.settings)),
    ]
    damaged = _counts((saves.UNREADABLE, done.damaged))
    nothing = saves.NOTHING_ELSE_NEW if damaged else saves.NOTHING_NEW
    return sentences(*said, *damaged, None if said else nothing())


def _counts(*counts: tuple[Message, int]) -> list[Fact]:
    """A sentence for each count that is not zero."""
    return [message(count=count) for message, count in counts if count]
