"""The rules in words, written from the `Rules` value, so that house rules are explained too."""

from manche.coach.tips import tips
from manche.engine.cards import RANK_ON, a_rank, rank_name
from manche.engine.rules import Rules
from manche.solver.counting import rules_obstacle


def explain(rules: Rules) -> dict[str, list[str]]:
    """Sentences under the headings Goal, Deal, Moves, End, and How to win or Warning."""
    sections = {
        "Goal": [_goal(rules)],
        "Deal": _deal(rules),
        "Moves": _moves(rules),
        "End": ["The game is lost when it is not won and no move is left."],
    }
    if rules.wastes:
        sections["End"].insert(0, "Play goes on after the stock runs out.")
    if advice := tips(rules):
        sections["How to win"] = [str(tip.fact) for tip in advice]
    if warning := rules_warning(rules):
        sections["Warning"] = [warning]
    return sections


def rules_warning(rules: Rules) -> str:
    """Why no deal of these rules can be won, if that is so."""
    obstacle = rules_obstacle(rules)
    return f"No deal can be won. {obstacle}" if obstacle else ""


def _goal(rules: Rules) -> str:
    top = rank_name(rules.ranks)
    if rules.has_foundations:
        return (
            f"Move all {rules.pack_size} cards to the {4 * rules.decks} foundations, "
            f"each built up in suit from Ace to {top}."
        )
    if rules.goal == "runs":
        return "Make every pile one unbroken descending run, in any suits. Empty piles are fine."
    return f"Make every pile a whole run from {top} down to Ace, in any suits, or empty."


def _deal(rules: Rules) -> list[str]:
    pack = "One deck" if rules.decks == 1 else "Two decks"
    short = "" if rules.ranks == 13 else f", Ace to {rank_name(rules.ranks)} only"
    dealt = min(rules.pack_size, rules.piles * rules.pile_depth)
    rest = rules.pack_size - dealt
    share = (
        f"{rules.pile_depth} to each of {rules.piles} piles"
        if dealt == rules.piles * rules.pile_depth
        else f"across {rules.piles} piles, while they last"
    )
    lines = [f"{pack}{short}: {rules.pack_size} cards.", f"Cards are dealt face up, {share}."]
    if rules.deal_to_foundations:
        lines.append("During the deal, a card that fits a foundation goes straight there.")
    if rest and rules.wastes:
        count = "rest" if rules.deal_to_foundations else f"other {rest}"
        lines.append(f"The {count} form the stock, face down.")
    elif rest:
        lines.append(f"The other {rest} are out of play.")
    if rules.opening_draw:
        lines.append("The deal ends with one draw.")
    return lines


def _moves(rules: Rules) -> list[str]:
    high = min(rules.ranks, 7)
    lines = [
        "A card goes on the top card of another pile if it is one rank lower, in any suit: "
        f"{a_rank(RANK_ON[high])} on {a_rank(high)}. Nothing goes on an Ace."
    ]
    if rules.move_runs:
        lines.append("A descending run, or any top part of one, moves as a unit.")
    elif rules.move_buried:
        lines.append("One card moves at a time. It may be any card of a pile: the pile closes up.")
    else:
        lines.append("One card moves at a time, and only from the top of a pile.")
    filler = "card or run" if rules.move_runs else "card"
    lines.append(
        {
            "any": f"Any {filler} may fill an empty pile.",
            "waste": "Only a waste card may fill an empty pile.",
            "none": "An empty pile stays empty.",
        }[rules.spaces]
    )
    if rules.wastes:
        onto = "the waste" if rules.wastes == 1 else f"each of the {rules.wastes} wastes"
        lines.append(f"A draw turns one card from the stock onto {onto}. There is no redeal.")
        lines.append("Only a waste's top card plays, but you may look through it.")
    if rules.has_foundations:
        lines.append(
            "A top card goes to a foundation when it is next in its suit, and stays there."
        )
    return lines
