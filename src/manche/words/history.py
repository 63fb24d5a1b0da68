"""Statistics, past games and the calendar."""

from manche.words.facts import counting, message, message_in, plural

NO_RESULTS = message("No results yet. A game counts once it is won or given up.")
# Translators: The form "column" heads a column of a table that must fit 80 characters. It may
# take two lines.
GAME = message_in("figure", "Game")
PLAYED = message_in("figure", "Played")
WON = message_in("figure", "Won")
HELPED = message_in("figure", "With help |column=With\nhelp")
WIN_RATE = message_in("figure", "Win rate |column=Win\nrate")
STREAK = message_in("figure", "Streak")
BEST_STREAK = message_in("figure", "Best streak |column=Best\nstreak")
BEST_TIME = message_in("figure", "Best time |column=Best\ntime")
FEWEST_MOVES = message_in("figure", "Fewest moves |column=Fewest\nmoves")
AVERAGE_WIN = message_in("figure", "Average win")
TOTAL_TIME = message_in("figure", "Total time")
DAY_STREAK = message_in("figure", "Day streak")
DAYS_WON = message_in("figure", "Days won")
ACCURACIES = message_in("figure", "Accuracy, oldest first")
FIGURE = message_in("figure", "{name}: {value}.")
# Translators: A game's name, and then whole sentences about it.
ABOUT = message("{game}. {details}")
WON_OF_PLAYED = message_in("figure", "{won} of {played}")

OUTCOMES = {
    "won": message_in("past game", "Won"),
    "helped": message_in("past game", "Won with help"),
    "lost": message_in("past game", "Lost"),
    "shown": message_in("past game", "Shown"),
    "playing": message_in("past game", "In progress"),
    "opened": message_in("past game", "Opened record"),
    "parted": message_in("past game", "Another line"),
}
MOVES_LOST = message_in("past game", "{length} (moves lost to damage)")
DAY_MARKS = {
    "won": message_in("day", "Won"),
    "helped": message_in("day", "Won with help"),
    "late": message_in("day", "Won on another day"),
    "late-helped": message_in("day", "Won on another day, with help"),
}
# Translators: Won in no more moves than par.
AT_PAR = message_in("day", "at par")
MONTH = message("{month:month}. Day streak {streak}, best {best}")
MONTH_IN_WORDS = message("{month:month}. Day streak {streak}, best {best}.")
CALENDAR_KEY = message("* won   + with help   ~ on another day   = at par")
NO_DAY_WON = message("No day won.")

RESET = message("Reset the statistics of {game}?")
RESET_FORGETS = plural(
    "This forgets {count} result, and the calendar. A backup is made first.",
    "This forgets {count} results, and the calendar. A backup is made first.",
)
YES_RESET = message_in("answer", "Reset")
KEEP_THEM = message_in("answer", "Keep them")
WAS_RESET = message(
    'The statistics of {game} are reset. To undo that, run: manche restore "{path}"'
)
WAS_RESET_ON_PAGE = message(
    "The statistics of {game} are reset, and a backup has been saved. "
    "To undo that, choose Restore in Settings and open that file."
)

NOTHING_TO_RESET = message("{game} has no results to reset.")
NOT_RESET = message("Nothing was reset, as the backup failed: {cause}.")
NO_WIN_TO_SHARE = message("There is no win of yours to share.")
NO_SUCH_MOVE = counting("That game has moves 1 to {count}.")
ALREADY_WON = message("That game is already won.")
MOVES_GONE = message("The moves of that game are no longer in the store.")
