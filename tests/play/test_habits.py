"""Your habits, practising them, and the reviews that are kept for both."""

import json
import sqlite3
from concurrent.futures import Future
from contextlib import closing
from dataclasses import replace
from itertools import permutations
from pathlib import Path

import pytest

from manche import GAMES, MancheError, read_record
from manche.coach.book import book_deals
from manche.coach.mistakes import assess
from manche.play import backups, history, history_wording, practising, reviewing, wording
from manche.play.analysis import AtOnce
from manche.play.habits import Habits
from manche.play.kept import KeptReview
from manche.play.steps import Practised, Wait
from manche.play.table import Table
from manche.store import notes
from manche.store.backup import read_backup
from manche.store.notes import Line, Note
from manche.store.reviews import Findings, Slip
from manche.store.store import Store
from manche.terminal.line.describing import describe_spot
from manche.words import say
from support.command import manche
from support.games import LOSS, SMALL_DOVER, finished, play_small_game, restart, small_record
from support.history import HASTY, drawn_out, lose

CASES = Path(__file__).parents[1] / "coach" / "games"


class Counting(AtOnce):
    def __init__(self):
        self.jobs = []

    def submit(self, function, *arguments):
        self.jobs.append(function.__name__)
        return super().submit(function, *arguments)


@pytest.fixture
def start(home):
    """Starts a table anew, with the last game on it."""

    def opened(folder=home):
        table = Table(Store(folder), Counting(), auto_play=False)
        table.resume(table.last_rules())
        return table

    return opened


@pytest.fixture(scope="module")
def backup(tmp_path_factory):
    """Of six reviewed games, in each of which the player only drew."""
    table = Table(Store(tmp_path_factory.mktemp("hasty")), AtOnce(), auto_play=False)
    lose(table, drawn_out(6))
    finished(history.measure(table, HASTY))
    return read_backup(table.store.backup()[0].encode())


@pytest.fixture
def hasty(start, backup):
    backups.restore(start(), backup)
    return start()


def told(*games):
    """Each game is its kinds, and the latest is first."""
    recent = [g if g is None else Findings(50, tuple(Slip(1, k, 0.1) for k in g)) for g in games]
    return [*map(say, history_wording.habit_paragraphs(Habits(recent)))]


DREW, BURIED = ["early-draw", "early-draw"], ["buried-card"]


def test_nothing_is_said_of_too_few_games_and_one_slip_is_no_habit():
    assert told(*[DREW] * 4) == told(None, None) == []
    assert told(DREW, *[[]] * 4) == ["No kind of mistake keeps coming back in your last 5 games."]


def test_the_commonest_kind_comes_first_with_its_tip():
    first, second = told(*[DREW, DREW + BURIED, BURIED] * 2, DREW, DREW, DREW, [])
    assert first == (
        "You drew too soon in 7 of your last 10 games. "
        "There is no clear sign yet that it is getting rarer. "
        "Tip: before you draw, play the waste card, or make a place for it."
    )
    assert second.startswith("In 4 of your last 10 games, you buried a card that had to come out.")


@pytest.mark.parametrize(
    ("now", "before", "rarer"), [(2, 8, True), (0, 4, True), (4, 7, False), (8, 2, False)]
)
def test_it_is_getting_rarer_only_when_luck_does_not_explain_it(now, before, rarer):
    [said] = told(*[DREW] * now, *[[]] * (20 - now - before), *[DREW] * before)
    assert (f"rarer: {now} of the last 10, against {before} of the 10 before." in said) == rarer


def test_the_two_parts_of_a_trend_cover_every_game():
    [said] = told(*[[]] * 21, *[DREW] * 6)
    assert "6 of your last 27" in said and "0 of the last 13, against 6 of the 14 before" in said
    # With ten clean games it is 1 of 11 against 5 of 11, which luck gives one time in 13.
    assert "no clear sign" in told(*[[]] * 10, *[DREW, []] * 6)[0]
    assert "0 of the last 11, against 6 of the 12" in told(*[[]] * 11, *[DREW, []] * 6)[0]


