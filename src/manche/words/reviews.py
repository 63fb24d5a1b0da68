"""A review: its summary, its mistakes, and those again as puzzles."""

from manche.words.facts import message, message_in, plural

# Translators: These three are chances of winning.
NO_CHANCE_KNOWN = message_in("chance", "unknown")
OVER = message_in("chance", "over {share:.0%}")
UNDER = message_in("chance", "under {share:.0%}")
CHANCE = message("Chance: {chance}.")
PROVED_LOST = message("Proved lost: a rewind to here cannot win.")

NO_MISTAKE = message("The coach found no mistake.")
MISTAKES = plural("{count} mistake.", "{count} mistakes.")
# Translators: Each set of three says what a move cost. {played} is such as "a draw".
ONLY_MISTAKE = {
    "lost": message("Move {move} threw the win away."),
    "cost": message("Move {move} cost {cost} of the chance to win."),
    "cut": message("Move {move} cut your chance from {before} to {after}."),
}
WORST_MISTAKE = {
    "lost": message("The worst, move {move}, threw the win away."),
    "cost": message("The worst, move {move}, cost {cost} of the chance to win."),
    "cut": message("The worst, move {move}, cut your chance from {before} to {after}."),
}
MISTAKE = {
    "lost": message("Move {move}, {played}, threw the win away."),
    "cost": message("Move {move}, {played}, cost {cost} of the chance to win."),
    "cut": message("Move {move}, {played}, cut your chance from {before} to {after}."),
}
PUZZLE = {
    "lost": message("Here you played {played}, which threw the win away."),
    "cost": message("Here you played {played}, which cost {cost} of the chance to win."),
    "cut": message("Here you played {played}, which cut your chance from {before} to {after}."),
}
MISTAKE_LABEL = message_in("label", "Move {move}: -{cost:.0%}")
BETTER = message("Better: {move}.")
KIND_DRAWS = message("The draws were kind.")
UNKIND_DRAWS = message("The draws were unkind.")
ROUGH = message("For these rules, chances are only a rough guide.")
ACCURACY = message_in("label", "Accuracy")
LUCK = message_in("label", "Luck")
PROOF = message_in("label", "The proof")
PROOF_FROM_STOCK = message_in("label", "Looking at the stock")

FIND_BETTER = message("Find a better move.")
COACHS_MOVE = message("Yes, that is the coach's move.")
AS_GOOD = message("Yes, that is about as good as {better}.")
SAME_MOVE = message("That is the move that you made. Try another.")
CHANGES_NOTHING = message("That changes nothing. Try another.")
LOSES_TOO = message("No, {move} loses too. Try another.")
GIVES_AWAY = message("No, {move} gives away {cost}. Try another.")
PUZZLES_DONE = message("That was the last one.")

THE_DEAL = message_in("moment of a game", "The deal.")
MOVE_MADE = message("Move {number}: {move}.")
REWIND_TO_MOVE = message_in("label", "Rewind to move {move}")
REWIND_TO_DEAL = message_in("label", "Rewind to the deal")
REWOUND = message("Rewound to just after move {move}.")
REWOUND_TO_DEAL = message("Rewound to the deal.")
ALREADY_LOST = message("The game is already lost here: go further back.")
HINTS_WIN = message("From here the hints win.")

NO_WAY_BACK = message("There is no point to go back to from which the game is known to win.")
NO_MISTAKE_TO_SHOW = message("The coach found no mistake in this game.")
MISTAKE_NUMBERS = plural("There is only one mistake.", "The mistakes are numbered 1 to {count}.")
