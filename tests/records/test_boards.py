"""Boards as people, other solvers and Manche itself write them."""

import json
import random
import re
from pathlib import Path

import pytest
from textual.geometry import Size

import manche
from manche import GAMES, MancheError
from manche.engine.rules import settings_of
from manche.records.reading import OtherGameError, read_text
from manche.records.record import Record, write_record
from manche.words.language import languages
from support import command
from support.boards import PRINTED, TYPED, full_screen
from support.writing import SAVED, played

SAMPLES = Path(__file__).parent / "samples" / "boards"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))
SIX = manche.Rules(name="thirtysix", decks=1, piles=6, pile_depth=6)
TEN = manche.Rules(name="ten", decks=1, piles=10)
RULES = [*(GAMES[name] for name in ("dieppe", "dover", "dover-full", "dover-classic")), SIX, TEN]
DOVER = manche.deal("dover", 41)
BARE = TYPED["bare"](DOVER)


def games(seed, count):
    chance = random.Random(seed)
    for index in range(count):
        length = chance.choice((0, 4, 15, 50, 120))
        yield played(RULES[index % len(RULES)], chance.randint(1, 10**6), length)


GAMES_PLAYED = list(games(1, 36))


def outcome(text, game=None):
    """The position if it is read, and otherwise the refusal."""
    try:
        return manche.read_record(text, game).end
    except MancheError as error:
        assert len(str(error)) < 700
        return str(error)


@pytest.mark.parametrize("name", EXPECTED)
def test_samples(name):
    game = EXPECTED[name]["game"]
    game = game if game in GAMES else SAMPLES / game
    ran = command.manche("replay", SAMPLES / name, "--game", game, "--json")
    assert (ran.json["position"], ran.err) == (EXPECTED[name]["position"], "")


@pytest.mark.parametrize("form", TYPED)
def test_typed_boards_read_back(form):
    read = 0
    for record in GAMES_PLAYED:
        found = outcome(TYPED[form](record.end), record.rules)
        assert found == record.end or "put a row of their numbers" in str(found), record
        read += found == record.end
    assert read >= 0.85 * len(GAMES_PLAYED)


@pytest.mark.parametrize("form", PRINTED)
def test_printed_tables_read_back_or_say_what_is_hidden(form):
    read = 0
    for record in GAMES_PLAYED:
        found = outcome(PRINTED[form](record), None if record.rules.name in GAMES else record.rules)
        in_doubt = record.rules.decks == 2 and "does not settle their order" in str(found)
        assert found == record.end or in_doubt, record
        read += found == record.end
    assert read >= 0.8 * len(GAMES_PLAYED)


@pytest.mark.parametrize("language", languages()[1:])
def test_tables_printed_in_another_language_read_as_the_english_ones(language, monkeypatch):
    def outcomes():
        for record in GAMES_PLAYED[:12]:
            replayed = command.manche("replay", "-", stdin=write_record(record)).out
            for text in (replayed, *(write(record) for write in PRINTED.values())):
                yield outcome(text, None if record.rules.name in GAMES else record.rules)

    english = list(outcomes())
    monkeypatch.setenv("LANGUAGE", language)
    assert list(outcomes()) == english


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_however_it_was_saved_or_pasted(save):
    record = played(GAMES["dieppe"], 3, 25)
    for text in (TYPED["bare"](record.end), TYPED["commas"](record.end), PRINTED["ascii"](record)):
        assert outcome(save(text + "\n"), record.rules) == record.end


def test_the_table_of_the_first_release_and_what_the_commands_print():
    text = (SAMPLES / "line-mode-0.1.0.txt").read_text(encoding="utf-8")
    assert manche.read_record(text) == Record(manche.deal("dieppe-classic", 1), 1)
    record = played(GAMES["dover-classic"], 8, 60)
    assert outcome(command.manche("replay", "-", stdin=write_record(record)).out) == record.end
    assert outcome(command.manche("deal", "dieppe", "--deal", 8).out) == manche.deal("dieppe", 8)


def test_a_square_board_is_not_guessed():
    position = manche.deal(SIX, 1)
    for form in ("bare", "tabs"):
        said = outcome(TYPED[form](position), SIX)
        assert "start each with a colon" in said and "put a row of their numbers" in said
    for form in ("colons", "numbered tabs"):
        assert outcome(TYPED[form](position), SIX) == position


