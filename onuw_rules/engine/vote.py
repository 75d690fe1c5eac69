"""The vote: who is what, who dies, and who wins.

Each power has its moment, so no file states an order. All the powers of one moment read the table
as it stood when the moment began, so nothing chains within one.
"""

from collections.abc import Iterable
from functools import reduce
from operator import and_, or_

from onuw_rules.engine.moments import Moment
from onuw_rules.engine.pieces import Owner, RoleId, TeamId
from onuw_rules.engine.places import NOBODY, Seat, Seats, has, members, only, set_of
from onuw_rules.engine.powers import Decide, Line, Power, Use, VoteRules, Votes
from onuw_rules.engine.setup import Setup, made_roles
from onuw_rules.engine.standings import Standings
from onuw_rules.engine.table import Table

_OVERRULINGS = (Moment.WINS, Moment.LOSSES, Moment.REVERSALS, Moment.BARS)


def most_voted(tally: list[int], deaths: int, fewest: int) -> Seats:
    """Whom a count kills: those with most votes, then with the next most, up to so many `deaths`.

    All who tie die together. Nobody dies unless somebody has the `fewest` votes that kill.
    """
    most = max(tally)
    if most < fewest:
        return NOBODY
    if deaths == 1 and tally.count(most) == 1:
        return only(tally.index(most))
    highest = sorted(tally, reverse=True)[:deaths]
    fatal = max(1, highest[-1])
    return set_of([seat for seat, votes in enumerate(tally) if votes >= fatal])


