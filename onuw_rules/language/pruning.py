"""Leaving out of a rule what cannot matter at this table, so that nobody reads or runs it."""

from typing import NamedTuple

from onuw_rules.engine.targets import Group
from onuw_rules.language.conditions import Case, Settled
from onuw_rules.language.model import Rulebook
from onuw_rules.language.steps import S


class Pruner(NamedTuple):
    """The options are always known. `absent` holds roles and tags that nobody can end as."""

    book: Rulebook
    absent: frozenset[str] = frozenset()

    def group(self, group: Group) -> Group:
        return tuple(term for term in group if term.relation or term.word not in self.absent)

    def steps(self, steps: tuple[S, ...]) -> tuple[S, ...]:
        return tuple(kept for step in steps for kept in step.simplified(self))

    def cases(self, cases: tuple[Case, ...]) -> dict[Case, Case]:
        """The lines of `wins` that can be reached, each with what is left of it."""
        reached = {}
        for case in cases:
            when = case.when.simplified(self) if case.when else None
            if when is None or (isinstance(when, Settled) and when.answer):
                reached[case] = Case(None, case.needs.simplified(self))
                break
            if not isinstance(when, Settled):
                reached.setdefault(case, Case(when, case.needs.simplified(self)))
        return reached

    def is_possible(self, situation: str) -> bool:
        when = self.book.situations[situation].when.simplified(self)
        return not isinstance(when, Settled) or when.answer
