"""The passages that wake players, tell them their steps, and send them back to sleep."""

from collections.abc import Iterable, Iterator

from onuw_rules.engine.plan import Plan, Slot, Takers
from onuw_rules.language.model import Family, Role, Token, Waker
from onuw_rules.language.pruning import Pruner
from onuw_rules.language.steps import NightSteps, compiled
from onuw_rules.language.wording.glossary import group_of
from onuw_rules.language.wording.night import NightWording
from onuw_rules.manual.copiers import When, when_copied
from onuw_rules.manual.duties import duties
from onuw_rules.manual.passages import Passage, aside, said, said_to
from onuw_rules.manual.signs import Signs
from onuw_rules.text import Message, Phrase, Series, all_of, any_of, message


def _is_hidden_from(group: Role, role: Role) -> bool:
    """Whether the role is one of a group, and yet the group must not learn of it."""
    unmet = role.words - role.words_met
    return group.together and not unmet.isdisjoint(group.words)


class Caller:
    def __init__(self, pruner: Pruner, plan: Plan, signs: Signs) -> None:
        self.book = book = pruner.book
        self.pruner, self.plan, self.signs = pruner, plan, signs
        self.cards, self.copiers = signs.cards, signs.copiers
        printed = (*self.cards, *(book.roles[role] for role in plan.brought))
        acted = (book.roles[role] for role in plan.effects.acts + plan.effects.looks_as)
        self.faces = list(dict.fromkeys((*book.faces(printed), *acted)))  # All that may be copied.
        self.timing = {each: when_copied(plan, each, self.faces) for each in self.copiers}
        self.instruction: tuple[str, ...] = ()  # That of the owner who is being called.
        self.has_duties = False  # Whether any call so far needs a narrator who can see.

    def calls(self, slot: Slot) -> Iterator[Passage]:
        """A passage for each waking that a slot needs."""
        owner = self.book.waker(slot.owner)
        if not isinstance(owner, Role):
            yield self.holders(owner)
        elif slot.takers is Takers.HOLDERS and (awake := self.wakers(owner)):
            yield from self.those_dealt(owner, awake)
            if owner in self.copiers:
                # A copier who needs something of the others is called again.
                hosts = filter(self.needs_help, self.hosts(owner, When.AT_ONCE))
                yield from (self.for_copier(owner, host) for host in hosts)
        elif slot.takers is not Takers.GROUP:
            # With no card of its own in the deck, a role is here because another looks like it.
            when = When.AFTER if slot.takers is Takers.COPIERS else When.CALLED
            copiers = (each for each in self.copiers if self.timing[each].get(owner.id) is when)
            yield from (self.for_copier(copier, owner) for copier in copiers)

    def those_dealt(self, host: Role, awake: list[Role]) -> Iterator[Passage]:
        """The roles wake together, but for any that the rest must not see."""
        apart = [role for role in awake if _is_hidden_from(host, role) or role.dealt_as]
        together = [role for role in awake if role not in apart]
        companies = [together] if together else []
        companies += ([role] for role in apart)
        # Where somebody is wrong about their card, no name can be called without telling them.
        is_by_tap = any(role.dealt_as for role in awake)
        for company in companies:
            names = all_of(self.signs.called(role, host) for role in company)
            yield self.wake(message("script.the-tapped") if is_by_tap else names, host, company)

    def wakers(self, host: Role) -> list[Role]:
        """The roles of the deck that take the host's steps. The host itself comes first."""
        awake = (role for role in self.cards if host in self.book.hosts(role))
        return sorted(awake, key=lambda role: role is not host)

    def hosts(self, copier: Role, when: When) -> list[Role]:
        """The roles whose steps a copier may take at such a time, in wake order."""
        ids = dict.fromkeys(slot.owner.id for slot in self.plan.slots if slot.owner.kind == "role")
        return [self.book.roles[id_] for id_ in ids if self.timing[copier].get(id_) is when]

    def needs_help(self, host: Role) -> bool:
        """Whether its steps need something of the narrator, or of those whose eyes are closed."""
        instructions, effects = host.night_routine
        return bool(effects.seeks or effects.alerts or [*duties(self.book, instructions)])

    def copyable(self, hosts: Iterable[Role]) -> Series:
        """What a copier may take a card for, so as to act the steps of any of some roles."""
        faces = (face for host in hosts for face in self.faces if host in self.book.hosts(face))
        return any_of(each.noun for each in dict.fromkeys(faces))

    def for_copier(self, copier: Role, host: Role) -> Passage:
        who = self.signs.called(copier)
        wake = message("script.wake-if-copied", who=who, roles=self.copyable([host]))
        wake = wake.in_form("" if copier.becomes_a_copy else "acting")
        return self.call(who, wake, host, [copier])

    def holders(self, held: Waker, with_eyes_open: bool = False) -> Passage:
        """The call for whoever holds a token, or any token of a family."""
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
            if not told:
                return []
            narration = self.book.lexicon.text(held.narration)
            return [said(narration) if narration else said(*told)]
        if condition:
            wake = condition.with_(sentence=message("script.wake-up"))
            return self.call(everyone, wake, held, [])
        return self.wake(everyone, held, [])

    def wake(self, who: Phrase, owner: Waker, awake: list[Role]) -> Passage:
        """A call that begins with the usual words."""
        return self.call(who, message("script.wake", who=who), owner, awake)

    def call(self, who: Phrase, wake: Message, owner: Waker, awake: list[Role]) -> Passage:
        """One waking, in which some players take an owner's steps. `awake` has their roles."""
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
            fist = wake.in_form(f"{wake.form}/fist" if wake.form else "fist")
            return [
                said_to(who, fist, *touch),
                aside(message("script.pause")),
                said(message("script.all-close"), message("script.hands-back")),
            ]
        hands_back = [message("script.hands-back")] if signs else []
        # "If you hold that token" is said to each player alone.
        waking = said_to(who, wake, *told) if "who" in dict(wake.arguments) else said(wake, *told)
        return [
            *map(said, signs),
            waking._replace(source=owner.id),
            aside(*to_do) if to_do else aside(message("script.pause")),
            said_to(who, message("script.close-eyes", who=who), *hands_back),
        ]

    def trimmed(self, steps: NightSteps) -> NightSteps:
        """The steps that matter with this deck. A role's only step is read out regardless."""
        instructed = self.pruner._replace(announced=self.instruction).steps(steps)
        if len(steps) == 1:
            return tuple(step.for_the_deck(self.pruner) or step for step in instructed)
        return tuple(kept for step in instructed if (kept := step.for_the_deck(self.pruner)))

    def after_copying(self, copier: Role) -> Iterator[Message]:
        """Which roles the copier is to act now, and which groups to wake with later."""
        at_once = self.hosts(copier, When.AT_ONCE)
        if unaided := [host for host in at_once if not self.needs_help(host)]:
            yield message("script.act-now", roles=self.copyable(unaided))
        if groups := [host for host in self.hosts(copier, When.CALLED) if host.together]:
            roles, group = self.copyable(groups), group_of(self.book, groups[0])
            yield message("script.wake-with", roles=roles, group=group, number=len(groups))
