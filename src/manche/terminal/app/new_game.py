"""Choosing a game and a deal."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Input, OptionList, Static
from textual.widgets.option_list import Option

from manche.engine.errors import MancheError
from manche.play.daily import read_deal
from manche.play.games import Deal, GameOnOffer, about, games_on_offer
from manche.play.history_wording import grade_label
from manche.play.opening import new_game, take_offer
from manche.play.steps import Flow
from manche.play.table import Table
from manche.terminal.app.dialogs import CLOSE, Dialog, keyed
from manche.terminal.app.keys import cue
from manche.terminal.app.texts import heading
from manche.words import Argument, games, noted, say, screen

_NUMBER = "#"


class NewGame(Dialog[Flow]):
    """Gives the flow that the player chose."""

    heading = screen.NEW_GAME()
    cues = (cue("←→", "game or deal"), cue("↑↓", "choose"), cue("Enter", "play"), CLOSE)

    def __init__(self, table: Table) -> None:
        super().__init__()
        self._table = table
        self._games = games_on_offer(table, table.game.rules)
        self._entry = next(entry for entry in self._games if entry.rules == table.game.rules)
        self._offers: dict[str, Flow] = {}
        self._game_list = OptionList(*map(self._game_prompt, self._games), id="games")
        self._deal_list = OptionList(id="deals")
        self._number = Input(placeholder=say(screen.NUMBER_OR_DATE()), max_length=30, compact=True)
        self._about = Static(id="about")

    def body(self) -> ComposeResult:
        yield Horizontal(
            Vertical(heading(screen.GAME()), self._game_list, id="left"),
            Vertical(heading(screen.DEAL()), self._deal_list, self._number),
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
            which = read_deal(message.value, self._table.today)
            self.close(new_game(self._table, self._entry.rules, which))
        except MancheError as error:
            self._about.update(Content.styled(say(error.fact), "$error"))

    def pressed(self, key: str) -> None:
        if key in self._offers:
            self.close(self._offers[key])
        elif key == _NUMBER or (key.isascii() and key.isdigit()):
            self._number.select_on_focus = False
            self.set_focus(self._number)
            self._number.insert_text_at_cursor(key.strip(_NUMBER))
        elif key in ("left", "right") or (key == "up" and self.focused is self._number):
            self.set_focus(self._game_list if key == "left" else self._deal_list)

    def _game_prompt(self, entry: GameOnOffer) -> Content:
        head = next(other for other in self._games if other.family == entry.family)
        variant = entry is not head and entry.family is not None
        return Content(f"  {entry.title}") if variant else Content.styled(entry.title, "bold")

    def _offer(self, entry: GameOnOffer) -> None:
        self._entry, self._offers, options = entry, {}, []
        for deal in entry.deals:
            key = "r" if deal == "continue" else deal[0]
            self._offers[key] = take_offer(self._table, entry.rules, deal)
            options.append(Option(keyed(key, _deal_name(entry, deal)), key))
        self._deal_list.set_options([*options, Option(keyed(_NUMBER, screen.BY_NUMBER()), _NUMBER)])
        self._deal_list.highlighted = 0
        self._about.update(Content.styled(entry.warning, "$error") or Content(about(entry.rules)))


def _deal_name(entry: GameOnOffer, deal: Deal) -> Argument:
    if deal == "continue":
        return screen.CONTINUE(count=entry.moves_made)
    if deal == "daily" and entry.daily_grade:
        return noted(screen.DEALS[deal](), games.GRADES[entry.daily_grade]())
    if deal == "new" and "any" in entry.deals:
        return screen.WINNABLE_DEAL()
    return screen.DEALS[deal]() if deal in screen.DEALS else grade_label(deal)
