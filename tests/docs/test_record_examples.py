"""The records and house rules that the manual shows mean what it says."""

import re
from pathlib import Path

from manche.records.house_rules import read_house_rules
from manche.records.reading import read_record

PAGE = Path(__file__).parents[2] / "docs" / "records.md"


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)


def test_records_and_house_rules():
    records = [read_record(text) for text in blocks("text")]
    assert [len(record.moves) for record in records] == [5, 2, 0, 0]
    assert [read_house_rules(text, "thirtysix") for text in blocks("toml")] == [records[-1].rules]
