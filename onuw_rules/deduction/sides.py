"""Who is what at dawn, and whether that is as the asker supposes."""

from typing import NamedTuple

from onuw_rules.engine.pieces import RoleId, TeamId
from onuw_rules.engine.plan import Plan
from onuw_rules.engine.powers import skip
from onuw_rules.engine.setup import made_roles
from onuw_rules.engine.table import Table, Traces
from onuw_rules.engine.vote import Ballot
from onuw_rules.files.givens import HowMany, Supposition, Trait


class Sides(NamedTuple):
    """By place, what the card or its player counts as before anybody votes."""

    roles: list[RoleId]
    teams: list[TeamId]


def may_change_sides(plan: Plan, traces: Traces) -> bool:
    """Whether a step of the vote that needs no vote may apply, on a night that leaves these."""
    rules = plan.vote.at_dawn
    return bool(rules and (rules.role_powers or traces.held(frozenset(rules.token_powers))))


def sides(plan: Plan, table: Table) -> Sides:
    changed = dict(table.traces.became + table.traces.overlaid)
    roles = [changed.get(card) or table.dealt[card] for card in table.layout]
    if table.traces.tokens:
        for made in made_roles(plan, table.traces.holders()):
            roles[made.seat] = made.role
    teams = [plan.roles[role].team for role in roles]
    if plan.vote.at_dawn and may_change_sides(plan, table.traces):
        ballot = Ballot(plan, plan.vote.at_dawn, table, (None,) * plan.seats, skip)
        roles[: plan.seats], teams[: plan.seats] = ballot.roles, ballot.teams
    return Sides(roles, teams)


def is_as_supposed(plan: Plan, table: Table, ends: Sides, supposed: Supposition) -> bool:
    how_many, places, trait, words = supposed
    if trait is Trait.TEAM:
        found = [ends.teams[place] in words for place in places]
    else:
        roles = table.dealt if trait is Trait.DEALT else ends.roles
        found = [not plan.roles[roles[place]].words.isdisjoint(words) for place in places]
    if how_many is HowMany.ALL:
        return all(found)
    return any(found) == (how_many is HowMany.AT_LEAST_ONE)
