"""The lesson's screen."""

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Static

from manche.engine.errors import MancheError
from manche.engine.moves import DRAW
from manche.play import lessons
from manche.terminal.app.board import BoardView
from manche.terminal.app.hand import Gesture, Hand, what_next
from manche.terminal.app.keys import GESTURES, Cue, KeyBar, cue, key_name, key_of, spot_of
from manche.terminal.app.places import FEWEST_ROWS
from manche.terminal.app.scene import Scene, scenes_between
from manche.words import Argument, say
from manche.words import lessons as words

_WORDY_ROWS, _WORDY_COLUMNS = 6, 76  # room for an answer, the teaching and the task, each apart


class LessonScreen(Screen[bool | None]):
    """Gives True if the learner goes on from its end to a real game."""

    def __init__(self, first: lessons.Stage, like: BoardView) -> None:
        super().__init__()
        self._stage, self._hand = first, Hand(first.position)
        self._board = BoardView(like.look, self._hand, self._handle)
        self._board.mirrored = like.mirrored
        self._heading, self._message = Static(id="heading"), Static(id="message")
        self._keys = KeyBar([])

    def compose(self) -> ComposeResult:
        yield from (self._heading, self._board, self._message, self._keys)

    def on_resize(self) -> None:
        self._draw()

    def on_key(self, event: events.Key) -> None:
        event.stop()
        if self.is_active:
            self.action_press(key_name(event))

    def action_press(self, key: str) -> None:
        if key == "q" or (key == "escape" and not self._hand.source):
            self.dismiss(None)
        elif key in ("enter", "space") and not self._stage.asked:
            self.dismiss(True)
        elif spot := spot_of(key, self._stage.position.rules):
            self._hand.cursor_shown = False
            self._handle(lambda hand: hand.press(spot))
        elif key in GESTURES:
            self._handle(GESTURES[key])

    def _handle(self, gesture: Gesture) -> None:
        if self._board.places is None or not self._stage.asked:
            return
        meant: lessons.Attempt | None
        try:
            meant = gesture(self._hand)
        except MancheError as error:
            meant = error
        if meant:
            self._attempt(meant)
        else:
            self._draw(what_next(self._hand) if self._hand.source else "")

    def _attempt(self, meant: lessons.Attempt) -> None:
        self._hand.drop()
        try:
            self._stage = stage = lessons.attempt(self._stage, meant)
        except MancheError as error:
            self._draw(error.fact, "bold $error")
            return
        self._hand.face(stage.position)
        self._draw(stage.refused or "", "$hint")
        self._board.animate_turn(scenes_between(stage.before, stage.moves), not stage.asked)

    def _draw(self, answer: Argument = "", style: str = "") -> None:
        stage, scene = self._stage, Scene(self._stage.position)
        scene.mark_hint(stage.asked)
        scene.mark_hand(self._hand)
        self._board.show(scene)
        name = Content.styled(say(words.TITLE(game=stage.game)), "bold $primary")
        self._heading.update(name + f"  {say(stage.heading)}")
        task = Content.assemble((say(stage.task or ""), "bold"), " ", say(_keys_for(stage)))
        told, teaching = Content.styled(say(answer), style), Content(say(stage.teaching))
        spare = self.size.height - FEWEST_ROWS - 2  # the heading and the keys
        if spare >= _WORDY_ROWS and self.size.width >= _WORDY_COLUMNS:
            self._message.update(Content("\n").join([told, teaching, task]))
        else:
            self._message.update(Content(" ").join([told if answer else teaching, task]))
        # In the lowest window, the words take the row of the keys.
        self._keys.display = spare >= _WORDY_ROWS or not stage.asked
        self._message.styles.height = min(max(spare + (not self._keys.display), 2), _WORDY_ROWS)
        onward = [] if stage.asked else [Cue("Enter", words.PLAY(game=stage.game))]
        self._keys.show([[*onward, cue("Esc", "put back" if self._hand.source else "leave")]])


def _keys_for(stage: lessons.Stage) -> Argument:
    if (move := stage.asked) is None:
        return ""
    if move == DRAW:
        return words.PRESS_ONE(key=key_of(move.source))
    return words.PRESS_TWO(source=key_of(move.source), target=key_of(move.target))