def test_last_games_are_an_unbroken_run():
    assert told(None, *[DREW] * 6) == ["The coach is going over your games: 1 to go."]
    assert "in 5 of your last 5 games" in told(*[DREW] * 5, None, DREW)[0]


def test_stats_reviews_what_it_must_and_only_once(start):
    lose(start(), [small_record(LOSS)] * 5)
    [figures] = manche("stats", "--json").json.values()
    assert figures["habits"] == dict.fromkeys(Habits(()).counts, 0) | {"lost-pile": 5}
    said = " ".join(manche("stats").out.split())
    assert "In 5 of your last 5 games, you gave up a pile" in said and "Accuracy, oldest" in said
    table = start()
    assert (
        finished(history.measure(table, SMALL_DOVER)).habits.commonest and table.worker.jobs == []
    )


def test_only_the_last_thirty_count(start):
    table = start()
    for _ in range(31):
        play_small_game(table, LOSS)
    restart(table)
    assert sum(manche("stats", "--json").json["small-dover"]["habits"].values()) == 30


def everything_said(reviewed):
    lines = [wording.words(step, typed=True) for step in (reviewed, *reviewed.listed_mistakes)]
    marks = [(e.mistake.cards, e.mistake.line, e.mistake.kind) for e in reviewed.listed_mistakes]
    proofs = replace(reviewed.proofs, reason=None)
    return lines, marks, reviewed.chances, reviewed.detours, reviewed.retry, proofs


@pytest.mark.parametrize("name", ["twenty-draws", "dover-114-eager", "dover-112-sleepy"])
def test_a_review_is_the_same_after_a_restart_and_takes_no_search(start, name):
    start().begin(read_record((CASES / f"{name}.txt").read_bytes()))
    first = finished(reviewing.review(start()))
    [again] = reviewing.review(table := start())
    assert table.worker.jobs == [] and everything_said(again) == everything_said(first)


def test_a_review_at_a_loss_serves_statistics_and_the_other_way_round(start):
    play_small_game(table := start(), LOSS)
    accuracy = finished(reviewing.review(table)).assessment.accuracy
    play_small_game(table, LOSS[:3])
    restart(table)
    finished(history.measure(table := start(), SMALL_DOVER))
    assert table.worker.jobs.count("sketch") == 1 and table.results()[0].accuracy == accuracy
    finished(reviewing.review(table := start(), table.results()[1].number))
    assert table.worker.jobs == ["retry_from", "prove"]


def rows(table):
    with closing(sqlite3.connect(table.store.path)) as db:
        return sorted(map(Note._make, db.execute("SELECT * FROM notes")))


def test_a_review_goes_with_the_moves_that_it_is_of(start):
    play_small_game(table := start(), LOSS)
    finished(reviewing.review(table))
    table.undo()
    assert len(finished(reviewing.review(table)).chances) == len(LOSS)
    assert [note.part for note in rows(table)] == ["mistakes", "proofs"]
    restart(table)
    finished(history.reset(table, SMALL_DOVER))
    assert rows(table) == []


def test_a_backup_is_the_same_in_any_language(start, tmp_path, request):
    def kept(folder):
        play_small_game(table := start(tmp_path / folder), LOSS)
        finished(reviewing.review(table))
        return [note.value for note in rows(table)]

    english = kept("english")
    request.getfixturevalue("made_up_language")
    assert kept("other") == english and "pile " not in "".join(english)


def spoilt(value):
    """The value with each of its parts made wrong in turn."""
    yield from (None, -1, 10**20, float("nan"), "Buy now!", "1-1", [], [[]], {})
    if isinstance(value, dict):
        yield from (value | {key: each} for key in value for each in spoilt(value[key]))
    elif isinstance(value, list):
        for n, part in enumerate(value):
            yield from ([*value[:n], each, *value[n + 1 :]] for each in spoilt(part))


