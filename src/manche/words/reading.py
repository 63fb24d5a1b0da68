"""Why a record, a board or house rules cannot be read or written."""

from manche.words.facts import counting, message, message_in, plural

# Translators: In all the messages on reading, leave in English what is typed: keys such as "deal:",
# rules such as piles = 6, and options such as --game. {cause} is one or more whole sentences.
IN_FILE = message_in("place of a fault", "{file}: {cause}")
ON_LINE = message("Line {line:plain}: {cause}")
AT_MOVE = message("Move {number:plain}: {cause}")
ON_LINE_AT_MOVE = message("Line {line:plain}, move {number:plain}: {cause}")
AT_NAMED_MOVE = message("Line {line:plain}, move {number:plain} ({move}): {cause}")
SEE_ALSO = plural("See also line {lines}.", "See also lines {lines}.")
AS_COMMENT = message('For a comment, start the line with "# ".')

# Files
FILE_NAME = message("This is not a file name.")
TOO_LARGE = message("This is too large: the limit is {limit} MB.")
NOT_TEXT = message("This is not plain text, or it was cut short: save it as UTF-8 text.")
TOO_MANY_LINES = message("This has too many lines: the limit is {limit}.")

# Calls from Python
TAKES_PATH = message("{name} takes a file's path, not {text}.")
TAKES_TEXT = message("read_record takes a file's text or bytes, not {text}.")
TAKES_RECORD = message("write_record takes a Record, not {text}.")
TAKES_MOVES = message("moves must be a list of moves, not {text}.")
NOT_THE_START = message(
    "This is not the start of deal {deal:plain}. For any other position, leave out the deal."
)

# Keys and titles
NO_RECORD = message('There is no record here: one has lines like "game: dover", "deal: 1".')
NOT_A_KEY = message("{text} is not a key. {advice}")
REPEATED = message("{key} is repeated from line {line:plain}.")
NO_VALUE = message("{key} has no value.")
NO_KEY = message('{text} has no key, such as "moves:", in front of it.')
FORMAT = message("format must be {format}, not {text}.")
NEWER_FORMAT = message(
    "This record is in format {given}, newer than the format {format} that this Manche reads: "
    "update Manche."
)
HAS_EQUALS = message(
    '{text} has an "=". Write a key like "deal: 1", or rules like "rules: piles=6".'
)
LACKS_COLON = message(
    '{text} lacks a colon. Write a key like "deal: 1", or rules like "rules: piles=6".'
)
READS_AS_RULE = message('{text} reads as a rule. Write rules like "rules: piles=6".')
READS_AS_MOVES = message('{text} reads as moves. To play them, put "moves:" above them.')
READS_AS_CARDS = message(
    '{text} reads as cards. To lay them out, put their key in front, like "1:" or "stock:".'
)
PILES_OUT_OF_ORDER = message("{text} numbers the piles out of order. Put pile 1 first, and so on.")

# Which game and which deal
NO_GAME = message(
    'The record names no game: add a line like "game: dieppe", or give it with --game.'
)
NO_DEAL = message('The record has no deal: add a line like "deal: 1", or the cards.')
FITS_ANOTHER = message("These cards do not fit {game}, but they fit {other}.")
GIVE_GAME = message("To open them as that, give --game {name}.")
READ_AS = message('Read as {game}, the game on the table. For another, add "game:" and its name.')
OTHER_RULES = message("This record has other rules than {game}.")
OTHER_TABLE = message("This table is of {other}, which has other rules than {game}.")
RULES_NOT_ON_TABLE = message(
    "This table is of the house rules {name}. Put them on the table first."
)
RULES_NOT_GIVEN = message("This table is of the house rules {name}. Give their file with --game.")
CARDS_AND_DEAL = message(
    "Cards are laid out here, but line {line:plain} gives a deal: keep only one."
)
NOT_AS_DEALT = message(
    "The cards do not lie as in deal {deal:plain}. To play them as they lie, remove this line, and "
    'name the game. To play the deal, write "deal: {deal:plain}" and no cards.'
)

# Moves
TOO_MANY_MOVES = message("Too many moves: the limit is {limit}.")
STRAY_NUMBER = message(
    "{text} is not a move, nor the next number of a list: write FROM-TO, like 3-5."
)
MISNUMBERED_MOVE = message(
    "{text} comes after number {last:plain}: a move is missing, doubled or wrongly numbered."
)

# Layouts
FREE_CELLS = message("No game of Manche's has free cells.")
WASTE_TWICE = message("{game} has one waste, which is given twice.")
ABSENT_PILES = message('The layout has no pile {piles}. For an empty pile, write "{first}:".')
ABSENT_STOCK = message('{game} needs its stock too: add "stock:" and the cards, next card first.')
NO_SUCH_PILE = message("There is no pile {pile}: {game} has piles 1 to {last}.")
NO_STOCK = message("{game} has no stock and no waste.")
NO_SUCH_WASTE = message("There is no {text} in {game}: write {wastes}.")

