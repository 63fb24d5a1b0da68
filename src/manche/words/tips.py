"""How to win: habits, and what each was measured to gain."""

from manche.words.facts import message

HABITS = {
    "tidy": message(
        "Before you draw, move cards that lie out of order onto a card that takes them."
    ),
    "spaces": message(
        "Work for spaces: when all that is left of a pile fits on another, move it there."
    ),
    "look_down": message("Look one card down. Break a run, if that frees a card for a foundation."),
    "make_room": message(
        "If the waste card fits nowhere, look for a move that uncovers a card one higher."
    ),
    "fill_spaces": message(
        "Do not hoard spaces. Give one to a low waste card, before the next draw buries it."
    ),
    "go_up": message(
        "Do not be shy of the foundations. Send cards up from the piles, even if one suit leads."
    ),
    "hide_nothing": message("Given a choice, build on a pile that hides no lower card."),
    "high_to_space": message(
        "Give a space to the highest waste card, as a long run can grow on it."
    ),
    "spare_suit": message(
        "Do not build over lower cards of the same suit, which have to go up first."
    ),
    "waste_first": message("Before a card goes up, see whether a waste card can go on it first."),
    "stay": message(
        "Leave a card that already lies on the next higher rank, and move those that do not."
    ),
    "finish": message("Prefer a move that leaves its pile in order."),
    "open": message("Take a card off the top when that uncovers a rank that no other pile shows."),
    "keep_piles": message(
        "An empty pile never comes back, so think twice before you move the last card of one."
    ),
    "count_ranks": message(
        "Count the ranks. With more 7s than 8s, a 7 must end up at the bottom of a pile, "
        "so leave one there."
    ),
    "clear_anchors": message(
        "A King can never move, nor can a card whose next rank is missing. Clear what is under it."
    ),
    "leave_ordered": message(
        "Leave a pile alone once it is in order, and take from those that are not."
    ),
    "high_first": message("Place high cards first, as the low ones can always follow."),
    "on_kings": message("Build on a King's run before any other pile."),
    "keep_kings": message("Never take a card out of a run that starts with a King."),
    "uncover_kings": message("Take the cards that cover a King first, so that its run can start."),
    "empty_kingless": message("Empty a pile that has no King as soon as you can."),
    "on_ordered": message("Build on piles that are already in order."),
    "short_run": message(
        "If you must build on a pile that is out of order, choose one with a short run on top."
    ),
    "keep_movers": message("Do not cover a card that has to move and has a place to go."),
    "take_apart": message(
        "A run that sits on the wrong card must come apart, so take it apart early."
    ),
    "most_misplaced": message("Take from the piles that have the most cards out of place."),
    "show_ranks": message("Keep as many ranks showing as you can: cover a rank that shows twice."),
    "low_first": message("Move low cards first, before their places are covered."),
    "no_swaps": message(
        "Do not just swap a card between two of the same rank, unless its new pile is in order."
    ),
}
# What to do about each kind of mistake.
REMEDIES = {
    "early-draw": message("Before you draw, play the waste card, or make a place for it."),
    "early-foundation": message("Before a card goes up, see whether another needs it to lie on."),
    "wasted-space": message("Before you fill a space, see which card would do most with it."),
    "taken-place": message("When two cards fit one place, give it to the one that frees more."),
    "buried-card": message("Before you build on a pile, see what still has to come out of it."),
    "lost-pile": message(
        "Count the ranks, and keep a pile for each card that will have nothing to lie on."
    ),
}
# Translators: It follows a tip: how often a simple player wins with that habit, and without it.
GAINS = {
    "win": message("(Wins {won:.0%} against {without:.0%} without.)"),
    "quick_win": message("(Wins {won:.0%} within 70 moves against {without:.0%} without.)"),
    "easy_win": message(
        "(Wins {won:.0%} of easy deals, with undo, against {without:.0%} without.)"
    ),
}
