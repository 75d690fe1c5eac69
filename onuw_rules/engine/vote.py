"""The vote: who is what, who dies, and who wins.

A step's verb fixes its moment, so no file states an order. Each pass reads the table as it stood
when the pass began, so nothing chains within one.
"""

from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from attrs import frozen

from onuw_rules.engine.menu import fixed_places
from onuw_rules.engine.plan import Plan
from onuw_rules.engine.table import Table, Traces, bits_of, members
from onuw_rules.language import syntax
from onuw_rules.language.model import Role, Situation, Token
from onuw_rules.language.syntax import Case, Condition, Group, Step, Steps

Votes = tuple[int | None, ...]  # By seat. None is no vote.
HEAVIEST_VOTE = 10**4000  # Python will not print a number that is much longer.
S = TypeVar("S", bound=Step)


class Blow(NamedTuple):
    """What a player's role or token did to `seat`."""

    seat: int
    by: int
    source: Role | Token


@frozen
class Verdict:
    roles: tuple[Role, ...]
    teams: tuple[str, ...]
    situations: tuple[Situation, ...]
    tally: tuple[int, ...]
    dead: int
    winners: int
    protected: tuple[Blow, ...]
    killed: tuple[Blow, ...]  # The rest of the dead fell to the count.
    barred: tuple[Blow, ...]


def most_voted(tally: list[int], deaths: int) -> int:
    """The leaders, if they have more than one vote, and then the next until there are enough."""
    most = max(tally)
    if most < 2:
        return 0
    if deaths == 1 == tally.count(most):
        return 1 << tally.index(most)
    fatal = max(1, sorted(tally, reverse=True)[:deaths][-1])
    return sum([1 << seat for seat, votes in enumerate(tally) if votes >= fatal])


def tokens_held(traces: Traces) -> list[tuple[int, Token]]:
    """Each token with its holder's seat. Where two disagree, the later prevails."""
    held = [(seat, token) for row in traces.tokens for seat, token in enumerate(row) if token]
    return sorted(held, key=lambda each: (not each[1].keeps, each[1].id))


