"""Counting work in steps, so that it can stop and show progress."""

from collections.abc import Callable
from math import inf
from typing import NamedTuple

DEFAULT_BUDGET = 1_000_000
_REPORT_EVERY = 2048
_LONG_SEARCH = 250_000  # Steps. One of a search takes about three times as long as one of a sample.
_LEAST_SAMPLED = 5000  # So that even a tiny budget gives an answer.


class OverBudget(Exception):
    pass


class Effort(NamedTuple):
    """The most steps for each part of an answer."""

    stories: float  # For all the searches for one claim's chance.
    search: float
    sample: float
    # For a small sample that has to give some answer: what each slip in a doubted claim leaves of
    # a night's weight. Above 0, the odds are no longer those of the model.
    leniency: float = 0.0

    @staticmethod
    def within(budget: int) -> "Effort":
        search = min(budget, max(_LONG_SEARCH, budget / 4))
        stories = min(budget, max(_LONG_SEARCH / 4, budget / 16))
        return Effort(stories, search, max(_LEAST_SAMPLED, budget * 7 / 8))


class Budget:
    def __init__(self, steps: float = inf, report: Callable[[int], None] | None = None) -> None:
        """`report` is told of the steps taken since it was last called."""
        self.steps, self.spent, self.report, self.reported = steps, 0, report, 0

    def spend(self, steps: int = 1) -> None:
        self.spent += steps
        if self.spent > self.steps:
            raise OverBudget
        if self.report and self.spent - self.reported >= _REPORT_EVERY:
            self.report(self.spent - self.reported)
            self.reported = self.spent

    def keep_pace(self, share_done: float) -> None:
        """Stop a long search that has fallen too far behind to end in time."""
        if self.spent > max(_LONG_SEARCH, self.steps) / 8 + share_done * self.steps:
            raise OverBudget