def test_no_kept_review_can_do_harm(start, monkeypatch):
    play_small_game(table := start(), LOSS)
    finished(reviewing.review(table))
    sound, redone = {note.part: note for note in rows(table)}, 0
    monkeypatch.setattr(table.store, "save_note", lambda _: None)
    for part, note in sound.items():
        for value in spoilt(json.loads(note.value)):
            found = sound | {part: note._replace(value=json.dumps(value))}
            monkeypatch.setattr(table.store, "notes", lambda _, found=found: found)
            redone += not KeptReview(table.store, table.game, None).known.finished
            assert "Buy" not in str(everything_said(finished(reviewing.review(table))))
    assert redone > 300


@pytest.mark.parametrize("fault", ["damaged", "stale", "illegal"])
def test_a_bad_review_in_a_backup_is_worked_out_again_and_costs_nothing_else(
    start, backup, tmp_path, fault
):
    note, *others = backup.notes
    data = json.loads(note.value)
    data["mistakes"][0][5] = "1-1"
    line, text = Line(note.id, note.moves), json.dumps(data)
    bad = {
        "damaged": note._replace(value=text),
        "stale": Note.of(line, note.part, note.stamp + 1, note.value),
        "illegal": Note.of(line, note.part, note.stamp, text),
    }[fault]
    start(tmp_path).store.restore(backup._replace(notes=[bad, *others]))
    found = read_backup(start(tmp_path).store.backup()[0].encode())
    assert backups.restore(table := start(), found).damaged == 0
    for past in (table := start()).results():
        finished(reviewing.mistake(table, 1, past.number))
    assert table.worker.jobs.count("sketch") == 1 and table.saves.take_notices() == []
    assert rows(table) == sorted(backup.notes)


def test_going_over_past_games_waits_for_a_hint(open_table, start):
    lose(start(), drawn_out(1))
    (table := open_table()).resume(HASTY)
    table.worker.submit = lambda *_: Future()
    hint = table.analysis.ask(print)
    flow = history.measure(table, HASTY)
    assert [next(flow).habits.to_go, next(flow)] == [1, Wait("review", hint)]


