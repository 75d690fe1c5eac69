"""What a narrator reads aloud. It follows the engine's own schedule for the deck."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from onuw_rules.engine.instructions.pointing import Point
from onuw_rules.engine.pieces import Owner
from onuw_rules.engine.plan import Slot, Takers
from onuw_rules.language.in_play import pruner_for
from onuw_rules.language.model import Family, Role, Rulebook, Token, Waker
from onuw_rules.language.steps import NightSteps, compiled
from onuw_rules.language.wording.glossary import glossary_of, group_of
from onuw_rules.language.wording.night import NightWording
from onuw_rules.manual.announcer import Announcer, is_secret_work
from onuw_rules.manual.cast import When, plan_for, when_copied
from onuw_rules.manual.chores import Chores
from onuw_rules.manual.drawing import drawing, instruction_for
from onuw_rules.manual.duties import duties
from onuw_rules.manual.passages import Passage, aside, said, said_to
from onuw_rules.manual.signs import Signs
from onuw_rules.text import Message, Phrase, Series, all_of, any_of, message


def passages(book: Rulebook, deck: Sequence[Role], seed: int | str = 0) -> list[Passage]:
    """`seed` settles any instructions, as it would in a game."""
    return [passage for passage in Narrator(book, deck, str(seed)).night() if passage]


def _is_seen_to_be_harmless(slot: Slot) -> bool:
    """Whether a slot at dawn may be taken with all eyes open: a look at one's own token."""
    points = [each for each in slot.instructions if isinstance(each, Point)]
    looks = all(p.targets == ("self",) and p.there.looks_at == (slot.owner.id,) for p in points)
    return slot.owner.kind == "family" and looks and len(points) == len(slot.instructions)


