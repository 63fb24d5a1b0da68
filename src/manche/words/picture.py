"""The labels of the table that is drawn in lines of text."""

from manche.words.facts import counting, message_in, plural_in

FOUNDATIONS = message_in("label", "Foundations")
STOCK = message_in("label", "Stock")
WASTE = message_in("label", "Waste")
LEFT = plural_in("cards in the stock", "{count} left", "{count} left")
NONE_LEFT = message_in("cards in the stock", "none left")
# Translators: It stands between a waste's top card and the cards that this lies on.
ON = message_in("between cards", "on")
# Translators: It ends a row of cards.
MORE = counting("and {count} more")
