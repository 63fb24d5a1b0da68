"""Your habits: the kinds of mistake that keep coming back, and practising them."""

from manche.words.facts import counting, message, message_in, plural

HEADING = message_in("heading", "Your habits")
OF_GAME = message_in("heading", "Your habits in {game}:")
# Translators: {games} is 2 or more, and {count} is 5 or more.
MADE = {
    "early-draw": counting("You drew too soon in {games} of your last {count} games."),
    "early-foundation": counting(
        "You put a card up too soon in {games} of your last {count} games."
    ),
    "wasted-space": counting("You wasted a space in {games} of your last {count} games."),
    "taken-place": counting(
        "In {games} of your last {count} games, you used up a place that another card needed."
    ),
    "buried-card": counting(
        "In {games} of your last {count} games, you buried a card that had to come out."
    ),
    "lost-pile": counting(
        "In {games} of your last {count} games, you gave up a pile that you needed."
    ),
}
# Translators: These two follow one of the above. Each argument is a number of games.
RARER = counting(
    "That is getting rarer: {now} of the last {count}, against {before} of the {earlier} before."
)
NOT_RARER = message("There is no clear sign yet that it is getting rarer.")
NONE = counting("No kind of mistake keeps coming back in your last {count} games.")
GOING_OVER = counting("The coach is going over your games: {count} to go.")
WILL_FOLLOW = message(
    "The coach is going over your games. Your habits will follow, unless you move."
)
NOT_ALL_REVIEWED = message("Not every recent game could be reviewed. {cause}")

PRACTISE = message_in("button", "Practise")
# Translators: Leave "practise" in English: the player types it. {number} is 1 or 2.
TYPE_PRACTISE = message("Type practise {number} for puzzles from those games.")
PRESS_TO_PRACTISE = message("Press {number} to practise.")
# Translators: It is shown by a command, outside any game. Leave "practise" in English.
PRACTISE_AT_A_TABLE = message("To practise, open Statistics in a game, or type practise there.")
PUZZLE = message_in("heading", "Practice {number} of {total}")
AGAIN = message("This one is back for another try.")
SCORE = plural(
    "You solved {solved} of {count} puzzle at the first try.",
    "You solved {solved} of {count} puzzles at the first try.",
)
WILL_RETURN = plural(
    "The one that you missed will come back.", "The {count} that you missed will come back."
)
TOO_FEW_GAMES = counting("Habits show once you have finished {count} games.")
NO_SUCH_HABIT = plural("There is only one habit.", "The habits are numbered 1 to {count}.")
NO_PUZZLES = message("Your recent games have no mistake of that kind.")
