"""When a copier takes the steps of each role that it may find."""

from collections.abc import Iterable
from enum import Enum, auto
from itertools import product

from onuw_rules.engine.instruction import TakenUp
from onuw_rules.engine.pieces import RoleId
from onuw_rules.engine.plan import Plan, Takers
from onuw_rules.language.model import Role


class When(Enum):
    """When a copier takes a role's own steps."""

    AT_ONCE = auto()
    CALLED = auto()  # In that role's own call.
    AFTER = auto()  # In a call for copiers, which follows it.


def when_copied(plan: Plan, copier: Role, faces: Iterable[Role]) -> dict[RoleId, When]:
    """The roles whose steps a copier takes on finding any of some faces, read from the plan."""
    now = next(slot for slot in plan.slots_of[copier.id] if slot.owner == copier.as_owner)
    found: dict[RoleId, When] = {}
    roles = [*(face.id for face in faces), *now.effects.acts]
    for role, acting in product(roles, dict.fromkeys(now.effects.copies)):
        if copying := plan.copying.get((now.index, TakenUp(role, acting))):
            found |= {slot.owner.id: When.AT_ONCE for slot in copying.at_once}
            for slot in copying.later:
                found[slot.owner.id] = When.AFTER if slot.takers is Takers.COPIERS else When.CALLED
    return found
