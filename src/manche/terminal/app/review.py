"""The review's screen: any moment of a game, its mistakes, and those again as puzzles."""

import textwrap

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Static

from manche.engine.errors import MancheError
from manche.play import opening, practising, review_wording, reviewing, steps, wording
from manche.play.games import title
from manche.play.loop import Loop
from manche.play.table import Table
from manche.terminal import graph
from manche.terminal.app.board import BoardView
from manche.terminal.app.hand import Gesture, Hand, what_next
from manche.terminal.app.keys import GESTURES, Cue, KeyBar, cue, key_name, spot_of
from manche.terminal.app.look import Look
from manche.terminal.app.places import FEWEST_ROWS
from manche.terminal.app.scene import Scene
from manche.words import Argument, habits, say, screen, series

_MOVES_BY_KEY = {"left": -1, "up": -1, "right": 1, "down": 1, "pageup": -10, "pagedown": 10}
_MOVES_BY_KEY |= {"home": -(10**6), "end": 10**6}
_OTHER_ROWS = 5  # the heading, the row of marks, the proofs and two of keys


class ReviewScreen(Screen[steps.Flow | None]):
    """Gives the intent that goes back to the chosen moment, or that tells how practice went."""

    def __init__(
        self, table: Table, past: int | None, look: Look, practice: steps.Flow | None = None
    ) -> None:
        """With a round of `practice`, it shows that alone."""
        super().__init__()
        self._table, self._past, self._practice = table, past, practice
        self._loop = Loop(table, self.call_later, self._follow)
        self._reviewed = steps.Reviewed(table.game.record(), past)
        self._at: int | None = None  # the moment that the player chose, in place of the summary
        self._puzzle: steps.Puzzle | None = None
        self._solved = False
        self._line: steps.LineMove | None = None  # while the player steps through one
        self._hand = Hand(table.game.position)
        self._board = BoardView(look, self._hand, self._handle)
        self._heading, self._graph = Static(id="heading"), Static(id="graph")
        self._message, self._keys = Static(id="message"), KeyBar([])

    def compose(self) -> ComposeResult:
        yield from (self._heading, self._board, self._graph, self._message, self._keys)

    def on_mount(self) -> None:
        self._loop.do(self._practice or reviewing.review(self._table, self._past))

    def on_resize(self) -> None:
        self._draw_graph()

    def on_key(self, event: events.Key) -> None:
        event.stop()
        if self.is_active:
            self.action_press(key_name(event))

    def action_press(self, key: str) -> None:
        if self._line:
            self._press_in_line(self._line, key)
        elif self._puzzle:
            self._press_in_puzzle(self._puzzle.listed, key)
        elif not self._practice or key in ("escape", "q"):
            self._press_in_review(key)

    def _press_in_review(self, key: str) -> None:
        reviewed, table, kept = self._reviewed, self._table, self._ways_back.get(key)
        arrived = {str(each.number): each.before for each in reviewed.listed_mistakes}
        if key in _MOVES_BY_KEY:
            self._show(min(max(self._moment + _MOVES_BY_KEY[key], 0), len(reviewed.record.moves)))
        elif key in arrived:
            self._show(arrived[key])
        elif key in ("l", *"12345"):
            flow = practising.puzzle if key == "l" else reviewing.mistake
            self._loop.do(flow(table, 1 if key == "l" else int(key), reviewed.past))
        elif key == "s" and self._listed:
            self._step_to(self._listed, 1)
        elif key == "v":
            self._show(None)
        elif kept is not None and reviewed.past:
            self.dismiss(opening.take_up(table, reviewed.past, kept))
        elif kept is not None:
            self.dismiss(reviewing.rewind(table, kept))
        elif key in ("escape", "q"):
            self.dismiss(None)

    def _press_in_puzzle(self, listed: steps.ListedMistake, key: str) -> None:
        if self._solved and key in ("enter", "space"):
            self._loop.do(practising.next_puzzle(self._table, listed.number, self._past))
        elif key == "q" or (key == "escape" and not self._hand.source):
            self.dismiss(None) if self._practice else self._show(None)
        elif key == "h":
            practising.see_answer(self._table, listed.number, self._past)
            self._reveal(listed)
        elif key == "s" and self._solved:
            self._step_to(listed, 1)
        elif spot := spot_of(key, listed.position.rules):
            self._handle(lambda hand: hand.press(spot))
        elif key in GESTURES:
            self._handle(GESTURES[key])

    def _press_in_line(self, shown: steps.LineMove, key: str) -> None:
        if key in ("right", "down", "s", "space", "enter") and not shown.is_last:
            self._step_to(shown.listed, shown.step + 1)
        elif key in ("left", "up") and shown.step > 1:
            self._step_to(shown.listed, shown.step - 1)
        elif key in ("escape", "q"):
            self._line = None
            self._reveal(shown.listed) if self._puzzle else self._show(self._at)

    def _step_to(self, listed: steps.ListedMistake, step: int) -> None:
        self._loop.do(reviewing.better_line(self._table, listed.number, step, self._past))

    def _reveal(self, listed: steps.ListedMistake) -> None:
        self._solved = True
        self._draw(self._scene_of(listed), wording.words(listed))

    def _handle(self, gesture: Gesture) -> None:
        if not self._puzzle or self._solved:
            return
        try:
            meant = gesture(self._hand)
        except MancheError as error:
            self._follow(steps.Refused(error))
            return
        if meant:
            number = self._puzzle.listed.number
            self._loop.do(practising.attempt(self._table, number, self._past, lambda _: meant))
        else:
            self._pose(what_next(self._hand) if self._hand.source else "")

    def _follow(self, step: steps.Step) -> None:
        match step:
            case steps.Practised():
                self.dismiss(iter([step]))
            case steps.Refused() if self._practice and not self._puzzle:
                self.dismiss(iter([step]))
            case steps.Refused():
                self._hand.drop()
                self._pose("") if self._puzzle else self._keys.show(self._cues())
                self._message.update(Content(wording.words(step)))
            case steps.Undecided():
                self._pose(what_next(self._hand))
            case steps.Reviewed():
                self._reviewed = step
                if not (self._puzzle or self._line):
                    self._show(self._at)
            case steps.PuzzlesDone():
                self._show(None)
            case steps.ListedMistake():
                self._show(step.before)
            case steps.LineMove():
                self._line, scene = step, Scene(step.position)
                scene.mark_hint(step.move, step.reason.cards)
                self._draw(scene, wording.words(step))
            case steps.Puzzle(listed):
                self._puzzle, self._solved = step, False
                self._past = step.source.number if step.source else self._past
                self._hand.face(listed.position)
                self._pose("")
            case steps.Tried(listed, move, judgement) if (
                self._puzzle and self._puzzle.listed == listed
            ):
                self._solved = judgement.good
                self._hand.drop()
                scene = Scene(listed.position)
                if judgement.good:
                    scene.mark_hint(move, listed.mistake.cards)
                self._draw(scene, wording.words(step))

    # Drawing

    @property
    def _moment(self) -> int:
        """How many moves have been made on the table that is shown."""
        return len(self._reviewed.record.moves) if self._at is None else self._at

    @property
    def _listed(self) -> steps.ListedMistake | None:
        """The mistake that was made on that table."""
        return next((e for e in self._reviewed.listed_mistakes if e.before == self._at), None)

    @property
    def _ways_back(self) -> dict[str, int]:
        """How many moves each key would keep. The review's own rewind is always on offer."""
        reviewed, ways = self._reviewed, {}
        if reviewed.rewind_to is not None:
            ways["enter" if self._at is None else "r"] = reviewed.rewind_to
        if reviewed.past or self._moment < len(reviewed.record.moves):
            kept = self._moment if reviewed.past else self._table.game.landing(self._moment)
            ways.setdefault("enter", kept)
        return ways

    def _show(self, at: int | None) -> None:
        self._at, self._puzzle = at, None
        reviewed, moment, listed = self._reviewed, self._moment, self._listed
        scene = self._scene_of(listed) if listed else Scene(reviewed.positions[moment])
        if moment and not listed:
            scene.mark_played(reviewed.positions[moment - 1], reviewed.record.moves[:moment][-1:])
        if at is None:
            text = (
                wording.words(reviewed)
                + " "
                + ("" if reviewed.finished else wording.waiting("review"))
            )
        else:
            text = wording.words(listed) if listed else wording.frame(reviewed, at)
        self._draw(scene, text)

    def _pose(self, said: Argument) -> None:
        assert self._puzzle
        scene = Scene(self._puzzle.listed.position)
        scene.mark_hand(self._hand)
        self._draw(scene, said or wording.words(self._puzzle))

    @staticmethod
    def _scene_of(listed: steps.ListedMistake) -> Scene:
        scene = Scene(listed.position)
        scene.mark_mistake(listed.played)
        scene.mark_hint(listed.mistake.better, listed.mistake.cards)
        return scene

    def _draw(self, scene: Scene, text: Argument) -> None:
        puzzle, name = self._puzzle, say(screen.REVIEW())
        if puzzle:
            heading = habits.PUZZLE if puzzle.source else screen.PUZZLE
            name = say(heading(number=puzzle.number, total=puzzle.count))
        played = puzzle.source if puzzle and puzzle.source else self._reviewed.record
        game = say(series([title(played.rules), wording.deal_name(played.deal)]))
        figures = f"  {game}   {graph.score_line(self._reviewed)}"
        if self._line:
            name, figures = review_wording.line_heading(self._line), f"  {game}"
        self._heading.update(Content.styled(name, "bold $primary") + figures)
        self._board.show(scene)
        self._message.update(Content(say(text).strip()))
        self._keys.show(self._cues())
        self._draw_graph()

    def _cues(self) -> list[list[Cue]]:
        reviewed, back = self._reviewed, cue("Esc", "back")
        listed = self._puzzle.listed if self._puzzle else self._listed
        line = [cue("s", "line")] if listed and listed.has_a_line else []
        if self._line:
            return [[cue("←→", "step", "right"), back]]
        if self._puzzle:
            return [
                [*([cue("Enter", "next"), *line] if self._solved else [cue("h", "answer")]), back]
            ]
        cues = [cue("←→", "move")]
        if count := len(reviewed.listed_mistakes):
            cues += [cue(f"1-{count}" if count > 1 else "1", "mistake", "1"), cue("l", "learn")]
        if self._at is not None:
            cues.append(cue("v", "summary"))
        back_to = self._ways_back
        ways = [
            self._way_back(key, kept)
            for key, kept in back_to.items()
            if key == "r" or kept != back_to.get("r")  # one rewind is not offered twice
        ]
        return [[*cues, *line, back], *([ways] if ways else [])]

    def _way_back(self, key: str, kept: int) -> Cue:
        reviewed = self._reviewed
        to_move, to_deal = screen.PLAY_ON if reviewed.past else screen.REWIND
        label = to_move(move=kept) if kept else to_deal()
        main = kept == reviewed.rewind_to and (key == "r" or self._at is None)
        why = review_wording.why_rewind(reviewed) if main else ""
        return Cue("Enter" if key == "enter" else key, label, note=why)

    def _draw_graph(self) -> None:
        """As tall as the board can spare."""
        said = textwrap.wrap(str(self._message.content), max(self.size.width - 2, 1))
        reviewed = self._reviewed
        spare = self.size.height - FEWEST_ROWS - _OTHER_ROWS - max(len(said), 3)
        self._message.styles.max_height = max(self.size.height - FEWEST_ROWS - 3, 2)
        self._message.styles.min_height = 3 if spare > 0 else 2  # so the graph holds still
        proof = screen.PROOF_FROM_STOCK_ROW if reviewed.record.start.stock else screen.PROOF_ROW
        labels = [f" {say(label())}" for label in (screen.CHANCE_ROW, screen.MISTAKE_ROW, proof)]
        width = max(self.size.width - 2 - max(map(len, labels)), 1)
        rows = graph.chance_rows(reviewed, width, min(max(spare, 1), max(spare // 3, 3)))
        marks, at = graph.mistake_row(reviewed, width), graph.column(reviewed, self._moment, width)
        self._graph.display = spare > 0 and not (self._puzzle or self._line or self._practice)
        self._graph.update(
            Content.assemble(
                ("\n".join(rows), "$success"),
                (labels[0] if rows[-1] else "", "dim"),
                (f"\n{marks[:at]}", "bold $error"),
                (
                    marks[at].strip() or "▲",
                    "$primary" if marks[at] == " " else "bold reverse $error",
                ),
                (marks[at + 1 :], "bold $error"),
                (labels[1] if marks.strip() else "", "dim"),
                f"\n{graph.proof_row(reviewed, width)}",
                (labels[2] if reviewed.finished else "", "dim"),
            )
        )
