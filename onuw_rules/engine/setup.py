"""What everyone knows of a table before the cards are dealt."""

from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple

from attrs import frozen

from onuw_rules.engine.deeds import Deed
from onuw_rules.engine.facts import Occasion
from onuw_rules.engine.pieces import (
    FamilyId,
    FamilyPiece,
    Illusion,
    PileId,
    RoleId,
    RolePiece,
    TokenId,
    TokenPiece,
    What,
)
from onuw_rules.engine.places import Places, Seat, Seats, members, only
from onuw_rules.engine.table import Layout, Pile, Table, Traces
from onuw_rules.engine.targets import TARGETS, Circle


class Revision(IntEnum):
    """The rules by which a game was begun. Its number is the format of its save.

    A correction that changes who is asked what must not reach a game that is under way.
    """

    FIRST = 1  # A group still saw a sleeper of its own kind who never wakes.
    SECOND = 2  # An `if` on a name that was never given was skipped, even with `nobody`.
    LATEST = 3


@frozen(eq=False, kw_only=True, repr=False)
class Setup:
    seats: int
    everyone: Seats
    centre: tuple[str, ...]  # The names of its places.
    aside: tuple[str, ...]  # Those of the places after it, whose cards are no centre cards.
    deck: tuple[RoleId, ...]  # The cards that are shuffled.
    brought: tuple[RoleId, ...]  # The cards that lie in the last places, outside the shuffle.
    printed: tuple[RoleId, ...]  # Each role that is on a card, once.
    options: Mapping[str, bool]
    revision: Revision
    night_slots: int  # How many slots the night has. Any after them are taken by day.

    # Only what can come into play with this deck.
    roles: Mapping[RoleId, RolePiece]
    tokens: Mapping[TokenId, TokenPiece]  # As `InPlay.tokens` orders them.
    families: tuple[FamilyPiece, ...]
    family_index: Mapping[FamilyId, int]
    piles: Mapping[PileId, Pile]  # What each holds, before it is shuffled.
    pile_families: Mapping[PileId, FamilyId]

    called: Mapping[str, frozenset[RoleId]]  # The printed roles that are met as an id or a tag.
    taken_for: Mapping[str, frozenset[RoleId]]  # Those that look like an id, a tag or a team.
    fellows: Mapping[RoleId, frozenset[RoleId]]  # Who is in each group, if any may sleep.
    watched_things: frozenset[What]  # Some step will ask who viewed or moved these.
    watched_by_place: frozenset[What]  # Some step will also ask where.
    watched_cards: Mapping[Deed, frozenset[RoleId]]  # Some step will ask who did so to these.
    watches_visits: bool  # Whether some step will ask who pointed at whom.
    watches_waking: bool  # Whether somebody will be told who woke.
    watched_gifts: frozenset[TokenId]  # Some step will ask who was given these.
    illusions: tuple[Illusion, ...]
    addled_roles: frozenset[RoleId]  # Whoever is dealt one sees false cards, and changes none.
    addling_tokens: frozenset[TokenId]  # So does whoever holds one of these.
    has_anchors: bool  # Whether a move may be undone, by an anchor or as its maker is addled.
    anchored_roles: frozenset[RoleId]  # A move or a conversion of such a card is undone.
    anchoring_tokens: frozenset[TokenId]  # So is one of the card at such a token's seat.
    kept: frozenset[str]  # The names that are used after the wake that gave them.
    shown_at_dawn: frozenset[TokenId]  # The tokens that their holders cannot hide by day.
    has_sights: bool  # Whether a token or a card can come to lie in plain sight.

    # The table before the night.
    layout: Layout
    traces: Traces

    def laid_out(self, cards: Iterable[RoleId], piles: Sequence[Pile]) -> Table:
        """The table before the night, with the deck and each pile in some order."""
        traces = self.traces._replace(piles=tuple(piles)) if piles else self.traces
        return Table((*cards, *self.brought), self.layout, traces)

    def is_by_day(self, occasion: Occasion) -> bool:
        return occasion.seat is not None and occasion.slot >= self.night_slots

    @property
    def may_addle(self) -> bool:
        return bool(self.addled_roles or self.addling_tokens)

    def places(self, word: str, seat: Seat) -> Places | None:
        """The places that a target stands for, from a seat. None for any other word."""
        if finder := TARGETS.get(word):
            return finder(Circle(seat, self.seats, self.seats + len(self.centre)))
        if word in self.unseated:
            return only(self.seats + self.unseated.index(word))
        return None

    @property
    def unseated(self) -> tuple[str, ...]:
        """The names of the places that are no seat."""
        return self.centre + self.aside

    def looking_like(self, words: Iterable[str]) -> frozenset[RoleId]:
        """The printed roles that a viewer takes for one of these roles, tags or teams."""
        found: frozenset[RoleId] = frozenset()
        for word in words:
            found |= self.taken_for.get(word, frozenset())
        return found

    def brought_at(self) -> dict[str, RoleId]:
        """The cards that lie outside the shuffle, by place."""
        if not self.brought:
            return {}
        places = self.unseated[-len(self.brought) :]
        return dict(zip(places, self.brought, strict=True))

    def pile_index(self, pile: PileId) -> int:
        return list(self.piles).index(pile)


class Made(NamedTuple):
    """A token makes the player at a seat another role."""

    seat: Seat
    role: RoleId
    keeps_vote: bool  # Whether they keep their card's vote steps.
    token: TokenId


def made_roles(setup: Setup, holders: Mapping[TokenId, Seats]) -> list[Made]:
    """Each role that a token makes its holder. Of two at one seat, the later prevails."""
    return [
        Made(seat, piece.makes, piece.keeps_vote, token)
        for token, piece in setup.tokens.items()
        if piece.makes and token in holders
        for seat in members(holders[token])
    ]
