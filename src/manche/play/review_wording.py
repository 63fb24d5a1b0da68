"""A review, its mistakes and its puzzles in words: the part of `wording` that teaches."""

from collections.abc import Callable, Mapping

from manche.engine.moves import Move
from manche.engine.position import Position
from manche.play import steps
from manche.words import Argument, Fact, Message, formatted, labelled, reviews, say, sentences
from manche.words.facts import placeholders

Name = Callable[[Position, Move], Argument]

_NO_LUCK = 0.05


def words(
    step: steps.Reviewed | steps.ListedMistake | steps.Puzzle | steps.Tried, name: Name
) -> str:
    match step:
        case steps.Reviewed():
            return " ".join(filter(None, (summary(step), proof(step, name))))
        case steps.ListedMistake(position=position, mistake=mistake):
            better = reviews.BETTER(move=name(position, mistake.better))
            return say(sentences(_harm(reviews.MISTAKE, step, name), better, mistake.fact))
        case steps.Puzzle(listed):
            return say(sentences(_harm(reviews.PUZZLE, listed, name), reviews.FIND_BETTER()))
        case steps.Tried(listed, move, judgement) if judgement.good:
            best = listed.mistake.better
            as_good = reviews.AS_GOOD(better=name(listed.position, best))
            yes = reviews.COACHS_MOVE() if move == best else as_good
            return say(sentences(yes, listed.mistake.fact))
        case steps.Tried(listed, move, judgement):
            tried = name(listed.position, move)
            if move == listed.played:
                return say(reviews.SAME_MOVE())
            if judgement.changes_nothing:
                return say(reviews.CHANGES_NOTHING())
            if judgement.cost == 1:
                return say(reviews.LOSES_TOO(move=tried))
            return say(reviews.GIVES_AWAY(move=tried, cost=chance(judgement.cost)))


def summary(reviewed: steps.Reviewed) -> str:
    """What the player did, and what the cards did."""
    if (found := reviewed.assessment) is None:
        return ""
    said = [reviews.NO_MISTAKE()]
    if count := len(found.mistakes):
        messages = reviews.ONLY_MISTAKE if count == 1 else reviews.WORST_MISTAKE
        said = [reviews.MISTAKES(count=count), _harm(messages, reviewed.listed_mistakes[0])]
    if reviewed.record.start.stock and abs(found.luck) >= _NO_LUCK:
        said.append(reviews.KIND_DRAWS() if found.luck > 0 else reviews.UNKIND_DRAWS())
    return say(sentences(*said, reviews.ROUGH() if reviewed.rough else None))


def scores(reviewed: steps.Reviewed) -> dict[str, str]:
    """Skill, and apart from it the chance that the draws gave or took."""
    if (found := reviewed.assessment) is None:
        return {}
    figures = {say(reviews.ACCURACY()): say(round(found.accuracy))}
    if reviewed.record.start.stock:
        figures[say(reviews.LUCK())] = formatted(round(100 * found.luck) / 100, "+.0%")
    return figures


def proof(reviewed: steps.Reviewed, name: Name) -> str:
    """What the solver proved, under a label that says whether it looked at the stock."""
    proofs = reviewed.proofs
    return say(labelled(proof_label(reviewed), proofs.told(name))) if proofs else ""


def proof_label(reviewed: steps.Reviewed) -> str:
    return say(reviews.PROOF_FROM_STOCK() if reviewed.record.start.stock else reviews.PROOF())


def note(reviewed: steps.Reviewed, at: int) -> str:
    """What is known of the position after that many moves."""
    lost = reviewed.proofs is not None and reviewed.proofs.verdicts[at] == "unwinnable"
    known = [reviews.CHANCE(chance=chance(share)) for share in reviewed.chances[at : at + 1]]
    return say(sentences(*known, reviews.PROVED_LOST() if lost else None))


def mistake_label(listed: steps.ListedMistake) -> str:
    return say(reviews.MISTAKE_LABEL(move=listed.mistake.move, cost=listed.mistake.cost))


def chance(share: float | None) -> str:
    """An estimate never claims to be sure."""
    if share is None:
        return say(reviews.NO_CHANCE_KNOWN())
    if 0.99 < share < 1:
        return say(reviews.OVER(share=0.99))
    return say(reviews.UNDER(share=0.01)) if 0 < share < 0.01 else formatted(share, ".0%")


def _harm(
    messages: Mapping[str, Message], listed: steps.ListedMistake, name: Name | None = None
) -> Fact:
    """Whichever of the three messages fits what the move cost."""
    before, cost = listed.chance or 0, listed.mistake.cost
    message = messages["lost" if cost == 1 else "cost" if cost > before else "cut"]
    known: dict[str, Argument] = {
        "move": listed.mistake.move,
        "played": name(listed.position, listed.played) if name else "",
        "cost": chance(cost),
        "before": chance(before),
        "after": chance(before - cost),
    }
    return message(**{key: known[key] for key in placeholders(message)})
