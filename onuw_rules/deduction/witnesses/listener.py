"""What was announced to the whole table, as a witness."""

from collections import Counter
from collections.abc import Hashable, Sequence

from onuw_rules.deduction.witnesses.hints import Hint
from onuw_rules.deduction.witnesses.witness import Witness
from onuw_rules.engine.facts import Entry, Fact, spelled
from onuw_rules.engine.instructions.narrating import Instructed, Replied
from onuw_rules.engine.instructions.news import Heard
from onuw_rules.engine.pieces import Owner
from onuw_rules.engine.places import set_of
from onuw_rules.engine.table import Reply
from onuw_rules.game.announcements import instruction_in
from onuw_rules.game.records import Narrated
from onuw_rules.game.seating import Seating


class Listener(Witness):
    """Everyone heard it, so any seat will do. Its state is the words that are still to come."""

    start: Narrated

    def __init__(self, seating: Seating, heard: Narrated) -> None:
        super().__init__(seating.plan, seat=0)
        self.places = seating.places
        self.start = tuple((owner, words) for owner, words in heard if words)
        slots = [slot for slot in self.plan.slots if slot.owner.id in dict(heard)]
        self.owners = {slot.owner.id: slot.owner for slot in slots}

        may_be_told = {kind for slot in slots for kind in slot.effects.tells}
        self.kinds = may_be_told & {Instructed, Replied}
        if any(_may_hold_news(seating, self.owners[id_], words) for id_, words in self.start):
            self.kinds |= may_be_told & {Heard}  # Then every turn of the night may matter.

        said = {word for _, words in heard for word in words}
        self.mentions |= set_of(place for place, name in enumerate(self.places) if name in said)

    def heeds(self, kind: type[Fact]) -> bool:
        return kind in self.kinds

    def state_after(self, state: Hashable, entry: Entry) -> Narrated | None:
        assert isinstance(state, tuple)
        fact, to_come = entry.fact, dict(state)
        assert isinstance(fact, Instructed | Replied | Heard)
        if fact.source.id not in to_come:
            return state
        words, spoken = to_come[fact.source.id], self._words_of(fact)
        # The asker may have given only the first few words.
        given, to_come[fact.source.id] = words[: len(spoken)], words[len(spoken) :]
        if isinstance(fact, Heard):  # News may be given in any order.
            fits = Counter(given) <= Counter(spoken)
        else:
            fits = list(given) == spoken[: len(given)]
        return tuple((owner, left) for owner, left in to_come.items() if left) if fits else None

    def is_satisfied(self, state: Hashable) -> bool:
        return not state

    def hints(self) -> list[Hint]:
        facts: list[Fact] = []
        for id_, words in self.start:
            owner = self.owners[id_]
            named = (self.places.index(word) for word in words if word in self.places)
            facts += [Instructed(owner, words), *(Replied(owner, Reply(at)) for at in named)]
        return [Hint(0, 0, fact, is_sure=True) for fact in facts]

    def _words_of(self, fact: Instructed | Replied | Heard) -> list[str]:
        if isinstance(fact, Heard):
            return [] if fact.to else spelled(fact.finding.words(fact.question), self.places)
        return spelled(fact.words if isinstance(fact, Instructed) else fact.reply[:1], self.places)


def listeners(seating: Seating, heard: Narrated) -> list[Witness]:
    """One, or none if nothing was announced."""
    return [Listener(seating, heard)] if heard else []


def _may_hold_news(seating: Seating, owner: Owner, words: Sequence[str]) -> bool:
    """Whether some words go on past the instruction, and past a reply that is sure to come."""
    waker = seating.book.waker(owner)
    _, later = instruction_in(waker, words)
    return len(later) > waker.closing_routine.effects.replies
