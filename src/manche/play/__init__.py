"""The game in progress, and every decision that a table needs.

A table turns input into an intent, such as `playing.undo(table)`, and hands it to its `Loop`. The
loop sends back `steps`, now or later, and the table draws them in the words of `wording`.
"""
