"""The game in progress, and every decision that a table needs.

A table turns input into a call of `Table`, `opening` or `coaching`, with `gestures` for pointing
at cards. It gets one of the `steps`, and draws that in the words of `wording`.
"""
