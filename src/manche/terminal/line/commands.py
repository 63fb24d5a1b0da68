"""What each typed line does."""

import re
from collections.abc import Callable
from itertools import groupby

from manche.engine.errors import MancheError, RulesError, quoted, suggestion
from manche.engine.moves import PILE_SPOTS
from manche.engine.notation import split_moves
from manche.engine.rules import GAMES, Rules, find_rules
from manche.play import coaching, daily, gestures, opening, playing, reviewing
from manche.play.games import about, by_name, games_on_offer
from manche.play.wording import offered, switches
from manche.records.text import plain_text
from manche.terminal.line import history, lesson, teaching
from manche.terminal.line.describing import describe_spot
from manche.terminal.line.presenter import Presenter
from manche.terminal.line.short_moves import short_move, with_wastes_named
from manche.terminal.text import rules_text, wrapped
from manche.words import Argument, Fact, labelled, names, saves, say, sentences, series, typed
from manche.words.lessons import TYPE_STOP

_SETTING_NAMES = {
    "auto": "auto_play",
    "outlook": "always_outlook",
    "chances": "meter",
    "winnable": "winnable_only",
    "four-colour": "four_colour",
    "hide-clock": "hide_clock",
}
# What comes with moves pasted from a record or a list: a key, a bullet, a comment, a number.
_NOT_MOVES = re.compile(
    r"^(?:#[0-9]+[.):]?(?= (?:d\b|draw\b|[0-9w]\S*-))|#.*|moves ?:|[-*•–] )"
    r"|#(?: .*|$)|(?<!\S)\(?[0-9]+[.):](?= |$)",
    re.IGNORECASE,
)
_PHRASES = re.compile(r"\b(?:can i (?:still )?(win)|(show) me|(new) (?:game|deal))\b\??", re.I)
_MOST_QUOTED = 12
# Any other command would act on the game that waits behind a lesson.
_LOOKING = ("table", "describe", "pile", "waste", "unseen", "moves", "rules", "words", "help")
_IN_A_LESSON = {name: name for name in (*_LOOKING, "lesson", "stop", "quit")}
_IN_A_LESSON |= {"hint": "table", "skip": "stop"}
# And these on the game behind a puzzle. Others stay in the puzzle, or say that they leave it.
_NOT_IN_A_PUZZLE = ("hint", "win", "show", "undo", "redo", "restart", "pause", "set", "settings")


def obey(presenter: Presenter, line: str) -> None:
    """Does what a line says, up to the first thing in it that is refused."""
    words: list[str] = []
    index, table = 0, presenter.table
    rules = presenter.position.rules if table.has_game else table.last_rules()
    try:
        words = _words_of(with_wastes_named(line, rules))
        while index < len(words) and not presenter.over:
            if short := short_move(words[index : index + 2], rules):
                move, taken = short
                words[index : index + taken] = [move]  # so that a refusal quotes it as one move
            index += _do(presenter, words, index)
    except MancheError as error:
        presenter.show_changes()
        presenter.console.say(*_refusal(words, index, error.fact))


def _words_of(line: str) -> list[str]:
    line = " ".join(plain_text(line).split())
    line = _PHRASES.sub(lambda found: found[found.lastindex or 0], line)
    return split_moves(_NOT_MOVES.sub(" ", line))


def _do(presenter: Presenter, words: list[str], index: int) -> int:
    """Makes one move or runs one command, and says how many words that took."""
    name = _command(words[index])
    if presenter.lesson and name in (*_ALONE, *_WITH_NUMBER, *_WITH_TEXT):
        if name not in _IN_A_LESSON:
            raise MancheError(TYPE_STOP())
        name = _IN_A_LESSON[name]
    if presenter.puzzle and name in _NOT_IN_A_PUZZLE:
        raise MancheError(typed.NOT_IN_A_PUZZLE())
    if name in _ALONE:
        _ALONE[name](presenter)
        return 1
    if name in _WITH_NUMBER:
        number = "".join(words[index + 1 : index + 2])
        given = _is_count(number)
        _WITH_NUMBER[name](presenter, int(number) if given else None)
        return 1 + given
    if name in _WITH_TEXT:
        _WITH_TEXT[name](presenter, [word.lower() for word in words[index + 1 :]])
        return len(words) - index
    if re.fullmatch("[a-z]{2,}", name) and name != "draw":
        advice = suggestion(name, [*_ALONE, *_WITH_NUMBER, *_WITH_TEXT, "draw"], typed.TYPE_HELP())
        raise MancheError(typed.NO_COMMAND(text=quoted(words[index]), advice=advice))
    if presenter.lesson:
        lesson.attempt(presenter, presenter.lesson, words[index])
    elif presenter.puzzle:
        teaching.attempt(presenter, presenter.puzzle, words[index])
    else:
        presenter.do(playing.move(presenter.table, words[index]))
    return 1


