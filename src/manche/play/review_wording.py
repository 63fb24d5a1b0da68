"""A review, its mistakes and its puzzles in words: the part of `wording` that teaches."""

from collections.abc import Callable

from manche.engine.errors import counted
from manche.engine.moves import Move
from manche.engine.position import Position
from manche.play import steps
from manche.words import Argument

Name = Callable[[Position, Move], Argument]

_NO_LUCK = 0.05


def words(message: steps.Reviewed | steps.Lesson | steps.Puzzle | steps.Tried, name: Name) -> str:
    match message:
        case steps.Reviewed():
            return " ".join(filter(None, (summary(message), proof(message, name))))
        case steps.Lesson(_, _, position, played, mistake):
            return (
                f"Move {mistake.move}, {name(position, played)}, {_harm(message)}. "
                f"{_better(message, name)}"
            )
        case steps.Puzzle(lesson):
            made = name(lesson.position, lesson.played)
            return f"Here you played {made}, which {_harm(lesson)}. Find a better move."
        case steps.Tried(lesson, move, judgement) if judgement.good:
            if move == lesson.mistake.better:
                return f"Yes, that is the coach's move. {lesson.mistake.reason}."
            better = name(lesson.position, lesson.mistake.better)
            return f"Yes, that is about as good as {better}. {lesson.mistake.reason}."
        case steps.Tried(lesson, move, judgement):
            if move == lesson.played:
                return "That is the move that you made. Try another."
            if judgement.changes_nothing:
                return "That changes nothing. Try another."
            cost = "loses too" if judgement.cost == 1 else f"gives away {chance(judgement.cost)}"
            return f"No, {name(lesson.position, move)} {cost}. Try another."


def summary(reviewed: steps.Reviewed) -> str:
    """What the player did, and what the cards did."""
    if (found := reviewed.assessment) is None:
        return ""
    said = ["The coach found no mistake."]
    if found.mistakes:
        worst = reviewed.lessons[0]
        which = "Move" if len(found.mistakes) == 1 else "The worst, move"
        comma = "," * (len(found.mistakes) > 1)
        count = counted(len(found.mistakes), "mistake")
        said = [f"{count}. {which} {worst.mistake.move}{comma} {_harm(worst)}."]
    if reviewed.record.start.stock and abs(found.luck) >= _NO_LUCK:
        said.append(f"The draws were {'kind' if found.luck > 0 else 'unkind'}.")
    return " ".join(said + ["For these rules, chances are only a rough guide."] * reviewed.rough)


def scores(reviewed: steps.Reviewed) -> dict[str, str]:
    """Skill, and apart from it the chance that the draws gave or took."""
    if (found := reviewed.assessment) is None:
        return {}
    luck = {"Luck": f"{round(100 * found.luck):+}%"} if reviewed.record.start.stock else {}
    return {"Accuracy": f"{found.accuracy:.0f}", **luck}


def proof(reviewed: steps.Reviewed, name: Name) -> str:
    """The second layer, which owns up to what it sees."""
    if (proofs := reviewed.proofs) is None:
        return ""
    return f"{proof_label(reviewed)}: {proofs.told(name)}"


def proof_label(reviewed: steps.Reviewed) -> str:
    return "Looking at the stock" if reviewed.record.start.stock else "The proof"


def note(reviewed: steps.Reviewed, at: int) -> str:
    """What is known of the position after that many moves."""
    lost = reviewed.proofs is not None and reviewed.proofs.verdicts[at] == "unwinnable"
    known = [f"Chance: {chance(share)}." for share in reviewed.chances[at : at + 1]]
    return " ".join(known + ["Proved lost: a rewind to here cannot win."] * lost)


def lesson_label(lesson: steps.Lesson) -> str:
    return f"Move {lesson.mistake.move}: -{round(100 * lesson.mistake.cost)}%"


def chance(share: float | None) -> str:
    """An estimate never claims to be sure."""
    if share is None:
        return "unknown"
    return "over 99%" if 0.99 < share < 1 else "under 1%" if 0 < share < 0.01 else f"{share:.0%}"


def _harm(lesson: steps.Lesson) -> str:
    before, cost = lesson.chance, lesson.mistake.cost
    if cost == 1:
        return "threw the win away"
    if before is None or cost > before:
        return f"cost {chance(cost)} of the chance to win"
    return f"cut your chance from {chance(before)} to {chance(before - cost)}"


def _better(lesson: steps.Lesson, name: Name) -> str:
    return f"Better: {name(lesson.position, lesson.mistake.better)}. {lesson.mistake.reason}."
