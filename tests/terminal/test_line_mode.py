import io
from concurrent.futures import Future
from dataclasses import replace

import pytest

from manche import GAMES, MancheError, deal, desktop
from manche.play import opening
from manche.records.limits import MOST_BYTES
from manche.records.reading import read_record
from manche.store.database import StoreError
from manche.store.statistics import Statistics
from manche.store.store import Store
from manche.terminal.line import commands, play_lines
from manche.terminal.line.console import Console
from manche.terminal.line.presenter import Presenter
from manche.terminal.text import rules_text, statistics_text
from support.games import SMALL_DOVER


@pytest.fixture
def typed(table, monkeypatch, capsys):
    """Pipes text or bytes into line mode, and gives what it printed."""

    def run(data, game="dieppe", number=1):
        data = data.encode() if isinstance(data, str) else data
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        play_lines(table, GAMES.get(game, game), number)
        return capsys.readouterr().out

    return run


@pytest.fixture(autouse=True)
def no_worker_for_warnings(monkeypatch, request):
    """Most tests ask for a deal by number, and need not start a solver to hear that it is fine."""
    if "warning" not in request.node.name:
        monkeypatch.setattr("manche.play.opening.quick_warning", lambda *_: (True, None))


def moves(table):
    return " ".join(map(str, table.game.record().moves))


def test_the_table_is_drawn_in_columns_with_10_for_ten(typed):
    rows = [line.split() for line in typed("").splitlines()]
    assert list("12345678") in rows
    assert ["4C", "JS", "QC", "4H", "KD", "2H", "10D", "8S"] in rows
    assert ["d", "Stock", "80", "left"] in rows


def test_only_the_areas_that_a_game_has_are_drawn(typed):
    out = typed("", "dover", 3)
    assert "Stock" not in out and "Foundations" not in out
    assert ".1 KC 2D" in " ".join(out.split())
    assert all(waste in typed("", "dover-classic") for waste in ("w1", "w2", "w3"))


@pytest.mark.parametrize(
    "data",
    [
        "2-3 3-5x2 d",
        "2-3\n3-5\nd\n",
        "2>3, 3 -> 5 X 2; DRAW",
        "js→qc\tQ♣\ufe0f–K♦\u00a0D",
        "2-3\r\n\r\n  3-5 # the run\r\nd\r\n",
        "#1 of my games\n#1 2-3\n#2. 3-5\n#3 d",
        "2-3\r3-5\rd\r",
        "# my game\n1. 2-3\n2. 3-5\n3) d",
        "```text\n> moves: 2-3\n> - 3-5\n* d\n```",
        "2-3 3-5\nd".encode("utf-8-sig"),
        "2–3 3—5 # café\nd".encode(),
        "2-3 3-5 # café\nd".encode("cp1252"),
    ],
)
def test_moves_are_read_however_they_are_written(typed, table, data):
    out = typed(data)
    assert moves(table) == "2-3 3-5x2 3-f d w-f"
    assert "not" not in out and "no command" not in out


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be"])
def test_input_in_utf_16_is_refused_and_plays_nothing(typed, table, encoding):
    assert "save it as UTF-8 text" in typed("2-3\r\nd\r\n".encode(encoding))
    assert moves(table) == ""


def test_a_line_stops_at_its_first_refused_move(typed, table):
    out = typed("2-3 1-2 d\n")
    assert "1-2: Only a 10 goes on the Jack of diamonds." in out
    assert "Played: 2-3. Not played: 1-2 d." in out
    assert moves(table) == "2-3"


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("undoo", 'Did you mean "undo"?'),
        ("xyzzy", "Type help for the list."),
        ("undo", "There is nothing to undo."),
        ("new eazy", 'Did you mean "easy"?'),
        ("new dayly", 'Did you mean "daily"?'),
        ("game mine.toml", "House rules open from the command line"),
        ("new dovr", 'Did you mean "dover"?'),
        ("new 0", "is not a deal number"),
        ("new easy 7", "Ask for one kind of deal"),
        ("pile 9", "from 1 to 8"),
        ("set atuo on", 'Did you mean "auto"?'),
        ("set auto maybe", "Say on or off"),
        ("rewind 5", "none numbered 5"),
    ],
)
def test_a_bad_command_is_told_why_and_changes_nothing(typed, table, line, reply):
    assert reply in typed(line)
    assert (table.game.deal, table.game.move_count, table.settings.auto_play) == (1, 0, True)


def test_hostile_input_is_refused_in_printable_text(typed, table):
    out = typed(b"\x1b[2J\nd \x1b]0;x\x07 d\nnew \x9b1m\n\xff\xfe\x00\nset \x08 on\n2-3\n")
    assert out.replace("\n", "").isprintable()
    assert moves(table) == "d w-f 2-3"


def test_an_endless_line_is_refused(typed):
    with pytest.raises(MancheError, match="too long"):
        typed("d" * (MOST_BYTES + 1))