def _command(word: str) -> str:
    return _ALIASES.get(word.lower(), word.lower())


def _is_count(word: str) -> bool:
    return re.fullmatch("[0-9]{1,9}", word) is not None


def _refusal(words: list[str], index: int, reason: Fact) -> list[Fact]:
    first = _command("".join(words[:1]))
    one_command = first in _WITH_NUMBER and _is_count(" ".join(words[1:]))
    if len(words) < 2 or first in _WITH_TEXT or one_command:
        return [reason]
    played = typed.PLAYED(moves=_quoted(words[:index])) if index else None
    left = typed.NOT_PLAYED(moves=_quoted(words[index:]))
    return [labelled(words[index][:20], reason), sentences(played, left)]


def _quoted(words: list[str]) -> Argument:
    first, more = " ".join(word[:20] for word in words[:_MOST_QUOTED]), len(words) - _MOST_QUOTED
    return typed.AND_MORE(moves=first, count=more) if more > 0 else first


def _undo_or_redo(presenter: Presenter, times: int | None, back: bool) -> None:
    table = presenter.table
    for done in range(1 if times is None else times):
        if done and not (table.game.can_undo if back else table.game.can_redo):
            break
        presenter.do(playing.undo(table) if back else playing.redo(table))


def _new(presenter: Presenter, words: list[str]) -> None:
    wishes = [wish for wish in daily.WORDS if wish in words]
    rest = [word for word in words if word not in daily.WORDS and word != "deal"]
    figures = [word for word in rest if re.match("[#0-9-]", word)]
    name = [word for word in rest if word not in figures]
    if len(wishes) + bool(figures) > 1:
        raise MancheError(typed.ONE_KIND_OF_DEAL())
    try:
        rules = _named(presenter, name) if name else presenter.table.game.rules
    except RulesError:
        written = " ".join(name)
        advice = suggestion(written, [*daily.WORDS, *GAMES])
        raise MancheError(typed.NO_GAME_OR_DEAL(text=quoted(written), advice=advice)) from None
    asked = " ".join(figures or wishes)
    which = daily.read_deal(asked, presenter.table.today) if asked else None
    presenter.do(opening.new_game(presenter.table, rules, which))


def _game(presenter: Presenter, words: list[str]) -> None:
    if words:
        presenter.do(opening.open_game(presenter.table, _named(presenter, words)))
        return
    for name, rules in _games(presenter).items():
        presenter.console.draw(wrapped(about(rules), f"  {name:15} ", " " * 18))


def _help(presenter: Presenter, _: list[str]) -> None:
    presenter.console.draw("\n\n".join(say(section()) for section in typed.HELP))


def _rules(presenter: Presenter, words: list[str]) -> None:
    presenter.console.draw(rules_text(_named_or_shown(presenter, words)))


def _named_or_shown(presenter: Presenter, words: list[str]) -> Rules:
    shown = presenter.lesson.game if presenter.lesson else presenter.position.rules
    return _named(presenter, words) if words else shown


def _games(presenter: Presenter) -> dict[str, Rules]:
    return by_name((entry.rules for entry in games_on_offer(presenter.table)), typed=True)


def _named(presenter: Presenter, words: list[str]) -> Rules:
    name = "-".join(words).replace("_", "-")
    if name.endswith((".toml", ".json")):
        raise MancheError(typed.RULES_FILE())
    return _games(presenter).get(name) or find_rules(" ".join(words))


def _table(presenter: Presenter, in_words: bool = False) -> None:
    if not (presenter.lesson or presenter.puzzle):
        presenter.table.refresh()
        presenter.table.pause(presenter.table.game, False)
    presenter.show(in_words)


def _pile(presenter: Presenter, number: int | None) -> None:
    position = presenter.position
    if str(number) not in PILE_SPOTS[: position.rules.piles]:
        raise MancheError(typed.WHICH_PILE(last=position.rules.piles))
    presenter.console.say(describe_spot(position, str(number)))


