"""Short texts, in which there is least to tell one encoding from another."""

import pytest

from manche.records.decoding import decoded
from manche.records.reading import read_record
from support import command

WESTERN = ["d", "?\n", "2–3\n", "3-5×2", "“d”\r\n", "é\n", 'name = "½ × ¾"\n', "# ÉÈ\ngame: dover"]
SYMBOLS = ["3→5", "6♥-7♠\n", "# 日本語\ngame: dover\n"]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-32"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_short_texts(encoding):
    for text in WESTERN + SYMBOLS * (encoding in UNICODE):
        assert decoded(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["shift_jis", "cp1251"])
def test_a_comment_in_another_code_page_does_no_harm(encoding):
    assert read_record("# Пасьянс…\ngame: dover\ndeal: 7".encode(encoding)).deal == 7


def test_utf_16_needs_its_mark():
    ran = command.manche("replay", "-", stdin="game: dover\ndeal: 7".encode("utf-16-le"))
    assert "save it as UTF-8 text" in ran.refusal
