"""Counting the work of a search, so that it can stop and show progress."""

from collections.abc import Callable

DEFAULT_BUDGET = 1_000_000
_REPORT_EVERY = 2048


class OverBudget(Exception):
    pass


class Budget:
    def __init__(self, steps: float, report: Callable[[int], None] | None = None) -> None:
        """`report` is told of the steps taken since it was last called."""
        self.steps, self.spent, self.report, self.reported = steps, 0, report, 0

    def spend(self, steps: int = 1) -> None:
        self.spent += steps
        if self.spent > self.steps:
            raise OverBudget
        if self.report and self.spent - self.reported >= _REPORT_EVERY:
            self.report(self.spent - self.reported)
            self.reported = self.spent
