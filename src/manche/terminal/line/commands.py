"""What each typed line does."""

import re
from collections.abc import Callable

from manche.coach.dealer import WISHES, Wish
from manche.engine.deals import read_deal_number
from manche.engine.errors import MancheError, RulesError, quoted, suggestion
from manche.engine.moves import PILE_SPOTS, WASTE_SPOTS, spot_name
from manche.engine.notation import split_moves
from manche.engine.rules import GAMES, Rules, find_rules
from manche.play.explain import describe_move, tagline
from manche.play.statistics import statistics
from manche.records.text import plain_text
from manche.terminal import news
from manche.terminal.line import coaching
from manche.terminal.line.session import Session
from manche.terminal.line.words import describe_spot
from manche.terminal.text import counted, rules_text, sentence, statistics_text

HELP = """\
Moves: one or several to a line
  3-5      pile 3 to pile 5         d        draw
  3-5x2    a run of two cards       w-3      from the waste (or w1, w2, w3)
  3.1-5    a buried card, by place  3-f      to a foundation
  6H-7S    cards, by name           moves    list the legal moves

Playing
  undo [N], redo [N], restart, pause, quit (the game is saved)
  new [GAME] [easy | medium | hard | any | daily | NUMBER]
  game [GAME]    list the games, or go to one and resume it

Looking
  table, waste, pile N, rules [GAME], stats, record
  describe       the table in words, once
  words          always in words, for a screen reader (or: words off)

The coach
  hint           a move and its reason; it never looks at the stock
  can I win      yes, no or unknown; it does look at the stock
  show me [N]    the solver plays the win out, or N moves of it
  review         where did I lose it? Then: rewind [N]

Settings
  settings, set NAME on, set NAME off"""

_SETTING_NAMES = {
    "auto": "auto_play",
    "outlook": "always_outlook",
    "winnable": "winnable_only",
    "four-colour": "four_colour",
}
# What comes with moves pasted from a record or a list: a key, a bullet, a comment, a number.
_DRESSING = re.compile(r"^(?:#.*|moves ?:|[-*•–] )|#(?: .*|$)|(?<!\S)\(?[0-9]+[.):](?= |$)", re.I)
_PHRASES = re.compile(r"\b(?:can i (?:still )?(win)|(show) me|(new) (?:game|deal))\b\??", re.I)
_MOST_QUOTED = 12


def obey(session: Session, line: str) -> None:
    """Does what a line says, up to the first thing in it that is refused."""
    words: list[str] = []
    index = 0
    try:
        words = _words_of(line)
        while index < len(words) and not session.over:
            index += _do(session, words, index)
    except MancheError as error:
        refused = _refusal(words, index, error)
        session.show_changes()
        for text in refused:
            session.console.say(text)
    else:
        session.show_changes()


def _words_of(line: str) -> list[str]:
    line = " ".join(plain_text(line).split())
    line = _PHRASES.sub(lambda found: found[found.lastindex or 0], line)
    return split_moves(_DRESSING.sub(" ", line))


def _do(session: Session, words: list[str], index: int) -> int:
    """Makes one move or runs one command, and says how many words that took."""
    name = _command(words[index])
    if name in _BARE:
        _BARE[name](session)
        return 1
    if name in _COUNTED:
        number = "".join(words[index + 1 : index + 2])
        given = _is_count(number)
        _COUNTED[name](session, int(number) if given else None)
        return 1 + given
    if name in _WORDY:
        _WORDY[name](session, [word.lower() for word in words[index + 1 :]])
        return len(words) - index
    if re.fullmatch("[a-z]{2,}", name) and name != "draw":
        advice = suggestion(name, [*_BARE, *_COUNTED, *_WORDY, "draw"])
        advice = advice if advice.startswith("Did") else "Type help for the list"
        raise MancheError(f"There is no command {quoted(words[index])}. {advice}")
    session.play(words[index])
    return 1


def _command(word: str) -> str:
    return _ALIASES.get(word.lower(), word.lower())


def _is_count(word: str) -> bool:
    return re.fullmatch("[0-9]{1,9}", word) is not None


def _refusal(words: list[str], index: int, error: MancheError) -> list[str]:
    reason = sentence(error)
    first = _command("".join(words[:1]))
    counted_alone = first in _COUNTED and _is_count(" ".join(words[1:]))
    if len(words) < 2 or first in _WORDY or counted_alone:
        return [reason]

    def listed(some: list[str]) -> str:
        more = f" and {len(some) - _MOST_QUOTED} more" if len(some) > _MOST_QUOTED else ""
        return " ".join(word[:20] for word in some[:_MOST_QUOTED]) + more

    played = f"Played: {listed(words[:index])}. " if index else ""
    return [f"{words[index][:20]}: {reason}", f"{played}Not played: {listed(words[index:])}."]


def _step(session: Session, times: int | None, back: bool) -> None:
    table = session.table
    for done in range(1 if times is None else times):
        if done and not (table.game.can_undo if back else table.game.can_redo):
            break
        moves = (table.undo() if back else table.redo()).moves
        automatic = f", with {counted(len(moves) - 1, 'automatic move')}" * (len(moves) > 1)
        session.console.say(f"{'Took back' if back else 'Played again'} {moves[0]}{automatic}.")


def _may_give_up(session: Session, rules: Rules) -> bool:
    stake = news.stake_in(session.table, rules)
    if stake is None or session.console.confirm(f"Give up {stake}? It counts as a loss."):
        return True
    session.console.say("The game goes on.")
    return False


def _restart(session: Session) -> None:
    if _may_give_up(session, session.table.game.rules):
        session.table.restart()
        session.console.say("Back to the deal.")


