"""Leaving out of a rule what cannot matter at this table, so that nobody has to read it."""

from typing import NamedTuple

from attrs import evolve

from onuw_rules.dsl import syntax
from onuw_rules.dsl.model import Rulebook
from onuw_rules.dsl.syntax import Case, Condition, Steps


class Pruner(NamedTuple):
    """The options are always known. `absent` holds roles and tags that nobody can end as."""

    book: Rulebook
    absent: frozenset[str] = frozenset()

    def condition(self, test: Condition) -> Condition | bool:
        match test:
            case syntax.Option():
                return self.book.options.get(test.option, False)
            case syntax.During():
                when = self.book.situations[test.situation].when
                # A situation may speak of itself, so only its own headcounts are followed.
                nested = any(isinstance(each, syntax.During) for each in syntax.tests(when))
                return test if nested or self.condition(when) is not False else False
            case syntax.Not():
                part = self.condition(test.part)
                return not part if isinstance(part, bool) else evolve(test, part=part)
            case syntax.Junction():
                parts = [self.condition(part) for part in test.parts]
                if test.either in parts:
                    return test.either
                open_ = tuple(part for part in parts if not isinstance(part, bool))
                if len(open_) > 1:
                    return evolve(test, parts=open_)
                return open_[0] if open_ else not test.either
            case syntax.Headcount():
                group, among = self.group(test.group), self.group(test.among)
                if not group or (test.among and not among):
                    return test.test in ("nobody", "alive")
                return evolve(test, group=group, among=among)
        return test

    def group(self, group: syntax.Group) -> syntax.Group:
        return tuple(term for term in group if term.relation or term.word not in self.absent)

    def steps(self, steps: Steps) -> Steps:
        kept: list[syntax.Step] = []
        for step in steps:
            if isinstance(step, syntax.If):
                kept += self.branching(step)
            elif isinstance(step, syntax.OneOf):
                branches = (
                    syntax.Do(where=each.where, label=each.label, steps=self.steps((each,)))
                    for each in step.steps
                )
                kept.append(evolve(step, steps=tuple(branches)))
            elif isinstance(step, syntax.Do):
                kept += self.steps(step.steps)
            elif not isinstance(step, syntax.May):
                kept.append(step)
            elif inner := self.steps(step.steps):
                kept.append(evolve(step, steps=inner))
        return tuple(kept)

    def branching(self, step: syntax.If) -> Steps:
        test, then, else_ = (
            self.condition(step.condition),
            *map(self.steps, (step.then, step.else_)),
        )
        if isinstance(test, bool):
            return then if test else else_
        if not then:
            test, then, else_ = syntax.Not(where=step.where, part=test), else_, ()
        return (evolve(step, condition=test, then=then, else_=else_),) if then else ()

    def cases(self, cases: tuple[Case, ...]) -> list[tuple[Condition | None, Condition | bool]]:
        """The lines of `wins` that can be reached."""
        lines: list[tuple[Condition | None, Condition | bool]] = []
        for case in cases:
            when = self.condition(case.when) if case.when else True
            if when is True:
                return [*lines, (None, self.condition(case.needs))]
            if when is not False:
                lines.append((when, self.condition(case.needs)))
        return lines
