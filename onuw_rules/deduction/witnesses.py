"""Holding a claim, or a view, against the facts of a night as they come.

A witness is a small machine. Its state is what is still to be accounted for, or None once the
night has contradicted it.
"""

from collections.abc import Hashable, Iterator, Sequence
from typing import Any, NamedTuple

from onuw_rules.deduction.deals import Weights
from onuw_rules.engine.menu import Move
from onuw_rules.engine.schedule import Slot, most_prompts
from onuw_rules.engine.table import Fact, members
from onuw_rules.game.claims import Claim
from onuw_rules.game.events import Cards, Event, details, night_events
from onuw_rules.game.seating import Seating
from onuw_rules.game.view import View
from onuw_rules.language import syntax
from onuw_rules.language.model import Role
from onuw_rules.phrases.events import SENTENCES


class Progress(NamedTuple):
    state: Any
    lying: bool | None = None  # None until they learn of a role other than the one dealt.


class Witness:
    """Somebody's certain word on what they were dealt. Subclasses have more to say."""

    start: Hashable = ()
    kinds: frozenset[str] = frozenset()  # The facts that it speaks of.
    trust: str | None = None
    story = 0.0  # The chance of the claim in a fresh game, which is a liar's weight.

    def __init__(self, seating: Seating, seat: int, dealt: str | None) -> None:
        self.seating, self.seat, self.dealt = seating, seat, dealt
        self.mentions = 1 << seat  # The places that it tells apart from the rest.
        self.seen: Sequence[tuple[str, str]] = ()  # Places, and the roles seen there.
        self._slots: dict[Role, tuple[int, int]] = {}
        self._weights: dict[tuple[Progress, int], Weights] = {}

    def mention(self, *words: Any) -> None:
        for word in words:
            if isinstance(word, list):
                self.mention(*word)
            elif word in self.seating.places:
                self.mentions |= 1 << self.seating.places.index(word)

    def told(self, state: Any, fact: Fact, faces: Cards) -> Any:
        return state

    def satisfied(self, state: Any) -> bool:
        return True

    def hunches(self) -> Iterator[tuple[int, int]]:
        """Cards that are likely to be certain roles, to steer a sample. A wrong one is harmless."""
        plan = self.seating.plan
        pointed = [seat for seat in members(self.mentions) if seat != self.seat]
        for place, role in self.seen:
            card = self.seating.places.index(place)
            for index, printed in enumerate(plan.roles):
                if plan.book.face(printed).id == role:
                    # What is found in one's own seat has usually come from where one pointed.
                    yield from ((at, index) for at in (pointed if card == self.seat else [card]))

    def step(self, progress: Progress, fact: Fact, faces: Cards) -> Progress:
        state, lying = progress
        if state is not None and fact.kind in self.kinds:
            state = self.told(state, fact, faces)
        if self.trust and (role := self.own_role(fact, faces)):
            lying = role.team != self.trust
        return Progress(state, lying)

    def own_role(self, fact: Fact, faces: Cards) -> Role | None:
        """The role that the fact tells the witness that they hold."""
        match fact.flat():
            case "saw", place, card if place == self.seat:
                return self.seating.plan.book.face(faces[card])
            case ["became", role] | ["copied", _, role]:
                return role  # type: ignore[no-any-return]
        return None

    def weights(self, progress: Progress, done: int) -> Weights:
        """By role dealt, the weight of the night once `done` slots are over. Till then, a guess."""
        if (progress, done) not in self._weights:
            roles = self.seating.plan.roles
            self._weights[progress, done] = tuple(self.weight(r, progress, done) for r in roles)
        return self._weights[progress, done]

    def weight(self, role: Role, progress: Progress, done: int) -> float:
        state, lying = progress
        last_told, last_decided = self.last_slots(role)
        holds = state is not None and self.dealt in (None, role.id)
        honest = float(holds and (last_told >= done or self.satisfied(state)))
        if not self.trust:
            return honest
        if last_told >= done and self.dealt:
            # About the chance of the rest of the story, or a sample would never meet a liar.
            honest *= min(1.0, self.story * len(self.seating.plan.deck))
        if last_decided >= done:
            return max(honest, self.story)
        return self.story if (role.team != self.trust if lying is None else lying) else honest

    def watches(self, role: Role, slot: Slot) -> bool:
        """Whether the slot can change the weight of a night on which they were dealt the role."""
        told, decided = self.last_slots(role)
        lies = self.trust is not None and role.team != self.trust and decided < 0
        speaks = self.dealt in (None, role.id) and not lies
        return slot.index <= decided or (speaks and slot.index <= told)

    def speaks_of(self, slot: Slot) -> bool:
        """Whether their own turn in the slot may hold a fact of their kinds."""
        return bool(self.kinds)

    def last_slots(self, role: Role) -> tuple[int, int]:
        """The last slot that can bear on what they say, and on their reason to lie, or -1."""
        if role not in self._slots:
            plan = self.seating.plan
            hosts = list(plan.book.hosts(role))
            copier = any(host.copies for host in hosts)
            own = [
                slot
                for slot in plan.slots
                if copier or slot.part.owner in hosts or not isinstance(slot.part.owner, Role)
            ]
            told = max((slot.index for slot in own if self.speaks_of(slot)), default=-1)
            decided = max((s.index for s in own if self.trust and _tells_own_role(s)), default=-1)
            self._slots[role] = (len(plan.slots) if self.sees_others() else told, decided)
        return self._slots[role]

    def sees_others(self) -> bool:
        """Whether it speaks of something that others do and this player witnesses."""
        plan = self.seating.plan
        steps = (step for slot in plan.slots for step in syntax.walk(slot.part.steps))
        shown = "noticed" in self.kinds and (plan.has_sights or bool(plan.families))
        return shown or ("tapped" in self.kinds and any(isinstance(s, syntax.Tap) for s in steps))


