"""Plain text that the command line and both terminal tables share."""

import textwrap
from collections.abc import Mapping

from manche.engine.rules import Rules
from manche.play import wording
from manche.play.catalogue import tagline, title
from manche.play.explain import explain
from manche.store.statistics import Statistics

WIDTH = 78


def wrapped(text: str, indent: str = "", hanging: str = "") -> str:
    return textwrap.fill(
        text, WIDTH, initial_indent=indent, subsequent_indent=hanging, break_on_hyphens=False
    )


def rules_text(rules: Rules) -> str:
    lines = [wrapped(f"{rules.title}. {tagline(rules)}")]
    for heading, sentences in explain(rules).items():
        lines += ["", heading, *(wrapped(sentence, "  - ", "    ") for sentence in sentences)]
    return "\n".join(lines)


def statistics_text(games: Mapping[Rules, Statistics]) -> str:
    if not games:
        return wording.NO_RESULTS
    # Headings of two words take two lines, so that the table fits 80 columns.
    headings = ("Game", *wording.figures(Statistics()))
    above, _, below = zip(*(name.rpartition(" ") for name in headings), strict=True)
    rows = [above, below]
    rows += [(title(rules, games), *wording.figures(games[rules]).values()) for rules in games]
    first, *others = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join([name.ljust(first), *map(str.rjust, figures, others)]) for name, *figures in rows
    )
