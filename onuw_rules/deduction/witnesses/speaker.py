"""A claim about one's own night, as a witness."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple, TypeVar

from onuw_rules.deduction.witnesses.hints import Hint
from onuw_rules.deduction.witnesses.witness import Doubt, Progress, Witness
from onuw_rules.engine.facts import Chose, Clue, Entry, Fact, Words, spelled
from onuw_rules.engine.instructions.seeking import Met
from onuw_rules.engine.instructions.things import Saw, SawToken
from onuw_rules.engine.places import NOBODY, Place, Seat, Seats, has, members, only, set_of
from onuw_rules.game.claims import Claim, cards_claimed
from onuw_rules.game.seating import Seating

T = TypeVar("T")
SOME_CENTRE_CARD: Place = 62  # No table has such a place.


class _Untold(NamedTuple):
    """What the night has yet to bear out."""

    chose: Words = ()
    sightings: tuple[Saw | SawToken, ...] = ()
    met: Seats = NOBODY
    clues: tuple[tuple[Clue, str], ...] = ()


_ALL_TOLD = _Untold()


class Speaker(Witness):
    start: _Untold

    def __init__(
        self, seating: Seating, seat: Seat, claim: Claim, doubt: Doubt | None = None
    ) -> None:
        super().__init__(seating.plan, seat, cards_claimed(claim), doubt)
        self.places, self.partial = seating.places, claim.partial
        self.centre = seating.plan.places("centre-cards", seat) or NOBODY
        parts = {Chose: claim.chose, Saw: claim.saw, SawToken: claim.saw_tokens, Met: claim.met}
        clues = {clue: getattr(claim, clue) for clue in Clue}
        self.kinds = {kind for kind, part in parts.items() if self._says_something(part)}
        self.clues = {clue for clue, part in clues.items() if self._says_something(part)}

        def place(name: str) -> Place:
            return self.places.index(name) if name in self.places else SOME_CENTRE_CARD

        tokens = seating.book.tokens
        words = tuple(map(seating.word, claim.chose or ()))
        cards_seen = [Saw(place(at), role) for at, role in claim.saw or ()]
        tokens_seen = [SawToken(place(at), tokens[t].family, t) for at, t in claim.saw_tokens or ()]
        heard = tuple((clue, word) for clue, part in clues.items() for word in part or ())
        self.met = set_of(map(seating.seat, claim.met or ()))
        self.start = start = _Untold(words, (*cards_seen, *tokens_seen), self.met, heard)

        self.mentions |= self.met | set_of(word for word in words if isinstance(word, int))
        self.mentions |= set_of(fact.place for fact in start.sightings)
        self.mentions |= set_of(place(word) for _, word in heard)

    def heeds(self, kind: type[Fact]) -> bool:
        return kind in self.kinds or kind.clue in self.clues

    def state_after(self, state: Hashable, entry: Entry) -> _Untold | None:
        assert isinstance(state, _Untold)
        occasion, fact = entry
        if isinstance(fact, Saw | SawToken):
            return self._after_seeing(state, fact)
        if isinstance(fact, Chose):
            return self._after_choosing(state, fact) if occasion.seat == self.seat else state
        if isinstance(fact, Met):
            return self._after_meeting(state, fact.found & ~only(self.seat))
        assert fact.clue
        words = spelled(fact.claimed(occasion.seat, self.seat), self.places)
        return self._after_a_clue(state, fact.clue, words)

    def is_satisfied(self, state: Hashable) -> bool:
        return state == _ALL_TOLD

    def hints(self) -> list[Hint]:
        """A claim does not say when. A first look at one's own token is taken to be at its wake."""
        plan, seat = self.plan, self.seat
        own = [*plan.slots_of.get(self.dealt[0], ())] if len(self.dealt) == 1 else []
        last = own[-1].index if own else len(plan.slots)
        wakes = {slot.owner.id: slot.index for slot in plan.slots if slot.owner.kind == "family"}
        hints = []
        for fact in self.start.sightings:
            if isinstance(fact, Saw) and fact.place == seat and not own:
                continue  # Without the role, there is no telling where that card came from.
            is_own = isinstance(fact, SawToken) and fact.place == seat
            slot = wakes.pop(fact.family, last) if isinstance(fact, SawToken) and is_own else last
            hints.append(Hint(slot, seat, fact))
        if Met in self.kinds:
            held = {slot.owner.id for slot in plan.slots if slot.owner.kind == "token"}
            held &= {fact.token for fact in self.start.sightings if isinstance(fact, SawToken)}
            slots = own + [slot for slot in plan.slots if slot.owner.id in held]
            sought = [(slot.index, group) for slot in slots for group in slot.effects.seeks]
            hints += [Hint(slot, seat, Met(group, self.met)) for slot, group in sought[:1]]
        return hints

    def spoken_of(self, progress: Progress) -> Words:
        if not isinstance(state := progress.state, _Untold):
            return ()
        places = set_of(fact.place for fact in state.sightings)
        if has(places, SOME_CENTRE_CARD):
            places |= self.centre
        return (*state.chose, *members(places))

    def _says_something(self, part: object) -> bool:
        return bool(part) if self.partial else part is not None

    def _after_seeing(self, state: _Untold, fact: Saw | SawToken) -> _Untold | None:
        # A look that is named exactly goes first, since a vague one may fit another card too.
        if fact not in state.sightings and isinstance(fact, Saw) and has(self.centre, fact.place):
            fact = Saw(SOME_CENTRE_CARD, fact.role)
        if fact not in state.sightings:
            return state if self.partial else None
        return _Untold(state.chose, _without(state.sightings, [fact]), state.met, state.clues)

    def _after_choosing(self, state: _Untold, fact: Chose) -> _Untold | None:
        if self.partial:
            return state._replace(chose=_without(state.chose, fact.words))
        said, rest = state.chose[: len(fact.words)], state.chose[len(fact.words) :]
        return _Untold(rest, *state[1:]) if fact.is_spelled(said) else None

    def _after_meeting(self, state: _Untold, found: Seats) -> _Untold | None:
        if found & ~self.met and not self.partial:
            return None
        return state._replace(met=state.met & ~found)

    def _after_a_clue(self, state: _Untold, clue: Clue, words: list[str]) -> _Untold | None:
        left = _without(state.clues, [(clue, word) for word in words])
        if self.partial:
            return state._replace(clues=left)
        # Answers come in order, as the choices that they answer do.
        said = [word for part, word in state.clues if part is clue]
        is_out_of_turn = clue is Clue.LEARNT and sorted(said[: len(words)]) != sorted(words)
        is_unsaid = len(left) + len(words) > len(state.clues)
        return None if is_out_of_turn or is_unsaid else state._replace(clues=left)


def _without(items: tuple[T, ...], unwanted: Iterable[T]) -> tuple[T, ...]:
    """Each of the unwanted takes out the first that is like it, if there is one."""
    left = list(items)
    for item in unwanted:
        if item in left:
            left.remove(item)
    return tuple(left)
