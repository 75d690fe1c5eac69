"""A claim about one's own night, as a witness."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple, TypeVar

from onuw_rules.deduction.witnesses.hints import Hint
from onuw_rules.deduction.witnesses.witness import Doubt, Progress, Witness
from onuw_rules.engine.facts import Chose, Clue, Entry, Fact, Words, spelled
from onuw_rules.engine.instructions.seeking import Met
from onuw_rules.engine.instructions.things import Saw, SawToken
from onuw_rules.engine.places import NOBODY, Place, Seat, Seats, has, members, only, set_of
from onuw_rules.engine.plan import Slot
from onuw_rules.game.claims import Claim, cards_claimed
from onuw_rules.game.seating import Seating

T = TypeVar("T")
SOME_CENTRE_CARD: Place = 62  # For a look at just "the centre". No table has such a place.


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
        self.met = set_of(map(seating.seat, claim.met or ()))

        # It heeds only the facts that some part of the claim speaks of.
        by_kind = {Chose: claim.chose, Saw: claim.saw, SawToken: claim.saw_tokens, Met: claim.met}
        by_clue = {clue: getattr(claim, clue) for clue in Clue}
        self.kinds = {kind for kind, part in by_kind.items() if self._says_something(part)}
        self.clues = {clue for clue, part in by_clue.items() if self._says_something(part)}

        chose = tuple(map(seating.word, claim.chose or ()))
        sightings: list[Saw | SawToken] = []
        for name, role in claim.saw or ():
            sightings.append(Saw(self._place(name), role))
        for name, token in claim.saw_tokens or ():
            sightings.append(SawToken(self._place(name), seating.book.tokens[token].family, token))
        clues = tuple((clue, word) for clue, part in by_clue.items() for word in part or ())
        self.start = _Untold(chose, tuple(sightings), self.met, clues)

        self.mentions |= self.met | set_of(word for word in chose if isinstance(word, int))
        self.mentions |= set_of(fact.place for fact in sightings)
        self.mentions |= set_of(self._place(word) for _, word in clues)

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
        """A claim does not say when things happened, so the slots are guessed from its role."""
        is_one_role = len(self.claimed_cards) == 1
        own_slots = [*self.plan.slots_of.get(self.claimed_cards[0], ())] if is_one_role else []
        return self._hints_of_looks(own_slots) + self._hints_of_meetings(own_slots)

    def likely_words(self, progress: Progress) -> Words:
        if not isinstance(state := progress.state, _Untold):
            return ()
        places = set_of(fact.place for fact in state.sightings)
        if has(places, SOME_CENTRE_CARD):
            places |= self.centre
        return (*state.chose, *members(places))

    def _hints_of_looks(self, own_slots: list[Slot]) -> list[Hint]:
        """Each is put in the role's last slot, but a first look at one's own token at its wake."""
        plan, seat = self.plan, self.seat
        last = own_slots[-1].index if own_slots else len(plan.slots)
        wakes = {slot.owner.id: slot.index for slot in plan.slots if slot.owner.kind == "family"}
        hints = []
        for fact in self.start.sightings:
            if fact.place != seat:
                hints.append(Hint(last, seat, fact))
            elif isinstance(fact, SawToken):
                hints.append(Hint(wakes.pop(fact.family, last), seat, fact))
            elif own_slots:  # Without the role, there is no telling where their card came from.
                hints.append(Hint(last, seat, fact))
        return hints

    def _hints_of_meetings(self, own_slots: list[Slot]) -> list[Hint]:
        """It is put in the first slot that seeks anyone, of the role or of a token seen."""
        if Met not in self.kinds:
            return []
        seen = {fact.token for fact in self.start.sightings if isinstance(fact, SawToken)}
        of_tokens = [slot for slot in self.plan.slots if slot.owner.kind == "token"]
        for slot in own_slots + [slot for slot in of_tokens if slot.owner.id in seen]:
            if slot.effects.seeks:
                return [Hint(slot.index, self.seat, Met(slot.effects.seeks[0], self.met))]
        return []

    def _place(self, name: str) -> Place:
        return self.places.index(name) if name in self.places else SOME_CENTRE_CARD

    def _says_something(self, part: object) -> bool:
        """An empty part says that nothing of the kind happened, unless the claim is partial."""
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
