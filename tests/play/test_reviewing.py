"""What a review says as a whole, and as it arrives."""

import re
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest

from manche import GAMES, Record, deal, read_record, review, solve
from manche.coach.book import par_of
from manche.coach.graph import graph
from manche.coach.mistakes import Assessment, Judgement, assess
from manche.coach.proofs import prove
from manche.engine.moves import Move
from manche.play import coaching, practising, review_wording, reviewing, wording
from manche.play.analysis import answered
from manche.play.steps import Ended, Reviewed, Tried, Wait
from manche.store.statistics import Result
from manche.terminal.graph import mistake_row
from support.games import LOSS, begin, finished, open_record, play_small_game

CASES = Path(__file__).parents[1] / "coach" / "games"


def case(name):
    return read_record((CASES / f"{name}.txt").read_bytes())


def test_mistakes_arrive_in_their_places_with_figures_that_agree(open_table):
    open_record(table := open_table(), case("dieppe-88-lost"))
    parts = []
    for step in reviewing.review(table):
        step.future.result() if isinstance(step, Wait) else parts.append(step)
    assert not parts[0].chances and parts[1].chances and not parts[1].listed_mistakes
    for sooner, later in pairwise(parts):
        shown = [(e.number, review_wording.mistake_label(e)) for e in sooner.listed_mistakes]
        still = [(e.number, review_wording.mistake_label(e)) for e in later.listed_mistakes]
        assert still[: len(shown)] == shown

    whole = parts[-1]
    count = len(whole.listed_mistakes)
    assert count > 1 and review_wording.summary(whole).startswith(f"{count} mistakes. ")
    assert sorted(mistake_row(whole, 14).split()) == [str(n + 1) for n in range(count)]
    for listed in whole.listed_mistakes:
        said = wording.words(listed)
        if listed.position.stock:
            before, left, *lucky = re.findall(r"(?:over |under )?\d+%", said)
            assert f"Chance: {before}." in review_wording.note(whole, listed.before)
            if whole.positions[listed.mistake.move].stock:
                on_the_graph = review_wording.note(whole, listed.mistake.move)
                assert f"Chance: {(lucky or [left])[0]}." in on_the_graph
    unseen = [at for at, position in enumerate(whole.positions) if position.stock]
    assert not any(": 100%" in review_wording.note(whole, at) for at in unseen)
    assert "over 99%" in review_wording.note(whole, 0)
    assert whole.proofs.last_winnable >= whole.retry
    beaten = [at for at in unseen if "better line than the hints" in review_wording.note(whole, at)]
    assert beaten and all(whole.chances[at] > whole.chances[at - 1] for at in beaten)


def test_a_mistake_that_is_made_again_much_later_is_named_again():
    assert {146, 161} <= {mistake.move for mistake in assess(case("dieppe-104-eager")).mistakes}


def test_a_position_that_the_hints_win_from_is_known_to_be_winnable():
    record = case("dieppe-38-lost")
    assert prove(record).last_winnable < 18 <= prove(record, retry=18).last_winnable


@pytest.fixture(scope="module")
def only_draws():
    text = "game: dieppe\nrules: decks=1 ranks=7 piles=3\ndeal: 3\nmoves:" + " d" * 19
    return reviewing.whole_review(read_record(text))


def test_a_difference_of_chances_is_told_in_points(only_draws):
    listed = only_draws.listed_mistakes[0]
    tried = Tried(listed, listed.mistake.better, Judgement(0.32, good=False))
    assert wording.words(tried).endswith(" cuts your chance by 32 points. Try another.")
    label = review_wording.mistake_label(listed)
    assert re.fullmatch(rf"Move {listed.mistake.move}: -\d+ points", label)
    assert "Accuracy 90, luck +139<" in graph([1.0], [], ["winnable"], 90, 1.39)


@pytest.mark.parametrize(
    ("luck", "said"),
    [(0.5, "Even so, over the whole game the draws were kind."), (-0.5, "Over the game, the")],
)
def test_the_luck_of_a_game_does_not_gainsay_that_of_its_worst_draw(only_draws, luck, said):
    found = only_draws.assessment
    worst = replace(found.mistakes[0], played_chance=0.5, luck=-0.4)
    chances = (0.1,) * len(found.chances)
    found = replace(found, chances=chances, mistakes=(worst,), luck=luck)
    told = wording.words(replace(only_draws, assessment=found))
    assert f"The luck of the draw then took it to 10%. {said}" in told


def test_what_luck_and_the_mistakes_leave_unexplained_is_told(only_draws):
    def remarks(luck, mistakes=()):
        found = replace(only_draws.assessment, chances=(0.9,) * 19 + (0,), mistakes=mistakes)
        return review_wording.remarks(replace(only_draws, assessment=replace(found, luck=luck)))

    assert "slips" not in remarks(-0.9)
    assert "Small slips cost about 60 points in all." in remarks(-0.32)
    worst = replace(only_draws.assessment.mistakes[0], better_chance=0.9, played_chance=0.5)
    assert "Other slips cost about 20 points in all." in remarks(-0.32, (worst,))


