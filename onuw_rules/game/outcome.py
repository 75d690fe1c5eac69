"""How a game ended, and why."""

from functools import lru_cache
from typing import Any

from attrs import asdict, evolve, field, frozen

from onuw_rules import phrases
from onuw_rules.engine.results import results_of
from onuw_rules.engine.table import Table, members
from onuw_rules.engine.vote import Ballot, Verdict, Votes
from onuw_rules.game.seating import Seating
from onuw_rules.language.syntax import Condition, Headcount
from onuw_rules.spelling import listed


@frozen
class Death:
    """`kind` is "vote", or "killed": then `by` did it, through the role or token `source`."""

    kind: str
    by: str | None
    source: str | None
    text: str


@frozen(eq=False)
class Outcome:
    """The end of a game. Names come in seat order."""

    dead: tuple[str, ...]
    winners: tuple[str, ...]
    _seating: Seating = field(repr=False)
    _table: Table = field(repr=False)
    _votes: Votes = field(repr=False)

    @property
    def _verdict(self) -> Verdict:
        """The reasons are worked out only for those who ask."""
        return Ballot(self._seating.plan, self._table, self._votes).verdict()

    @property
    def votes(self) -> dict[str, str | None]:
        """Whom each player voted for."""
        players = self._seating.players
        return self._by_player([None if vote is None else players[vote] for vote in self._votes])

    @property
    def tally(self) -> dict[str, int]:
        """The votes against each player, weighed, before the protected were dropped."""
        return self._by_player(self._verdict.tally)

    @property
    def roles(self) -> dict[str, str]:
        """What each player ended as: the card, or whatever it or they had become."""
        return self._by_player([role.id for role in self._verdict.roles])

    @property
    def teams(self) -> dict[str, str]:
        return self._by_player(self._verdict.teams)

    @property
    def situations(self) -> tuple[str, ...]:
        return tuple(situation.id for situation in self._verdict.situations)

    @property
    def deaths(self) -> dict[str, Death]:
        players, verdict = self._seating.players, self._verdict
        return {players[seat]: self._death(verdict, seat) for seat in members(verdict.dead)}

    @property
    def reasons(self) -> dict[str, str]:
        """Why each player won or lost, as a clause."""
        ballot = Ballot(self._seating.plan, self._table, self._votes)
        return self._by_player([self._reason(ballot, s) for s in range(len(self._votes))])

    @property
    def text(self) -> str:
        players, verdict = self._seating.players, self._verdict
        lines = [f"It was {phrases.a(situation)}." for situation in verdict.situations]
        for seat, by, source in verdict.protected:
            if verdict.tally[seat]:
                guard = "" if by == seat else f" by {players[by]}"
                lines.append(f"{players[seat]} was protected{guard} ({source.name}).")
        lines += [death.text for death in self.deaths.values()] or ["Nobody died."]
        sides: dict[tuple[bool, str, str], list[str]] = {}
        for (player, reason), team in zip(self.reasons.items(), verdict.teams, strict=True):
            sides.setdefault((player not in self.winners, team, reason), []).append(player)
        for (lost, team, reason), names in sorted(sides.items()):
            name = self._seating.plan.book.teams[team].name
            lines.append(f"{listed(names)} ({name}) {'lost' if lost else 'won'}: {reason}.")
        return "\n".join(lines)

    def to_dict(self) -> dict[str, Any]:
        return {
            "dead": list(self.dead),
            "winners": list(self.winners),
            "votes": self.votes,
            "tally": self.tally,
            "roles": self.roles,
            "teams": self.teams,
            "situations": list(self.situations),
            "deaths": {player: asdict(death) for player, death in self.deaths.items()},
            "reasons": self.reasons,
            "text": self.text,
        }

    def _by_player(self, values: Any) -> dict[str, Any]:
        return dict(zip(self._seating.players, values, strict=True))

    def _death(self, verdict: Verdict, seat: int) -> Death:
        players = self._seating.players
        for victim, by, source in verdict.killed:
            if victim == seat:
                killer = phrases.the(source) if by == seat else f"{players[by]} ({source.name})"
                text = f"{players[seat]} was killed by {killer}."
                return Death("killed", players[by], source.id, text)
        votes = verdict.tally[seat]
        text = f"{players[seat]} died with {votes} vote{'s' * (votes != 1)}."
        return Death("vote", None, None, text)

    def _reason(self, ballot: Ballot, seat: int) -> str:
        token, case = ballot.deciding(seat)
        if case is None:
            return "no way of winning applied"
        for barred, by, source in ballot.barred:
            if barred == seat and ballot.holds(case.needs, seat):
                return f"{self._seating.players[by]} ({source.name}) kept them from winning"
        book = self._seating.plan.book
        facts = (
            phrases.fact_text(book, _narrowed(ballot, ground, seat), holds)
            for ground, holds in ballot.grounds(case.needs, seat)
        )
        return (f"with {phrases.the(token)}, " if token else "") + listed(dict.fromkeys(facts))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Outcome) and self.to_dict() == other.to_dict()

    def __hash__(self) -> int:
        return hash((self.dead, self.winners))

    def __deepcopy__(self, memo: object) -> "Outcome":
        return self


def _narrowed(ballot: Ballot, condition: Condition, seat: int) -> Condition:
    """The condition with only the kinds of player that bore on it: who died, else who was there."""
    if not isinstance(condition, Headcount):
        return condition
    among = ballot.group(condition.among, seat) if condition.among else -1
    found = {term: ballot.group((term,), seat) & among for term in condition.group}
    dead = ballot.dead if condition.test in ("dead", "alive") else 0
    group = [term for term in found if found[term] & dead] or [t for t in found if found[t]]
    return evolve(condition, group=tuple(group)) if group else condition


def outcome_of(seating: Seating, table: Table, votes: Votes) -> Outcome:
    dead, winners, _ = results_of(seating.plan).of(table, votes)
    players = seating.players
    return Outcome(_named(players, dead), _named(players, winners), seating, table, votes)


@lru_cache(maxsize=1024)
def _named(players: tuple[str, ...], seats: int) -> tuple[str, ...]:
    return tuple(players[seat] for seat in members(seats))
