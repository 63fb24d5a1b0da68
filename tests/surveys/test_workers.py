"""Surveys over real processes, some of which are stopped midway."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, closing, suppress

import psutil
import pytest

import manche as api
from manche import GAMES, MancheError
from manche.surveys.running import Survey
from manche.surveys.task import Task
from manche.surveys.workers import local_workers
from support.command import COMMAND, PATIENCE, manche, start, wait_until

ENDLESS = f"1-{10**20 - 1}"
# A batch is at most as large as all before it, so this many take a few dozen batches.
DEALS = 150_000


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.jsonl"


@pytest.fixture
def own():
    """Takes charge of a process, so that it is gone when the test ends."""
    with ExitStack() as stack:

        def take(process):
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        yield take


@pytest.fixture
def under_way(own, out):
    """Starts a survey, and returns once it has written something."""

    def begin(deals, *flags):
        arguments = ("survey", "dover-puzzle", "--deals", deals, "--seconds", 60, "--json")
        survey = own(start(*arguments, "--out", out, *flags, start_new_session=True))
        wait_until(lambda: survey.poll() is not None or (out.exists() and out.stat().st_size))
        assert survey.poll() is None, survey.communicate()
        return survey

    return begin


def assert_complete(survey, out):
    printed, err = survey.communicate(timeout=PATIENCE)
    assert (survey.returncode, err) == (0, b"")
    alone = f"survey dover-puzzle --deals 1-{DEALS} --seconds 60 --jobs 1 --json"
    assert json.loads(printed) == manche(*alone.split()).json
    numbers = [int(line.split(b'"')[3]) for line in out.read_bytes().splitlines()]
    assert sorted(numbers) == list(range(1, DEALS + 1))


def workers_of(survey):
    """Those of its processes that take batches. The others clear up after them."""
    workers = []
    for child in psutil.Process(survey.pid).children():
        with suppress(psutil.NoSuchProcess):
            workers += [child] if "popen_loky" in " ".join(child.cmdline()) else []
    return workers


def is_gone(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def test_a_killed_worker_is_replaced(under_way, out):
    survey = under_way(f"1-{DEALS}", "--jobs", 2)
    workers_of(survey)[0].kill()
    assert_complete(survey, out)


def test_a_killed_survey_leaves_no_worker_and_resumes(under_way, out):
    survey = under_way(f"1-{DEALS}", "--jobs", 2)
    assert len(workers_of(survey)) == 2
    workers = psutil.Process(survey.pid).children(recursive=True)
    survey.kill()
    wait_until(lambda: all(map(is_gone, workers)))
    assert out.read_bytes().count(b"\n") < DEALS
    assert_complete(under_way(f"1-{DEALS}", "--jobs", 2), out)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX process groups")
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c(under_way, jobs):
    survey = under_way(ENDLESS, "--jobs", jobs)
    workers = psutil.Process(survey.pid).children()
    os.killpg(survey.pid, signal.SIGINT)  # as a terminal does
    printed, err = survey.communicate(timeout=PATIENCE)
    assert (survey.returncode, printed) == (130, b"")
    assert err.startswith(b"Stopped after") and err.count(b"\n") == 1
    wait_until(lambda: all(map(is_gone, workers)))


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX process groups")
def test_workers_are_deaf_to_ctrl_c_from_their_first_moment(own):
    survey = own(start("survey", "dover-puzzle", "--deals", "1-50", "--jobs", 2))
    interrupted = set()

    def interrupt_the_workers():
        with suppress(psutil.NoSuchProcess):
            for worker in workers_of(survey):
                worker.send_signal(signal.SIGINT)
                interrupted.add(worker.pid)
        return survey.poll() is not None

    wait_until(interrupt_the_workers)
    assert (survey.returncode, survey.stderr.read(), len(interrupted)) == (0, b"", 2)


class Fatal(Task):
    """Ends the worker that receives it."""

    def __reduce__(self):
        return os._exit, (1,)


def test_a_batch_that_kills_its_second_worker_too_ends_the_survey():
    with closing(local_workers(2)) as workers:
        with pytest.raises(MancheError, match="stopped unexpectedly"):
            Survey(Fatal(GAMES["dover"]), [range(1, 2)]).run(workers)
        after = Survey(Task(GAMES["dover"]), [range(1, 5)])
        after.run(workers)
    assert after.tally.deals == 4


def test_workers_run_no_file_from_the_current_folder(tmp_path):
    (tmp_path / "random.py").write_text("raise SystemExit('my own random.py')", encoding="utf-8")
    command = [sys.executable, "-P", *COMMAND[1:], "survey", "dover", "--deals", "1-4", "--jobs=2"]
    ran = subprocess.run(command, cwd=tmp_path, capture_output=True, timeout=PATIENCE)
    assert (ran.returncode, ran.stderr) == (0, b"")


@pytest.fixture
def cluster(own, tmp_path):
    """A Dask scheduler and two workers on loopback: their address, then the three processes."""
    distributed = pytest.importorskip("distributed")
    file = tmp_path / "scheduler.json"

    def dask(module, *flags):
        command = [sys.executable, "-m", f"distributed.cli.{module}", "--scheduler-file", file]
        command += ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        return own(subprocess.Popen([*command, *flags], stderr=subprocess.DEVNULL, cwd=tmp_path))

    scheduler = dask("dask_scheduler", "--port", "0")
    workers = [dask("dask_worker", "--nthreads", "1", "--no-nanny") for _ in range(2)]
    with distributed.Client(scheduler_file=file, timeout=PATIENCE) as client:
        client.wait_for_workers(2, timeout=PATIENCE)
        address = client.scheduler.address
    return address, scheduler, *workers


def test_a_cluster_survives_a_killed_worker_and_reports_a_lost_scheduler(cluster, under_way, out):
    address, scheduler, worker, _ = cluster
    survey = under_way(f"1-{DEALS}", "--scheduler", address)
    worker.kill()
    assert out.read_bytes().count(b"\n") < DEALS
    assert_complete(survey, out)

    def draw(view):
        return "d" if view.unseen else time.sleep(PATIENCE)

    (row,) = api.survey("dieppe", [1], draw, seconds=3, scheduler=address).rows
    assert row["moves"] > 0 and row["cause"].startswith("Ran out of time")

    out.unlink()
    survey = under_way(ENDLESS, "--scheduler", address)
    scheduler.kill()
    _, err = survey.communicate(timeout=PATIENCE)
    assert (survey.returncode, err) == (2, b"manche: The Dask scheduler was lost.\n")


def test_a_cluster_or_its_client_is_used_and_left_open():
    distributed = pytest.importorskip("distributed")

    def winnable(scheduler):
        rows = api.survey("dover", range(1, 6), nodes=100_000, scheduler=scheduler).rows
        return [row["deal"] for row in rows if row["verdict"] == "winnable"]

    options = {"host": "127.0.0.1", "protocol": "tcp://", "processes": False}
    options |= dict.fromkeys(("dashboard_address", "worker_dashboard_address"), "127.0.0.1:0")
    with (
        distributed.LocalCluster(n_workers=1, threads_per_worker=1, **options) as cluster,
        distributed.Client(cluster) as client,
    ):
        assert winnable(cluster) == winnable(client) == ["3", "4"]
        assert client.submit(abs, -1).result(PATIENCE) == 1
    for closed in (cluster, client):
        with pytest.raises(MancheError, match="is closed"):
            winnable(closed)


def test_an_unreachable_scheduler(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr("manche.surveys.cluster._CONNECT_SECONDS", 0.2)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        ran = manche("survey", "dover", "--deals", "1-2", "--scheduler", address)
    assert f'No Dask scheduler could be reached at "{address}"' in ran.refusal


def test_a_malformed_address_gets_one_line(own):
    pytest.importorskip("distributed")
    survey = own(start("survey", "dover", "--deals", "1-2", "--scheduler", "127.0.0.1"))
    _, err = survey.communicate(timeout=PATIENCE)
    assert (survey.returncode, err.count(b"\n")) == (2, 1) and b"tcp://" in err


def test_dask_is_an_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    ran = manche("survey", "dover", "--deals", "1-2", "--scheduler", "unused")
    assert "manche[cluster]" in ran.refusal