def test_a_puzzle_move_that_changes_nothing_is_told_so(open_table, monkeypatch, only_draws):
    record, listed = only_draws.record, only_draws.listed_mistakes[0]
    cards = sum(listed.position.tableau, ())
    listed = replace(
        listed,
        position=replace(listed.position, tableau=(cards[:1], cards[1:], ())),
    )
    monkeypatch.setattr(reviewing, "_numbered", lambda *_: listed)
    open_record(table := open_table(), record)
    tried = finished(practising.attempt(table, 1, None, lambda _: "1-3"))
    assert (tried.move, wording.words(tried)) == (
        Move("1", "3"),
        "That changes nothing. Try another.",
    )


@pytest.mark.parametrize("name", ["dover-114-eager", "dover-106-sleepy"])
def test_a_lost_dover_game_names_one_better_move(name):
    whole, public = reviewing.whole_review(case(name)), review(case(name))
    [listed], [mistake] = whole.listed_mistakes, public.mistakes
    said = f"{wording.words(whole, typed=True)} {wording.words(listed, typed=True)}"
    assert re.findall(r"\[(.+?)\]", said) == [str(listed.played), str(mistake.better)]
    assert "lost" not in said.partition("Better: ")[2] and public.better_move == mistake.better


def test_a_winner_is_told_where_the_moves_went():
    whole = reviewing.whole_review(case("dover-112-sleepy"))
    said = review_wording.summary(whole)
    assert said.startswith("The game was won in 43 moves, and par is 16. The longest detour")
    assert 0 < sum(detour.wasted for detour in whole.detours) <= 43 - 16
    for detour in whole.detours:
        assert f"(adding {detour.wasted} moves)" in said
        assert f"{detour.wasted} moves longer" in review_wording.note(whole, detour.first)


def test_a_deal_that_could_never_be_won_has_no_detours():
    position, moves = deal("dover-full", 5), []
    for _ in range(30):
        moves.append(position.legal_moves()[-1])
        position = position.play(moves[-1])
    whole = reviewing.whole_review(Record(deal("dover-full", 5), 5, moves))
    assert max(each.wasted for each in whole.assessment.detours) > 1 and not whole.detours


def test_a_long_win_of_dieppe_is_told_how_many_moves_were_not_forced():
    start = deal("dieppe", 356)
    record = Record(start, 356, solve(start, nodes=10**6).moves)
    whole = Reviewed(record, None, Assessment((), (), 0.0, 90.0, (), None))
    free = len(record.moves) - 104 - 80
    assert f"it took {free} moves where par takes {231 - 184}." in review_wording.summary(whole)


@pytest.mark.parametrize("shown", [False, True])
def test_par_is_not_beaten_with_the_solvers_help(open_table, shown):
    begin(table := open_table(), GAMES["dieppe"], 356)
    table.mark_helped(shown=shown)
    won = Result("", GAMES["dieppe"], 356, "won", True, 0, 1.0, 1.0, shown=table.game.shown)
    said = wording.par(Ended(table.game, won, par=par_of(GAMES["dieppe"], 356)))
    assert ("you have beaten it" in said) != shown


def test_a_hint_that_finds_the_game_lost_offers_the_review(open_table):
    play_small_game(table := open_table(), LOSS[:2])
    assert table.game.state == "playing" and not table.game.doomed
    assert finished(coaching.hint(table)).offers == ("review",)


def test_the_meter_is_never_sure_while_cards_are_unseen(open_table, monkeypatch):
    begin(table := open_table(), GAMES["dieppe"], 1)
    table.change_settings({"meter": True})
    monkeypatch.setattr(table.worker, "submit", lambda *_: answered(1.0))
    assert "over 99%" in wording.words(finished(coaching.meter(table)))


def test_a_loss_by_blind_drawing_is_not_blamed_on_luck():
    record = case("dieppe-105-hasty")
    found = Assessment((1.0,) * len(record.moves) + (0.0,), (), -0.9, 72, (), None)
    reviewed = Reviewed(record, None, found)
    assert review_wording.remarks(reviewed) == (
        "You drew 32 times when the waste card could have been played. "
        "Tip: before you draw, play the waste card, or make a place for it."
    )
    assert review_wording.scores(reviewed) == {"Accuracy": "72"}
    early = replace(reviewed, record=replace(record, moves=record.moves[:40]))
    for sound in early, replace(reviewed, assessment=replace(found, accuracy=100)):
        assert review_wording.remarks(sound) == "Over the game, the draws were unkind."