def test_undo_redo_restart_and_quit(typed, table):
    out = typed("d d 2-3\nundo 3\nr\nquit\nd\n")
    assert "Took back d: Draw the Ace of clubs. To the foundations: Ace of clubs." in out
    assert moves(table) == "d w-f" and table.game.can_redo
    typed("restart", number=None)
    assert table.game.position == deal("dieppe", 1)
    assert [result.outcome for result in table.results()] == ["lost"]


def test_new_takes_a_game_and_a_number_as_people_write_them(typed, table):
    typed("2-3\nNew Dover_Classic #12,345\n")
    assert table.game.position == deal("dover-classic", 12345)
    assert "Resuming" in typed("game dieppe", "dover-classic", None)
    assert moves(table) == "2-3"


def test_new_passes_each_wish_to_the_dealer(typed, table, monkeypatch):
    wishes, choose = [], opening.choose_deal
    monkeypatch.setattr(
        opening,
        "choose_deal",
        lambda t, rules, wish: wishes.append(wish) or choose(t, rules, "any"),
    )
    typed("new\nnew game\nnew hard\nnew dover daily\nnew any")
    assert wishes == [None, None, "hard", table.today, "any"]


def test_the_waste_can_be_looked_through(typed):
    assert "The waste, 2 cards, from the top:\n  2H  7C\n" in typed("d d d waste")
    assert "Dover has no waste" in typed("waste", "dover", 3)


def test_listing_moves_does_not_show_the_next_card(typed):
    out = typed("moves")
    assert "2-3" in out and "Ace of clubs" not in out


def test_the_table_in_words_once_and_as_a_mode(typed, home):
    pile = "Pile 7, 3 cards, from the top: 10 of diamonds, 10 of clubs, King of clubs."
    assert typed("describe\nd").count(pile) == 1
    spoken = typed("words\n2-3").split("The foundations: none started.\n")[1]
    assert spoken.splitlines() == [
        "2-3: Jack of spades from pile 2 to the Queen of clubs on pile 3.",
        "Pile 2, 2 cards, from the top: Jack of diamonds, 5 of hearts.",
        "Pile 3, 4 cards, from the top: "
        "Jack of spades, Queen of clubs, Ace of spades, Jack of clubs.",
    ]
    assert desktop.open_table(home).settings.in_words


def test_settings_are_changed_and_kept(typed, table, home):
    typed("set auto off\nset four-color on\nset winnable off\nd")
    assert moves(table) == "d"
    with desktop.open_table(home) as other:
        kept = other.settings
    assert (kept.auto_play, kept.four_colour, kept.winnable_only) == (False, True, False)


def test_pause_stops_the_clock(typed, table, monkeypatch):
    running = []
    monkeypatch.setitem(commands._ALONE, "peek", lambda _: running.append(table.game.clock.running))
    typed("d peek pause peek d peek")
    assert running == [True, False, True]


def test_help_names_every_command(typed):
    out = typed("help")
    for name in {*commands._ALONE, *commands._WITH_NUMBER, *commands._WITH_TEXT} - {"help"}:
        assert name in out


@pytest.mark.parametrize("line", ["help undo", "help restart", "? new", "help 3-5", "help quit"])
def test_asking_for_help_on_a_command_does_not_run_it(typed, table, line):
    assert "Looking back" in typed(f"2-3\n{line}\nd")
    assert (moves(table), table.results()) == ("2-3 d w-f", [])


def test_the_rules_of_another_game_can_be_read(typed):
    out = typed("rules Dover Classic")
    assert rules_text(GAMES["dover-classic"]) in out and rules_text(GAMES["dieppe"]) not in out


def test_house_rules_can_be_returned_to_by_name(typed, table):
    typed("1-3\nnew dover 3\ngame Small Dover", SMALL_DOVER, 8)
    assert (table.game.rules, moves(table)) == (SMALL_DOVER, "1-3")
    typed("new small-dover 9", SMALL_DOVER, None)
    assert table.game.position == deal(SMALL_DOVER, 9)


def test_a_line_that_starts_with_undo_says_what_was_not_played(typed):
    assert "Played: undo 2-3. Not played: 1-2 d." in typed("d\nundo 2-3 1-2 d")
    assert "Not played" not in typed("u 3")


def test_the_record_and_the_rules_are_printed(typed, table):
    out = typed("2-3 d\nrules\nrecord")
    assert rules_text(GAMES["dieppe"]) in out
    assert read_record(out[out.index("format:") :]) == table.game.record()


def test_a_won_game_is_counted_and_the_next_start_deals_anew(typed, table, winning_line):
    number, line = winning_line(SMALL_DOVER)
    out = typed(f"{' '.join(map(str, line))}\nstats\nset winnable off", SMALL_DOVER, number)
    assert "The game is won." in out
    assert "Small Dover 1 1 0 100% 1 1" in " ".join(out.split())
    typed("", SMALL_DOVER, None)
    assert table.game.move_count == 0