def _waste(presenter: Presenter) -> None:
    position = presenter.position
    for spot, cards in gestures.wastes(position).items():
        if presenter.table.settings.in_words or not cards:
            presenter.console.say(describe_spot(position, spot, whole=True))
        else:
            size = names.CARDS(count=len(cards))
            presenter.console.say(typed.CARDS_FOLLOW(spot=names.spot(spot), size=size))
            presenter.console.draw(presenter.picture.waste(cards))


def _unseen(presenter: Presenter) -> None:
    cards = gestures.unseen(presenter.position)
    presenter.console.say(typed.UNSEEN(count=len(cards)) if cards else typed.ALL_SEEN())
    for _, suit in groupby(cards, lambda card: card.suit):
        if presenter.table.settings.in_words:
            presenter.console.say(names.CARD_LABEL(card=series(suit)))
        else:
            presenter.console.draw(presenter.picture.waste(tuple(suit)[::-1]))


def _moves(presenter: Presenter) -> None:
    position = presenter.position
    lines = [f"  {move!s:9}{offered(position, move)}" for move in position.legal_moves()]
    presenter.console.draw("\n".join(lines) or say(typed.NO_LEGAL_MOVES()))


def _pause(presenter: Presenter) -> None:
    presenter.table.pause(presenter.table.game)
    presenter.console.say(typed.PAUSED())


def _switch(words: list[str]) -> bool:
    if words not in ([], ["on"], ["off"]):
        raise MancheError(typed.ON_OR_OFF(text=quoted(" ".join(words))))
    return words != ["off"]


def _in_words(presenter: Presenter, words: list[str]) -> None:
    presenter.table.change_settings({"in_words": _switch(words)})
    presenter.show()


def _set(presenter: Presenter, words: list[str]) -> None:
    if words:
        name = words[0].replace("color", "colour")
        if name not in _SETTING_NAMES:
            advice = suggestion(name, _SETTING_NAMES)
            raise MancheError(saves.NO_SETTING(text=quoted(words[0]), advice=advice))
        change = {_SETTING_NAMES[name]: _switch(words[1:])}
        presenter.do(playing.change_settings(presenter.table, change))
    for name, field in _SETTING_NAMES.items():
        state = "on" if getattr(presenter.table.settings, field) else "off"
        label, meaning = switches()[field]
        told = typed.SETTING(label=label, meaning=meaning)
        presenter.console.draw(wrapped(told, f"  {name:13}{state:5}", " " * 20))


_ALONE: dict[str, Callable[[Presenter], object]] = {
    "restart": lambda presenter: presenter.do(opening.restart(presenter.table)),
    "pause": _pause,
    "quit": lambda presenter: setattr(presenter, "over", True),
    "table": _table,
    "describe": lambda presenter: _table(presenter, in_words=True),
    "waste": _waste,
    "moves": _moves,
    "stats": history.stats,
    "accuracy": history.accuracy,
    "reset": history.reset,
    "hint": lambda presenter: presenter.do(coaching.hint(presenter.table), patient=False),
    "win": lambda presenter: presenter.do(coaching.outlook(presenter.table), patient=False),
    "unseen": _unseen,
    "skip": teaching.skip,
    "answer": teaching.answer,
    "stop": teaching.stop,
}
_WITH_NUMBER: dict[str, Callable[[Presenter, int | None], object]] = {
    "undo": lambda presenter, times: _undo_or_redo(presenter, times, back=True),
    "redo": lambda presenter, times: _undo_or_redo(presenter, times, back=False),
    "pile": _pile,
    "show": teaching.show_me,
    "past": history.past,
    "continue": history.continue_,
    "record": history.record,
    "review": teaching.review,
    "mistake": teaching.mistake,
    "step": teaching.step,
    "learn": teaching.learn,
    "practise": teaching.practise,
    "rewind": lambda presenter, moves: presenter.do(reviewing.rewind(presenter.table, moves)),
}
_WITH_TEXT: dict[str, Callable[[Presenter, list[str]], None]] = {
    "help": _help,  # "help restart" must not restart
    "rules": _rules,
    "lesson": lambda presenter, words: lesson.begin(presenter, _named_or_shown(presenter, words)),
    "new": _new,
    "again": history.again,
    "calendar": history.calendar,
    "game": _game,
    "words": _in_words,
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
    "habits": "stats",
    "practice": "practise",
}
