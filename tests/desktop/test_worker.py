import os
import sys
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from manche import MancheError
from manche.desktop.worker import ProcessWorker
from support import jobs
from support.command import PATIENCE, wait_until


@pytest.fixture
def worker(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(jobs.__file__).parents[1]), prepend=os.pathsep)
    with closing(ProcessWorker()) as worker:
        yield worker


def process_of(worker):
    return worker.submit(jobs.process_id).result(PATIENCE)


def test_one_worker_starts_on_first_use_and_ends_on_closing(worker, tmp_path):
    assert worker._process is None
    first = process_of(worker)
    assert os.getpid() != first == process_of(worker)
    pending = worker.submit(jobs.until_cancelled, tmp_path)
    worker.close()
    assert pending.cancelled()
    wait_until(lambda: not psutil.pid_exists(first))


def test_a_long_job_holds_up_no_other_and_stops_when_cancelled(worker, tmp_path):
    long_job = worker.submit(jobs.until_cancelled, tmp_path)
    wait_until((tmp_path / "started").exists)
    first = process_of(worker)
    assert long_job.cancel()
    wait_until((tmp_path / "stopped").exists)
    assert process_of(worker) == first


def test_a_worker_that_is_killed_while_idle_is_replaced(worker):
    first = process_of(worker)
    psutil.Process(first).kill()
    assert process_of(worker) != first


def test_a_job_outlives_its_worker(worker, tmp_path):
    assert worker.submit(jobs.die_once, tmp_path).result(PATIENCE) == "second time"


@pytest.mark.parametrize(
    ("job", "message"),
    [
        (jobs.die, "stopped unexpectedly"),
        (jobs.refuse, "^No$"),
        (jobs.crash, "The solver failed: ZeroDivisionError"),
        (jobs.answer_what_cannot_be_sent, "The solver failed"),
    ],
)
def test_a_job_fails_with_our_own_error_and_the_next_one_works(worker, job, message):
    with pytest.raises(MancheError, match=message):
        worker.submit(job).result(PATIENCE)
    assert process_of(worker)


def test_a_worker_that_cannot_start_is_an_error(worker, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    with pytest.raises(MancheError, match="could not be started"):
        process_of(worker)


def test_a_module_in_the_current_folder_is_not_run(worker, monkeypatch, tmp_path):
    (tmp_path / "random.py").write_text("raise SystemExit", encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    assert process_of(worker)
