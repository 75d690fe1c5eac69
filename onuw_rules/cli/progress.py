"""Showing long work on a terminal, and nothing anywhere else."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from onuw_rules.text import Phrase, say
from onuw_rules.text.columns import width_of

_WIDTH = 30
_FIRST_AFTER, _THEN_EVERY = 0.3, 0.1  # Seconds. Quick work shows nothing.


@contextmanager
def progress(
    tally: Callable[[int], Phrase], total: int | None = None
) -> Iterator[Callable[[int], None]]:
    """Gives a function to tell of work done. It shows the `tally`, and with a total, a bar."""
    done, shown = 0, ""
    due = time.monotonic() + _FIRST_AFTER

    def advance(amount: int) -> None:
        nonlocal done, shown, due
        done += amount
        if sys.stderr.isatty() and time.monotonic() > due:
            due = time.monotonic() + _THEN_EVERY
            shown = (_bar(done, total) if total else "") + say(tally(done))
            print(f"\r{shown}", end="", file=sys.stderr, flush=True)

    try:
        yield advance
    finally:
        if shown:
            # Spaces, since not every console obeys the code that erases a line.
            print(f"\r{' ' * width_of(shown)}\r", end="", file=sys.stderr, flush=True)


def _bar(done: int, total: int) -> str:
    filled = "#" * (_WIDTH * done // total)
    return f"[{filled.ljust(_WIDTH)}] "
