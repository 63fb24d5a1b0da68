import os
import sys
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from manche import MancheError
from manche.play.thinker import Thinker
from support import jobs
from support.command import PATIENCE, wait_until


@pytest.fixture
def thinker(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(jobs.__file__).parents[1]), prepend=os.pathsep)
    with closing(Thinker()) as thinker:
        yield thinker


def worker_of(thinker):
    return thinker.submit(jobs.process_id).result(PATIENCE)


def test_one_worker_starts_on_first_use_and_ends_on_closing(thinker, tmp_path):
    assert thinker.process_id is None
    worker = worker_of(thinker)
    assert os.getpid() != worker == worker_of(thinker)
    pending = thinker.submit(jobs.until_cancelled, tmp_path)
    thinker.close()
    assert pending.cancelled()
    wait_until(lambda: not psutil.pid_exists(worker))


def test_a_long_job_holds_up_no_other_and_stops_when_cancelled(thinker, tmp_path):
    long_job = thinker.submit(jobs.until_cancelled, tmp_path)
    wait_until((tmp_path / "started").exists)
    worker = worker_of(thinker)
    assert long_job.cancel()
    wait_until((tmp_path / "stopped").exists)
    assert worker_of(thinker) == worker


def test_a_worker_that_is_killed_while_idle_is_replaced(thinker):
    worker = worker_of(thinker)
    psutil.Process(worker).kill()
    assert worker_of(thinker) != worker


def test_a_job_outlives_its_worker(thinker, tmp_path):
    assert thinker.submit(jobs.die_once, tmp_path).result(PATIENCE) == "second time"


@pytest.mark.parametrize(
    ("job", "message"),
    [
        (jobs.die, "stopped unexpectedly"),
        (jobs.refuse, "^No$"),
        (jobs.crash, "The solver failed: ZeroDivisionError"),
        (jobs.answer_what_cannot_be_sent, "The solver failed"),
    ],
)
def test_a_job_fails_with_our_own_error_and_the_next_one_works(thinker, job, message):
    with pytest.raises(MancheError, match=message):
        thinker.submit(job).result(PATIENCE)
    assert worker_of(thinker)


def test_a_worker_that_cannot_start_is_an_error(thinker, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    with pytest.raises(MancheError, match="could not be started"):
        worker_of(thinker)


def test_a_module_in_the_current_folder_is_not_run(thinker, monkeypatch, tmp_path):
    (tmp_path / "random.py").write_text("raise SystemExit", encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    assert worker_of(thinker)
