"""Short texts, in which there is least to tell one encoding from another."""

import io

import pytest

from manche import MancheError
from manche.records.decoding import decoded, decoded_lines
from manche.records.limits import MOST_BYTES
from manche.records.reading import read_record

WESTERN = ["d", "?\n", "2–3\n", "3-5×2", "“d”\r\n", "é\n", 'name = "½ × ¾"\n', "# ÉÈ\ngame: dover"]
SYMBOLS = ["3→5", "6♥-7♠\n", "# 日本語\ngame: dover\n"]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


class Trickle(io.BytesIO):
    """A pipe that gives a byte at a time."""

    def read1(self, size=-1):
        return self.read(1)


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_short_texts(encoding):
    for text in WESTERN + SYMBOLS * (encoding in UNICODE):
        assert decoded(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["shift_jis", "cp1251"])
def test_a_comment_in_another_code_page_does_no_harm(encoding):
    assert read_record("# Пасьянс…\ngame: dover\ndeal: 7".encode(encoding)).deal == 7


@pytest.mark.parametrize("encoding", [*UNICODE[:-1], "cp1252"])
def test_each_line_is_given_before_the_next_is_read(encoding):
    first = "?\n".encode(encoding)
    stream = Trickle("?\n2–3\r3-5×2\nd".encode(encoding))
    lines = decoded_lines(stream)
    assert (next(lines), stream.tell()) == ("?", len(first))
    assert list(lines) == ["2–3", "3-5×2", "d"]


def test_a_line_that_never_ends():
    with pytest.raises(MancheError, match="too long: the limit is 2 MB"):
        next(decoded_lines(io.BytesIO(b"d" * (MOST_BYTES + 1))))
