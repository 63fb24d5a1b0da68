from manche import GAMES, Position, deal, solve
from manche.solver.batch import verdicts
from support.reference import RULES, reference


def test_no_verdict_contradicts_the_reference():
    rows, undecided = reference("verdicts.jsonl"), 0
    for row in rows:
        rules = RULES[row["game"]]
        laid_out = "position" in row
        position = (
            Position.from_dict(rules, row["position"]) if laid_out else deal(rules, row["deal"])
        )
        verdict = solve(position, nodes=2_000_000).verdict
        assert verdict in (row["verdict"], "unknown"), row
        undecided += verdict == "unknown"
    assert undecided <= len(rows) // 200


def test_every_dover_puzzle_deal():
    winnable = set(reference("dover-puzzle-winnable.txt"))
    numbers = range(1, 200_001)
    expected = ["winnable" if number in winnable else "unwinnable" for number in numbers]
    assert verdicts(GAMES["dover-puzzle"], numbers, 60) == expected