def _tells_own_role(slot: Slot) -> bool:
    elsewhere = {"other-player", "neighbour", "centre", "others", "neighbours", "centre-cards"}
    return any(
        isinstance(step, syntax.Become | syntax.Copy)
        or (
            isinstance(step, syntax.View)
            and step.what == syntax.CARD
            and set(step.targets) - elsewhere
        )
        for step in syntax.walk(slot.part.steps)
    )


# The parts of a claim, other than choices, that a step may add to. A copier may do anything.
_CLAIMED: dict[type[syntax.Step], frozenset[str]] = {
    syntax.View: frozenset({"saw", "saw-token"}),
    syntax.Meet: frozenset({"met"}),
    syntax.Copy: frozenset({"saw", "saw-token", "met", "chose"}),
}


class _Untold(NamedTuple):
    chose: tuple[int | str, ...]
    sightings: tuple[tuple[str, str, str], ...]
    met: int


class Speaker(Witness):
    """A claim about one's own night."""

    def __init__(
        self, seating: Seating, seat: int, claim: Claim, trust: str | None, story: float
    ) -> None:
        super().__init__(seating, seat, claim.dealt)
        self.trust, self.story, self.seen = trust, story, claim.saw or ()
        parts = {
            "chose": claim.chose,
            "saw": claim.saw,
            "saw-token": claim.saw_tokens,
            "met": claim.met,
        }
        self.kinds = frozenset(kind for kind, part in parts.items() if part is not None)
        self.met = sum(1 << seating.seat(player) for player in claim.met or ())
        seen = [("saw", *each) for each in claim.saw or ()]
        seen += [("saw-token", *each) for each in claim.saw_tokens or ()]
        self.start = _Untold(tuple(map(seating.word, claim.chose or ())), tuple(seen), self.met)
        self.mention(*(claim.chose or ()), *(claim.met or ()), *(place for _, place, _ in seen))

    def speaks_of(self, slot: Slot) -> bool:
        steps = syntax.walk(slot.part.steps)
        return any(self.kinds & _CLAIMED.get(type(step), frozenset()) for step in steps) or (
            "chose" in self.kinds and bool(most_prompts(slot.part.steps))
        )

    def told(self, state: _Untold, fact: Fact, faces: Cards) -> _Untold | None:
        if fact.kind == "met":
            found = fact.details[1] & ~(1 << self.seat)
            return None if found & ~self.met else state._replace(met=state.met & ~found)
        if fact.kind == "chose":
            move: Move = fact.details[-1]
            if fact.seat != self.seat:
                return state
            said, rest = state.chose[: len(move.words)], state.chose[len(move.words) :]
            return state._replace(chose=rest) if move.is_spelled(said) else None
        seen = (fact.kind, *details(self.seating, faces, fact).values())
        if seen not in state.sightings:
            return None
        index = state.sightings.index(seen)
        return state._replace(sightings=state.sightings[:index] + state.sightings[index + 1 :])

    def satisfied(self, state: _Untold) -> bool:
        return not any(state)


