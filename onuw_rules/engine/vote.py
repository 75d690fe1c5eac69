"""The vote: who is what, who dies, and who wins.

Each power has its moment, so no file states an order. All the powers of one moment read the table
as it stood when the moment began, so nothing chains within one.
"""

from collections.abc import Callable, Iterable, Mapping
from enum import IntEnum, auto
from typing import NamedTuple, Protocol

from onuw_rules.engine.code import Code
from onuw_rules.engine.pieces import Owner, RoleId, TeamId, TokenId
from onuw_rules.engine.places import NOBODY, Seat, Seats, has, members, only, set_of
from onuw_rules.engine.setup import Setup
from onuw_rules.engine.table import Table
from onuw_rules.engine.targets import FACE_UP, HOLDING, Group, Term

Votes = tuple[Seat | None, ...]  # By seat. None is no vote.

# The groups that only the vote has.
VOTERS = "voters"
VOTED_FOR = "voted-for"
TEAMMATES = "teammates"
ONESELF: Group = (Term("self"),)


class Moment(IntEnum):
    ROLES = auto()
    TEAMS = auto()
    BEFORE_THE_COUNT = auto()
    KILLS = auto()  # It comes round again until nobody else dies.
    WINS = auto()


class Test(Protocol):
    """A condition of the vote. It is asked from the seat `ballot.you`."""

    def holds(self, ballot: "Ballot", /) -> bool: ...


class Use(NamedTuple):
    """A power of the role or token `source`, used by one player on another."""

    target: Seat
    by: Seat
    source: Owner


class Power(NamedTuple):
    """What a role or a token does at the vote, to each player of a group."""

    moment: Moment
    whom: Group
    apply: Callable[["Ballot", Use], None]
    conditions: tuple[Test, ...] = ()


class Line(Code):
    """One way to win. `stated` is `needs` as the file has it, whatever the deck."""

    when: Test | None
    needs: Test
    stated: Test
    token: TokenId | None = None  # The token that it comes from, if any.


class Goal(NamedTuple):
    """The first line that applies decides. Unless it is `personal`, it does so alike for all."""

    lines: tuple[Line, ...]
    personal: bool


class Circumstance(NamedTuple):
    """A situation: when it holds, and how many then die."""

    id: str
    when: Test
    deaths: int


class VoteRules(Code):
    """The vote as one deck has it, without what cannot happen."""

    called: Mapping[str, Iterable[RoleId]]  # For every role and tag, the roles in play that it is.
    role_powers: Mapping[RoleId, tuple[Power, ...]]  # Only of those that have any.
    token_powers: Mapping[TokenId, tuple[Power, ...]]
    role_goals: Mapping[RoleId, Goal]
    token_goals: Mapping[TokenId, Goal]
    team_goals: Mapping[TeamId, Goal]
    situations: tuple[Circumstance, ...]


def most_voted(tally: list[int], deaths: int) -> Seats:
    """The leaders, if they have more than one vote, and then the next until there are enough."""
    most = max(tally)
    if most < 2:
        return NOBODY
    if deaths == 1 == tally.count(most):
        return only(tally.index(most))
    fatal = max(1, sorted(tally, reverse=True)[:deaths][-1])
    return set_of([seat for seat, votes in enumerate(tally) if votes >= fatal])


def made_roles(setup: Setup, holders: Mapping[TokenId, Seats]) -> list[tuple[Seat, RoleId, bool]]:
    """Whom tokens make another role, that role, and whether they keep their card's vote steps.

    Of two tokens at one seat, the later prevails.
    """
    return [
        (seat, piece.makes, piece.keeps_vote)
        for token, piece in setup.tokens.items()
        if piece.makes and token in holders
        for seat in members(holders[token])
    ]


