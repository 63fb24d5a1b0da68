"""The records and house rules that the manual shows mean what it says."""

import re
from pathlib import Path

from manche.engine.rules import differences
from manche.records.house_rules import read_house_rules
from manche.records.reading import read_record

PAGE = Path(__file__).parents[2] / "docs" / "records.md"


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)


def test_records_and_house_rules():
    records = [read_record(text) for text in blocks("text")]
    assert [len(record.moves) for record in records] == [5, 2, 0, 0]
    thirtysix, diplomat, lady_palk = (read_house_rules(t, "thirtysix") for t in blocks("toml"))
    assert thirtysix == records[-1].rules
    assert differences(diplomat) == {"pile_depth": 4, "move_runs": False}
    assert differences(lady_palk) == {"pile_depth": 4}
