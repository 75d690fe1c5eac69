"""What a player has last learnt of themselves. It is read from their own events alone."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from attrs import field, frozen

from onuw_rules.engine.pieces import CARD, FamilyId, RoleId, TokenId
from onuw_rules.game.seating import Seating
from onuw_rules.language.model import Role, Rulebook
from onuw_rules.language.wording.rules import known_goal
from onuw_rules.text import message, say
from onuw_rules.text.catalogue import cache_by_language

if TYPE_CHECKING:
    from onuw_rules.game.event_kinds import AnyEvent

Thing = tuple[str, str]  # A card or a token, by what it is and the place where it began.


@frozen
class Belief:
    """What a player is, unless something has happened that they did not witness.

    It follows their own events, and so is wrong about what was done behind their back.
    """

    role: str | None
    """The role that they would end as. None if they took a card without looking at it."""
    tokens: tuple[str, ...]
    """The tokens that they know they hold. A word that they were told is not read as one."""
    text: str = field(eq=False)
    """The role, in a sentence."""
    wins: str = field(eq=False)
    """How they would win, with that role, those tokens and any instruction that they have heard."""


def belief(
    seating: Seating,
    player: str,
    dealt: RoleId,
    events: Iterable[AnyEvent],
    announced: Mapping[str, Sequence[str]],
) -> Belief:
    book, memory = seating.book, _Memory(seating, player, dealt)
    for event in events:
        memory.learn(event)
    tokens = tuple(memory.own_tokens())
    made = [book.tokens[token].makes for token in tokens if book.tokens[token].makes]
    role = made[-1] if made else memory.own_role()
    if role is None:
        unknown, goal = message("events.unknown-card"), message("events.as-card")
        return Belief(None, tokens, say(unknown), say(goal))
    return _as_a_role(book, seating.printed, role, tokens, tuple(announced.get(role, ())))


@cache_by_language(maxsize=1024)  # A front-end asks again at every tap.
def _as_a_role(
    book: Rulebook,
    deck: tuple[Role, ...],
    role: RoleId,
    tokens: tuple[TokenId, ...],
    announced: tuple[str, ...],
) -> Belief:
    held = tuple(book.tokens[token] for token in tokens)
    goal = known_goal(book, book.roles[role], deck, held, announced)
    text = message("events.believed", role=book.roles[role].noun)
    return Belief(role, tokens, say(text), say(goal))


class _Memory:
    """The table as one player has followed it."""

    def __init__(self, seating: Seating, player: str, dealt: RoleId) -> None:
        self.plan, self.book, self.player = seating.plan, seating.book, player
        self.moved: dict[Thing, Thing] = {}  # What lies at a place, if it did not begin there.
        self.seen: dict[Thing, str | None] = {(CARD, player): dealt}
        self.changed: dict[Thing, RoleId] = {}  # What a card counts as, whatever it shows.

    def own_role(self) -> RoleId | None:
        card = self._at(CARD, self.player)
        return self.changed.get(card) or self.seen.get(card)

    def own_tokens(self) -> list[TokenId]:
        """Where two disagree about their holder, the later prevails."""
        held = {self.seen.get(self._at(family.id, self.player)) for family in self.plan.families}
        return [token for token in self.plan.tokens if token in held]

    def learn(self, event: AnyEvent) -> None:
        match event.kind:
            case "saw" | "revealed":
                self._see_card(event.data["place"], event.data["role"])
            case "saw-token" | "shown":
                token = event.data["token"]
                self.seen[self._at(self.book.tokens[token].family, event.data["place"])] = token
            case "gave":
                self.seen[self._at(event.data["family"], event.data["place"])] = event.data["token"]
            case "became" | "copied" if event.player == self.player:
                self.changed[CARD, self.player] = event.data["role"]
            case "converted":
                for place in event.data["places"]:
                    self.changed[self._at(CARD, place)] = event.data["role"]
            case "swapped":
                self._pass_on(event.data["what"], event.data["places"])
            case "rotated":
                self._pass_on(CARD, event.data["places"])
            case "noticed":
                for place, role in event.data["face-up"].items():
                    self._see_card(place, role)
                for family, holders in event.data["tokens"].items():
                    self._notice(family, holders)

    def _at(self, what: str, place: str) -> Thing:
        return self.moved.get((what, place), (what, place))

    def _see_card(self, place: str, role: RoleId) -> None:
        card = self._at(CARD, place)
        expected = self.seen.get(card)
        if expected and role in (expected, self.plan.roles[expected].face):
            return
        if expected:  # Somebody has swapped it.
            self.changed.pop(card, None)
        self.seen[card] = role

    def _notice(self, family: FamilyId, holders: Sequence[str]) -> None:
        """A token that is the only one of its family is known by its back."""
        token, *others = self.book.families[family].tokens
        if not others:
            self.seen[self._at(family, self.player)] = token if self.player in holders else None

    def _pass_on(self, what: str, ring: Sequence[str]) -> None:
        things = [self._at(what, place) for place in ring]
        for place, thing in zip((*ring[1:], ring[0]), things, strict=True):
            self.moved[what, place] = thing
