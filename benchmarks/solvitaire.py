"""Manche against Solvitaire, on the same deals, in one run, on one core.

    python benchmarks/solvitaire.py PATH_TO_SOLVITAIRE --deals 200

Solvitaire runs under each of its best known settings, and the ratio is against the best of them.
Both solvers are charged processor time, and limited by it, so a busy machine costs neither a deal.
Manche's time includes the engine's replay of every win, and Solvitaire's excludes the cost of
starting its process. Needs a Unix system.
"""

import argparse
import json
import resource
import signal
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import manche
from manche.records.solvitaire import write_deal

FIRST_DEAL = 7_000_001
THIRTYSIX = manche.Rules(name="thirtysix", decks=1, piles=6, pile_depth=6)
STREAMLINERS = {manche.GAMES["dieppe"]: ["both"], THIRTYSIX: ["none", "smart-solvability"]}


@dataclass
class Score:
    name: str
    verdicts: list[str]
    seconds: float

    @property
    def decided(self) -> int:
        return sum(verdict != "unknown" for verdict in self.verdicts)

    @property
    def rate(self) -> float:
        return self.decided / self.seconds

    def __str__(self) -> str:
        return (
            f"  {self.name:30} {self.decided:5} of {len(self.verdicts)} decided in "
            f"{self.seconds:8.2f} s: {self.rate:8.2f} a second"
        )


def require_agreement(one: Score, other: Score, first: int) -> None:
    for number, pair in enumerate(zip(one.verdicts, other.verdicts, strict=False), first):
        if set(pair) == {"winnable", "unwinnable"}:
            raise SystemExit(f"{one.name} and {other.name} contradict each other on deal {number}")


def solvitaire_rules(rules: manche.Rules) -> str:
    tableau = {
        "count": rules.piles,
        "build policy": "any-suit",
        "spaces policy": "any",
        "move built group": "partial-if-card-above-buildable",
    }
    stock = rules.pack_size - rules.piles * rules.pile_depth
    return json.dumps(
        {
            "tableau piles": tableau,
            "stock": {"size": stock, "deal count": 1, "redeal": False},
            "two decks": rules.decks == 2,
        }
    )


def charged(command: list[str], limit: float) -> tuple[str, float]:
    """What it printed before it ended or reached the limit, and the time that it took."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    run = subprocess.run(
        command,
        capture_output=True,
        text=True,
        preexec_fn=lambda: signal.setitimer(signal.ITIMER_PROF, limit),
    )
    if run.returncode != -signal.SIGPROF:
        run.check_returncode()
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return run.stdout, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def run_solvitaire(
    binary: Path, positions: list[manche.Position], streamliners: str, limit: float
) -> Score:
    score = Score(f"Solvitaire, {streamliners}", [], 0)
    starting = min(charged([str(binary), "--version"], 1)[1] for _ in range(5))
    with tempfile.TemporaryDirectory() as folder:
        rules, deal = Path(folder, "rules.json"), Path(folder, "deal.json")
        rules.write_text(solvitaire_rules(positions[0].rules), encoding="utf-8")
        command = [str(binary), "--custom-rules", str(rules), "--classify"]
        command += ["--streamliners", streamliners, str(deal)]
        for position in positions:
            deal.write_text(write_deal(position), encoding="utf-8")
            output, seconds = charged(command, starting + limit)
            word = output.split(",")[-1].strip()
            # With both streamliners it may miss a win, so only its wins count.
            lost = word == "unsolvable" and streamliners != "both"
            score.verdicts.append(
                "winnable" if word == "solved" else "unwinnable" if lost else "unknown"
            )
            score.seconds += seconds - starting
    return score


def run_manche(positions: list[manche.Position], limit: float) -> Score:
    began = time.process_time()
    verdicts = [manche.solve(position, seconds=limit).verdict for position in positions]
    return Score("Manche", verdicts, time.process_time() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("solvitaire", type=Path)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--first", type=int, default=FIRST_DEAL)
    parser.add_argument("--seconds", type=float, default=1)
    arguments = parser.parse_args()
    time.monotonic = time.process_time  # the clock of Manche's time limit
    manche.solve(manche.deal("dieppe", 1))  # load the kernel
    for rules, settings in STREAMLINERS.items():
        numbers = range(arguments.first, arguments.first + arguments.deals)
        positions = [manche.deal(rules, number) for number in numbers]
        ours = run_manche(positions, arguments.seconds)
        theirs = [
            run_solvitaire(arguments.solvitaire.resolve(), positions, each, arguments.seconds)
            for each in settings
        ]
        print(rules.title, ours, *theirs, sep="\n")
        for score in theirs:
            require_agreement(ours, score, arguments.first)
        if best := max(score.rate for score in theirs):
            print(f"  Manche decides {ours.rate / best:,.0f} times as many a second", flush=True)


if __name__ == "__main__":
    main()
