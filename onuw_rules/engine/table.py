"""What lies on the table."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from attrs import frozen

from onuw_rules.engine.deeds import Deeds
from onuw_rules.engine.pieces import Owner, RoleId, TokenId
from onuw_rules.engine.places import (
    NOBODY,
    Card,
    Cards,
    Place,
    Places,
    Seat,
    Seats,
    has,
    members,
    only,
    set_of,
)

Deal = tuple[RoleId, ...]  # What is printed on each card.
Layout = tuple[Card, ...]  # The card at each place.
Pile = tuple[TokenId, ...]  # The top first.
TokenRow = tuple[TokenId | None, ...]  # One family's, by seat.
CardRoles = tuple[tuple[Card, RoleId], ...]


def moved_on(layout: Layout, ring: Sequence[Place]) -> Layout:
    """The layout once each card has gone to the next of the places, and the last to the first."""
    after = list(layout)
    for index, place in enumerate(ring):
        after[place] = layout[ring[index - 1]]
    return tuple(after)


def with_role(roles: CardRoles, card: Card, role: RoleId) -> CardRoles:
    """The same, with a card's new role last, in place of any that it had."""
    others = [(other, its_role) for other, its_role in roles if other != card]
    return (*others, (card, role))


class KeptName(NamedTuple):
    """A name that outlasts the wake in which the player at `seat` gave it to some places."""

    seat: Seat
    name: str
    places: Places
    card: Card  # At the vote, it serves whoever ends with this.


class Loan(NamedTuple):
    """The player at `seat` is taking the steps of a card that they saw at `place`."""

    seat: Seat
    card: Card
    place: Place


class Mirage(NamedTuple):
    """For the rest of their turn, the player at `seat` takes the card at `place` for a role."""

    seat: Seat
    place: Place
    role: RoleId


class Announcement(NamedTuple):
    """A question about some places, whose answer is to be heard at dawn."""

    source: Owner
    question: str
    among: tuple[str, ...]
    places: tuple[Place, ...]
    hearers: Seats | None = None  # None for everyone.


class Reply(NamedTuple):
    """What everyone is told at the end of a call: a label, a player or a team."""

    word: Place | str
    is_a_team: bool = False


class Traces(NamedTuple):
    """All that the night leaves behind, other than where the cards lie."""

    tokens: tuple[TokenRow, ...]  # By family in play.
    in_sight: tuple[Seats, ...]  # By family in play, who can be seen to hold a token.
    piles: tuple[Pile, ...]  # What is left of each.
    face_up: Cards
    became: CardRoles  # Cards that are not as printed, the latest change last.
    acting: tuple[tuple[Seat, RoleId], ...]  # Who has taken up another role's night.
    asleep: Seats
    names: tuple[KeptName, ...]
    deeds: Deeds  # Only those that some role will ask about.
    loan: Loan | None = None
    announcements: tuple[Announcement, ...] = ()
    disguised: CardRoles = ()  # What some cards have been made to look like.
    overlaid: CardRoles = ()  # Cards that count as another role, but keep their vote steps.
    mirages: tuple[Mirage, ...] = ()
    instructions: tuple[tuple[str, tuple[str, ...]], ...] = ()  # The words announced, by owner.
    replies: tuple[tuple[str, Reply], ...] = ()  # By owner.

    def held(self, tokens: frozenset[TokenId]) -> list[tuple[Seat, TokenId]]:
        """Each of these tokens that is on the table, with its holder."""
        rows = [row for row in self.tokens if not tokens.isdisjoint(row)]
        return [(seat, token) for row in rows for seat, token in enumerate(row) if token in tokens]

    def holders(self) -> dict[TokenId, Seats]:
        """Who holds each token that is on the table."""
        holders: dict[TokenId, Seats] = {}
        for row in self.tokens:
            for seat, token in enumerate(row):
                if token:
                    holders[token] = holders.get(token, NOBODY) | 1 << seat
        return holders

    def acting_as(self, roles: Container[RoleId]) -> Seats:
        """Who has taken up the night of one of these roles."""
        return set_of([seat for seat, role in self.acting if role in roles])

    def reply_for(self, owner: str) -> Reply | None:
        return dict(self.replies).get(owner)

    @property
    def speaks_of_cards(self) -> bool:
        """Whether `renumbered` may have anything to change."""
        return bool(self.face_up or self.became or self.disguised or self.overlaid or self.names)

    def announced(self, owner: str) -> tuple[str, ...]:
        """The words of an owner's instruction, and the label of its reply."""
        words, reply = dict(self.instructions).get(owner, ()), self.reply_for(owner)
        return (*words, reply.word) if reply and isinstance(reply.word, str) else words

    def renumbered(self, old: Card, new: Card) -> "Traces":
        """The same, with one card known by another number."""

        def moved(roles: CardRoles) -> CardRoles:
            by_card = {(new if card == old else card): role for card, role in roles}
            return tuple(by_card.items())

        names = (kept._replace(card=new) if kept.card == old else kept for kept in self.names)
        face_up = self.face_up
        if has(face_up, old):
            face_up = (face_up & ~only(old)) | only(new)
        return self._replace(
            face_up=face_up,
            became=moved(self.became),
            disguised=moved(self.disguised),
            overlaid=moved(self.overlaid),
            names=tuple(names),
        )

    def face_up_places(self, layout: Layout) -> list[Place]:
        return sorted(layout.index(card) for card in members(self.face_up))


@frozen(weakref_slot=False)
class Table:
    """What each card is, where it lies, and all else that the night has left."""

    dealt: Deal
    layout: Layout
    traces: Traces

    def printed(self, place: Place) -> RoleId:
        """What is printed on the card that lies at a place."""
        return self.dealt[self.layout[place]]
