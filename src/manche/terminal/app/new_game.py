"""Choosing a game and a deal."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Input, OptionList, Static
from textual.widgets.option_list import Option

from manche.engine.errors import MancheError, counted
from manche.play.catalogue import Entry, catalogue, tagline
from manche.play.daily import read_deal
from manche.play.opening import Which, new_game, open_game
from manche.play.steps import Step
from manche.play.table import Table
from manche.play.wording import sentence
from manche.terminal.app.dialogs import CLOSE, Dialog, keyed
from manche.terminal.app.keys import Cue

_NUMBER = "#"


class NewGame(Dialog[Callable[[], Step]]):
    """Gives the flow that the player chose."""

    heading = "New game"
    cues = (Cue("←→", "game or deal"), Cue("↑↓", "choose"), Cue("Enter", "play"), CLOSE)

    def __init__(self, table: Table) -> None:
        super().__init__()
        self._table = table
        self._games = catalogue(table)
        self._entry = next(entry for entry in self._games if entry.rules == table.game.rules)
        self._offers: dict[str, Callable[[], Step]] = {}
        self._game_list = OptionList(*map(self._game_prompt, self._games), id="games")
        self._deal_list = OptionList(id="deals")
        self._number = Input(placeholder="a number or a date", max_length=30, compact=True)
        self._about = Static(id="about")

    def body(self) -> ComposeResult:
        yield Horizontal(
            Vertical(Static("Game", classes="heading"), self._game_list, id="left"),
            Vertical(Static("Deal", classes="heading"), self._deal_list, self._number),
            id="columns",
        )
        yield self._about

    def on_mount(self) -> None:
        self._game_list.highlighted = self._games.index(self._entry)
        self._offer(self._entry)
        self.set_focus(self._deal_list)

    def on_option_list_option_highlighted(self, message: OptionList.OptionHighlighted) -> None:
        if (entry := self._games[self._game_list.highlighted or 0]) is not self._entry:
            self._offer(entry)

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        self.pressed("right" if message.option_list is self._game_list else str(message.option_id))

    def on_input_submitted(self, message: Input.Submitted) -> None:
        try:
            self.close(self._deal(read_deal(message.value, self._table.today)))
        except MancheError as error:
            self._about.update(Content.styled(sentence(error), "$error"))

    def pressed(self, key: str) -> None:
        if key in self._offers:
            self.close(self._offers[key])
        elif key == _NUMBER or (key.isascii() and key.isdigit()):
            self._number.select_on_focus = False
            self.set_focus(self._number)
            self._number.insert_text_at_cursor(key.strip(_NUMBER))
        elif key in ("left", "right") or (key == "up" and self.focused is self._number):
            self.set_focus(self._game_list if key == "left" else self._deal_list)

    def _game_prompt(self, entry: Entry) -> Content:
        head = next(other for other in self._games if other.family == entry.family)
        variant = entry is not head and entry.family is not None
        return Content(f"  {entry.title}") if variant else Content.styled(entry.title, "bold")

    def _deal(self, which: Which) -> Callable[[], Step]:
        return partial(new_game, self._table, self._entry.rules, which)

    def _offer(self, entry: Entry) -> None:
        """Lists the kinds of deal that this game has."""
        self._entry, offers = entry, list[tuple[str, str, Callable[[], Step]]]()
        if entry.moves_made is not None and entry.rules != self._table.game.rules:
            text = f"Continue, {counted(entry.moves_made, 'move')} in"
            offers.append(("r", text, partial(open_game, self._table, entry.rules)))
        winnable = self._table.settings.winnable_only and not entry.warning
        offers.append(("n", "A new winnable deal" if winnable else "A new deal", self._deal(None)))
        offers += [(grade[0], grade.title(), self._deal(grade)) for grade in entry.grades]
        if winnable:
            offers.append(("a", "Any deal, winnable or not", self._deal("any")))
        offers.append(("d", "The deal of the day", self._deal(self._table.today)))
        self._offers = {key: flow for key, _, flow in offers}
        options = [Option(keyed(key, text), key) for key, text, _ in offers]
        self._deal_list.set_options([*options, Option(keyed(_NUMBER, "By number"), _NUMBER)])
        self._deal_list.highlighted = 0
        about = Content.styled(entry.warning, "$error") or Content(tagline(entry.rules))
        self._about.update(about)
