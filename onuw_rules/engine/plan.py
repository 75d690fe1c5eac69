"""All that follows from the rules and the deck, worked out once and shared by their games."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any

from attrs import frozen

from onuw_rules.engine.schedule import JOINT, OWN, Part, Slot, schedule
from onuw_rules.engine.table import Traces
from onuw_rules.language import syntax
from onuw_rules.language.model import Family, Role, Rulebook, Token, Waker

Piles = Mapping[str, tuple[Token, ...]]


@frozen
class Turn:
    """What one player has left to do in one slot. `company` is 0 until they have woken."""

    order: tuple[int, int]  # The slot's index, and the seat.
    slot: Slot
    seat: int
    owner: Waker
    todo: syntax.Steps
    company: int = 0
    names: tuple[tuple[str, int], ...] = ()
    seen: int = 0  # Places whose cards they have viewed and not moved.
    menu: Any = None  # The `Menu` that they have been offered.
    move: Any = None  # Their `Move`, if they chose ahead of their slot.


class Plan:
    """With `wakers_only`, a group has the members that it has in a save of format 1."""

    def __init__(
        self,
        book: Rulebook,
        seats: int,
        deck: tuple[Role, ...],
        brought: Mapping[str, Role],
        piles: Piles,
        wakers_only: bool = False,
    ) -> None:
        self.book, self.seats, self.deck = book, seats, deck
        self.wakers_only = wakers_only
        self.brought = tuple(brought.values())
        self.centre = (*(f"centre-{n + 1}" for n in range(len(deck) - seats)), *brought)
        self.everyone = (1 << seats) - 1
        self.layout = tuple(range(seats + len(self.centre)))
        self.roles = tuple(dict.fromkeys((*deck, *self.brought)))  # As printed.
        self.role_words = _role_words(book)
        self.simultaneous = book.ruleset.simultaneous

        wakers, self.piles = _in_play(book, self.roles, piles)
        self.families = tuple(waker for waker in wakers if isinstance(waker, Family))
        self.family_index = {family.id: index for index, family in enumerate(self.families)}
        self.slots = schedule(book, wakers)
        self.slot_of = {slot.part: slot for slot in self.slots}
        self.calls = max((call for slot in self.slots for call in slot.calls), default=-1) + 1

        steps = [step for slot in self.slots for step in syntax.walk(slot.part.steps)]
        self.watched = frozenset(
            term for step in steps if isinstance(step, syntax.Meet) for term in step.group
        )
        lasting = frozenset(name for waker in wakers for name in _lasting_names(book, waker))
        self.kept = lasting & {syntax.COPIED, *syntax.names_bound(tuple(steps))}
        self.has_sights = any(not family.starts_as for family in self.families) or any(
            isinstance(step, syntax.Reveal) for step in steps
        )
        self.traces = Traces(
            tokens=tuple((book.tokens.get(f.starts_as),) * seats for f in self.families),
            piles=tuple(self.piles.values()),
        )
        self.menus: dict[Any, Any] = {}
        self._answering: dict[Any, frozenset[Role]] = {}

    def __getstate__(self) -> dict[str, Any]:
        """A pickled view must not carry the menus that other players were offered."""
        return {**vars(self), "menus": {}, "_answering": {}}

    def brought_at(self) -> dict[str, Role]:
        """The cards that lie outside the shuffle, by place."""
        places = self.centre[len(self.deck) - self.seats :]
        return dict(zip(places, self.brought, strict=True))

    def parts(self, role: Role) -> Iterator[Part]:
        """The parts that a player who was dealt the role takes."""
        return (Part(host, by) for host in self.book.hosts(role) for by in (OWN, JOINT))

    def turns(self, parts: Iterable[Part], seat: int) -> Iterator[Turn]:
        for part in parts:
            if slot := self.slot_of.get(part):
                yield Turn((slot.index, seat), slot, seat, part.owner, part.steps)

    def belongs(self, role: Role, group: Role) -> bool:
        """Whether a role's night is spent with a group, so that sleep takes it from them.

        It wakes with them, or it is of their kind and has nothing to do but show itself.
        """
        hosts = [*self.book.hosts(role)]
        if group in hosts:
            return True
        never_wakes = not any(host.night for host in hosts)
        return never_wakes and not role.words.isdisjoint(group.words) and not self.wakers_only

    def called(self, word: str) -> frozenset[Role]:
        """The cards in play that a role's id or a tag stands for."""
        if (roles := self._answering.get(word)) is None:
            roles = frozenset(role for role in self.roles if word in role.words)
            self._answering[word] = roles
        return roles

    def looking_like(self, words: Iterable[str]) -> frozenset[Role]:
        """The cards in play that a viewer takes for one of these roles or tags."""
        return frozenset(r for r in self.roles if not self.book.face(r).words.isdisjoint(words))


@lru_cache(maxsize=16)
def _role_words(book: Rulebook) -> frozenset[str]:
    return frozenset(word for role in book.roles.values() for word in role.words)


def _in_play(
    book: Rulebook, roles: tuple[Role, ...], piles: Piles
) -> tuple[list[Waker], dict[str, tuple[Token, ...]]]:
    """The roles that may be acted tonight, and the tokens and piles that they lead to."""
    wakers: list[Waker] = [host for role in roles for host in book.hosts(role)]
    if any(isinstance(waker, Role) and waker.copies for waker in wakers):
        wakers += [host for role in roles for host in book.hosts(book.face(role))]
    wakers = list(dict.fromkeys(wakers))
    known = set(wakers)
    drawn: dict[str, tuple[Token, ...]] = {}
    for waker in wakers:  # The list grows as it is read.
        found: list[Waker] = []
        if isinstance(waker, Token):
            found.append(book.families[waker.family])
        elif isinstance(waker, Family) and waker.starts_as:
            found.append(book.tokens[waker.starts_as])
        for step in syntax.walk(_night_steps(waker)):
            if isinstance(step, syntax.Give) and step.pile:
                family = book.family_of_pile(step.pile)
                usual = tuple(book.tokens[token] for token in family.piles[step.pile])
                found += [family, *drawn.setdefault(step.pile, piles.get(step.pile, usual))]
            elif isinstance(step, syntax.Give):
                found.append(book.tokens[step.token])
            elif isinstance(step, syntax.Action) and step.what in book.families:
                found.append(book.families[step.what])
        wakers += [each for each in dict.fromkeys(found) if each not in known]
        known.update(found)
    return wakers, drawn


def _night_steps(waker: Waker) -> syntax.Steps:
    return waker.night + waker.jointly if isinstance(waker, Role) else waker.night


def _lasting_names(book: Rulebook, waker: Waker) -> Iterator[str]:
    """The words that the waker may be using for names from an earlier wake."""
    later: list[tuple[syntax.Term, Any]] = []
    if isinstance(waker, Role):
        later += syntax.terms(waker.vote, waker.wins + book.teams[waker.team].wins)
        later += syntax.terms(waker.jointly + (waker.night if waker.wakes_with else ()))
        yield from (syntax.COPIED for t, _ in syntax.terms(waker.night) if t.word == syntax.COPIED)
    elif isinstance(waker, Token):
        later += syntax.terms(waker.vote, waker.wins)
    yield from (term.word for term, _ in later if not term.relation)
