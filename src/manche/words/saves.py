"""Saved games: failures, damage, backups and restoring."""

from manche.words.facts import message, plural

SAVE_FAILED = message("Saving failed. {cause} You can play on, and keep the game as a record.")
SAVING_AGAIN = message("Saving works again.")
SET_ASIDE = message(
    "The saved games were damaged. Manche has kept any that it could still read, and the damaged "
    "file is set aside as {path}"
)
SET_ASIDE_ON_PAGE = message(
    "The saved games were damaged. Manche has kept any that it could still read, and you can "
    "download the damaged file in Settings."
)
MOVES_DAMAGED = plural(
    "The moves of a past game were damaged, but its result is safe.",
    "The moves of {count} past games were damaged, but their results are safe.",
)
ROWS_DAMAGED = plural(
    "A saved game or setting was damaged, and is lost.",
    "{count} saved games or settings were damaged, and are lost.",
)
DAMAGE_KEPT = message("Manche has kept a copy of what it could not read.")
LEFT_OUT = plural(
    "The backup leaves out the damaged copy of {count} game or setting.",
    "The backup leaves out the damaged copies of {count} games or settings.",
)

ADDED = plural("Added {count} past game.", "Added {count} past games.")
ADVANCED = plural("Brought {count} past game up to date.", "Brought {count} past games up to date.")
# Translators: Such as "Your game of Dieppe (deal 12, 40 moves)".
READY = message("Your game of {game} ({figures}) is ready to continue.")
WON_ELSEWHERE = message("Your game of {game} ({figures}) was won on the other device.")
WAITING = message(
    "Your game of {game} ({figures}) is under past games, as you have another in progress here."
)
SETTINGS_CHANGED = plural("Changed {count} setting.", "Changed {count} settings.")
NOTHING_NEW = message("The backup has nothing new.")
NOTHING_ELSE_NEW = message("Nothing else in it is new.")
UNREADABLE = plural(
    "{count} game or setting in the backup is damaged, and could not be restored in full.",
    "{count} games or settings in the backup are damaged, and could not be restored in full.",
)

# Translators: {cause} is in the system's own words.
STORE_FAILED = message("{path}: {cause}.")
NEWER_STORE = message("{path} is from a newer version of Manche, and is left untouched.")
CHANGED_ELSEWHERE = message("This game was changed at another table. Here is how it stands.")
PLAY_RESCUED = message("The moves that could not be saved here are kept under past games.")
NO_SETTING = message("There is no setting {text}. {advice}")
BAD_SETTING = message("The setting {name} cannot be {text}.")

NEWER_BACKUP = message("This backup is from a newer version of Manche: update this one first.")
DAMAGED_BACKUP = message(
    "This backup is damaged: it has been cut short or changed since it was written."
)
BACKUP_TOO_LARGE = message("A backup may hold at most {limit} MB.")
NOT_A_BACKUP = message("This is not a backup of Manche.")
NOT_A_STORE = message("This is not a backup of Manche, nor a store in which any game can be read.")
IS_THE_STORE = message("This is the store itself: name another file.")
KEPT_UNREADABLE = message(
    "This file is not a backup that Manche can read in full, so it is left as it is. "
    "Name another file, or add --force to replace it."
)
KEPT_WITH_GAMES = message(
    "This file has games that are not here, so it is left as it is. "
    'Add them with "manche restore", name another file, or add --force to replace it.'
)
