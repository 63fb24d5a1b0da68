"""A review, its mistakes and its puzzles in words: the part of `wording` that teaches."""

from functools import partial
from statistics import mode

from manche.coach.detours import Detour
from manche.coach.kinds import remedy
from manche.coach.mistakes import Assessment
from manche.engine.moves import DRAW, FOUNDATION, Move
from manche.engine.naming import move_name
from manche.engine.position import Position
from manche.play import steps
from manche.words import (
    Argument,
    Fact,
    all_of,
    formatted,
    habits,
    mistakes,
    playing,
    reviews,
    say,
    sentences,
    series,
)
from manche.words.facts import placeholders

_NO_LUCK = 0.15


def words(step: steps.Teaching, typed: bool) -> Fact | str:
    match step:
        case steps.Reviewed():
            return " ".join(filter(None, (summary(step), remarks(step), proof(step, typed))))
        case steps.ListedMistake():
            return sentences(*story(step, typed))
        case steps.LineMove(_, _, position, move, reason):
            point = reviews.THE_POINT() if step.is_the_point else None
            if move == DRAW:  # the reason for a draw says what to do
                return reason.fact
            name = named(position, move, typed)
            return sentences(reviews.LINE_MOVE(move=name, reason=reason.fact), point)
        case steps.Puzzle(listed):
            again = habits.AGAIN() if step.again else None
            return sentences(again, _cost(reviews.PUZZLE, listed, typed), reviews.FIND_BETTER())
        case steps.Tried():
            return _tried(step, typed)
        case steps.PuzzlesDone():
            return reviews.PUZZLES_DONE()
        case steps.Practised(solved, missed, count):
            rest = habits.WILL_RETURN(count=missed) if missed else None
            return sentences(habits.SCORE(solved=solved, count=count), rest)


def story(listed: steps.ListedMistake, typed: bool = False) -> tuple[Fact, Fact, Fact]:
    """What the move did, the better one, and why."""
    told, cost = listed.mistake.story, _cost(reviews.MISTAKE, listed, typed)
    better = mistakes.BETTER(move=_noted(told.better, listed.mistake.better, typed))
    return (
        sentences(cost, _luck(listed), told.harm),
        better,
        sentences(told.why, _line(listed, typed)),
    )


def named(position: Position, move: Move, typed: bool) -> Fact:
    """A move as a noun. `typed` adds its notation."""
    return _noted(move_name(position, move), move, typed)


def _noted(name: Argument, move: Move, typed: bool) -> Fact:
    return playing.TYPED_MOVE(move=name, notation=str(move)) if typed else series([name])


def _line(listed: steps.ListedMistake, typed: bool) -> Fact | None:
    """The moves as far as a point that lies ahead."""
    line, ahead = listed.mistake.line, listed.mistake.story.ahead
    moves = " ".join(map(str, line[: ahead + 1]))
    return reviews.THE_LINE(moves=moves) if typed and ahead > 1 else None


def _tried(tried: steps.Tried, typed: bool) -> Fact:
    listed, judgement, stock = tried.listed, tried.judgement, tried.listed.position.stock
    story, name = listed.mistake.story, named(listed.position, tried.move, typed)
    if tried.move == listed.played:
        return reviews.SAME_MOVE()
    if judgement.good:
        # The harm comes last, so that nothing said of the loss seems to be said of the answer.
        harm = reviews.IN_THE_GAME(harm=story.harm)
        if tried.move == listed.mistake.better:
            return sentences(reviews.COACHS_MOVE(), story.why, _line(listed, typed), harm)
        return sentences(reviews.AS_GOOD() if stock else reviews.KEEPS_THE_WIN(), harm)
    if judgement.changes_nothing:
        return reviews.CHANGES_NOTHING()
    if not stock:
        return reviews.LOSES_TOO(move=name)
    return reviews.GIVES_AWAY(move=name, count=round(100 * judgement.cost))