def test_a_board_that_lacks_a_cell_or_its_stock_is_told_so():
    assert "gap above it in pile 1" in outcome(TYPED["commas"](DOVER)[2:].lstrip("CDHS"), "dover")
    piles = "\n".join(" ".join(pile) for pile in manche.deal("dieppe", 1).to_dict()["tableau"])
    assert 'add "stock:"' in outcome(piles, "dieppe")


def test_a_board_takes_keys_and_moves():
    move = DOVER.legal_moves()[0]
    for text in (f"game: dover\n{BARE}\nmoves: {move}", f"moves: {move}\n{BARE}\ngame: dover"):
        assert outcome(text) == DOVER.play(move)


def test_captions_margins_and_remarks():
    rows = TYPED["markdown"](DOVER).split("\n")
    sheet = [f"{n},{row}" for n, row in enumerate(TYPED["commas"](DOVER).split("\n"), 1)]
    for lines in (
        [rows[0], "|:--:" * 8 + "|", *rows[1:]],
        [rows[0], "|-" * 8 + "|", *rows[1:]],
        ["sep=,", TYPED["commas"](DOVER)],
        [",A,B,C,D,E,F,G,H", *sheet],
        ["Dover", "Tableau:", BARE, "", "Can this be won?"],
    ):
        assert outcome("\n".join(lines), DOVER.rules) == DOVER


def test_a_blank_line_is_an_empty_pile_and_a_talon_may_be_wrapped_above_colons():
    text = (SAMPLES / "foundations-board.txt").read_text(encoding="utf-8")
    bare = "Freecells:\n" + re.sub("(?m)^: ?", "", text)
    assert outcome(bare, SIX) == manche.read_record(text, SIX).start
    position = manche.deal("dieppe", 2)
    bare, marked = (
        re.sub(r"((?:\w\w ){24})", r"\1\n", TYPED[form](position)) for form in ("bare", "colons")
    )
    assert "start each with a colon" in outcome(bare, position.rules)
    assert outcome(marked, position.rules) == position


def test_what_a_table_hides_is_named_and_can_be_added():
    record = played(GAMES["dieppe"], 3, 0)
    text = PRINTED["ascii"](record).replace("deal 3", "laid-out deal")
    assert 'hides 80 cards of the stock, and has no deal number. Add "stock:"' in outcome(text)
    stock = "stock: " + " ".join(map(str, record.end.stock))
    assert outcome(f"{text}\n{stock}") == outcome(f"{stock}\n{text}") == record.end
    assert "do not fit deal 4" in outcome(PRINTED["ascii"](record).replace("deal 3", "deal 4"))


def test_a_folded_pile_is_not_guessed():
    record = next(r for r in GAMES_PLAYED if max(map(len, r.end.tableau)) > 12)
    assert "is folded" in outcome(full_screen(record, Size(80, 13)), record.rules)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (BARE.replace("KD", "KX"), 'Line 2: "KX" is not a card'),
        (BARE.replace("KD", "5C"), "Line 2: There is a second 5 of clubs"),
        (BARE.replace("8S KD TS\n", ""), "Dover has 8 piles, but this board has 7 lines"),
        (BARE.replace(" KD", ""), "Dover has 24 cards, but this board has 23"),
        (TYPED["tabs"](DOVER).replace("KD", "my KD"), 'Line 2: "my" is not a card'),
        ((BARE + "\0").encode(), "not plain text"),
        ("Freecells: 4C\n" + BARE, "Line 1: No game of Manche's has free cells"),
        ("1 2 3\n" + BARE, "Line 1: Dover has 8 piles, not 3"),
        (TYPED["commas"](DOVER).replace("KD", ""), 'Line 3: "10S" has a gap above it in pile 2'),
        (PRINTED["ascii"](Record(DOVER, 41)) * 2, "A second table starts here"),
        (PRINTED["ascii"](Record(manche.deal("dieppe", 1), 1)), "This table is of Dieppe"),
        (re.sub(" +", " ", PRINTED["ascii"](played(GAMES["dover"], 41, 4))), "spaces were lost"),
        (PRINTED["ascii"](played(GAMES["dover"], 41, 4)).replace("KD", "KC"), "as in deal 41"),
        ("deal: 42\n" + BARE, "Line 1: The cards do not lie as in deal 42"),
        (BARE + "\ndeal: 42", "Line 9: The cards do not lie as in deal 42"),
        (PRINTED["ascii"](Record(DOVER, 41)) + "\nmvoes: 1-2", "reads as moves"),
        (TYPED["solvitaire"](DOVER) * 2, "A second table starts here"),
        (TYPED["solvitaire"](DOVER) + "--- Stock ---\n2H", "No game of Manche's has this part"),
    ],
    ids=range(18),
)
def test_a_fault_gets_its_cause(text, said):
    assert said in outcome(text, GAMES["dover"])