class Ballot:
    """The working state of one vote. Making it settles the vote."""

    def __init__(self, plan: Plan, table: Table, votes: Votes) -> None:
        self.plan, self.table, self.votes = plan, table, votes
        self.dead = 0
        self.situations: tuple[Situation, ...] = ()
        self.protected: tuple[Blow, ...] = ()
        self.killed: tuple[Blow, ...] = ()
        self.barred: tuple[Blow, ...] = ()
        self.assign_roles()
        self.powered = bool(self.powers)  # Whether anyone has `vote` steps.
        if self.powered:
            self.turn_coats()
        for situation in plan.book.situations.values():
            if self.holds(situation.when, 0):
                self.situations += (situation,)
        self.tally_votes()
        self.judge()

    def verdict(self) -> Verdict:
        standing = (tuple(self.roles), tuple(self.teams), self.situations, tuple(self.tally))
        return Verdict(*standing, self.dead, self.winners, self.protected, self.killed, self.barred)

    def assign_roles(self) -> None:
        """The card with whatever it became, unless a token makes its holder something else."""
        table, book = self.table, self.plan.book
        dealt, traces = table.dealt, table.traces
        if traces.became:
            became = dict(traces.became)
            dealt = tuple(became.get(card, role) for card, role in enumerate(dealt))
        self.roles = [dealt[card] for card in table.layout[: self.plan.seats]]
        self.power_of = self.roles[:]  # Whose `vote` steps each player takes.
        self.settled = 0  # Those whom a token holds to their role and team.
        self.tokens = tokens_held(traces) if traces.tokens else []
        for seat, token in self.tokens:
            if token.makes:
                self.roles[seat] = book.roles[token.makes]
                self.settled = self.settled & ~(1 << seat) | bool(token.keeps) << seat
                if not token.keeps:
                    self.power_of[seat] = self.roles[seat]
        self.take_stock()

    def take_stock(self) -> None:
        self.teams = [role.team for role in self.roles]
        self.called = called = dict[str, int]()
        self.powers: list[tuple[int, Role | Token]] = []
        for seat, role in enumerate(self.roles):
            for word in role.words:
                called[word] = called.get(word, 0) | 1 << seat
            if self.power_of[seat].vote:
                self.powers.append((seat, self.power_of[seat]))
        if self.tokens:
            self.powers += [(seat, token) for seat, token in self.tokens if token.vote]

    def turn_coats(self) -> None:
        for seat, _, become in self.due(syntax.Become):
            if not self.settled >> seat & 1:
                self.roles[seat] = self.power_of[seat] = self.plan.book.roles[become.roles[0]]
        self.take_stock()
        for seat, _, join in self.due(syntax.Join):
            if not self.settled >> seat & 1:
                self.teams[seat] = join.team

    def tally_votes(self) -> None:
        seats = self.plan.seats
        weights = [1] * seats
        safe = spared = 0
        if self.powers:
            for seat, _, weigh in self.due(syntax.VoteCounts):
                weights[seat] = min(weights[seat] * weigh.times, HEAVIEST_VOTE)
            protections = self.blows(syntax.Protect)
            self.protected = tuple(dict.fromkeys(blow for blow, _ in protections))
            for blow, protect in protections:
                spared |= 1 << blow.seat
                safe |= (protect.from_ != "vote") << blow.seat
        self.tally = tally = [0] * seats
        for target, weight in zip(self.votes, weights, strict=True):
            if target is not None:
                tally[target] += weight
        if spared:
            tally = [0 if spared >> seat & 1 else votes for seat, votes in enumerate(tally)]
        self.dead = most_voted(tally, max([1, *(each.deaths for each in self.situations)]))
        while self.powers and self.strike(safe):
            pass

    def strike(self, safe: int) -> bool:
        """One round of kills. Did anyone fall?"""
        before = self.dead
        for blow, kill in self.blows(syntax.Kill):
            if not (self.dead | (0 if kill.despite else safe)) >> blow.seat & 1:
                self.dead |= 1 << blow.seat
                self.killed += (blow,)
        return self.dead != before

    def judge(self) -> None:
        self.winners = 0
        for seat in range(self.plan.seats):
            _, case = self.deciding(seat)
            if case and self.holds(case.needs, seat):
                self.winners |= 1 << seat
        if self.powers:
            self.barred = tuple(dict.fromkeys(blow for blow, _ in self.blows(syntax.CannotWin)))
            self.winners &= ~bits_of(tuple({blow.seat for blow in self.barred}))

    def deciding(self, seat: int) -> tuple[Token | None, Case | None]:
        """The line that says whether a player wins: a token's, else the role's, else the team's."""
        for holder, token in reversed(self.tokens):
            if holder == seat and (case := self.applying(token.wins, seat)):
                return token, case
        cases = self.roles[seat].wins + self.plan.book.teams[self.teams[seat]].wins
        return None, self.applying(cases, seat)

    def applying(self, cases: tuple[Case, ...], seat: int) -> Case | None:
        for case in cases:
            if case.when is None or self.holds(case.when, seat):
                return case
        return None

    def due(self, verb: type[S]) -> list[tuple[int, Role | Token, S]]:
        """The steps of one verb whose conditions hold now."""
        return [
            (seat, source, step)
            for seat, source in self.powers
            for step in self.reached(source.vote, seat)
            if isinstance(step, verb)
        ]

    def blows(self, verb: type[S]) -> list[tuple[Blow, S]]:
        return [
            (Blow(target, seat, source), step)
            for seat, source, step in self.due(verb)
            for target in members(self.group(step.group, seat))  # type: ignore[attr-defined]
        ]

    def reached(self, steps: Steps, seat: int) -> Iterator[Step]:
        for step in steps:
            if isinstance(step, syntax.If):
                taken = step.then if self.holds(step.condition, seat) else step.else_
                yield from self.reached(taken, seat)
            else:
                yield step

    def holds(self, condition: Condition, seat: int) -> bool:
        if isinstance(condition, syntax.Headcount):
            found, test = self.group(condition.group, seat), condition.test
            if condition.among:
                found &= self.group(condition.among, seat)
            if test == "dead" or test == "alive":
                return bool(found & self.dead) == (test == "dead")
            return bool(found) == (test == "somebody")
        if isinstance(condition, syntax.Junction):
            for part in condition.parts:
                if self.holds(part, seat) == condition.either:
                    return condition.either
            return not condition.either
        if isinstance(condition, syntax.During):
            return any(situation.id == condition.situation for situation in self.situations)
        if isinstance(condition, syntax.Not):
            return not self.holds(condition.part, seat)
        assert isinstance(condition, syntax.Option)
        return self.plan.book.options.get(condition.option, False)

    def group(self, group: Group, seat: int) -> int:
        found = 0
        for word, relation in group:
            if not relation:
                is_role = word in self.plan.role_words
                found |= self.called.get(word, 0) if is_role else self.around(word, seat)
            elif relation == "holding":
                found |= bits_of(tuple(s for s, token in self.tokens if token.id == word))
            else:
                found |= bits_of(tuple(s for s, team in enumerate(self.teams) if team == word))
        return found & self.plan.everyone

    def around(self, word: str, seat: int) -> int:
        """The players whom a word stands for, from where one of them sits."""
        layout, traces = self.table.layout, self.table.traces
        match word:
            case "voters":
                return bits_of(tuple(s for s, vote in enumerate(self.votes) if vote == seat))
            case "voted-for":
                return 0 if (vote := self.votes[seat]) is None else 1 << vote
            case "teammates":
                return self.group((syntax.Term(self.teams[seat], "team"),), seat) ^ 1 << seat
            case "face-up":
                return bits_of(tuple(map(layout.index, members(traces.face_up))))
        # A name from the night belongs to the card, and so to whoever ends with it.
        for card, name, places in traces.names:
            if name == word and card == layout[seat]:
                return places
        return fixed_places(self.plan, word, seat) or 0

    def grounds(self, condition: Condition, seat: int) -> Iterator[tuple[Condition, bool]]:
        """The simple conditions that make a condition hold, or fail."""
        holds = self.holds(condition, seat)
        if isinstance(condition, syntax.Junction):
            for part in condition.parts:
                if self.holds(part, seat) == holds:
                    yield from self.grounds(part, seat)
        elif isinstance(condition, syntax.Not):
            yield from self.grounds(condition.part, seat)
        else:
            yield condition, holds