class Narrator:
    def __init__(self, book: Rulebook, deck: Sequence[Role], seed: str) -> None:
        self.book, self.glossary, self.seed = book, glossary_of(book), seed
        self.plan, self.pruner = plan_for(book, deck), pruner_for(book, deck)
        self.signs = Signs(book, deck)
        self.cards, self.copiers = self.signs.cards, self.signs.copiers
        printed = (*self.cards, *(book.roles[role] for role in self.plan.brought))
        acted = (book.roles[role] for role in self.plan.effects.acts + self.plan.effects.looks_as)
        self.faces = list(dict.fromkeys((*book.faces(printed), *acted)))
        self.timing = {each: when_copied(self.plan, each, self.faces) for each in self.copiers}
        drawn = drawing(self.plan, seed)
        self.chores = Chores(self.pruner, self.plan, self.cards, drawn)
        self.announcer = Announcer(self.pruner, self.signs, drawn, self.plan.seats, self.rouse)
        self.instruction: tuple[str, ...] = ()  # That of the owner who is being called.
        self.has_duties = False  # Whether any call so far needs a narrator who can see.

    def night(self) -> Iterator[Passage]:
        calls = [*self.every_call()]  # What they need decides the chores.
        yield [aside(chore) for chore in self.chores.beforehand(self.seed, self.has_duties)]
        yield from calls

    def every_call(self) -> Iterator[Passage]:
        yield [said(message("script.nightfall"))._replace(call=0)]
        in_the_open = [s for s in self.plan.slots if s.at_dawn and _is_seen_to_be_harmless(s)]
        for owner, own in groupby(self.plan.slots[: self.plan.night_slots], attrgetter("owner")):
            yield from self.as_instructed(owner, [slot for slot in own if slot not in in_the_open])
        dawn = self.plan.calls
        yield [said(message("script.it-is-dawn"), message("script.all-wake"))._replace(call=dawn)]
        for slot in in_the_open:
            for passage in self.calls(slot, with_eyes_open=True):
                yield [line._replace(slot=slot, call=dawn) for line in passage]
        yield [aside(news)._replace(call=dawn) for news in self.chores.at_dawn()]

    def as_instructed(self, owner: Owner, slots: list[Slot]) -> Iterator[Passage]:
        """An owner's calls, once for each instruction that an earlier reply may lead to."""
        usual, forks = instruction_for(self.plan, self.seed, owner)
        for speaker, reply, words in forks:
            role, label = self.glossary.roles[speaker], self.glossary.word(reply)
            yield self.of(slots[0], [aside(message("script.only-after", role=role, reply=label))])
            yield from self.following(words, slots)
        if forks:
            yield self.of(slots[0], [aside(message("script.otherwise"))])
        yield from self.following(usual, slots)
        if forks:
            yield self.of(slots[-1], [aside(message("script.either-way"))])

    def following(self, instruction: tuple[str, ...], slots: list[Slot]) -> Iterator[Passage]:
        self.instruction = instruction
        for slot in slots:
            owner = self.book.waker(slot.owner)
            if slot.takers is Takers.OPENING:
                told = self.announcer.opening(owner, instruction)
            elif slot.takers is Takers.CLOSING:
                told = self.announcer.closing(slot, instruction)
                self.has_duties |= is_secret_work(owner.narrator)
            else:
                told = self.calls(slot)
            yield from (self.of(slot, passage) for passage in told)
            if slot.effects.sends_to_sleep:
                self.signs.sleep_causes.append(owner)

    def of(self, slot: Slot, passage: Passage) -> Passage:
        call = slot.calls[0] if slot.calls else slot.resolved_in
        return [
            line._replace(slot=slot, instruction=self.instruction, call=call) for line in passage
        ]

    def rouse(self, who: Phrase, owner: Waker) -> Passage:
        return self.call(who, message("script.wake", who=who), owner, [])

    def needs_help(self, host: Role) -> bool:
        """Whether its steps need something of the narrator, or of those whose eyes are closed."""
        instructions, effects = host.night_routine
        return bool(effects.seeks or effects.alerts or [*duties(self.book, instructions)])

    def calls(self, slot: Slot, with_eyes_open: bool = False) -> Iterator[Passage]:
        owner = self.book.waker(slot.owner)
        if not isinstance(owner, Role):
            yield self.holders(owner, with_eyes_open)
        elif slot.takers is Takers.HOLDERS and (awake := self.wakers(owner)):
            # One whom the group must not learn of cannot open their eyes with it.
            hidden = [r for r in awake if owner.together and owner.words & r.words - r.words_met]
            apart = [role for role in awake if role in hidden or role.dealt_as]
            for company in ([r for r in awake if r not in apart], *([role] for role in apart)):
                if company:
                    who = self.called(company, owner, by_touch=any(r.dealt_as for r in awake))
                    yield self.call(who, message("script.wake", who=who), owner, company)
            # A copier who needs something of the others is called again.
            for host in self.hosts(owner, When.AT_ONCE) if owner in self.copiers else ():
                if self.needs_help(host):
                    yield self.for_copier(owner, host)
        elif slot.takers is not Takers.GROUP:
            # With no card of its own in the deck, a role is here because another looks like it.
            when = When.AFTER if slot.takers is Takers.COPIERS else When.CALLED
            copiers = (each for each in self.copiers if self.timing[each].get(owner.id) is when)
            yield from (self.for_copier(copier, owner) for copier in copiers)

    def called(self, company: list[Role], host: Role, by_touch: bool) -> Phrase:
        """Where somebody is wrong about their card, no name can be called without telling them."""
        if by_touch:
            return message("script.the-tapped")
        return all_of(self.signs.called(role, host) for role in company)

    def wakers(self, host: Role) -> list[Role]:
        awake = (role for role in self.cards if host in self.book.hosts(role))
        return sorted(awake, key=lambda role: role is not host)

    def hosts(self, copier: Role, when: When) -> list[Role]:
        """The roles whose steps a copier may take at such a time, in wake order."""
        owners = dict.fromkeys(slot.owner for slot in self.plan.slots if slot.owner.kind == "role")
        return [self.book.roles[o.id] for o in owners if self.timing[copier].get(o.id) is when]

    def copyable(self, hosts: Iterable[Role]) -> Series:
        """What a copier may take a card for, so as to act the steps of any of some roles."""
        faces = (face for host in hosts for face in self.faces if host in self.book.hosts(face))
        return any_of(each.noun for each in dict.fromkeys(faces))

    def for_copier(self, copier: Role, host: Role) -> Passage:
        who = self.signs.called(copier)
        wake = message("script.wake-if-copied", who=who, roles=self.copyable([host]))
        wake = wake.in_form("" if copier.becomes_a_copy else "acting")
        return self.call(who, wake, host, [copier])

    def holders(self, held: Waker, with_eyes_open: bool) -> Passage:
        everyone, condition = message("script.everyone"), None
        if isinstance(held, Token):
            condition = message("script.if-you-hold", token=held.noun)
        elif isinstance(held, Family) and not held.starts_as:
            condition = message("script.if-you-hold-any", family=held.noun)
        # Nobody opens their eyes only to be sent to sleep.
        only_sleeps = all(step.instruction.effects().sleeps for step in held.night)
        if with_eyes_open or only_sleeps:
            wording = NightWording(self.book, held, aloud=True)
            told = wording.tell(self.trimmed(held.night), condition)
            narration = self.book.lexicon.text(held.narration)
            return [said(*([narration] if narration else told))] if told else []
        if condition:
            return self.call(
                everyone, condition.with_(sentence=message("script.wake-up")), held, []
            )
        return self.call(everyone, message("script.wake", who=everyone), held, [])

    def call(self, who: Phrase, wake: Message, owner: Waker, awake: list[Role]) -> Passage:
        steps, joint = self.trimmed(owner.night), self.trimmed(owner.jointly)
        wording = NightWording(self.book, owner, aloud=True)
        told = [*wording.tell(steps), *wording.tell(joint, message("night.together"))]
        narration = self.book.lexicon.text(owner.narration)
        told = [narration] if narration else told + wording.asides(steps + joint)
        if isinstance(owner, Role) and owner.becomes_a_copy and owner in awake:
            told += self.after_copying(owner)
        instructions = compiled(steps + joint)
        touch = self.signs.by_touch(instructions, owner)
        signs = list(dict.fromkeys(self.signs.needed_for(instructions, owner, awake)))
        to_do = list(dict.fromkeys(duties(self.book, instructions, by_touch=bool(touch))))
        self.has_duties |= bool(to_do)
        if touch:
            return [
                said_to(who, wake.in_form(f"{wake.form}/fist".lstrip("/")), *touch),
                aside(message("script.pause")),
                said(message("script.all-close"), message("script.hands-back")),
            ]
        hands_back = [message("script.hands-back")] if signs else []
        # "If you hold that token" is said to each player alone.
        waking = said_to(who, wake, *told) if "who" in dict(wake.arguments) else said(wake, *told)
        return [
            *map(said, signs),
            waking._replace(source=owner.id),
            aside(*to_do or [message("script.pause")]),
            said_to(who, message("script.close-eyes", who=who), *hands_back),
        ]

    def trimmed(self, steps: NightSteps) -> NightSteps:
        """The steps that matter with this deck. A role's only step is read out regardless."""
        kept = (
            step.for_the_deck(self.pruner) or (step if len(steps) == 1 else None)
            for step in self.pruner._replace(announced=self.instruction).steps(steps)
        )
        return tuple(step for step in kept if step)

    def after_copying(self, copier: Role) -> Iterator[Message]:
        if unaided := [
            host for host in self.hosts(copier, When.AT_ONCE) if not self.needs_help(host)
        ]:
            yield message("script.act-now", roles=self.copyable(unaided))
        if groups := [host for host in self.hosts(copier, When.CALLED) if host.together]:
            roles, group = self.copyable(groups), group_of(self.book, groups[0])
            yield message("script.wake-with", roles=roles, group=group, number=len(groups))
