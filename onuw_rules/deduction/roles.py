"""Sets of the roles that are printed on the cards, as bit masks."""

from collections.abc import Container

from onuw_rules.engine.pieces import RoleId
from onuw_rules.engine.places import first, set_of
from onuw_rules.engine.plan import Plan

RoleIndex = int  # A role's position in `Plan.printed`.
RoleSet = int  # It has a bit for each index.


def role_set(plan: Plan, roles: Container[RoleId]) -> RoleSet:
    return set_of(index for index, role in enumerate(plan.printed) if role in roles)


def every_role(plan: Plan) -> RoleSet:
    return first(len(plan.printed))


def face_of(plan: Plan, role: RoleIndex) -> RoleId:
    return plan.roles[plan.printed[role]].face


def before_the_deal(plan: Plan) -> list[RoleSet]:
    """What each card may be: any role of the deck, or just its own if a role brings it."""
    cards = [role_set(plan, plan.deck)] * len(plan.deck)
    return cards + [role_set(plan, [role]) for role in plan.brought]