def test_the_coach_from_loss_to_win(typed, table, blunder):
    first, losing = blunder.moves
    script = f"Can I still win?\n{first} {losing}\ncan i win\nshow me\nreview\nrewind\nhint"
    out = typed(script, SMALL_DOVER, blunder.deal)
    expected = [
        "Yes: ",
        "No: ",
        "no win to show",
        f"[{losing}] threw the win away",
        "Rewound",
        "Hint: ",
    ]
    assert sorted(expected, key=out.index) == expected
    assert moves(table) == str(first)
    out = typed("set outlook on\nundo\nshow me", SMALL_DOVER, None)
    assert "Can I still win? Yes" in out and "so it is not your win" in out
    assert [result.outcome for result in table.results()] == ["shown"]


def test_dover_strict_gives_its_warning_before_play_also_on_resuming(typed):
    for _ in range(2):
        assert typed("", "dover-strict", None).startswith("No deal can be won. There are")


def test_a_lost_deal_that_is_asked_for_comes_with_a_warning(typed):
    assert "This deal cannot be won." in typed("", "dover", 1)


def test_at_a_terminal_no_move_waits_for_a_warning_or_an_outlook(table, monkeypatch):
    monkeypatch.setattr(table.worker, "submit", lambda *_: Future())
    monkeypatch.setattr("manche.terminal.line.presenter._SLOW_SECONDS", 0)
    presenter = Presenter(table, Console())
    presenter.console.interactive = True
    for line in (f"new dieppe {10**19}", "set outlook on", "d", "hint", "d"):
        commands.obey(presenter, line)
    assert table.game.move_count >= 2


def test_a_failed_save_is_told_and_the_record_is_printed_at_the_end(typed, table, monkeypatch):
    def full(*_):
        raise StoreError("The disk is full.")

    monkeypatch.setattr(Store, "_write", full)
    out = typed("2-3\nd")
    assert out.count("Saving failed. The disk is full.") == 1 and "Type record" in out
    assert read_record(out[out.index("format:") :]) == table.game.record()
    assert moves(table) == "2-3 d w-f"


def test_a_move_is_refused_when_another_table_got_there_first(typed, table, home, monkeypatch):
    def interfere(_):
        with desktop.open_table(home) as other:
            other.resume(GAMES["dieppe"])
            other.play("d")

    monkeypatch.setitem(commands._ALONE, "interfere", interfere)
    assert "changed at another table" in typed("interfere\n2-3")
    assert moves(table) == "d w-f"


def test_statistics_and_rules_fit_80_columns():
    figures = Statistics(50_000, 40_000, 30_000, 999, 9999, 36_000.0, 1000)
    texts = [statistics_text(dict.fromkeys(GAMES.values(), figures))]
    texts += map(rules_text, GAMES.values())
    assert max(len(line) for text in texts for line in text.splitlines()) < 80


@pytest.mark.parametrize("line", ["23 35 d wf", "2 3 3 5 d w f", "23, 35x2 D WF", "2-3 3 5 d wf"])
def test_the_full_screens_keys_are_moves(typed, table, line):
    table.change_settings({"auto_play": False})
    typed(line)
    assert moves(table) == "2-3 3-5x2 d w-f"


@pytest.mark.parametrize(
    ("game", "line", "said"),
    [
        ("dover-classic", "w2", '"w2" could be a waste, or a move'),
        ("dover-classic", "d x9", "w2-9: There is no pile 9"),
        ("dover-classic", "d w3 9", "w3-9: There is no pile 9"),
        (replace(GAMES["dieppe"], name="wide", piles=10), "10", '"10" could be pile 10'),
        ("dieppe", "2", '"2" is not a move'),
        ("dieppe", "234", '"234" is not a move'),
        ("dieppe", "23 1 2 d", "Played: 2-3. Not played: 1-2 d."),
    ],
)
def test_a_short_move_is_never_guessed_at(typed, game, line, said):
    assert said in typed(line, game)


def test_the_clock_can_be_hidden(typed):
    shown, _, hidden = typed("set hide-clock on\ntable").partition("Hide the clock")
    assert "0 moves, 0:00" in shown and "0 moves\n" in hidden


def test_a_lesson_takes_the_moves_and_leaves_the_game_alone(typed, table):
    out = typed("2-3\nlesson\n13\n2f\nundo\n12 23 42 4f d w1 d\nd\n")
    for said in ("Only a 4 goes on", "allowed too", "not part of the lesson", "lesson: You won"):
        assert said in out
    assert (moves(table), table.game.helped) == ("2-3 d w-f", False)
    assert "New to" not in typed("", "dover")  # a pipe is offered nothing


def test_skip_leaves_a_lesson_and_does_not_set_the_solver_going(typed, table):
    out = typed("lesson dover\n12\npile 2\nskip\nd\nlesson dover-full\n")
    assert "8 of hearts, 9 of diamonds, Queen of hearts" in out
    assert "Dover Full has no lesson" in out
    assert moves(table) == "d w-f"
