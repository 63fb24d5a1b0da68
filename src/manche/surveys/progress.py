"""A survey's progress bar, in a terminal or a notebook. Anywhere else there is none."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

from manche.surveys.running import Survey
from manche.words import say

_REFRESHES = 4  # a second


def progress_bar(work: Survey) -> AbstractContextManager[Callable[[], None]]:
    """It gives a function to call whenever the tally has changed."""
    if sys.stderr and sys.stderr.isatty():
        return _in_a_terminal(work)
    ipython = sys.modules.get("IPython")
    if ipython and hasattr(ipython.get_ipython(), "kernel"):
        return _in_a_notebook(work, ipython.display.display)
    return nullcontext(lambda: None)


@contextmanager
def _in_a_notebook(work: Survey, display: Callable[..., Any]) -> Iterator[Callable[[], None]]:
    """Rich's bar would need a notebook's widgets to be installed."""

    def bar() -> dict[str, str]:
        done, total = work.tally.deals, work.total
        words = f"{done:,}/{total:,} {say(work.tally.as_fact())}"
        html = f'<progress value="{done}" max="{total}"></progress> {words}'
        return {"text/plain": words, "text/html": html}

    shown, due = display(bar(), raw=True, display_id=True), 0.0

    def show() -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + 1 / _REFRESHES
            shown.update(bar(), raw=True)

    try:
        yield show
    finally:
        shown.update(bar(), raw=True)


@contextmanager
def _in_a_terminal(work: Survey) -> Iterator[Callable[[], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

    columns = (
        BarColumn(bar_width=None),
        TextColumn("{task.completed:,}/{task.total:,}"),
        TextColumn("{task.description}"),
        TimeRemainingColumn(),
    )
    console = Console(stderr=True)
    console.width -= 3  # if the terminal's ^C wrapped, the bar would be left on the screen
    with Progress(*columns, console=console, transient=True, refresh_per_second=_REFRESHES) as bar:
        task = bar.add_task("", total=work.total, completed=work.tally.deals)

        def show() -> None:
            bar.update(task, completed=work.tally.deals, description=say(work.tally.as_fact()))

        show()
        yield show