def summary(reviewed: steps.Reviewed) -> str:
    """What the player did."""
    if (found := reviewed.assessment) is None:
        return ""
    count = len(found.mistakes)
    if found.pending:
        return say(reviews.SO_FAR(count=count) if count else reviews.LOOKING())
    said = [_won(reviewed)]
    if detours := reviewed.detours:
        each = (reviews.DETOUR(moves=_stretch(one), count=one.wasted) for one in detours)
        said.append(reviews.DETOURS(detours=all_of(each), count=len(detours)))
    if worst := reviewed.worst:
        cost = _cost(reviews.WORST_MISTAKE if count > 1 else reviews.ONLY_MISTAKE, worst)
        said += [reviews.MISTAKES(count=count), cost, _luck(worst)]
    elif not (reviewed.won and detours):
        flawless = round(found.accuracy) == 100
        verdict = reviews.NO_MISTAKE() if flawless else reviews.NO_COSTLY_MOVE()
        said.insert(1, verdict)
    return say(sentences(*said))


def remarks(reviewed: steps.Reviewed) -> str:
    """What follows the summary: the luck, and a tip for the commonest kind, or else the worst."""
    if not ((found := reviewed.assessment) and reviewed.settled):
        return ""
    kind, unkind = reviews.KIND_DRAWS, reviews.UNKIND_DRAWS
    if (worst := reviewed.worst) and _luck(worst) and worst.mistake.luck * found.luck < 0:
        kind, unkind = reviews.KIND_EVEN_SO, reviews.UNKIND_EVEN_SO
    luck = None if abs(found.luck) < _NO_LUCK else kind() if found.luck > 0 else unkind()
    kinds = [each.kind for each in found.mistakes]
    if reviewed.hasty_draws:  # they left the player at the mercy of the cards
        luck, kinds = reviews.HASTY_DRAWS(count=reviewed.hasty_draws), ["early-draw"]
    tip = reviews.TIP(tip=remedy(mode(kinds))) if kinds else None
    rough = reviews.ROUGH() if reviewed.rough else None
    return say(sentences(luck, _slips(reviewed, found), tip, rough))


def _slips(reviewed: steps.Reviewed, found: Assessment) -> Fact | None:
    """What the luck and the listed mistakes leave unexplained, from the deal to the end."""
    known = [each for each in found.chances if each is not None] or [0]
    rest = known[0] + found.luck - sum(each.cost for each in found.mistakes) - known[-1]
    rest += sum(_gain(reviewed, at) for at in range(len(reviewed.positions)))
    message = reviews.OTHER_COSTS if found.mistakes else reviews.SMALL_COSTS
    return message(count=10 * round(10 * rest)) if rest >= _NO_LUCK else None


def _gain(reviewed: steps.Reviewed, at: int) -> float:
    """How far that move, from 1, raised the chance, as only one that the hints missed can."""
    if not at or reviewed.record.moves[at - 1] == DRAW or not reviewed.chances:
        return 0
    before, reached = reviewed.chances[at - 1 : at + 1]
    return 0 if before is None or reached is None else max(0, reached - before)


def _won(reviewed: steps.Reviewed) -> Fact | None:
    count, par = len(reviewed.record.moves), reviewed.par
    if not reviewed.won:
        return None
    if par is None or count <= par:
        return reviews.WON(count=count)
    # Every win has as many draws and foundation moves, so the rest is where it was made longer.
    fixed = sum(move == DRAW or move.target == FOUNDATION for move in reviewed.record.moves)
    rest = reviews.BUILDING_MOVES(count=count - fixed, par=par - fixed) if fixed else None
    return sentences(reviews.WON_OVER_PAR(count=count, par=par), rest)


def scores(reviewed: steps.Reviewed) -> dict[str, str]:
    """Skill, and apart from it the chance that the draws gave or took, once that is settled."""
    if (found := reviewed.assessment) is None:
        return {}
    figures = {say(reviews.ACCURACY()): say(round(found.accuracy))}
    if reviewed.record.start.stock and not (found.pending or reviewed.hasty_draws):
        figures[say(reviews.LUCK())] = formatted(round(100 * found.luck), "+.0f")
    return figures


