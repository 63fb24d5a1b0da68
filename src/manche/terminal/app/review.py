"""The review: a timeline of the game, and a rewind to any move of it."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget
from textual.widgets import OptionList, Static

from manche.play.steps import Reviewed
from manche.play.wording import made, words
from manche.solver.solve import Verdict
from manche.terminal.app.dialogs import CLOSE, Dialog
from manche.terminal.app.keys import Cue

# Each verdict has a shape of its own, as well as a colour.
_LOOKS = {
    "winnable": ("█", "winnable", "$success"),
    "unknown": ("?", "unknown", "$warning"),
    "unwinnable": ("×", "lost", "$error"),
}


class Timeline(Widget):
    """The verdict after each move, from the deal at the left, with a pointer under it."""

    def __init__(self, verdicts: Sequence[Verdict]) -> None:
        super().__init__()
        self._verdicts = verdicts
        self.pointer = 0

    def render(self) -> Content:
        width, count = max(self.size.width, 1), len(self._verdicts)
        # Rounding up keeps a late loss in sight when several moves share a cell.
        cells = (_LOOKS[self._verdicts[((x + 1) * count - 1) // width]] for x in range(width))
        bar = Content.assemble(*((sign, colour) for sign, _, colour in cells))
        offset = (2 * self.pointer + 1) * width // (2 * count)
        return Content.assemble(bar, "\n", " " * offset, ("▲", "$primary"))


class ReviewDialog(Dialog[int]):
    """Gives the number of moves to keep."""

    heading = "Review"
    cues = (Cue("↑↓", "choose a move"), Cue("Enter", "rewind to before it", "rewind"), CLOSE)

    def __init__(self, reviewed: Reviewed) -> None:
        super().__init__()
        self._reviewed, record, review = reviewed, reviewed.record, reviewed.review
        self._timeline = Timeline(review.verdicts)
        played = zip(record.positions(), record.moves, review.verdicts[1:], strict=False)
        self._moves = OptionList(
            *(
                Content(f"{n:>3}  {_LOOKS[verdict][1]:9} {move!s:7} {made(before, move)}")
                for n, (before, move, verdict) in enumerate(played, 1)
            )
        )

    def body(self) -> ComposeResult:
        yield Static(Content(words(self._reviewed)))
        yield self._timeline
        yield self._moves

    def on_mount(self) -> None:
        last, turning = self._moves.option_count - 1, self._reviewed.review.rewind_to
        self._moves.highlighted = last if turning is None else min(turning, last)
        self.call_after_refresh(self._centre)

    def _centre(self) -> None:
        """What followed the chosen move matters as much as what led to it."""
        moves = self._moves
        moves.scroll_to(y=(moves.highlighted or 0) - moves.size.height // 2, animate=False)

    def on_option_list_option_highlighted(self, message: OptionList.OptionHighlighted) -> None:
        self._timeline.pointer = message.option_index + 1
        self._timeline.refresh()

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        self.close(message.option_index)

    def pressed(self, key: str) -> None:
        if key == "rewind":
            self.close(self._moves.highlighted)