class Ballot:
    """The working state of one vote. Making it settles the vote, and powers act through it."""

    def __init__(self, setup: Setup, rules: VoteRules, table: Table, votes: Votes) -> None:
        self.setup, self.rules, self.table, self.votes = setup, rules, table, votes
        self.you: Seat = 0  # A situation belongs to no player, and is asked from the first seat.
        self.dead = self.winners = NOBODY
        self.situations: list[str] = []
        self.role_is_fixed = NOBODY  # Those whom a token holds to their role and team.
        self.weights = [1] * setup.seats
        self.safe_from_votes = self.safe_from_kills = NOBODY
        self.protected: list[Use] = []
        self.killed: list[Use] = []  # The rest of the dead fell to the count.
        self.barred: list[Use] = []

        self._assign_roles()
        if self._powers:
            self._change_sides()
        deaths = self._find_situations()
        self._tally_votes(deaths)
        if self._powers:
            self._take_lives()
        self._judge()

    def group(self, group: Group) -> Seats:
        """The players in a group, as it looks from `you`."""
        found = NOBODY
        for word, relation in group:
            if relation:
                related = self._holders if relation == HOLDING else self._seats_by_team
                found |= related.get(word, NOBODY)
            elif word in self.rules.called:
                for role in self.rules.called[word]:
                    found |= self._seats_by_role.get(role, NOBODY)
            else:
                found |= self._around(word) & self.setup.everyone
        return found

    def deciding(self, seat: Seat) -> Line | None:
        """The line that says whether a player wins: a token's, else the role's, else the team's."""
        rules = self.rules
        lines = rules.team_goals[self.teams[seat]].lines
        if own := rules.role_goals.get(self.roles[seat]):
            lines = own.lines + lines
        for token, goal in rules.token_goals.items():
            if has(self._holders.get(token, NOBODY), seat):
                lines = goal.lines + lines
        return self._first_that_applies(lines, seat)

    def killer_of(self, seat: Seat) -> Use | None:
        """What killed a player, unless that was the count or nothing did."""
        return next((use for use in self.killed if use.target == seat), None)

    def _assign_roles(self) -> None:
        """The card with whatever it became, unless a token makes its holder something else."""
        table, setup = self.table, self.setup
        dealt, traces = table.dealt, table.traces
        if traces.became:
            became = dict(traces.became)
            dealt = tuple([became.get(card, role) for card, role in enumerate(dealt)])
        self.roles = [dealt[card] for card in table.layout[: setup.seats]]
        self.powers_from = self.roles[:]  # The role whose `vote` steps each player takes.
        self._holders: dict[TokenId, Seats] = {}
        if traces.tokens:
            self._holders = traces.holders()
            for seat, role, keeps_vote in made_roles(setup, self._holders):
                self.roles[seat] = role
                if keeps_vote:
                    self.role_is_fixed |= only(seat)
                else:
                    self.role_is_fixed &= ~only(seat)
                    self.powers_from[seat] = role
        self._take_stock()

    def _take_stock(self) -> None:
        """Work out all that follows from `roles`."""
        pieces, rules = self.setup.roles, self.rules
        self.teams: list[TeamId] = []
        by_role: dict[RoleId, Seats] = {}
        by_team: dict[TeamId, Seats] = {}
        for seat, role in enumerate(self.roles):
            team = pieces[role].team
            self.teams.append(team)
            by_role[role] = by_role.get(role, NOBODY) | 1 << seat
            by_team[team] = by_team.get(team, NOBODY) | 1 << seat
        self._seats_by_role, self._seats_by_team = by_role, by_team
        self._powers: dict[Moment, list[tuple[Seat, Owner, Power]]] = {}
        if rules.role_powers:
            for seat, role in enumerate(self.powers_from):
                if role in rules.role_powers:
                    self._add_powers(seat, Owner("role", role), rules.role_powers[role])
        for token, powers in rules.token_powers.items():
            for seat in members(self._holders.get(token, NOBODY)):
                self._add_powers(seat, Owner("token", token), powers)

    def _change_sides(self) -> None:
        if self._use_powers(Moment.ROLES):
            self._take_stock()
        if self._use_powers(Moment.TEAMS):
            self._seats_by_team = dict.fromkeys(self.teams, NOBODY)
            for seat, team in enumerate(self.teams):
                self._seats_by_team[team] |= only(seat)

    def _add_powers(self, seat: Seat, source: Owner, powers: tuple[Power, ...]) -> None:
        for power in powers:
            self._powers.setdefault(power.moment, []).append((seat, source, power))

    def _use_powers(self, moment: Moment) -> bool:
        """Use those of one moment whose conditions hold. Were there any?"""
        if moment not in self._powers:
            return False
        due = []
        for seat, source, power in self._powers[moment]:
            self.you = seat
            for condition in power.conditions:
                if not condition.holds(self):
                    break
            else:
                for target in members(self.group(power.whom)):
                    due.append((power, Use(target, seat, source)))
        for power, use in due:
            power.apply(self, use)
        return bool(due)

    def _find_situations(self) -> int:
        """Note those that hold, and give the number of deaths that they call for."""
        self.you, deaths = 0, 1
        for situation in self.rules.situations:
            if situation.when.holds(self):
                self.situations.append(situation.id)
                deaths = max(deaths, situation.deaths)
        return deaths

    def _tally_votes(self, deaths: int) -> None:
        if self._powers:
            self._use_powers(Moment.BEFORE_THE_COUNT)
        self.tally = tally = [0] * len(self.votes)
        for voter, target in enumerate(self.votes):
            if target is not None:
                tally[target] += self.weights[voter]
        if self.safe_from_votes:
            tally = [0 if has(self.safe_from_votes, s) else n for s, n in enumerate(tally)]
        self.dead = most_voted(tally, deaths)

    def _take_lives(self) -> None:
        before = None
        while self.dead != before:
            before = self.dead
            self._use_powers(Moment.KILLS)

    def _judge(self) -> None:
        rules, apart = self.rules, NOBODY  # Those who have a goal of their own.
        for role in rules.role_goals:
            apart |= self._seats_by_role.get(role, NOBODY)
        for token in rules.token_goals:
            apart |= self._holders.get(token, NOBODY)
        for team, seats in self._seats_by_team.items():
            lines, is_personal = rules.team_goals[team]
            if is_personal:
                apart |= seats
            elif alike := seats & ~apart:
                line = self._first_that_applies(lines, members(alike)[0])
                if line and line.needs.holds(self):
                    self.winners |= alike
        for seat in members(apart):
            line = self.deciding(seat)
            if line and line.needs.holds(self):
                self.winners |= only(seat)
        if self._powers:
            self._use_powers(Moment.WINS)

    def _first_that_applies(self, lines: Iterable[Line], seat: Seat) -> Line | None:
        self.you = seat
        for line in lines:
            if line.when is None or line.when.holds(self):
                return line
        return None

    def _around(self, word: str) -> Seats:
        """The places that a word stands for, from where `you` sit."""
        you, layout, traces = self.you, self.table.layout, self.table.traces
        if word == VOTERS:
            return set_of([voter for voter, target in enumerate(self.votes) if target == you])
        if word == VOTED_FOR:
            return NOBODY if (target := self.votes[you]) is None else only(target)
        if word == TEAMMATES:
            return self._seats_by_team[self.teams[you]] & ~only(you)
        if word == FACE_UP:
            return set_of(traces.face_up_places(layout))
        # A name from the night belongs to the card, and so to whoever ends with it.
        for card, name, places in traces.names:
            if name == word and card == layout[you]:
                return places
        return self.setup.places(word, you) or NOBODY