def proof(reviewed: steps.Reviewed, typed: bool = False) -> str:
    """What the solver proved, unless the summary or a mistake has said it already."""
    if (proofs := reviewed.proofs) is None or reviewed.won:
        return ""
    told = [each.mistake.move for each in reviewed.listed_mistakes if not each.position.stock]
    if proofs.losing_move in told:
        return ""
    proved = proofs.told(partial(named, typed=typed))
    return say(reviews.LABELLED_PROOF(label=proof_label(reviewed), proof=proved))


def proof_label(reviewed: steps.Reviewed) -> str:
    return say(reviews.PROOF_FROM_STOCK() if reviewed.record.start.stock else reviews.PROOF())


def note(reviewed: steps.Reviewed, at: int) -> str:
    """What is known of the position after that many moves."""
    position, said = reviewed.positions[at], list[Fact | None]()
    for share in reviewed.chances[at : at + 1]:
        if position.stock or share is None:
            said.append(reviews.CHANCE(chance=chance(steps.estimate(share, position))))
        elif share and not reviewed.won:
            said.append(reviews.STILL_WINNABLE())
    if _gain(reviewed, at) >= _NO_LUCK:
        said.append(reviews.BEAT_THE_HINTS())
    if reviewed.is_lost(at):
        said.append(reviews.PROVED_LOST())
    for detour in reviewed.detours:
        if detour.first - 1 <= at <= detour.last:
            said.append(reviews.IN_A_DETOUR(moves=_stretch(detour), count=detour.wasted))
    return say(sentences(*said))


def mistake_label(listed: steps.ListedMistake) -> str:
    """Its cost is the difference of the two chances as they are shown."""
    mistake = listed.mistake
    if not listed.position.stock:
        return say(reviews.LOSING_LABEL(move=mistake.move))
    points = round(100 * mistake.better_chance) - round(100 * mistake.played_chance)
    return say(reviews.MISTAKE_LABEL(move=mistake.move, count=points))


def detour_label(detour: Detour) -> str:
    return say(reviews.DETOUR_LABEL(moves=_stretch(detour), wasted=detour.wasted))


def line_heading(shown: steps.LineMove) -> str:
    mistake = shown.listed.mistake
    return say(reviews.LINE_HEADING(mistake=mistake.move, step=shown.step, steps=len(mistake.line)))


def why_rewind(reviewed: steps.Reviewed) -> str:
    """What is sure of the main rewind."""
    return say(reviews.WINNABLE_THERE() if reviewed.retry is None else reviews.HINTS_WIN_THERE())


def chance(share: float | None) -> str:
    return say(_chance(share))


def _chance(share: float | None) -> Fact | str:
    """Words stay a fact, so that the sentence around them can agree with them."""
    if share is None:
        return reviews.NO_CHANCE_KNOWN()
    if 0.99 < share < 1:
        return reviews.OVER(share=0.99)
    if 0 < share < 0.01:
        return reviews.UNDER(share=0.01)
    return formatted(round(100 * share) / 100, ".0%")


def _stretch(detour: Detour) -> Fact:
    if detour.first == detour.last:
        return reviews.ONE_MOVE(first=detour.first)
    return reviews.SOME_MOVES(first=detour.first, last=detour.last)


def _cost(messages: reviews.Cost, listed: steps.ListedMistake, typed: bool = False) -> Fact:
    mistake, position = listed.mistake, listed.position
    message = messages.cut if position.stock else messages.lost
    known: dict[str, Argument] = {
        "move": _noted(mistake.move, listed.played, typed),
        "played": named(position, listed.played, typed),
        "before": _chance(steps.estimate(mistake.better_chance, position)),
        "after": _chance(steps.estimate(mistake.played_chance, position)),
    }
    return message(**{key: known[key] for key in placeholders(message)})


def _luck(listed: steps.ListedMistake) -> Fact | None:
    """Where the graph after a draw is not what the draw itself left."""
    mistake = listed.mistake
    left, reached = steps.estimate(mistake.played_chance, listed.position), listed.reached
    if listed.played != DRAW or reached is None or chance(reached) == chance(left):
        return None
    return reviews.DRAWS_LUCK(chance=_chance(reached))
