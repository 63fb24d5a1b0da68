"""This checkout's solver beside an earlier release's, in one run, on one core.

    python benchmarks/releases.py GIT_REVISION [--solvitaire PATH]

Each is installed afresh, as a user would. They take turns at short runs of the same deals, and are
charged and limited in processor time, so that a busy machine slows both alike. It fails if any two
verdicts contradict each other. Needs git and a Unix system.
"""

import argparse
import dataclasses
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from solvitaire import FIRST_DEAL, STREAMLINERS, THIRTYSIX, Score, require_agreement, run_solvitaire

import manche

ROOT = Path(__file__).resolve().parents[1]
TURNS = 10
SOLVITAIRE_DEALS = 100  # it takes most of a second over each
# A game, how many deals of it, and the seconds for each.
TRIALS = (
    (manche.GAMES["dieppe"], 20_000, 1),
    (manche.GAMES["dover-classic"], 2_000, 2),
    (manche.GAMES["dover"], 10_000, 1),
    (THIRTYSIX, 10_000, 1),
)
# Each installation runs this, so it keeps to the public interface.
SOLVING = """
import json, sys, time, manche
time.monotonic = time.process_time  # the clock of the time limit
fields, first, last, seconds = json.loads(sys.argv[1])
rules, verdicts, spent = manche.Rules(**fields), [], 0
manche.solve(manche.deal("dieppe", 1))
for number in range(first, last):
    position = manche.deal(rules, number)
    began = time.process_time()
    verdicts.append(manche.solve(position, seconds=seconds).verdict)
    spent += time.process_time() - began
print(json.dumps([verdicts, spent]))
"""


def install(source: Path, folder: Path) -> None:
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin" / "python", "install", "--quiet"]
    subprocess.run([*pip, "--constraint", source / "constraints.txt", source], check=True)


def megabytes(folder: Path) -> float:
    return sum(path.lstat().st_blocks for path in folder.rglob("*")) * 512 / 2**20


def wall_seconds(folder: Path, command: str) -> float:
    began = time.perf_counter()
    words = [folder / "bin" / "manche", command, "dieppe", "--deal", "1"]
    subprocess.run(words, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - began


def report_start(name: str, folder: Path) -> None:
    size = megabytes(folder)
    first = wall_seconds(folder, "solve")
    pairs = [(wall_seconds(folder, "solve"), wall_seconds(folder, "deal")) for _ in range(9)]
    later, dealing = map(statistics.median, zip(*pairs, strict=True))
    print(
        f"{name}: {size:.0f} MB. `manche deal` takes {dealing:.2f} s. `manche solve` takes "
        f"{first:.2f} s at first ({first / dealing:.1f} times that), then {later:.2f} s"
    )


def take_turns(
    folders: dict[str, Path], rules: manche.Rules, deals: int, seconds: float
) -> list[Score]:
    scores, share = [Score(name, [], 0) for name in folders], deals // TURNS
    for first in range(FIRST_DEAL, FIRST_DEAL + share * TURNS, share):
        task = json.dumps([dataclasses.asdict(rules), first, first + share, seconds])
        for score in scores:
            python = folders[score.name] / "bin" / "python"
            verdicts, spent = json.loads(subprocess.check_output([python, "-c", SOLVING, task]))
            score.verdicts += verdicts
            score.seconds += spent
    return scores


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("revision")
    parser.add_argument("--solvitaire", type=Path, help="its program, to join in where it can")
    parser.add_argument("--scale", type=float, default=1, help="times the usual number of deals")
    arguments = parser.parse_args()
    os.environ.pop("PYTHONPATH", None)
    with tempfile.TemporaryDirectory() as scratch:
        earlier = Path(scratch, "source")
        subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, earlier], check=True)
        subprocess.run(["git", "checkout", "--quiet", arguments.revision], cwd=earlier, check=True)
        folders = {"this checkout": Path(scratch, "new"), arguments.revision: Path(scratch, "old")}
        for (name, folder), source in zip(folders.items(), (ROOT, earlier), strict=True):
            install(source, folder)
            report_start(name, folder)
        for rules, deals, seconds in TRIALS:
            ours, *others = take_turns(folders, rules, int(deals * arguments.scale), seconds)
            if arguments.solvitaire and rules in STREAMLINERS:
                numbers = range(FIRST_DEAL, FIRST_DEAL + int(SOLVITAIRE_DEALS * arguments.scale))
                positions = [manche.deal(rules, number) for number in numbers]
                for setting in STREAMLINERS[rules]:
                    others.append(run_solvitaire(arguments.solvitaire, positions, setting, seconds))
            print(f"{rules.title}, at {seconds} s a deal\n{ours}")
            for other in others:
                require_agreement(ours, other, FIRST_DEAL)
                ratio = f", a ratio of {ours.rate / other.rate:,.2f}" if other.decided else ""
                print(f"{other}{ratio}", flush=True)


if __name__ == "__main__":
    main()
