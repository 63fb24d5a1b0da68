"""What a store holds, as plain values that do not depend on how it is laid out."""

from pytest import approx

from manche import GAMES
from support.games import SMALL_DOVER


def contents(table):
    games = filter(None, map(table.saved_game, (*GAMES.values(), SMALL_DOVER)))
    settings = table.settings
    return {
        "last_game": table.last_rules().name,
        "settings": [settings.theme, settings.four_colour, *settings.introduced],
        "games": {game.rules.name: _game(game) for game in games},
        "results": {result.id: _result(table, result) for result in table.results()},
    }


def _game(game):
    turns = [" ".join(map(str, turn.moves)) for turn in game.turns[1:]]
    # Schema 2 kept a win's time twice, a few microseconds apart.
    seconds = approx(game.clock.seconds, abs=1e-3 if game.state == "won" else 0)
    figures = [str(game.deal), game.cursor, seconds, game.helped, game.at_stake]
    return [*figures, turns, game.position.to_dict()]


def _result(table, result):
    end = table.store.past_game(result.number).position.to_dict()
    figures = [result.outcome, result.helped, result.moves, result.seconds, result.ended]
    return [result.rules.name, str(result.deal), *figures, end]
