"""Leaving out of a rule what cannot matter at this table, so that nobody has to read it."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from attrs import evolve

from onuw_rules.language import syntax
from onuw_rules.language.model import Family, Role, Rulebook, Token, Waker
from onuw_rules.language.syntax import Case, Condition, Steps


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


def pruner_for(book: Rulebook, deck: Iterable[Role] | None = None) -> Pruner:
    """For one deck or, without one, for any deck that the ruleset allows."""
    return _pruner(
        book, frozenset(filter(book.allows, book.roles.values()) if deck is None else deck)
    )


@lru_cache(maxsize=64)
def _pruner(book: Rulebook, deck: frozenset[Role]) -> Pruner:
    words = frozenset(word for role in book.roles.values() for word in role.words)
    present: set[Waker] = {*deck}
    while True:
        roles = (each for each in present if isinstance(each, Role))
        pruner = Pruner(book, words.difference(*(role.words for role in roles)))
        more = {other for each in present for other in _leads_to(pruner, each)}
        if more <= present:
            return pruner
        present |= more


def _leads_to(pruner: Pruner, waker: Waker) -> Iterator[Waker]:
    """The roles and tokens that one brings into a game."""
    book, steps = pruner.book, waker.night
    if isinstance(waker, Role):
        yield from (book.face(waker), *(book.roles[role] for role in waker.brings.values()))
        steps = tuple(step for host in book.hosts(waker) for step in host.night + host.jointly)
    if isinstance(waker, Token):
        yield book.families[waker.family]
        yield from [book.roles[waker.makes]] if waker.makes else ()
    if isinstance(waker, Role | Token):
        steps += pruner.steps(waker.vote)
    elif isinstance(waker, Family) and waker.starts_as:
        yield book.tokens[waker.starts_as]
    for step in syntax.walk(steps):
        if isinstance(step, syntax.Become):
            roles = (book.roles[role] for role in step.roles)
            yield from (r for r in roles if not (step.to_match and r.words <= pruner.absent))
        elif isinstance(step, syntax.Give):
            drawn = book.family_of_pile(step.pile).piles[step.pile] if step.pile else [step.token]
            yield from (book.tokens[token] for token in drawn)
        elif isinstance(step, syntax.Action) and step.what in book.families:
            yield book.families[step.what]
