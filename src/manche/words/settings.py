"""The settings that are on or off, each with its label and what it means."""

from manche.words.facts import message, message_in

SWITCHES = {
    "auto_play": (
        message_in("setting", "Automatic play"),
        message("Cards go up to the foundations when that cannot cost the game."),
    ),
    "always_outlook": (
        message_in("setting", "Always show if I can still win"),
        message("The solver looks at the stock after each move. Wins count as helped."),
    ),
    "winnable_only": (
        message_in("setting", "Winnable deals only"),
        message("New games are proved winnable before they are dealt."),
    ),
    "four_colour": (
        message_in("setting", "Four-colour deck"),
        message("Green clubs and blue diamonds."),
    ),
    "meter": (
        message_in("setting", "Show my winning chances"),
        message(
            "A fair estimate after each move, which never sees the stock. Wins count as helped."
        ),
    ),
    "hide_clock": (
        message_in("setting", "Hide the clock"),
        message("It still runs, and a win shows its time."),
    ),
    "stock_right": (
        message_in("setting", "Stock on the right"),
        message("The stock and the waste go to the other side."),
    ),
}
PAGE_SWITCHES = {
    "one_tap": (
        message_in("setting", "One tap plays"),
        message("A tap makes a card's obvious move. Tap the card again for its next target."),
    ),
    "sounds": (
        message_in("setting", "Sounds"),
        message("Quiet ones, for the cards and for a win."),
    ),
}
