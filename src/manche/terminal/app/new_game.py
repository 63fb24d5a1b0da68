"""Choosing a game and a deal."""

from typing import Literal, NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Input, OptionList, Static
from textual.widgets.option_list import Option

from manche.coach.book import GRADES, book_deals
from manche.coach.dealer import Wish
from manche.engine.deals import read_deal_number
from manche.engine.errors import MancheError
from manche.engine.rules import GAMES, Rules
from manche.play.explain import FAMILIES, rules_warning, tagline
from manche.play.table import Table
from manche.terminal.app.dialogs import CLOSE, Dialog, keyed
from manche.terminal.app.keys import Cue
from manche.terminal.text import counted, sentence

_NUMBER = "#"


class Order(NamedTuple):
    rules: Rules
    deal: Wish | int | Literal["resume"] | None  # None leaves it to the player's setting


class NewGame(Dialog[Order]):
    heading = "New game"
    cues = (Cue("←→", "game or deal"), Cue("↑↓", "choose"), Cue("Enter", "play"), CLOSE)

    def __init__(self, table: Table) -> None:
        super().__init__()
        self._table = table
        self._rules = table.game.rules
        listed = [GAMES[name] for head, rest in FAMILIES.items() for name in (head, *rest)]
        self._games = listed if self._rules in listed else [*listed, self._rules]
        self._orders: dict[str, Order] = {}
        self._game_list = OptionList(*map(self._game_prompt, self._games), id="games")
        self._deal_list = OptionList(id="deals")
        self._number = Input(placeholder="type a deal number", max_length=30, compact=True)
        self._about = Static(id="about")

    def body(self) -> ComposeResult:
        yield Horizontal(
            Vertical(Static("Game", classes="heading"), self._game_list, id="left"),
            Vertical(Static("Deal", classes="heading"), self._deal_list, self._number),
            id="columns",
        )
        yield self._about

    def on_mount(self) -> None:
        self._game_list.highlighted = self._games.index(self._rules)
        self._offer(self._rules)
        self.set_focus(self._deal_list)

    def on_option_list_option_highlighted(self, message: OptionList.OptionHighlighted) -> None:
        rules = self._games[self._game_list.highlighted or 0]
        if rules != self._rules:
            self._offer(rules)

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        self.pressed("right" if message.option_list is self._game_list else str(message.option_id))

    def on_input_submitted(self, message: Input.Submitted) -> None:
        try:
            self.close(Order(self._rules, read_deal_number(message.value)))
        except MancheError as error:
            self._about.update(Content.styled(sentence(error), "$error"))

    def pressed(self, key: str) -> None:
        if key in self._orders:
            self.close(self._orders[key])
        elif key == _NUMBER or (key.isascii() and key.isdigit()):
            self._number.select_on_focus = False
            self.set_focus(self._number)
            self._number.insert_text_at_cursor(key.strip(_NUMBER))
        elif key in ("left", "right") or (key == "up" and self.focused is self._number):
            self.set_focus(self._game_list if key == "left" else self._deal_list)

    @staticmethod
    def _game_prompt(rules: Rules) -> Content:
        variant = any(rules.name in variants for variants in FAMILIES.values())
        return Content(f"  {rules.title}") if variant else Content.styled(rules.title, "bold")

    def _offer(self, rules: Rules) -> None:
        """Lists the kinds of deal that this game has."""
        self._rules, saved = rules, self._table.saved_game(rules)
        offers: list[tuple[str, str, Order]] = []
        if saved and saved.state != "won" and rules != self._table.game.rules:
            text = f"Resume ({counted(saved.move_count, 'move')} in)"
            offers.append(("r", text, Order(rules, "resume")))
        warning = rules_warning(rules)
        winnable = self._table.settings.winnable_only and not warning
        offers.append(
            ("n", "A new winnable deal" if winnable else "A new deal", Order(rules, None))
        )
        offers += [(g[0], g.title(), Order(rules, g)) for g in GRADES if book_deals(rules, g)]
        if winnable:
            offers.append(("a", "Any deal, winnable or not", Order(rules, "any")))
        offers.append(("d", "The deal of the day", Order(rules, "daily")))
        self._orders = {key: order for key, _, order in offers}
        options = [Option(keyed(key, text), key) for key, text, _ in offers]
        self._deal_list.set_options([*options, Option(keyed(_NUMBER, "By number"), _NUMBER)])
        self._deal_list.highlighted = 0
        self._about.update(
            Content.styled(warning, "$error") if warning else Content(tagline(rules))
        )
