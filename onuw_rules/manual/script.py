"""What a narrator reads aloud. It follows the engine's own schedule for the deck."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from onuw_rules.engine.instructions.pointing import Point
from onuw_rules.engine.pieces import Owner
from onuw_rules.engine.plan import Slot, Takers
from onuw_rules.language.in_play import pruner_for
from onuw_rules.language.model import Role, Rulebook
from onuw_rules.language.wording.glossary import glossary_of
from onuw_rules.manual.announcer import Announcer, is_secret_work
from onuw_rules.manual.caller import Caller
from onuw_rules.manual.cast import plan_for
from onuw_rules.manual.chores import Chores
from onuw_rules.manual.draws import draws_for, instruction_for
from onuw_rules.manual.passages import Passage, aside, said
from onuw_rules.manual.signs import Signs
from onuw_rules.text import message


def passages(book: Rulebook, deck: Sequence[Role], seed: int | str = 0) -> list[Passage]:
    """`seed` settles any instructions, as it would in a game."""
    return [passage for passage in Narrator(book, deck, str(seed)).night() if passage]


def _is_seen_to_be_harmless(slot: Slot) -> bool:
    """Whether a slot at dawn may be taken with all eyes open: a look at one's own token."""
    return slot.owner.kind == "family" and all(
        isinstance(each, Point)
        and each.targets == ("self",)
        and each.there.looks_at == (slot.owner.id,)
        for each in slot.instructions
    )


class Narrator:
    """Puts the passages of a night in order."""

    def __init__(self, book: Rulebook, deck: Sequence[Role], seed: str) -> None:
        self.book, self.glossary, self.seed = book, glossary_of(book), seed
        self.plan, pruner = plan_for(book, deck), pruner_for(book, deck)
        self.signs = Signs(book, deck)
        draws = draws_for(self.plan, seed)
        self.chores = Chores(pruner, self.plan, self.signs.cards, draws)
        self.caller = Caller(pruner, self.plan, self.signs)
        self.announcer = Announcer(self.caller, draws)

    def night(self) -> Iterator[Passage]:
        calls = [*self.every_call()]  # What they need decides the chores.
        has_duties = self.caller.has_duties or any(
            is_secret_work(self.book.waker(slot.owner).narrator)
            for slot in self.plan.slots
            if slot.takers is Takers.CLOSING
        )
        yield [aside(chore) for chore in self.chores.beforehand(self.seed, has_duties)]
        yield from calls

    def every_call(self) -> Iterator[Passage]:
        plan = self.plan
        yield [said(message("script.nightfall"))._replace(call=0)]
        in_the_open = [
            slot for slot in plan.slots if slot.at_dawn and _is_seen_to_be_harmless(slot)
        ]
        for owner, own in groupby(plan.slots[: plan.night_slots], attrgetter("owner")):
            yield from self.as_instructed(owner, [slot for slot in own if slot not in in_the_open])
        dawn = plan.calls  # It is numbered one past the last call.
        yield [said(message("script.it-is-dawn"), message("script.all-wake"))._replace(call=dawn)]
        for slot in in_the_open:
            passage = self.caller.holders(self.book.waker(slot.owner), with_eyes_open=True)
            yield [line._replace(slot=slot, call=dawn) for line in passage]
        yield [aside(news)._replace(call=dawn) for news in self.chores.at_dawn()]

    def as_instructed(self, owner: Owner, slots: list[Slot]) -> Iterator[Passage]:
        """An owner's calls, once for each instruction that an earlier reply may lead to."""
        usual, forks = instruction_for(self.plan, self.seed, owner)
        for speaker, reply, words in forks:
            role, label = self.glossary.roles[speaker], self.glossary.word(reply)
            only_after = message("script.only-after", role=role, reply=label)
            yield self.in_slot(slots[0], [aside(only_after)])
            yield from self.following(words, slots)
        if forks:
            yield self.in_slot(slots[0], [aside(message("script.otherwise"))])
        yield from self.following(usual, slots)
        if forks:
            yield self.in_slot(slots[-1], [aside(message("script.either-way"))])

    def following(self, instruction: tuple[str, ...], slots: list[Slot]) -> Iterator[Passage]:
        """The passages for an owner's slots, under one instruction."""
        self.caller.instruction = instruction
        for slot in slots:
            owner = self.book.waker(slot.owner)
            if slot.takers is Takers.OPENING:
                told = self.announcer.opening(owner, instruction)
            elif slot.takers is Takers.CLOSING:
                told = self.announcer.closing(slot, instruction)
            else:
                told = self.caller.calls(slot)
            yield from (self.in_slot(slot, passage) for passage in told)
            if slot.effects.sends_to_sleep:
                self.signs.sleep_causes.append(owner)

    def in_slot(self, slot: Slot, passage: Passage) -> Passage:
        """The passage, with each line marked with where in the night it stands."""
        call = slot.calls[0] if slot.calls else slot.resolved_in
        instruction = self.caller.instruction
        return [line._replace(slot=slot, instruction=instruction, call=call) for line in passage]
