"""How a game ended, and why."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, TypeVar

from attrs import field, frozen

from onuw_rules.engine.places import Seat, Seats, members
from onuw_rules.engine.powers import Answer, Votes, replaying
from onuw_rules.engine.table import Table
from onuw_rules.engine.vote import Ballot
from onuw_rules.game import causes
from onuw_rules.game.explanation import explanation
from onuw_rules.game.fields import public_fields
from onuw_rules.game.seating import Seating
from onuw_rules.game.verdict import cause_of_death, reasons, verdict
from onuw_rules.text import Message, lines, say

if TYPE_CHECKING:
    from onuw_rules.types import ChangeDict, DeathKind, GroundsDict, OutcomeDict, ProtectionDict

T = TypeVar("T")


@frozen
class Death:
    """How one player died."""

    kind: DeathKind
    """Either "vote" or "killed". Only the killed have a `by` and a `source`."""
    by: str | None
    """The player who killed them, if anyone did."""
    source: str | None
    """The role or token through which they were killed."""
    text: str = field(eq=False)
    """The same, in a sentence."""
    _said: Message = field(repr=False)


@frozen(eq=False)
class Outcome:
    """The end of a game. Names come in seat order."""

    dead: tuple[str, ...]
    """Who died."""
    winners: tuple[str, ...]
    """Who won, alive or dead."""
    _seating: Seating = field(repr=False)
    _table: Table = field(repr=False)
    _votes: Votes = field(repr=False)
    _answers: tuple[Answer, ...] = field(repr=False)

    @property
    def votes(self) -> dict[str, str | None]:
        """Whom each player voted for."""
        players = self._seating.players
        return self._by_player([None if vote is None else players[vote] for vote in self._votes])

    @property
    def tally(self) -> dict[str, int]:
        """The votes against each player, weighed, before the protected were dropped."""
        return self._by_player(self._ballot().tally)

    @property
    def roles(self) -> dict[str, str]:
        """What each player ended as, after copies, changes and tokens."""
        return self._by_player(self._ballot().roles)

    @property
    def teams(self) -> dict[str, str]:
        """The team that each player ended on."""
        return self._by_player(self._ballot().teams)

    @property
    def winning_teams(self) -> tuple[str, ...]:
        """The teams that won. One player's win by a token, or by being overruled, is no team's."""
        return tuple(causes.winning_teams(self._ballot()))

    @property
    def tokens(self) -> dict[str, list[str]]:
        """The tokens that each player ended with."""
        rows, seats = self._table.traces.tokens, range(self._seating.plan.seats)
        return self._by_player([[held for row in rows if (held := row[seat])] for seat in seats])

    @property
    def situations(self) -> tuple[str, ...]:
        """The situations that held at the vote, such as `epic-battle`."""
        return tuple(self._ballot().situations)

    @property
    def deaths(self) -> dict[str, Death]:
        """How each of the dead died."""
        return self._deaths(self._ballot())

    @property
    def protected(self) -> dict[str, list[ProtectionDict]]:
        """Those who were protected or spared, each with by whom and by what."""
        return self._listed(causes.protections, self._ballot())

    @property
    def changes(self) -> dict[str, list[ChangeDict]]:
        """Those whose card or role changed, each with the steps to what they ended as."""
        return self._listed(causes.changes, self._ballot())

    @property
    def grounds(self) -> dict[str, GroundsDict]:
        """Why each player won or lost, as data."""
        return self._grounds(self._ballot())

    @property
    def reasons(self) -> dict[str, str]:
        """Why each player won or lost, as a clause."""
        return self._reasons(self._ballot())

    @property
    def explanation(self) -> tuple[str, ...]:
        """Sentences on how it came about, causes first.

        They tell of tokens, changes of role, votes, an evil team with no player, situations,
        protections and deaths.
        """
        return tuple(map(say, explanation(self._seating, self._ballot())))

    @property
    def text(self) -> str:
        """Put the result into words. Returns a line for each death, and for each side."""
        return say(lines(verdict(self._seating, self._ballot())))

    def to_dict(self) -> OutcomeDict:
        """Describe the outcome for JSON. Returns a dict of its attributes.

        `winning_teams` is `winning-teams` there, and `explanation` is left out.
        """
        ballot = self._ballot()
        return {
            "dead": list(self.dead),
            "winners": list(self.winners),
            "winning-teams": list(causes.winning_teams(ballot)),
            "votes": self.votes,
            "tally": self._by_player(ballot.tally),
            "roles": self._by_player(ballot.roles),
            "teams": self._by_player(ballot.teams),
            "tokens": self.tokens,
            "situations": list(ballot.situations),
            "deaths": {who: public_fields(death) for who, death in self._deaths(ballot).items()},
            "protected": self._listed(causes.protections, ballot),
            "changes": self._listed(causes.changes, ballot),
            "grounds": self._grounds(ballot),
            "reasons": self._reasons(ballot),
            "text": self.text,
        }

    def _ballot(self) -> Ballot:
        """The details are worked out again for those who ask, so that a kept game is small."""
        return self._seating.plan.ballot(self._table, self._votes, replaying(self._answers))

    def _by_player(self, values: Sequence[T]) -> dict[str, T]:
        return dict(zip(self._seating.players, values, strict=True))

    def _listed(
        self, find: Callable[[Seating, Ballot, Seat], Iterable[T]], ballot: Ballot
    ) -> dict[str, list[T]]:
        """By player, what is found of them. Those of whom nothing is are left out."""
        seats = enumerate(self._seating.players)
        found = {player: [*find(self._seating, ballot, seat)] for seat, player in seats}
        return {player: each for player, each in found.items() if each}

    def _grounds(self, ballot: Ballot) -> dict[str, GroundsDict]:
        seats = enumerate(self._seating.players)
        return {player: causes.grounds(self._seating, ballot, seat) for seat, player in seats}

    def _reasons(self, ballot: Ballot) -> dict[str, str]:
        return self._by_player([*map(say, reasons(self._seating, ballot))])

    def _deaths(self, ballot: Ballot) -> dict[str, Death]:
        players = self._seating.players
        return {players[seat]: self._death(ballot, seat) for seat in members(ballot.dead)}

    def _death(self, ballot: Ballot, seat: Seat) -> Death:
        said = cause_of_death(self._seating, ballot, seat)
        if use := ballot.killer_of(seat):
            return Death("killed", self._seating.players[use.by], use.source.id, say(said), said)
        return Death("vote", None, None, say(said), said)

    def _data(self) -> tuple[object, ...]:
        ballot = self._ballot()
        standing = (ballot.tally, ballot.roles, ballot.teams, ballot.killed)
        return self.dead, self.winners, self.votes, standing, verdict(self._seating, ballot)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Outcome) and self._data() == other._data()

    def __hash__(self) -> int:
        return hash((self.dead, self.winners))

    def __deepcopy__(self, memo: object) -> Outcome:
        return self


def outcome_of(
    seating: Seating, table: Table, votes: Votes, answers: tuple[Answer, ...]
) -> Outcome:
    """Raises `Unanswered` if the vote needs more answers than these."""
    ballot, players = seating.plan.ballot(table, votes, replaying(answers)), seating.players
    dead, winners = _named(players, ballot.dead), _named(players, ballot.winners)
    return Outcome(dead, winners, seating, table, votes, answers)


@lru_cache(maxsize=1024)
def _named(players: tuple[str, ...], seats: Seats) -> tuple[str, ...]:
    return tuple(players[seat] for seat in members(seats))
