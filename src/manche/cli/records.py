"""The commands `deal`, `replay` and `rules`, which print cards or rules and change no game."""

from argparse import Namespace

from manche.cli.inputs import choose_deal, load_record, load_rules, read_deal
from manche.cli.output import print_json, print_record, show, tell
from manche.engine import deals
from manche.engine.rules import GAMES
from manche.records.record import Record, layout_lines, write_record
from manche.words import commands, playing


def deal(arguments: Namespace) -> None:
    game = load_rules(arguments.game)
    number = choose_deal(game, arguments.deal)
    position = deals.deal(game, number)
    if arguments.json:
        print_json(position.to_dict())
    elif arguments.solvitaire:
        from manche.records.solvitaire import write_deal

        print(write_deal(position), end="")
    else:
        cards = "".join(f"# {line}\n" for line in layout_lines(position, shown=True))
        print_record(write_record(Record(position, number)) + cards)
    if not isinstance(read_deal(arguments.deal), int):
        from manche.play.explain import rules_warning

        if arguments.json or arguments.solvitaire:
            tell(commands.THIS_IS_DEAL(number=number))
        if warning := rules_warning(game):
            tell(warning)


def replay(arguments: Namespace) -> None:
    record = load_record(arguments.file, arguments.game)
    position = record.end
    if arguments.json:
        print_json(
            {
                "game": record.rules.name,
                "deal": None if record.deal is None else str(record.deal),
                "moves": [str(move) for move in record.moves],
                "position": position.to_dict(),
                "status": position.status,
            }
        )
        return
    cards = commands.FROM_LAYOUT() if record.deal is None else playing.DEAL(number=record.deal)
    show(commands.REPLAYED[position.status](game=record.rules, deal=cards, count=len(record.moves)))
    if position.status != "won" or any(position.tableau):
        print("", *layout_lines(position, shown=True), sep="\n")


def rules(arguments: Namespace) -> None:
    from manche.terminal.text import rules_text

    games = GAMES.values() if arguments.game is None else [load_rules(arguments.game)]
    print("\n\n".join(rules_text(game).rstrip() for game in games))
