"""The coach at the full-screen table."""

from collections import deque
from collections.abc import Callable

from textual.timer import Timer

from manche.coach.hints import Step
from manche.coach.outlook import Outlook
from manche.coach.review import Review
from manche.engine.errors import MancheError
from manche.engine.moves import DRAW, PILE_SPOTS, Move, spot_name
from manche.engine.position import Position
from manche.terminal import news
from manche.terminal.app.keys import Cue, table_cues
from manche.terminal.app.sitting import Sitting
from manche.terminal.charset import card_label

# A draw or a card going up is quicker to follow than a move between piles.
PACE = 0.3
_SLOW_MOVE = 2.2


class Coach:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._table = sitting.table
        self._line: deque[Move] = deque()  # what "Show me" has still to play
        self._timer: Timer | None = None  # none while that is paused

    @property
    def showing(self) -> bool:
        return bool(self._line)

    def hint(self) -> None:
        position = self._unwon()

        def words(move: Move) -> str:
            if move == DRAW:
                return "draw"
            return f"{card_label(position.cards_moved(move)[0], True)} to {spot_name(move.target)}"

        def show(steps: list[Step]) -> None:
            self._point_out(news.hint_text(steps[0], words), steps[0].move)

        self._sitting.ask(self._table.adviser.hint(), show, "Thinking of a hint...")

    def outlook(self) -> None:
        position = self._unwon()

        def show(found: Outlook) -> None:
            follow = {"winnable": " Press s to be shown.", "unwinnable": " Press v to review."}
            text = found.text(position) + follow.get(found.verdict, "")
            self._sitting.redraw(text, "refusal" if found.verdict == "unwinnable" else "advice")

        self._sitting.ask(self._table.adviser.outlook(), show, "Looking for a win...")

    def review(self, then: Callable[[Review], None]) -> None:
        if not self._table.game.move_count:
            raise MancheError("There are no moves to review yet")
        self._sitting.ask(self._table.adviser.review(), then, "Reviewing the game...")

    def rewind(self, review: Review, moves: int) -> None:
        better = review.better_move if moves == review.rewind_to else None
        text, better = news.rewind(self._table, moves, better)
        self._sitting.changed(text)
        if better:
            self._point_out(text, better)

    def _point_out(self, text: str, move: Move | None) -> None:
        self._sitting.hand.drop()
        self._sitting.hint = move
        self._sitting.redraw(text + " Enter plays it." * bool(move), "advice")

    def _unwon(self) -> Position:
        if self._table.game.state == "won":
            raise MancheError("The game is already won")
        return self._table.game.position

    # Show me

    def show_me(self) -> None:
        position = self._unwon()

        def begin(found: Outlook) -> None:
            if found.verdict != "winnable":
                raise MancheError(f"There is no win to show. {found.text(position)}")
            self._line = deque(found.moves)
            self._sitting.hand.drop()
            self._sitting.redraw(
                "The solver plays it out, so this win will not be yours.", "advice"
            )
            self._go_on(4)

        self._sitting.ask(self._table.adviser.outlook(), begin, "Looking for a win...")

    def pause_or_go_on(self) -> None:
        self._go_on(None if self._timer else 1)

    def step(self, running: bool = False) -> None:
        line, self._line = self._line, deque()
        self._halt()
        with self._sitting.refusals_told():
            if line:
                self._sitting.play(line.popleft(), by_solver=True)
                self._line = line
        if self._line:
            slow = line[0].target in PILE_SPOTS
            self._go_on((_SLOW_MOVE if slow else 1) if running else None)

    def stop(self) -> None:
        if self.showing:
            self._halt()
            self._line.clear()
            self._sitting.view.keys.show(table_cues(self._table.game.rules))
            self._sitting.redraw("Stopped. The game is yours again.")

    def _go_on(self, beats: float | None) -> None:
        self._halt()
        view = self._sitting.view
        if beats:
            self._timer = view.set_timer(PACE * beats, self._beat)
        controls = [
            Cue("Space", "pause" if beats else "go on", "space"),
            Cue("→", "step", "right"),
            Cue("Esc", "take over", "escape"),
        ]
        view.keys.show([[Cue("Show me:", f"{len(self._line)} to go")], controls])

    def _beat(self) -> None:
        if self._timer:  # it may have been stopped with this call already on its way
            self.step(running=True)

    def _halt(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = None