class Ballot(Standings):
    """The working state of one vote. Making it settles the vote, and powers act through it."""

    moment = Moment.DRAWS
    source: Owner  # That of the power whose conditions are being asked.
    role_is_fixed = NOBODY  # Those whom a token holds to their role and team.
    safe_from_votes = NOBODY
    safe_from_kills = NOBODY
    picks_are_over = False
    common_goal: tuple[Line, ...] = ()  # A situation's, in place of every other.
    undecidable = NOBODY  # Those whose result hangs on itself. They lose.

    def __init__(
        self, setup: Setup, rules: VoteRules, table: Table, votes: Votes, decide: Decide
    ) -> None:
        self.setup, self.rules, self.table, self.votes = setup, rules, table, votes
        self.decide = decide
        self.picked = {}
        self.joined: dict[Seat, TeamId] = {}  # Those who have left their role's team.
        self.disarmed: dict[Seat, Use] = {}  # Those who take no role's steps.
        self.turned: list[tuple[Use, RoleId]] = []  # Each change of role, and the new role.
        self.situations: list[str] = []
        self.weights = [1] * setup.seats
        self.redirected: dict[Seat, Use] = {}  # By voter. The target is whom it counts for.
        self.added: list[tuple[Use, int]] = []  # Votes that nobody cast.
        self.protected: list[Use] = []
        self.spared: list[Use] = []
        self.killed: list[Use] = []  # In the order of their causes. The rest fell to the count.
        self.overruled: dict[Seat, tuple[Moment, Use]] = {}  # The last change to each result.
        self.settled: dict[tuple[Seat, Owner, object], int | None] = {}  # What is asked only once.

        self._assign_roles()
        if self._powers:
            self._change_sides()
        deaths = self._find_situations()
        self._tally_votes(deaths)
        if self._powers:
            self._take_lives()
        self._judge()
        if rules.awaits_results:
            self._judge_until_settled()

    def deciding(self, seat: Seat) -> Line | None:
        """The line that says whether a player wins: a token's, else the role's, else the team's."""
        rules = self.rules
        if self.common_goal:
            return self._first_that_applies(self.common_goal, seat)
        lines = rules.team_goals[self.teams[seat]].lines
        if own := rules.role_goals.get(self.roles[seat]):
            lines = own.lines + lines
        for token, goal in rules.token_goals.items():
            if self.holds_token(seat, token):
                lines = goal.lines + lines
        return self._first_that_applies(lines, seat)

    def killer_of(self, seat: Seat) -> Use | None:
        """What killed a player, unless that was the count or nothing did."""
        return next((use for use in self.killed if use.target == seat), None)

    def become(self, use: Use, role: RoleId) -> None:
        """A player takes a role's powers, and keeps those of the role that changes them."""
        seat = use.target
        kept = (use.source.id,) if use.source.kind == "role" else ()
        self.turned.append((use, role))
        self.roles[seat] = role
        self.powers_from[seat] = tuple(dict.fromkeys((*kept, role)))
        self.joined.pop(seat, None)

    def overrule(self, use: Use, wins: bool) -> None:
        """Make a player win or lose, whatever their goal says."""
        if has(self.winners, use.target) == wins:
            return
        self.winners ^= only(use.target)
        if has(self.goal_met, use.target) == wins:  # One change has undone another.
            del self.overruled[use.target]
        else:
            self.overruled[use.target] = self.moment, use

    def _assign_roles(self) -> None:
        """The card with whatever it became, unless a token makes its holder something else."""
        table, setup = self.table, self.setup
        dealt, traces = table.dealt, table.traces
        if traces.became:
            became = dict(traces.became)
            dealt = tuple([became.get(card, role) for card, role in enumerate(dealt)])
        self.roles = [dealt[card] for card in table.layout[: setup.seats]]
        # The roles whose `vote` steps a player takes, where that is not just their own.
        self.powers_from: dict[Seat, tuple[RoleId, ...]] = {}
        for card, role in traces.overlaid:
            if (place := table.layout.index(card)) < setup.seats:
                self._make(place, role, keeps_vote=True)
        self.holders = {}
        if traces.tokens:
            self.holders = traces.holders()
            for seat, role, keeps_vote, _ in made_roles(setup, self.holders):
                self._make(seat, role, keeps_vote)
        self._take_stock()

    def _make(self, seat: Seat, role: RoleId, keeps_vote: bool) -> None:
        """A player counts as a role that is not their card's."""
        if keeps_vote:
            self.role_is_fixed |= only(seat)
            self.powers_from.setdefault(seat, (self.roles[seat],))
        else:
            self.role_is_fixed &= ~only(seat)
            self.powers_from.pop(seat, None)
        self.roles[seat] = role

    def _take_stock(self) -> None:
        """Work out all that follows from `roles` and `joined`."""
        pieces, rules, joined = self.setup.roles, self.rules, self.joined
        self.teams = []
        by_role: dict[RoleId, Seats] = {}
        by_team: dict[TeamId, Seats] = {}
        for seat, role in enumerate(self.roles):
            team = joined[seat] if seat in joined else pieces[role].team
            self.teams.append(team)
            by_role[role] = by_role.get(role, NOBODY) | 1 << seat
            by_team[team] = by_team.get(team, NOBODY) | 1 << seat
        self.seats_by_role, self.seats_by_team = by_role, by_team
        self._powers: dict[Moment, list[tuple[Seat, Owner, Power]]] = {}
        if rules.role_powers:
            for seat, own in enumerate(self.roles):
                for role in self.powers_from.get(seat) or (own,):
                    if role in rules.role_powers and seat not in self.disarmed:
                        self._add_powers(seat, Owner("role", role), rules.role_powers[role])
        for token, powers in rules.token_powers.items():
            for seat in members(self.holders.get(token, NOBODY)):
                self._add_powers(seat, Owner("token", token), powers)

    def _add_powers(self, seat: Seat, source: Owner, powers: tuple[Power, ...]) -> None:
        for power in powers:
            self._powers.setdefault(power.moment, []).append((seat, source, power))

    def _change_sides(self) -> None:
        self._use_powers(Moment.DRAWS)
        if self._use_powers(Moment.POWERS):
            self._take_stock()
        if self._use_powers(Moment.ROLES):
            self._take_stock()
            self._use_powers(Moment.DRAWS)  # Those of the new roles.
        if self._use_powers(Moment.TEAMS):
            self._take_stock()

    def _use_powers(self, moment: Moment, most: int | None = None) -> bool:
        """Use the powers of a moment whose conditions hold, at `most` so often. True if any do."""
        if moment not in self._powers:
            return False
        self.moment = moment
        due = []
        for seat, source, power in self._powers[moment]:
            self.you, self.source = seat, source
            for condition in power.conditions:
                if not condition.holds(self):
                    break
            else:
                for target in members(self.group(power.whom)):
                    due.append((power, Use(target, seat, source)))
        for power, use in due[:most]:
            self.you = use.by
            power.apply(self, use)
        return bool(due)

    def _find_situations(self) -> int:
        """Note those that hold, and give the number of deaths that they call for."""
        self.you = 0  # A situation is no player's, and is asked from the first seat.
        deaths = 1
        for situation in self.rules.situations:
            if situation.when.holds(self):
                self.situations.append(situation.id)
                deaths = max(deaths, situation.deaths)
                self.common_goal = self.common_goal or situation.goal
        return deaths

    def _tally_votes(self, deaths: int) -> None:
        votes, fewest = list(self.votes), self.rules.fewest_votes
        if self._powers:
            if self._use_powers(Moment.SITUATIONS):
                self._take_stock()
            self._use_powers(Moment.BEFORE_THE_COUNT)
            for voter, use in self.redirected.items():
                votes[voter] = use.target
        self.tally = tally = [0] * len(votes)
        for voter, target in enumerate(votes):
            if target is not None:
                tally[target] += self.weights[voter]
        for use, extra in self.added:
            tally[use.target] += extra
        if self.safe_from_votes:
            tally = tally.copy()  # Their votes are still told, but cannot kill.
            for seat in members(self.safe_from_votes):
                tally[seat] = 0
        self.dead = self.voted_out = most_voted(tally, deaths, fewest)
        self.leaders = self.dead if deaths == 1 else most_voted(tally, 1, fewest)

    def _take_lives(self) -> None:
        self._use_powers(Moment.THE_COUNT)
        self._kill_and_pick()
        if Moment.PICKS in self._powers:  # What waited for a pick that never came now goes ahead.
            self.picks_are_over = True
            self._kill_and_pick()
        if self._use_powers(Moment.AFTER_THE_DEATHS):
            self._take_stock()

    def _kill_and_pick(self) -> None:
        """A pick waits until nobody else dies, so that it is made among those who really live."""
        before = None
        while self.dead != before or self._use_powers(Moment.PICKS, most=1):
            before = self.dead
            self._use_powers(Moment.KILLS)

    def _judge(self) -> None:
        """Find the winners. Those who have only their team's goal are judged once for them all."""
        rules = self.rules
        apart = self.setup.everyone if self.common_goal else NOBODY  # Those who are judged alone.
        self.winners = NOBODY
        for role in rules.role_goals:
            apart |= self.seats_by_role.get(role, NOBODY)
        for token in rules.token_goals:
            apart |= self.holders.get(token, NOBODY)
        for team, seats in self.seats_by_team.items():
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
        self.goal_met = self.winners
        if self._powers:
            for moment in _OVERRULINGS:
                self._use_powers(moment)

    def _judge_until_settled(self) -> None:
        """Results that depend on results are judged again, each time from the last time's."""
        seats = self.setup.seats
        rounds: list[Seats] = []
        is_settled = False
        while not is_settled and len(rounds) < 2 * seats:
            before = self.goal_met, self.winners
            self.thought_to_win, self.overruled = self.winners, {}
            self._judge()
            rounds.append(self.winners)
            is_settled = before == (self.goal_met, self.winners)
        # A chain of results is no longer than the table, so what changes after that is a circle.
        if not is_settled:
            always_win = reduce(and_, rounds[seats:])
            ever_win = reduce(or_, rounds[seats:])
            self.undecidable = ever_win & ~always_win
            self.winners = self.thought_to_win = always_win

    def _first_that_applies(self, lines: Iterable[Line], seat: Seat) -> Line | None:
        self.you = seat
        for line in lines:
            if line.when is None or line.when.holds(self):
                return line
        return None
