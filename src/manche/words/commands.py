"""What the command line prints. Commands and options stay in English."""

from manche.words.facts import counting, message, message_in, plural

# Translators: Throughout this file, leave commands, options, FILE and GAME in English.
WARNING = message("manche: warning: {warning}")
SEE_HELP = message("{fault} (see {command} --help)")
UNEXPECTED = message("unexpected {text}")
STANDARD_INPUT = message_in("in place of a file's name", "standard input")
INPUT_CLOSED = message("It is closed.")

WINNABLE = plural("Winnable in {count} move.", "Winnable in {count} moves.")
ALREADY_WON = message("Winnable: already won.")
NONE_SHORTER = message("No win is shorter.")
MAYBE_SHORTER = message("A shorter win may exist.")
UNWINNABLE = message("Unwinnable. {reason}")
UNKNOWN = message("Unknown. {reason}")
GAME_AND_DEAL = message("--game goes with a FILE, and --deal with a GAME: give only one.")
WHICH_DEAL = message("Say which deal: manche solve {game} --deal N")

THIS_IS_DEAL = message("This is deal {number:plain}.")
FROM_LAYOUT = message_in("deal", "from a layout")
REPLAYED = {
    "playing": plural(
        "{game}, {deal}: still playing after {count} move.",
        "{game}, {deal}: still playing after {count} moves.",
    ),
    "won": plural(
        "{game}, {deal}: won after {count} move.", "{game}, {deal}: won after {count} moves."
    ),
    "lost": plural(
        "{game}, {deal}: lost after {count} move.", "{game}, {deal}: lost after {count} moves."
    ),
}

NO_REWIND = message("There is nothing to rewind to. {reason}")
NO_RETRY_OF_WIN = message("There is nothing to try again. The game was won.")
NO_RETRY = message("There is nothing to try again. No point was found from which the hints win.")
HINTS_WIN = message("The hints win from just after move {move}.")
HINTS_WIN_FROM_DEAL = message("The hints win from the deal.")
PLAY_ON = message("To play on from just after move {move}, add: {options}")
PLAY_ON_FROM_DEAL = message("To play on from the deal, add: {options}")

NO_SAVED_GAME = message("There is no saved game of {game}.")
NOT_IMPORTED = message("Nothing was imported.")
IMPORT_NOT_SAVED = message("Nothing was imported, as saving failed. {cause}")
BACKED_UP = message("Backed up to {file}.")

OUT_NEEDS_FILE = message("--out needs a file to write and resume from, not -")
NOT_A_RANGE = message("--deals takes the first and last deal, like 1-1000, not {text}.")
BACKWARDS = message("--deals runs backwards: write {first:plain}-{last:plain}.")
ALREADY_SURVEYED = counting("{file} has {count} of these deals already.")
STOPPED = plural("Stopped after {done} of {count} deal.", "Stopped after {done} of {count} deals.")
RUN_AGAIN = message("Run the same command to go on.")
FORFEITED = plural(
    "The player forfeited {count} deal. Deal {deal:plain}: {cause}",
    "The player forfeited {count} deals. Deal {deal:plain}: {cause}",
)
SURVEY = message("{game}, deals {first:plain} to {last:plain}, by {player}")
LIMITED_SURVEY = message(
    "{game}, deals {first:plain} to {last:plain}, by {player} at {limits} a deal"
)
PLAYERS = {
    "solver": message_in("player", "the solver"),
    "coach": message_in("player", "the coach's hints"),
}
SECONDS = message_in("limit", "{seconds:.6g} s")
NODES = plural("{count} node", "{count} nodes")
OUTCOMES = {
    "winnable": message_in("deals", "winnable"),
    "unwinnable": message_in("deals", "unwinnable"),
    "unknown": message_in("deals", "unknown"),
    "won": message_in("deals", "won"),
    "lost": message_in("deals", "lost"),
}
INTERVAL = message("{Outcome}: {low} to {high} (95% interval)")
WIDE_INTERVAL = message(
    "{Outcome}: {low} to {high} (95% interval, counting unknown deals both ways)"
)