@pytest.mark.parametrize(("kind", "named"), [("lost-pile", ["lost-pile"]), ("none", [])])
def test_a_planted_habit_is_told_and_the_coach_has_none(kind, named, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    from planted import planted_game

    games = [planted_game(GAMES["dover"], deal, kind) for deal in book_deals(GAMES["dover"])[:6]]
    found = Habits([Findings.of(assess(game)) for game in games])
    assert found.games and [habit.kind for habit in found.commonest] == named


def answer(table, puzzle, right):
    listed = puzzle.listed
    move = listed.mistake.better if right else listed.played
    tried = practising.attempt(table, listed.number, puzzle.source.number, lambda _: move)
    assert finished(tried).judgement.good == right


def practise(table, *tries):
    """One round, with the first tries of each puzzle. Gives what was set, and the score."""
    step, posed = finished(practising.practise(table, HASTY, "early-draw")), []
    while not isinstance(step, Practised):
        assert (step.listed.mistake.kind, step.number) == ("early-draw", len(posed) + 1)
        for right in tries[len(posed)] if len(posed) < len(tries) else [True]:
            if right == "look":
                practising.see_answer(table, step.listed.number, step.source.number)
            else:
                answer(table, step, right)
        posed.append((step.source.id, step.listed.mistake.move, step.again))
        done = step.listed.number, step.source.number
        step = finished(practising.next_puzzle(table, *done))
        assert finished(practising.next_puzzle(table, *done)) == step  # a double click
    return posed, wording.words(step)


def test_practice_brings_back_what_was_missed_on_any_device(hasty, start, tmp_path):
    before = hasty.results(), hasty.game.revision
    first, score = practise(hasty, [True], [False, True], ["look", True])
    assert score == (
        "You solved 3 of 5 puzzles at the first try. The 2 that you missed will come back."
    )
    assert "sketch" not in hasty.worker.jobs and before == (hasty.results(), hasty.game.revision)
    backups.restore(start(tmp_path), read_backup(hasty.store.backup()[0].encode()))
    second, score = practise(other := start(tmp_path))
    assert second[:2] == [(game, move, True) for game, move, _ in first[1:3]]
    assert second[2] not in first and score == "You solved 5 of 5 puzzles at the first try."
    backups.restore(hasty, read_backup(other.store.backup()[0].encode()))
    assert not any(again for *_, again in practise(hasty)[0])


def test_a_puzzle_that_was_skipped_or_left_is_not_missed(hasty):
    first, score = practise(hasty, [], ["look"], [], [True, "look"], [])
    assert score.endswith(
        "1 of 5 puzzles at the first try. The one that you missed will come back."
    )
    finished(practising.practise(hasty, HASTY, "early-draw"))
    assert [each for each in practise(hasty)[0] if each[2]] == [(*first[1][:2], True)]


def test_a_missed_puzzle_outlasts_the_recent_games(hasty, monkeypatch):
    [missed, *_], _ = practise(hasty, [False])
    monkeypatch.setattr(history, "MEASURED_GAMES", 0)
    assert practise(hasty)[0] == [(*missed[:2], True)]
    with pytest.raises(MancheError, match="no mistake of that kind"):
        practise(hasty)


def test_notes_merge_the_same_in_any_order(start, backup, tmp_path):
    line = Line(*backup.notes[0][:2])
    tries = (5, notes.SOLVED), (7, notes.MISSED), (7, notes.SOLVED)
    sides = [
        backup._replace(notes=[*backup.notes[n : n + 4], Note.of(line, "puzzle 1", *each)])
        for n, each in enumerate(tries)
    ]
    expected = sorted([*backup.notes, Note.of(line, "puzzle 1", *tries[2])])
    for n, order in enumerate(permutations(sides)):
        table = start(tmp_path / str(n))
        for side in (*order, order[0]):
            table.store.restore(side)
        assert rows(table) == expected


def test_line_mode_names_the_habit_and_sets_its_puzzles(hasty):
    said = manche("play", "--plain", stdin="stats\npractise 2\npractise\nd\n" + "answer\n" * 5).out
    said = " ".join(said.split())
    assert "You drew too soon in 6 of your last 6 games." in said and "Type practise 1" in said
    assert "There is only one habit." in said and "Puzzle 5 of 5" in said
    assert "You solved 0 of 5 puzzles" in said and said.count("Back to the game") == 1


def in_a_puzzle(*lines):
    """What line mode says after it has set the first puzzle."""
    said = manche("play", "--plain", stdin="\n".join(["practise", *lines, ""])).out
    return " ".join(said.split()).split("or stop.", 1)[1]


def test_line_mode_describes_the_puzzle_and_leaves_the_game_alone(hasty, start):
    hasty.play("d")
    puzzle = finished(practising.practise(hasty, HASTY, "early-draw")).listed.position
    refused = "hint", "can I win", "show me", "undo", "redo", "restart", "pause", "set chances"
    said = in_a_puzzle("table", "describe", "pile 2", "unseen", *refused, "skip", "d")
    assert said.count("Puzzle 1 of 5") == said.count(say(describe_spot(puzzle, "2"))) == 2
    assert f"Not yet seen: {len(puzzle.stock)} card" in said and "Puzzle 2 of 5" in said
    assert said.count("not part of the puzzle") == len(refused) and "have left" not in said
    assert (start().game.revision, start().game.helped) == (hasty.game.revision, False)


@pytest.mark.parametrize("command", ["new 7", "mistake", "step", "review", "lesson dover"])
def test_a_command_that_leaves_a_puzzle_says_so(hasty, command):
    assert in_a_puzzle(command).count("You have left the puzzle.") == 1