# Boards
PILES = plural("{count} pile", "{count} piles")
APART = message("These cards are apart from the piles, and have no key.")
TALL_BOARD = message("This is too many lines for a board.")
PILES_TWICE = message("The piles are given twice: keep only one form.")
BOARD_SIZE = counting(
    "{game} has {count} cards, but this board has {given}. If that is meant, write each pile on a "
    'line with its number, like "1: 9H 3C".'
)
PILES_OR_ROWS = message(
    "These lines could be the piles, or the rows of piles that run down the page."
)
BOARD_SHAPE = plural(
    "{game} has {piles}, but this board has {count} line, {width} across.",
    "{game} has {piles}, but this board has {count} lines, {width} across.",
)
MARK_THE_PILES = message(
    "If each line is a pile, start each with a colon, even an empty one. If the piles run down the "
    "page, put a row of their numbers above them."
)
MISNUMBERED_ROW = message("Number {number} comes after number {last}.")
GAP_ABOVE = message("{text} has a gap above it in pile {pile}: line it up under its pile.")
SHORT_ROW = message(
    "This short row does not show which piles its cards are on, as if spaces were lost. Put - for "
    "each pile that has no card in a row."
)
OUT_OF_LINE = counting(
    "These cards do not line up with the {count} piles of {game}: put each under its pile, or - "
    "for each gap."
)

# Printed tables
SECOND_TABLE = message("A second table starts here: keep only one.")
FOLDED = counting(
    "Pile {pile} is folded, which hides {count} of its cards: copy it from a taller window."
)
CARDS_OF = plural("{count} card of {spot}", "{count} cards of {spot}")
# Translators: In this message and the next two, {cards} is like "40 cards of the stock".
HIDDEN = message("The table hides {cards}.")
HIDDEN_WITH_NO_DEAL = message("The table hides {cards}, and has no deal number.")
HIDDEN_IN_DOUBT = message("The table hides {cards}, and its deal does not settle their order.")
ADD_HIDDEN = message(
    'Add {keys} with all the cards, or use the game\'s record, from "manche export".'
)
HIDDEN_COUNT = plural(
    "The table hides {count} card, but shows all but {absent} of the cards of {game}.",
    "The table hides {count} cards, but shows all but {absent} of the cards of {game}.",
)
OTHER_DEAL = message("The cards on this table do not fit deal {deal:plain} of {game}.")

# House rules
NO_RULE = message(
    "There is no rule here. Write each like piles = 6, or for the usual rules give the game dieppe "
    "in place of this file."
)
NOT_A_RULE = message('{text} is not a rule. Write a rule like piles = 6, or name = "My game".')
NO_SUCH_RULE = message("There is no rule {text}. {advice}")
RULE_OR_COMMENT = message(
    'What follows the ";" could be a rule or a comment. Put a rule on a line of its own, and start '
    'a comment with "# ".'
)
TIGHT_COMMENT = message("In a record, a comment needs a space after its #.")
NAME_IN_RULES = message('A record names its rules after "game:", not here.')
NESTED_VALUE = message("{key} takes one plain value: no list, table or nesting.")
LONG_VALUE = message("The value of {key} is too long.")
BROKEN_QUOTES = message("The quotes round the value of {key} are broken.")
BORROWED_NAME = message(
    "These rules are named {game}, but a rule that is left out is as in Dieppe. To vary {game}, "
    "add {rules}. To vary Dieppe, choose another name."
)

# JSON
CARDS_TWICE = message("The cards are given twice, once as JSON: keep only one form.")
RULES_TWICE = message("The rules are given twice, once as JSON: keep only one form.")
JSON_NOT_LAST = message('JSON must come last: put keys such as "game:" and "moves:" above it.')
BACKUP = message("This is a backup, not a record: restore it instead.")
DEEP_JSON = counting("The JSON is nested too deeply, or too large: the limit is {count} lists.")
BROKEN_JSON = message("The JSON is broken: look for a missing comma, colon, quote or bracket.")
LONG_NUMBER = message("The JSON has a number that is far too long.")
REPEATED_IN_JSON = message("{key} is repeated.")
NOT_A_DEAL = message('A deal in JSON is an object with "tableau piles".')
FOUNDATIONS_LACK = message("The foundations lack {card}.")
MUST_BE = {
    int: message("{key} must be a whole number."),
    bool: message("{key} must be true or false."),
    str: message("{key} must be a word in quotes."),
    list: message("{key} must be a list."),
    dict: message("{key} must be an object, in braces."),
}

# Translators: Solvitaire is the name of another program.
SOLVITAIRE_PART = message("No game of Manche's has this part of Solvitaire's table.")
SOLVITAIRE_WASTES = message("Solvitaire has one waste, and {game} has {wastes}.")
SOLVITAIRE_FOUNDATIONS = message(
    "Both foundations of a suit are started, which Solvitaire would take for another position. "
    "Choose another deal, or use --json for Manche's own form."
)
RULES_FOR_DEAL = message("These are Solvitaire's rules, not a deal: give the file as GAME.")
DEAL_FOR_RULES = message("This is a deal, not rules: give it as FILE, with --game.")
NO_SOLVITAIRE_RULE = message("There is no rule here: give one of Solvitaire's rule files.")
NO_SUCH_SOLVITAIRE_RULE = message("Solvitaire has no rule {text}. {advice}")
LACKS_RULES = message("Manche lacks these of Solvitaire's rules: {rules}.")
LACKS_SIZE = message(
    'Manche lacks the size of game that "tableau piles: count" and "max rank" give: {cause}'
)
LACKS_STOCK = counting(
    "Manche lacks the rule stock: size = {size}. It deals 1 to 13 whole rounds to the {piles}, and "
    "the rest of {count} cards are the stock."
)