class Onlooker(Witness):
    """A claim about what everyone sees at dawn. Its state is whether that has been seen."""

    start = False
    kinds = frozenset({"noticed"})

    def __init__(self, seating: Seating, seat: int, claim: Claim) -> None:
        super().__init__(seating, seat, None)
        tokens = {family: list(players) for family, players in claim.tokens or () if players}
        parts = (
            ("tokens", claim.tokens, tokens),
            ("face-up", claim.face_up, dict(claim.face_up or ())),
        )
        self.sight = {key: seen for key, given, seen in parts if given is not None}

    def told(self, state: bool, fact: Fact, faces: Cards) -> bool | None:
        if fact.seat >= 0:
            return state
        seen = details(self.seating, faces, fact)
        return all(seen[key] == part for key, part in self.sight.items()) or None

    def satisfied(self, state: bool) -> bool:
        return state or not any(self.sight.values())


class Viewer(Witness):
    """A whole view. Its state is the events still to come, and the last sight noticed."""

    def __init__(self, view: View) -> None:
        seating = view._seating
        super().__init__(seating, seating.seat(view.player), view.dealt)
        self.kinds = frozenset(SENTENCES)
        self.events = [event for event in view.events if event.call is not None]
        self.seen = [(e.data["place"], e.data["role"]) for e in self.events if e.kind == "saw"]
        # In the night, whatever comes after the view's last call is still unknown.
        calls = [event.call or 0 for event in self.events]
        if view.prompt and view.prompt.call is not None:
            self.events.append(
                Event("chose", view.player, view.prompt.role, view.prompt.call, {}, "")
            )
            calls.append(view.prompt.call)
        self.horizon = max(calls, default=-1) if view.phase == "night" else None
        self.start = (tuple(range(len(self.events))), None)
        self.mention(*(value for event in self.events for value in event.data.values()))

    def told(self, state: Any, fact: Fact, faces: Cards) -> Any:
        left, last_sight = state
        if fact.kind == "chose":
            fact = fact._replace(details=fact.details[:1])
        (event,) = night_events(self.seating, faces, [fact], self.seat)
        if fact.kind == "noticed":
            if repr(event.data) == last_sight:
                return state
            last_sight = repr(event.data)
        # Asked at once, one actor's events keep their order, but may pass another's.
        own = [
            i
            for i in left
            if (self.events[i].player, self.events[i].role) == (event.player, event.role)
        ]
        if own and self.same(self.events[own[0]], event):
            return tuple(index for index in left if index != own[0]), last_sight
        unknown = self.horizon is not None and fact.call >= self.horizon and not own
        return state if unknown else None

    def same(self, wanted: Event, event: Event) -> bool:
        timed = self.seating.plan.simultaneous or wanted.call == event.call
        return timed and wanted.kind == event.kind and wanted.data in ({}, event.data)

    def satisfied(self, state: Any) -> bool:
        return not state[0]


def cards_shown(fact: Fact) -> tuple[int, ...]:
    if fact.kind in ("saw", "revealed"):
        return (fact.details[1],)
    return tuple(card for _, card in fact.details[0].face_up) if fact.kind == "noticed" else ()
