"""The night's steps that point at nothing. Each gives the steps that follow from it."""

from collections.abc import Callable
from typing import Any

from onuw_rules.engine import actions
from onuw_rules.engine.actor import Actor
from onuw_rules.engine.table import bits_of, members
from onuw_rules.language import syntax
from onuw_rules.language.model import Role
from onuw_rules.language.syntax import Steps


def meet(actor: Actor, step: syntax.Meet) -> Steps:
    found = 0
    for term in step.group:
        found |= _related(actor, term) if term.relation else _acting_as(actor, term.word)
    if actor.traces.asleep and isinstance(actor.owner, Role) and actor.owner.together:
        found &= ~_missed(actor, actor.owner)
    actor.record("met", step.group, found)
    if step.name:
        actor.bind(step.name, found & ~(1 << actor.seat))
    return ()


def _acting_as(actor: Actor, word: str) -> int:
    others = actor.plan.everyone ^ 1 << actor.seat
    found = actor.among(actor.plan.called(word), others)
    for seat, role in actor.traces.acting:
        if word in role.words:
            found |= 1 << seat & others
    return found


def _related(actor: Actor, term: syntax.Term) -> int:
    if term.relation == "holding":
        tokens = (each for row in actor.traces.tokens for each in enumerate(row))
        found = bits_of(tuple(seat for seat, token in tokens if token and token.id == term.word))
    else:
        found = dict(actor.traces.deeds).get(term, 0)
    # A player knows what they did, but not always what was done to them.
    return found if term.relation == "given" else found & ~(1 << actor.seat)


def _missed(actor: Actor, group: Role) -> int:
    """The members of the group who have been sent to sleep."""
    plan, traces = actor.plan, actor.traces
    fellows = frozenset(role for role in plan.roles if plan.belongs(role, group))
    copiers = bits_of(tuple({seat for seat, role in traces.acting if plan.belongs(role, group)}))
    return actor.among(fellows, traces.asleep) | copiers & traces.asleep


def become(actor: Actor, step: syntax.Become) -> Steps:
    roles = [actor.plan.book.roles[role] for role in step.roles]
    if step.to_match:
        place = _viewed(actor, step.to_match)
        if place is None:
            return ()
        roles = [role for role in roles if actor.looks_like(place, role.words)]
    if roles:
        actions.become(actor, roles[0])
        actor.record("became", roles[0])
    return ()


def sleep(actor: Actor, step: syntax.Sleep) -> Steps:
    actor.leave(asleep=actor.traces.asleep | 1 << actor.seat)
    actor.record("slept")
    return ()


def do(actor: Actor, step: syntax.Do) -> Steps:
    return step.steps


def branch(actor: Actor, step: syntax.If) -> Steps:
    answer = _holds(actor, step.condition)
    return () if answer is None else step.then if answer else step.else_


def _places(actor: Actor, word: str) -> int | None:
    for name, places in actor.names:
        if name == word:
            return places
    return actor.reach().places(word)


def _viewed(actor: Actor, target: str) -> int | None:
    """The target's place, if it is one and the player knows the card that lies there."""
    places = _places(actor, target) or 0
    return members(places)[0] if places.bit_count() == 1 and places & actor.seen else None


def _holds(actor: Actor, condition: syntax.Condition) -> bool | None:
    """None if it needs what a skipped step would have given. The whole `if` is then skipped."""
    if isinstance(condition, syntax.Junction):
        answers = []
        for part in condition.parts:
            answers.append(_holds(actor, part))
        if None in answers:
            return None
        return True in answers if condition.either else False not in answers
    if isinstance(condition, syntax.Headcount):
        found = 0
        for word, _ in condition.group:
            if (places := _places(actor, word)) is None:
                return None
            found |= places
        if condition.among:
            among = tuple(term.word for term in condition.among)
            found = any(actor.looks_like(place, among) for place in members(found))
        return bool(found) == (condition.test == "somebody")
    if isinstance(condition, syntax.Option):
        return actor.plan.book.options.get(condition.option, False)
    if isinstance(condition, syntax.Not):
        answer = _holds(actor, condition.part)
        return None if answer is None else not answer
    assert isinstance(condition, syntax.CardIs)
    place = _viewed(actor, condition.target)
    return None if place is None else actor.looks_like(place, condition.among)


STEPS: dict[type[syntax.Step], Callable[[Actor, Any], Steps]] = {
    syntax.Meet: meet,
    syntax.Become: become,
    syntax.Sleep: sleep,
    syntax.Do: do,
    syntax.If: branch,
}