def damaged(line, chance):
    at = chance.randrange(len(line))
    return chance.choice(
        [
            line.replace(":", "").replace("=", ""),
            line.replace(":", " ="),
            line.replace(":", "：").replace("=", "："),
            f"{line[:at]}?{line[at:]}",
            f"{line[:at]}z{line[at + 1 :]}" if line[at].isalpha() else line,
        ]
    )


def same(one, other):
    """But for the name of house rules, which may be anything."""
    return (one.to_dict(), settings_of(one.rules)) == (other.to_dict(), settings_of(other.rules))


def test_one_damaged_line_gives_the_same_game_or_an_error():
    chance = random.Random(2)
    for record in GAMES_PLAYED[:12]:
        texts = [write(record.end) for write in TYPED.values()]
        texts += [PRINTED[form](record) for form in ("ascii", "words", "replay")]
        texts += [write_record(record), write_record(Record(record.end))] * 3
        for text in texts * 3:
            lines = text.split("\n")
            at = chance.choice([n for n, line in enumerate(lines) if line.strip()])
            lines[at] = damaged(lines[at], chance)
            found = outcome("\n".join(lines), record.rules)
            assert isinstance(found, str) or same(found, record.end), lines[at]


def test_spoilt_boards_raise_only_our_own_errors():
    scraps = (
        "",
        *'\n\t :,;|-.#"[]10²İ♥\x1b▲',
        " 99 ",
        "pile 3",
        "w2 ",
        "Stock 9 left",
        "x 5",
        "\n\n",
    )
    chance = random.Random(3)
    for record in GAMES_PLAYED[:6]:
        texts = [write(record.end) for write in TYPED.values()]
        for text in (texts + [write(record) for write in PRINTED.values()] * 2) * 5:
            for _ in range(chance.randint(1, 4)):
                start = chance.randrange(len(text) + 1)
                end = start + chance.choice((0, 1, 2, 8, 60, 900))
                text = text[:start] + chance.choice(scraps) + text[end:]
            assert isinstance(outcome(text, record.rules), str | manche.Position)


def test_a_layout_with_few_cards_reads_back_from_its_table():
    few = manche.read_record("game: dover\n1: 9H 3C\n2: 4D\n3:\n4:\n5:\n6:\n7:\n8:")
    assert outcome(PRINTED["ascii"](few)) == few.end


def test_solvitaires_report_of_a_deal():
    position = played(GAMES["dieppe"], 3, 0).end
    for _ in range(50):
        position = position.play("d")
    assert len(position.wastes[0]) > len(position.stock)
    report = f"Deal:\n{TYPED['solvitaire'](position)}\nSolution Type: Unsolvable\nBacktracks: 9"
    assert outcome(f"game: dieppe\n{report}") == outcome(report.expandtabs(), "dieppe") == position


@pytest.mark.parametrize("form", ["bare", "commas", "stacks", "solvitaire"])
@pytest.mark.parametrize("game", ["dover", "dover-full", "dover-classic"])
def test_the_game_that_a_board_fits_is_offered(game, form):
    text = TYPED[form](manche.deal(game, 41)).replace("Waste 1:", "w1:")
    if (game, form) == ("dover-classic", "solvitaire"):  # which has one waste
        text = json.dumps(manche.deal(game, 41).to_dict())
    with pytest.raises(OtherGameError, match="do not fit Dieppe") as refusal:
        read_text(text, on_table=GAMES["dieppe"])
    assert refusal.value.game == GAMES[game]
    assert outcome(text, "dieppe").endswith(f"give --game {game}")


def test_a_board_that_fits_no_game_keeps_its_own_fault():
    with pytest.raises(MancheError, match=r'"KX" is not a card.* Read as Dieppe, the game on the'):
        read_text(BARE.replace("KD", "KX"), on_table=GAMES["dieppe"])


def test_a_backup_is_not_taken_for_a_deal(home):
    backup = command.manche("backup", "-").out
    assert "This is a backup" in command.manche("import", "-", stdin=backup).refusal
