"""The night's public schedule. It is made from the plan, which knows nothing of the deal."""

from typing import Any

from attrs import frozen

from onuw_rules import phrases
from onuw_rules.engine.plan import Plan
from onuw_rules.engine.schedule import COPIER, JOINT, Part, most_prompts
from onuw_rules.language import syntax
from onuw_rules.language.model import Role, Token, Waker
from onuw_rules.spelling import listed


@frozen
class Call:
    """A stretch of the night. It calls `roles` and `tokens` or, with `copied`, their copiers.

    At most `turns` players are asked one after another in it, whatever the deal.
    """

    index: int
    roles: tuple[str, ...]
    tokens: tuple[str, ...]
    copied: bool
    text: str
    turns: int

    def to_dict(self) -> dict[str, Any]:
        called = {"roles": list(self.roles), "tokens": list(self.tokens), "copied": self.copied}
        return {"index": self.index, **called, "text": self.text, "turns": self.turns}


def calls_of(plan: Plan) -> tuple[Call, ...]:
    return tuple(_call(plan, index) for index in range(plan.calls))


def _call(plan: Plan, index: int) -> Call:
    slots = [slot for slot in plan.slots if index in slot.calls]
    owners = list(dict.fromkeys(slot.part.owner for slot in slots))
    copied = all(slot.part.by == COPIER for slot in slots)
    roles = tuple(owner.id for owner in owners if isinstance(owner, Role))
    tokens = tuple(owner.id for owner in owners if not isinstance(owner, Role))
    called = listed(map(_called, owners))
    text = f"Whoever copied {called}" if copied else called[:1].upper() + called[1:]
    # Those who are asked ahead of their slot are all asked together.
    turns = sum(_most_asked(plan, slot.part) for slot in slots if slot.call == index)
    return Call(index, roles, tokens, copied, text, max(turns, 1))


def _called(owner: Waker) -> str:
    if isinstance(owner, Role):
        return phrases.the(owner)
    return f"whoever holds {phrases.the(owner) if isinstance(owner, Token) else phrases.a(owner)}"


def _most_asked(plan: Plan, part: Part) -> int:
    owner = part.owner
    if not most_prompts(part.steps):
        return 0
    if not isinstance(owner, Role):
        return plan.seats
    if part.by == JOINT:
        return 1
    dealt = copiers = 0
    for card in plan.deck:
        hosts = [*plan.book.hosts(card)]
        steps = syntax.walk(step for host in hosts for step in host.night)
        acts = {step.acts for step in steps if isinstance(step, syntax.Copy)}
        if part.by == COPIER:
            copiers += bool(acts)
        elif owner in hosts:
            dealt += 1
        else:
            copiers += "when-called" in acts or (bool(acts) and owner.together)
    return min(dealt + copiers, plan.seats)