def _new(session: Session, words: list[str]) -> None:
    wishes = [wish for wish in WISHES if wish in words]
    rest = [word for word in words if word not in WISHES and word != "deal"]
    figures = [word for word in rest if re.match("[#0-9-]", word)]
    name = [word for word in rest if word not in figures]
    if len(wishes) + bool(figures) > 1:
        raise MancheError("Ask for one kind of deal: a grade, any, daily or a number")
    try:
        rules = _named(session, name) if name else session.table.game.rules
    except RulesError:
        written = " ".join(name)
        advice = suggestion(written, [*WISHES, *GAMES])
        raise MancheError(
            f"{quoted(written)} is neither a game nor a kind of deal. {advice}"
        ) from None
    which: int | Wish | None = wishes[0] if wishes else None
    if figures:
        which = read_deal_number(" ".join(figures))
    if _may_give_up(session, rules):
        session.deal(rules, which)


def _game(session: Session, words: list[str]) -> None:
    if not words:
        session.console.draw("\n".join(f"  {n:16}{tagline(rules)}" for n, rules in GAMES.items()))
    elif news.resume_unwon(session.table, rules := _named(session, words)):
        session.resumed()
    else:
        session.deal(rules, None)


def _rules(session: Session, words: list[str]) -> None:
    rules = _named(session, words) if words else session.table.game.rules
    session.console.draw(rules_text(rules))


def _named(session: Session, words: list[str]) -> Rules:
    """A built-in game, or the house rules that this sitting began with."""
    name = "-".join(words)
    if name.endswith(".toml"):
        raise MancheError("House rules open from the command line: quit, then manche play FILE")
    try:
        return find_rules(" ".join(words))
    except RulesError:
        house = session.first_rules
        if house and house.title.lower() == re.sub("[-_]", " ", name):
            return house
        raise


def _table(session: Session, in_words: bool = False) -> None:
    session.table.refresh()
    session.table.unpause()
    session.show(in_words)


def _pile(session: Session, number: int | None) -> None:
    position = session.table.game.position
    if str(number) not in PILE_SPOTS[: position.rules.piles]:
        raise MancheError(f"Say which pile, from 1 to {position.rules.piles}: pile 3")
    session.console.say(describe_spot(position, str(number)))


def _waste(session: Session) -> None:
    position = session.table.game.position
    if not position.wastes:
        raise MancheError(f"{position.rules.title} has no waste")
    for spot, cards in zip(WASTE_SPOTS[len(position.wastes)], position.wastes, strict=True):
        if session.table.settings.in_words or not cards:
            session.console.say(describe_spot(position, spot, whole=True))
        else:
            size = counted(len(cards), "card")
            session.console.say(f"{spot_name(spot).capitalize()}, {size}, from the top:")
            session.console.draw(session.picture.waste(cards))


def _moves(session: Session) -> None:
    position = session.table.game.position
    lines = [
        f"  {move!s:9}{describe_move(position, move) if move.source != 'd' else 'draw'}"
        for move in position.legal_moves()
    ]
    session.console.draw("\n".join(lines) or "There are no legal moves.")


def _pause(session: Session) -> None:
    session.table.pause()
    session.console.say("Paused. The clock starts again at your next move.")


def _quit(session: Session) -> None:
    session.over = True


def _switch(words: list[str]) -> bool:
    if words not in ([], ["on"], ["off"]):
        raise MancheError(f"Say on or off, not {quoted(' '.join(words))}")
    return words != ["off"]


def _words(session: Session, words: list[str]) -> None:
    session.table.change_settings(in_words=_switch(words))
    session.show()


def _set(session: Session, words: list[str]) -> None:
    if words:
        name = words[0].replace("color", "colour")
        if name not in _SETTING_NAMES:
            advice = suggestion(name, _SETTING_NAMES)
            raise MancheError(f"There is no setting {quoted(words[0])}. {advice}")
        session.table.change_settings(**{_SETTING_NAMES[name]: _switch(words[1:])})
    for name, field in _SETTING_NAMES.items():
        state = "on" if news.setting(session.table, field) else "off"
        session.console.draw(f"  {name:13}{state:5}{news.SETTINGS[field]}")


_BARE: dict[str, Callable[[Session], None]] = {
    "restart": _restart,
    "pause": _pause,
    "quit": _quit,
    "table": _table,
    "describe": lambda session: _table(session, in_words=True),
    "waste": _waste,
    "moves": _moves,
    "stats": lambda session: session.console.draw(
        statistics_text(statistics(session.table.results()))
    ),
    "record": Session.print_record,
    "hint": coaching.hint,
    "win": coaching.can_i_win,
    "review": coaching.review,
}
# These may be followed by a number.
_COUNTED: dict[str, Callable[[Session, int | None], None]] = {
    "undo": lambda session, times: _step(session, times, back=True),
    "redo": lambda session, times: _step(session, times, back=False),
    "pile": _pile,
    "show": coaching.show_me,
    "rewind": coaching.rewind,
}
# These take the rest of the line.
_WORDY: dict[str, Callable[[Session, list[str]], None]] = {
    "help": lambda session, _: session.console.draw(HELP),  # "help restart" must not restart
    "rules": _rules,
    "new": _new,
    "game": _game,
    "words": _words,
    "set": _set,
    "settings": _set,
}
_ALIASES = {
    "?": "help",
    "u": "undo",
    "r": "redo",
    "h": "hint",
    "q": "quit",
    "exit": "quit",
    "look": "table",
    "statistics": "stats",
}
