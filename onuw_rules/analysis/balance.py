"""What one card changes: the same deck with a role, and with another in its place."""

from collections.abc import Sequence
from math import hypot
from typing import Any, NamedTuple

from onuw_rules.analysis.simulation import Rate, Simulation, rate_of, seated
from onuw_rules.engine.effects import combined
from onuw_rules.errors import RulesError
from onuw_rules.game.rules import Rules
from onuw_rules.language.model import Role, Rulebook
from onuw_rules.text import Phrase, all_of, commas, lines, message, say
from onuw_rules.text.columns import aligned, wrapped


class Swap(NamedTuple):
    """One card of a deck, which is the `role` in one run and the `other` in the next."""

    book: Rulebook
    role: Role
    other: Role
    rest: tuple[Role, ...]

    @property
    def decks(self) -> tuple[list[str], list[str]]:
        rest = [card.id for card in self.rest]
        return [self.role.id, *rest], [self.other.id, *rest]


def swap_in(
    rules: Rules, players: int, deck: Sequence[str] | str | None, role: str, other: str | None
) -> Swap:
    """Set a role against another, which by default is the deck's plainest.

    The card that gives way is the role if the deck has it, or else the other, or else the plainest.
    """
    book, weighed = rules._book, rules._role(role)
    cards = [book.roles[card] for card in seated(rules, players, deck).plan.deck]
    plainest = min(
        cards, key=lambda card: (card is weighed, _intricacy(book, card), -cards.count(card))
    )
    instead = plainest if other is None else rules._role(other)
    if instead is weighed:
        raise RulesError("same-role", message("simulation.same-role", role=weighed.noun))
    cards.remove(next(card for card in (weighed, instead, plainest) if card in cards))
    return Swap(book, weighed, instead, tuple(cards))


def _intricacy(book: Rulebook, role: Role) -> int:
    """Roughly how much there is to a role."""
    at_night = sum(len(host.night) for host in book.hosts(role))
    return at_night + len(role.vote) + len(role.wins) + len(role.tags) + len(role.death_stops)


class Change(NamedTuple):
    """A rate with the role and without it, and the 95% interval of their difference."""

    with_it: Rate
    without: Rate

    @property
    def difference(self) -> float:
        return self.with_it.share - self.without.share

    @property
    def interval(self) -> tuple[float, float]:
        """Newcombe's, which is built from the two Wilson intervals."""
        one, other = self
        below = hypot(one.share - one.low, other.high - other.share)
        above = hypot(one.high - one.share, other.share - other.low)
        return self.difference - below, self.difference + above

    def to_dict(self) -> dict[str, Any]:
        shares = {"with": self.with_it.share, "without": self.without.share}
        return {**shares, "difference": self.difference, "interval": list(self.interval)}

    def cells(self) -> list[Phrase]:
        low, high = (f"{100 * end:+.1f}" for end in self.interval)
        shares = (f"{rate.share:.1%}" for rate in self)
        return [
            *shares,
            f"{100 * self.difference:+.1f}",
            message("simulation.range", low=low, high=high),
        ]


class Balance(NamedTuple):
    swap: Swap
    with_it: Simulation
    without: Simulation
    at_random: bool  # Whether every bot was a random one.

    @property
    def teams(self) -> dict[str, Change]:
        never = rate_of(0, self.with_it.games)
        one, other = self.with_it.teams, self.without.teams
        return {
            team: Change(one.get(team, never), other.get(team, never))
            for team in sorted(one | other)
        }

    @property
    def dealt(self) -> Change | None:
        """For those who were dealt the one card or the other, if anybody was."""
        one = self.with_it.roles.get(self.swap.role.id)
        other = self.without.roles.get(self.swap.other.id)
        return Change(one, other) if one and other else None

    @property
    def unvalued(self) -> list[Role]:
        """Those of the two roles whose worth these bots cannot show."""
        book, role, other, _ = self.swap
        return [each for each in (role, other) if self.at_random and _informs(book, each)]

    @property
    def text(self) -> str:
        book, role, other, rest = self.swap
        head: list[Phrase] = [message("simulation.wins"), role.title, other.title]
        rows = [[*head, message("simulation.points"), message("simulation.interval")]]
        rows += [[book.teams[team].title, *change.cells()] for team, change in self.teams.items()]
        if dealt := self.dealt:
            rows.append([message("simulation.dealt-it"), *dealt.cells()])
        heading = message(
            "simulation.each-heading", games=self.with_it.games, seed=str(self.with_it.seed)
        )
        beside = message("simulation.beside", cards=commas(card.title for card in rest))
        told: list[Phrase] = [heading, wrapped(beside), "", aligned(rows)]
        if unvalued := self.unvalued:
            warning = message("simulation.unvalued", roles=all_of(each.noun for each in unvalued))
            told += ["", wrapped(warning)]
        return say(lines(told))

    def to_dict(self) -> dict[str, Any]:
        with_it, without = self.swap.decks
        return {
            "games": self.with_it.games,
            "seed": self.with_it.seed,
            "with": with_it,
            "without": without,
            "teams": {team: change.to_dict() for team, change in self.teams.items()},
            "dealt": self.dealt and self.dealt.to_dict(),
            "unvalued": [role.id for role in self.unvalued],
        }


def _informs(book: Rulebook, role: Role) -> bool:
    """Whether the role bears on what anybody knows."""
    night = combined(host.night_effects for host in book.hosts(role))
    learns = night.looks_at or night.inspects or night.seeks or night.copies
    tells = night.turns_up or night.alerts or night.proclaims or role.at_dawn
    misleads = role.looks_like or role.met_as is not None or night.lulls or night.moves
    return bool(learns or tells or misleads)
