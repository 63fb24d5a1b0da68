"""The words that the page is sent once, as it starts. A script reads them as `labels.undo`.

A script fills a placeholder only with what needs no grammar: a game's title, a move's number, or a
phrase that was sent in the form that the place takes. All else is in `page`, and said by Python.
"""

from manche.words import habits, history, reviews
from manche.words.facts import counting, message, message_in

LABELS = {
    # The bars above and below the table
    "title": message_in("window title", "{title} · Manche"),
    "withKey": message_in("tooltip", "{label} ({key})"),
    "chooseGame": message("Choose a game"),
    "chance": message_in("label", "Chance"),
    "moves": message_in("label", "Moves"),
    "time": message_in("label", "Time"),
    "more": message_in("button", "More"),
    "menu": message_in("button", "Menu"),
    "manche": message_in("name of the program", "Manche"),
    "pause": message_in("button", "Pause"),
    "resume": message_in("button", "Resume"),
    "undo": message_in("button", "Undo"),
    "redo": message_in("button", "Redo"),
    "restart": message_in("button", "Restart"),
    "hint": message_in("button", "Hint"),
    "canIWin": message("Can I still win?"),
    # Translators: The same on a narrow phone.
    "canIWinShort": message("Can I win?"),
    "answers": {
        "winnable": message_in("verdict", "Winnable"),
        "unwinnable": message_in("verdict", "Lost"),
        "unknown": message_in("verdict", "Not known"),
    },
    "newGame": message("New game"),
    # Translators: In ten letters or fewer.
    "newGameShort": message_in("button on a narrow phone", "New game"),
    "howToPlay": message("How to play"),
    "statistics": message("Statistics"),
    "shareOrOpen": message("Share or open"),
    "settings": message("Settings"),
    "close": message_in("button", "Close"),
    "dismiss": message_in("button", "Dismiss"),
    # The table
    "table": message_in("where the cards lie", "The table"),
    "tableKeys": message(
        "Arrow keys go from card to card. Enter picks a card up, and puts it on a pile. "
        "Question mark lists the other keys."
    ),
    "lookThrough": message("Look through (L)"),
    "putBack": message_in("a held card has been", "Put back."),
    # Translators: {spots} is a list. Each has the form that you give it under "target of a move".
    "canGoTo": message("Can go to {spots}."),
    "nowhereToGo": message("It has nowhere to go."),
    "offerOneTap": message("Play with one tap?"),
    "turnOn": message("Turn on"),
    "oneTapOn": message("One tap now plays. Tap the same card again for its next target."),
    "thinking": message("Thinking…"),
    "dealing": message("Dealing…"),
    "paused": message("Paused"),
    "clockStopped": message("The clock has stopped."),
    "result": message_in("button", "Result"),
    "nextDeal": message("Next deal"),
    # Translators: A button. It plays the deal again, for a win in no more moves than par.
    "tryForPar": message("Try for par"),
    "atPar": message_in("calendar's key", "At par"),
    # Translators: A button after "Today's deal is waiting."
    "playDaily": message_in("today's deal", "Play it"),
    "tryItYourself": message("Try it yourself"),
    "seeTable": message("See the table"),
    # Show me, a replay, the review and its puzzles
    "showMe": message("Show me"),
    "seekingWin": message("Looking for a short win…"),
    "showingWin": message("Showing a win"),
    "play": message_in("button that sets a replay going", "Play"),
    "back": message_in("button for one move back", "Back"),
    "step": message_in("button for one move on", "Step"),
    "speed": message("Speed"),
    "speedIs": message("Speed {speed}×"),
    "skipToEnd": message("Skip to the end"),
    "takeOver": message("Take over"),
    "replay": message_in("button", "Replay"),
    "move": message_in("slider", "Move"),
    "review": message_in("button and heading", "Review"),
    "losses": {"lost": message("Lost: no moves"), "stuck": message("Lost: a dead end")},
    "reviewing": message("Going over the game…"),
    "interrupted": message("The review was interrupted."),
    "tryAgain": message("Try again"),
    "summary": message("Summary"),
    "seeIt": message_in("the worst mistake", "See it"),
    "stepThrough": message("See the coach's line"),
    "betterLine": message("A better line"),
    "legend": {
        "winnable": message_in("verdict", "Winnable"),
        "unknown": message_in("verdict", "Unknown"),
        "unwinnable": message_in("verdict", "Lost"),
    },
    "rewindTo": reviews.REWIND_TO_MOVE,
    "rewindToDeal": reviews.REWIND_TO_DEAL,
    "playOnFrom": message("Play on from move {move}"),
    "playOnFromDeal": message("Play on from the deal"),
    "learn": message("Learn from your mistakes"),
    # Translators: The same on a small screen.
    "learnShort": message("Learn"),
    "puzzle": message("Puzzle"),
    "showAnswer": message("Show the answer"),
    "tryThatAgain": message("Try that again."),
    "next": message_in("puzzle", "Next"),
    "skip": message_in("puzzle", "Skip"),
    "finish": message_in("puzzle", "Finish"),
    # New game, and the calendar
    "game": message("Game"),
    "variant": message("Variant"),
    "variants": message("Variants"),
    # Translators: Over the variants that cannot be won, which are kept for their history.
    "forTheRecord": message("For the record"),
    "byGrade": message("A winnable deal, by grade"),
    "otherDeals": message("Other deals"),
    "dealNumber": message("Deal number"),
    "open": message_in("button", "Open"),
    "calendar": message("Calendar"),
    "dailyDeals": message("Daily deals: {title}"),
    "earlierMonth": message("Earlier month"),
    "laterMonth": message("Later month"),
    "weekdays": (
        message_in("weekday", "Mon"),
        message_in("weekday", "Tue"),
        message_in("weekday", "Wed"),
        message_in("weekday", "Thu"),
        message_in("weekday", "Fri"),
        message_in("weekday", "Sat"),
        message_in("weekday", "Sun"),
    ),
    # How to play
    "newTo": message("New to {title}?"),
    # Translators: Keep these two short: on a phone they share a line with "New to Dieppe?".
    "takeLesson": message("One-minute lesson"),
    "noLesson": message_in("the lesson", "Skip"),
    "leaveLesson": message("Leave the lesson"),
    "howToPlayGame": message("How to play {title}"),
    "aMove": message_in("picture", "A move"),
    "theGoal": message_in("picture", "The goal"),
    "playing": message_in("heading", "Playing"),
    "gestures": (
        message(
            "Drag a card to its place, or tap it and then tap the place. Where it may go lights up."
        ),
        message(
            "Double tap or right click a card for its obvious move, and again for its next target."
        ),
    ),
    "keys": message_in("heading", "Keys"),
    "keyNames": {
        "Arrows": message_in("key", "Arrows"),
        "Enter": message_in("key", "Enter"),
        "Escape": message_in("key", "Escape"),
    },
    "keyUses": {
        "1–9, 0": message("Pick up from a pile, or put on it"),
        "Arrows": message("Go from card to card"),
        "Enter": message("Pick up or put down"),
        "M": message("Make the obvious move"),
        "D": message_in("button", "Draw"),
        "W": message("Pick up from the waste"),
        "F": message("Send to a foundation"),
        "L": message("The waste, and the unseen cards"),
        "U": message_in("button", "Undo"),
        "R": message_in("button", "Redo"),
        "H": message_in("button", "Hint"),
        "C": message("Can I still win?"),
        "V": message_in("button and heading", "Review"),
        "N": message("New game"),
        "P": message_in("button", "Pause"),
    },
    # Statistics and past games
    "habits": habits.HEADING,
    "practise": habits.PRACTISE,
    "recentAccuracy": message("Accuracy in recent games"),
    "recentMoves": message("Moves in recent games"),
    "bar": message_in("tooltip of a chart's bar", "{outcome}: {height}"),
    "noResults": history.NO_RESULTS,
    "pastGames": message("Past games"),
    "olderGames": message("Older games"),
    "continue": message_in("button", "Continue"),
    "playAgain": message("Play again"),
    "playOn": message("Play on from…"),
    "export": message_in("button", "Export"),
    "reset": message("Reset these statistics"),
    "unreadable": message("That could not be read."),
    # Sharing
    "shareHeading": message("Share or open a game"),
    "dealLink": {
        "heading": message("Link to this deal"),
        "copy": message("Copy link"),
        "send": message("Send link"),
    },
    "gameLink": {
        "heading": message("Link to this game, with its moves"),
        "copy": message("Copy game"),
        "send": message("Send game"),
    },
    "linkTitle": message_in("title of a link", "Manche: {title}"),
    "send": message_in("button", "Send"),
    "copied": message("Copied"),
    # Translators: The browser would not copy the text, so it is left selected.
    "selected": message("Selected"),
    "reach": {
        "computer": message(
            "A link opens only on this computer, while Manche runs here. "
            "Anyone else can paste it into “Open a record” in their own Manche."
        ),
        "network": message(
            "A link opens only on devices on your network that have scanned Manche's code. "
            "Anyone else can paste it into “Open a record” in their own Manche."
        ),
        "site": message("Anyone who can reach this site can open a link."),
    },
    "record": message("Record of this game"),
    "copyRecord": message("Copy record"),
    "download": message_in("button", "Download"),
    "openRecord": message("Open a record"),
    "recordToOpen": message("Record to open"),
    "pasteHere": message("Paste a record, a board or a link here"),
    "chooseFile": message("Choose a file"),
    "unreadableFile": message("That file cannot be read."),
    "badLink": message("That link cannot be opened."),
    "shareResult": message("Share result"),
    "resultHeading": message("Share your result"),
    "yourResult": message("Your result"),
    "measuring": message("Working out your accuracy…"),
    "noResult": message("Your result could not be worked out."),
    "copyResult": message("Copy result"),
    "sendResult": message("Send result"),
    # Settings
    "chooseLanguage": message_in("setting", "Language"),
    "browsersLanguage": message_in("language", "As in the browser"),
    "languageOffline": message("That language is not on this device yet. Go online to fetch it."),
    "languageLater": message("The language will change when the page is next opened."),
    "translated": message(
        "This translation was made by a language model. Corrections are welcome."
    ),
    "theme": message("Theme"),
    "themes": {
        "system": message_in("theme", "System"),
        "light": message_in("theme", "Light"),
        "dark": message_in("theme", "Dark"),
    },
    "notSaved": message("The change could not be saved."),
    "backup": message_in("heading", "Backup"),
    "aboutBackup": message(
        "One file has your games, results and settings. Restoring adds them to those here."
    ),
    "backUp": message_in("button", "Back up"),
    "restore": message_in("button", "Restore"),
    "notABackup": message("That file cannot be read, or is too large to be a backup."),
    "keptFiles": message("Kept files"),
    "aboutKeptFiles": message(
        "Manche keeps a backup from before each reset, and any saves that were damaged. "
        "Restore recovers whatever can be read in one."
    ),
    "fileReady": {
        "heading": message("Your file is ready"),
        "yes": message_in("button", "Save"),
        "no": message_in("button", "Cancel"),
    },
    # When things go wrong
    "getRecord": message("Get the record"),
    "silent": message("Manche is not answering. The cards stay as they are until it does."),
    "caughtUp": message("An answer went missing. The table now shows the game as it was saved."),
    "gone": message(
        "Manche has stopped, or is out of reach. Start it again, and play goes on from here."
    ),
    "failed": message("Manche could not do that."),
    # The site
    "description": message("Dieppe and Dover solitaire, with winnable deals."),
    "needsScripts": message("Manche needs JavaScript."),
    "downloading": message("Downloading, this once: {percent}%"),
    "starting": message("Starting…"),
    "moveWaits": message("Your move will be made once Manche starts."),
    "waits": message("That will follow once Manche starts."),
    "reload": message_in("button", "Reload"),
    "licences": message("Licences"),
    "ownGames": message(
        "On the Home Screen, Manche keeps its own games. To bring yours along, use Settings to "
        "back up in the browser, and to restore in the app."
    ),
    "stopped": message(
        "Manche has stopped. Reload the page, and play goes on from your last move."
    ),
    "notLoaded": message("Manche could not be loaded. Check the connection, and reload the page."),
    "tooOld": message(
        "This browser is too old for Manche, or has WebAssembly switched off. "
        "Update it, or use a recent Chrome, Firefox or Safari."
    ),
    "newVersion": message("A new version of Manche is ready."),
    "update": message_in("button", "Update"),
    "closeOtherTabs": message("Close Manche's other tabs first."),
}

# These are sent once for each card, length of run or month.

# Translators: Both cards of that name, in a game with two decks.
BOTH_CARDS = message("{card:bare}, both")
# Translators: Choose the form that "Holding {card}." needs, as in {card:accusative}.
HELD_CARD = message_in("held card", "{card}")
HOLDING = message("Holding {card}.")
HOLDING_RUN = counting("Holding {card} and {count} more.")
# Translators: It follows "Holding {card}.", when another card of the pile may be meant.
OR_HOLDING = message("Or {card}.")
OR_HOLDING_RUN = counting("Or {card} and {count} more.")
