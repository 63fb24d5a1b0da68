"""A review: its summary, its mistakes, and those again as puzzles."""

from typing import NamedTuple

from manche.words.facts import Message, counting, message, message_in, plural

# Translators: These three are chances of winning.
NO_CHANCE_KNOWN = message_in("chance", "unknown")
OVER = message_in("chance", "over {share:.0%}")
UNDER = message_in("chance", "under {share:.0%}")
CHANCE = message("Chance: {chance}.")
PROVED_LOST = message("Proved lost: a rewind to here cannot win.")
BEAT_THE_HINTS = message("Here you found a better line than the hints would have.")
STILL_WINNABLE = message("The game can still be won from here.")

# Translators: Par is the number of moves to beat, as in golf.
WON = plural("The game was won in {count} move.", "The game was won in {count} moves.")
WON_OVER_PAR = counting("The game was won in {count} moves, and par is {par}.")
BUILDING_MOVES = counting(
    "Besides drawing and putting cards up, it took {count} moves where par takes {par}."
)
LOOKING = message("Looking for mistakes.")
SO_FAR = plural("{count} mistake so far.", "{count} mistakes so far.")
NO_MISTAKE = message("The coach found no mistake.")
NO_COSTLY_MOVE = message(
    "The coach would have played some moves differently, but found none that cost much."
)
MISTAKES = plural("{count} mistake.", "{count} mistakes.")
TIP = message("Tip: {tip:lower}")


class Cost(NamedTuple):
    """What a move cost, with no card left in the stock, and with some."""

    lost: Message
    cut: Message


# Translators: {move} is a move's number, and {played} is such as "a draw".
MISTAKE = Cost(
    message("Move {move} threw the win away."),
    message("Move {move} cut your chance from {before} to {after}."),
)
ONLY_MISTAKE = Cost(message("Move {move} lost the game."), MISTAKE.cut)
WORST_MISTAKE = Cost(
    message("The worst, move {move}, lost the game."),
    message("The worst, move {move}, cut your chance from {before} to {after}."),
)
PUZZLE = Cost(
    message("Your move here, {played}, threw the win away."),
    message("Your move here, {played}, cut your chance from {before} to {after}."),
)
DRAWS_LUCK = message("The luck of the draw then took it to {chance}.")
# Translators: A button. The points are percentage points of the chance of winning.
MISTAKE_LABEL = plural("Move {move}: -{count} point", "Move {move}: -{count} points")
# Translators: The same button, for a move that turned a sure win into a sure loss.
LOSING_LABEL = message_in("label", "Move {move}: lost the game")
# Translators: {moves} is in notation.
THE_LINE = message("The line: {moves}.")
LINE_MOVE = message("{Move}. {reason}")
LINE_HEADING = message("Better than move {mistake}: step {step} of {steps}")
THE_POINT = message("This is the point.")
LINE_IS_OVER = plural("That line has only {count} move.", "That line has only {count} moves.")

# Translators: A detour is a stretch of moves that brought the win no nearer.
DETOURS = plural("The longest detour: {detours}.", "The longest detours: {detours}.")
DETOUR = plural("{moves} (adding {count} move)", "{moves} (adding {count} moves)")
DETOUR_LABEL = message_in("label", "{Moves}: +{wasted}")
ONE_MOVE = message_in("stretch of a game", "move {first}")
SOME_MOVES = message_in("stretch of a game", "moves {first} to {last}")
IN_A_DETOUR = plural(
    "{Moves} made the game {count} move longer.",
    "{Moves} made the game {count} moves longer.",
)

# Translators: Percentage points of the chance of winning, lost by moves that are not listed.
OTHER_COSTS = counting("Other slips cost about {count} points in all.")
SMALL_COSTS = counting("Small slips cost about {count} points in all.")
HASTY_DRAWS = counting("You drew {count} times when the waste card could have been played.")
KIND_DRAWS = message("Over the game, the draws were kind.")
UNKIND_DRAWS = message("Over the game, the draws were unkind.")
# Translators: These two follow a sentence about one draw that went the other way.
KIND_EVEN_SO = message("Even so, over the whole game the draws were kind.")
UNKIND_EVEN_SO = message("Even so, over the whole game the draws were unkind.")
ROUGH = message("For these rules, chances are only a rough guide.")
ACCURACY = message_in("label", "Accuracy")
LUCK = message_in("label", "Luck")
PROOF = message_in("label", "The proof")
PROOF_FROM_STOCK = message_in("label", "Looking at the stock")
# Translators: {label} is "The proof" or "Looking at the stock", and {proof} is whole sentences.
# Write {proof:lower} if no capital follows a colon.
LABELLED_PROOF = message_in("proof", "{label}: {proof}")

FIND_BETTER = message("Find a better move.")
COACHS_MOVE = message("Yes, that is the coach's move.")
AS_GOOD = message("Yes, that is about as good as the coach's move.")
KEEPS_THE_WIN = message("Yes, that is a winning move too.")
IN_THE_GAME = message("In the game, {harm:lower}")
SAME_MOVE = message("That is the move that you made. Try another.")
CHANGES_NOTHING = message("That changes nothing. Try another.")
LOSES_TOO = message("No, {move} loses too. Try another.")
GIVES_AWAY = plural(
    "No, {move} cuts your chance by {count} point. Try another.",
    "No, {move} cuts your chance by {count} points. Try another.",
)
PUZZLES_DONE = message("That was the last one.")

THE_DEAL = message_in("moment of a game", "The deal.")
MOVE_MADE = message("Move {number}: {move}.")
REWIND_TO_MOVE = message_in("label", "Rewind to move {move}")
REWIND_TO_DEAL = message_in("label", "Rewind to the deal")
# Translators: These two follow a rewind's label, and say why it is the one to take.
HINTS_WIN_THERE = message_in("label", "the hints win from there")
WINNABLE_THERE = message_in("label", "it is still winnable there")
REWOUND = message("Rewound to just after move {move}.")
REWOUND_TO_DEAL = message("Rewound to the deal.")
ALREADY_LOST = message("The game is already lost here: go further back.")
HINTS_WIN = message("From here the hints win.")

NO_WAY_BACK = message("There is no point to go back to from which the game is known to win.")
NO_MISTAKE_TO_SHOW = message("The coach found no mistake in this game.")
MISTAKE_NUMBERS = plural("There is only one mistake.", "The mistakes are numbered 1 to {count}.")
