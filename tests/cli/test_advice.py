"""The commands that ask the solver or the coach."""

from functools import reduce

from manche import Position, deal
from support.command import manche

# Top cards only. 1-2 wins; 3-2 takes the only 4, and leaves the other 3 on the 9 for ever.
FORK = "game: dover-puzzle\n1: 9H 3C\n2: 4D\n3: 3S\n4:\n5:\n6:\n7:\n8:\n"


def test_solve_a_deal():
    answer = manche("solve", "dieppe", "--deal", 1, "--nodes", 5_000_000, "--json").json
    assert answer["verdict"] == "winnable"
    assert reduce(Position.play, answer["moves"], deal("dieppe", 1)).status == "won"


def test_a_solution_can_be_pasted_into_a_record_and_owns_up_to_the_stock():
    verdict, label, moves = manche("solve", "dieppe", "--deal", 1).out.split("\n", 2)
    assert verdict.startswith("Winnable in") and "looked at the stock" in label
    record = f"game: dieppe\ndeal: 1\nmoves: {moves}"
    assert manche("replay", "-", "--json", stdin=record).json["status"] == "won"


def test_solve_goes_on_from_a_records_last_move():
    assert manche("solve", "-", stdin=FORK) == (0, "Winnable in 1 move.\n1-2\n", "")
    answer = manche("solve", "-", "--json", stdin=FORK + "moves: 3-2").json
    assert (answer["verdict"], answer["moves"]) == ("unwinnable", []) and answer["reason"]


def test_a_spent_limit_is_unknown_and_not_an_error():
    ran = manche("solve", "dover-classic", "--deal", 1, "--nodes", 1)
    assert ran.status == 0 and ran.out.startswith("Unknown. The node limit")


def test_hint():
    answer = manche("hint", "-", "--json", stdin=FORK).json
    assert answer["moves"] == ["1-2"]
    assert manche("hint", "-", stdin=FORK).out == f"1-2  {answer['reason']}.\n"


def test_no_hint_still_has_a_reason():
    answer = manche("hint", "-", "--json", stdin=FORK + "moves: 3-2").json
    assert answer["moves"] == [] and answer["reason"]


def test_lose_review_rewind_and_win():
    lost = FORK + "moves: 3-2"
    answer = manche("review", "-", "--json", stdin=lost).json
    assert (answer["losing_move"], answer["better_move"], answer["rewind_to"]) == (1, "1-2", 0)
    shown = manche("review", "-", stdin=lost).out
    assert "lost the game" in shown and "--rewind" in shown

    manche("import", "-", stdin=manche("review", "-", "--rewind", stdin=lost).out)
    manche("play", "dover-puzzle", stdin="1-2\n")
    assert manche("stats", "--json").json["dover-puzzle"]["won"] == 1


def test_a_deal_that_was_never_winnable_has_no_rewind():
    record = "game: dover-strict\ndeal: 1"
    assert manche("review", "-", "--json", stdin=record).json["losing_move"] is None
    assert "never winnable" in manche("review", "-", "--rewind", stdin=record).refusal


def test_a_review_with_a_stock_tells_chances_mistakes_and_a_second_try():
    record = "game: dieppe\nrules: decks=1 ranks=7 piles=3\ndeal: 3\nmoves:" + " d" * 19
    answer = manche("review", "-", "--json", stdin=record).json
    worst, kept = answer["mistakes"][0], answer["retry_from"]
    assert len(answer["chances"]) == len(answer["verdicts"]) == 20
    assert set(worst) == {"move", "cost", "better", "reason", "kind", "line"}
    assert kept < worst["move"] and worst["kind"] == "early-draw"
    shown = manche("review", "-", stdin=record).out
    assert f". Move {worst['move']} [d] cut" in shown and "a rough guide" in " ".join(shown.split())
    again = manche("review", "-", "--retry", stdin=record).out
    assert again.split().count("d") == kept


def test_solve_says_whether_a_short_win_is_the_shortest():
    status, out, _ = manche("solve", "dover", "--deal", "3", "--shortest")
    assert (status, out.splitlines()[:2]) == (0, ["Winnable in 15 moves.", "No win is shorter."])
    long = ("solve", "dieppe", "--deal", "1", "--shortest", "--nodes", "100000")
    assert "A shorter win may exist." in manche(*long)[1]
    assert manche(*long, "--json").json["shortest"] is False


def test_the_command_prints_the_review_that_line_mode_does():
    manche("import", "-", stdin=(lost := FORK + "moves: 3-2"))
    *printed, _ = manche("review", "-", stdin=lost).out.splitlines()
    assert " ".join(" ".join(printed).split()) in " ".join(
        manche("play", stdin="review").out.split()
    )
