"""Repeating what somebody typed, and offering what they may have meant."""

from manche.words.facts import message, message_in

QUOTED = message_in("quotation", '"{text}"')
DID_YOU_MEAN = message("Did you mean {choice}?")
CHOICES = message("The choices are: {choices}.")
