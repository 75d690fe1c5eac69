"""A team's whole way to win: its own lines, a situation's, and the deaths that stop it.

Each is declared in its own file, so that a later box or a house role can add to it.
"""

from collections.abc import Iterable
from typing import TypeGuard

from onuw_rules.engine.targets import Group, Term
from onuw_rules.errors import Where
from onuw_rules.language.conditions import Case, VoteCondition
from onuw_rules.language.model import Role, Situation, Team
from onuw_rules.language.words.during import During
from onuw_rules.language.words.headcount import Headcount
from onuw_rules.language.words.logic import Junction


def completed(team: Team, roles: Iterable[Role], situations: Iterable[Situation]) -> Team:
    called = team.called
    cases = []
    for situation in situations:
        if needs := next((situation.wins[word] for word in called if word in situation.wins), None):
            cases.append(Case(During(where=situation.where, situation=situation.id), needs))
    cases += team.wins or _usual_goal(team)
    stoppers = tuple(role.id for role in roles if not set(called).isdisjoint(role.death_stops))
    if stoppers:
        group = tuple(map(Term, stoppers))
        cases = [Case(when, _sparing(needs, group)) for when, needs in cases]
    return team.but(wins=tuple(cases), stopped_by=stoppers)


def _usual_goal(team: Team) -> list[Case]:
    """An evil team wins if it is present, and none of it dies."""
    if not team.evil:
        return []
    group, where = (Term(team.evil),), team.where
    present = Headcount(where=where, of_the_dead=False, wanted=True, group=group)
    return [Case(None, Junction(where=where, parts=(present, _alive(group, where))))]


def _sparing(needs: VoteCondition, group: Group) -> VoteCondition:
    """The condition, and that none of a group dies. One `alive` does for all, so it reads well."""
    parts = list(needs.parts) if isinstance(needs, Junction) and not needs.either else [needs]
    for index, part in enumerate(parts):
        if _is_a_plain_alive(part):
            if Term("players") in part.group:
                return needs
            parts[index] = part.but(group=part.group + group)
            break
    else:
        parts.append(_alive(group, needs.where))
    return Junction(where=needs.where, parts=tuple(parts)) if len(parts) > 1 else parts[0]


def _is_a_plain_alive(part: VoteCondition) -> TypeGuard[Headcount]:
    return isinstance(part, Headcount) and part.of_the_dead and not (part.wanted or part.among)


def _alive(group: Group, where: Where) -> Headcount:
    return Headcount(where=where, of_the_dead=True, wanted=False, group=group)
