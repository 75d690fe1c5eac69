"""The bare result of a vote, remembered across games where the rules allow.

At most tables, who wins depends only on how many of each role live and die. One `Ballot` then
answers for every game with that census.
"""

from functools import lru_cache
from typing import NamedTuple

from onuw_rules.engine.plan import Plan
from onuw_rules.engine.table import Table, members
from onuw_rules.engine.vote import Ballot, Votes, most_voted
from onuw_rules.language import syntax
from onuw_rules.language.model import Role

# Groups that are alike for any two players with one role and one fate.
_SEATLESS = {"self", "others", "players", "teammates"}
_MOST_REMEMBERED = 5000


class _Finding(NamedTuple):
    fates: frozenset[int]  # Those that win.
    teams: frozenset[str]


class Results:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        # A fate is a role, alive or dead. Each has six bits of the census to be counted in.
        self.fates = {role: (1 << 12 * n, 64 << 12 * n) for n, role in enumerate(plan.roles)}
        self.findings: dict[int, _Finding] = {}
        self.by_census = all(_seatless(plan, role) for role in plan.roles) and not any(
            situation.seat_words() for situation in plan.book.situations.values()
        )

    def of(self, table: Table, votes: Votes) -> tuple[int, int, frozenset[str]]:
        """The dead, the winners, and the teams that the winners are on."""
        traces = table.traces
        if not self.by_census or traces.tokens or traces.became:
            return _result(Ballot(self.plan, table, votes))
        tally = [0] * len(votes)
        for target in votes:
            if target is not None:
                tally[target] += 1
        dead = most_voted(tally, 1)
        fate, dealt, layout = self.fates, table.dealt, table.layout
        fates = [fate[dealt[layout[seat]]][dead >> seat & 1] for seat in range(len(votes))]
        if finding := self.findings.get(census := sum(fates)):
            winning, teams = finding
            winners, bit = 0, 1
            for each in fates:
                if each in winning:
                    winners |= bit
                bit <<= 1
            return dead, winners, teams
        result = _result(ballot := Ballot(self.plan, table, votes))
        if not (ballot.powered or ballot.situations) and len(self.findings) < _MOST_REMEMBERED:
            self.findings[census] = _Finding(
                frozenset(fates[s] for s in members(result[1])), result[2]
            )
        return result


results_of = lru_cache(maxsize=64)(Results)


def _result(ballot: Ballot) -> tuple[int, int, frozenset[str]]:
    teams = frozenset([ballot.teams[seat] for seat in members(ballot.winners)])
    return ballot.dead, ballot.winners, teams


def _seatless(plan: Plan, role: Role) -> bool:
    """Whether a role's win is blind to who sits where, who voted for whom, and the night."""
    book = plan.book
    cases = [*role.wins, *book.teams[role.team].wins]
    cases += [syntax.Case(None, situation.when) for situation in book.situations.values()]
    return all(
        relation or word in _SEATLESS or word in plan.role_words
        for (word, relation), _ in syntax.terms((), cases)
    )
