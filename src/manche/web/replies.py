"""The steps of `play`, as the page gets them."""

from itertools import groupby

from manche.coach import hints
from manche.engine.moves import DRAW
from manche.engine.position import Position, after
from manche.play import history_wording, review_wording, steps, wording
from manche.play.games import title
from manche.play.gestures import WhichCardError
from manche.play.showing import SPEEDS
from manche.play.table import Table
from manche.web.fields import BadRequestError, Json
from manche.web.view import board_view, game_view, legal_view, move_view, past_view
from manche.words import habits, history, page, playing, say
from manche.words.history import WAS_RESET_ON_PAGE


def reply_to(table: Table, step: steps.News | steps.Question) -> Json:
    if isinstance(step, steps.Question):
        asked = {"question": wording.question(step) | {"revision": step.subject}}
        resumed = isinstance(step, steps.GiveUp) and step.resumed
        return asked | ({"view": game_view(table.game)} if resumed else {})
    match step:
        case steps.Refused(WhichCardError(among=among)):
            return {"undecided": wording.words(step), "among": among}
        case steps.Refused(error):
            return {"refusal": wording.words(step)} | (
                {"bad": True} if isinstance(error, BadRequestError) else {}
            )
        case steps.Undecided():
            return {"undecided": wording.words(step)}
    about = {"kind": type(step).__name__, "about": table.game.revision if table.has_game else None}
    told = {"said": wording.words(step), "offers": getattr(step, "offers", ())}
    return about | told | _details(table, step)


def _details(table: Table, news: steps.News) -> Json:
    match news:
        case steps.Opened(_, game, _, caution):
            return {"view": game_view(game), "caution": caution and say(caution)}
        case steps.Warned() | steps.DrewPast():
            return {"id": table.game.id}
        case steps.Moved(how, position, moves):
            # The boards that the turn passes through, so that its cards glide one after another.
            trail = [board_view(position := after(position, m), labelled=False) for m in moves[:-1]]
            trail, drew = (
                trail[:: -1 if how == "undone" else 1],
                how == "played" and moves[0] == DRAW,
            )
            return {"view": game_view(table.game), "trail": trail, "drew": drew}
        case steps.Rewound(position, _, better, _, lost):
            advised = better and move_view(position, better)
            return {"view": game_view(table.game), "better": advised, "lost": lost}
        case steps.Hinted(position, step):
            move = step.move and wording.offered(position, step.move)
            aside = page.HINT(move=move) if move else page.NO_HINT()
            return _reasoned(position, step) | {"aside": say(aside)}
        case steps.Judged(_, outlook):
            return {"verdict": outlook.verdict, "cards": outlook.cards}
        case steps.Doomed(reason):
            return {"cards": reason.cards}
        case steps.Chanced(chance, rough):
            return {"chance": chance, "label": "~" * rough + review_wording.chance(chance)}
        case steps.Showing(position, _, step, left, can_step_back):
            return _reasoned(position, step) | {
                "heading": say(page.SHOWING(count=left)),
                "note": say(playing.NOT_YOUR_WIN()),
                "canStepBack": can_step_back,
                "seconds": news.seconds,
                "speeds": SPEEDS,
            }
        case steps.Puzzle(listed, number, count, source):
            heading = habits.PUZZLE if source else page.PUZZLE
            return {
                "number": listed.number,
                "last": number == count,
                "source": source and past_view(source),
                "mistake": _mistake(listed),
                "heading": say(heading(number=number, total=count)),
                "board": board_view(listed.position),
                "legal": legal_view(listed.position),
            }
        case steps.LineMove(_, _, position, move, reason):
            return {
                "heading": review_wording.line_heading(news),
                "board": board_view(position),
                "move": move_view(position, move),
                "cards": reason.cards,
                "last": news.is_last,
            }
        case steps.Reviewed():
            return _review(news)
        case steps.Measured(found, fresh):
            note = say(history_wording.habits_note(found) or "")
            told = {one.kind: history_wording.habit(found, one) for one in found.commonest}
            named = [{"kind": kind, "said": [t and say(t) for t in told[kind]]} for kind in told]
            return {
                "habits": named,
                "note": note,
                "toGo": found.to_go,
                "fresh": fresh,
            }
        case steps.Cleared(rules):
            said = say(WAS_RESET_ON_PAGE(game=title(rules)))
            return {"said": said, "view": game_view(table.game)}  # which may have lost its result
        case steps.Tried(listed, move, judgement):
            return {"good": judgement.good, "move": move_view(listed.position, move)}
        case steps.Ended(game, result, streak):
            seconds, days = result and result.seconds, news.day_streak
            won = result is not None and result.outcome == "won"
            figures = {
                say(page.MOVES()): game.move_count,
                say(page.TIME()): history_wording.clock(seconds) if seconds else "-",
            }
            streaks = {say(history.DAY_STREAK() if days else history.STREAK()): days or streak}
            return {
                "view": game_view(game),
                "daily": wording.daily(news),
                "heading": wording.plaque(news),
                "notes": [wording.game_name(game), *wording.remarks(news)],
                "figures": figures | (streaks if won else {}),
                "par": wording.par(news),
                "atPar": news.at_par,
                "yours": won,
            }
    return {}


def _reasoned(position: Position, step: hints.Advice) -> Json:
    move = step.move and move_view(position, step.move)
    return {"move": move, "reason": say(step.fact), "cards": step.cards}


def _review(reviewed: steps.Reviewed) -> Json:
    runs = groupby(reviewed.proofs.verdicts if reviewed.proofs else ())
    return {
        "finished": reviewed.finished,
        "settled": reviewed.settled,
        "summary": review_wording.summary(reviewed),
        "remarks": review_wording.remarks(reviewed),
        "scores": review_wording.scores(reviewed),
        "chances": reviewed.chances,
        "notes": [review_wording.note(reviewed, at) for at in range(len(reviewed.chances))],
        "mistakes": [_mistake(listed) for listed in reviewed.listed_mistakes],
        "worst": reviewed.worst and reviewed.worst.before,
        "detours": [
            {"before": each.first - 1, "label": review_wording.detour_label(each)}
            for each in reviewed.detours
        ],
        "proof": review_wording.proof(reviewed),
        "proofLabel": review_wording.proof_label(reviewed),
        "stretches": [{"verdict": verdict, "positions": len([*run])} for verdict, run in runs],
        "rewindTo": reviewed.rewind_to,
        "whyRewind": review_wording.why_rewind(reviewed),
    }


def _mistake(listed: steps.ListedMistake) -> Json:
    position = listed.position
    return {
        "number": listed.number,
        "before": listed.before,
        "hasLine": listed.has_a_line,
        "label": review_wording.mistake_label(listed),
        "said": wording.words(listed),
        "story": [*map(say, review_wording.story(listed))],
        "played": move_view(position, listed.played),
        "better": move_view(position, listed.mistake.better),
        "cards": listed.mistake.cards,
    }
