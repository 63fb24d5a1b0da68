"""Plain text that the command line and both terminal tables share."""

import textwrap
from collections.abc import Mapping

from manche.engine.rules import Rules
from manche.play.explain import explain, tagline
from manche.play.statistics import Statistics, clock_text

WIDTH = 78
STATISTICS_HEADINGS = (
    *("Game", "Played", "Won", "Helped", "Rate"),
    *("Streak", "Best streak", "Best time", "Fewest moves"),
)
NO_STATISTICS = "No games have been finished yet."


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def sentence(text: object) -> str:
    """An error or a reason, with its full stop."""
    return str(text) if str(text).endswith((".", "?", "!")) else f"{text}."


def wrapped(text: str, indent: str = "", hanging: str | None = None) -> str:
    return textwrap.fill(
        text,
        WIDTH,
        initial_indent=indent,
        subsequent_indent=indent if hanging is None else hanging,
        break_on_hyphens=False,
    )


def rules_text(rules: Rules) -> str:
    lines = [wrapped(f"{rules.title}. {tagline(rules)}")]
    for heading, sentences in explain(rules).items():
        lines += ["", heading, *(wrapped(sentence, "  - ", "    ") for sentence in sentences)]
    return "\n".join(lines)


def statistics_row(rules: Rules, figures: Statistics) -> tuple[str, ...]:
    """One game's figures, under `STATISTICS_HEADINGS`."""
    return (
        rules.title,
        *map(str, (figures.played, figures.won, figures.helped)),
        f"{figures.rate:.0%}",
        *map(str, (figures.streak, figures.best_streak)),
        "-" if figures.best_seconds is None else clock_text(figures.best_seconds),
        "-" if figures.fewest_moves is None else str(figures.fewest_moves),
    )


def statistics_text(games: Mapping[Rules, Statistics]) -> str:
    if not games:
        return NO_STATISTICS
    # Headings of two words take two lines, so that the table fits 80 columns.
    above, _, below = zip(*(name.rpartition(" ") for name in STATISTICS_HEADINGS), strict=True)
    rows = [above, below, *(statistics_row(rules, figures) for rules, figures in games.items())]
    first, *others = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join([name.ljust(first), *map(str.rjust, figures, others)]) for name, *figures in rows
    )
