"""What a narrator reads aloud. It follows the engine's own schedule for the deck."""

from collections.abc import Iterator, Sequence
from textwrap import fill
from typing import NamedTuple

from attrs import evolve

from onuw_rules.engine.schedule import COPIER, JOINT, OWN, Slot
from onuw_rules.language import syntax
from onuw_rules.language.model import DAWN, Family, Role, Rulebook, Token, Waker
from onuw_rules.language.syntax import Steps
from onuw_rules.manual.cast import Copied, copied, in_wake_order, plan_for
from onuw_rules.phrases.night import Clause, Telling
from onuw_rules.phrases.nouns import a, bare, kind_of, noun_for, one, sentences, several, the
from onuw_rules.phrases.pruning import pruner_for
from onuw_rules.spelling import listed


class Line(NamedTuple):
    """Words to say or, as an `aside`, something for the narrator to do."""

    text: str
    aside: bool = False


Passage = list[Line]
_THUMB = "keep your eyes closed and put up a thumb"
_DUTIES: dict[type[syntax.Step], str] = {
    syntax.Learn: "check the cards yourself, and sign the answer",
    syntax.Pick: "note who is picked",
}


def script(book: Rulebook, deck: Sequence[Role]) -> list[Passage]:
    return [passage for passage in Narrator(book, deck).night() if passage]


def as_text(passages: list[Passage]) -> str:
    def shown(line: Line) -> str:
        words = f"[{line.text}]" if line.aside else line.text
        return fill(words, 80, subsequent_indent="  ", break_on_hyphens=False)

    return "\n\n".join("\n".join(map(shown, passage)) for passage in passages)


def _said(*clauses: str) -> Line:
    return Line(sentences(clauses))


class _Commanding(Telling):
    """Steps as commands, to people who must keep silent."""

    tells_labels = False

    def sentence(self, step: syntax.Step) -> list[str]:
        wordy = isinstance(step, syntax.If | syntax.May)
        return super().sentence(step) if wordy else [self.deed(step)]

    def clause(self, step: syntax.Step) -> Clause:
        verb, rest = super().clause(step)
        return "look to see" if isinstance(step, syntax.Meet) else verb, rest


class Narrator:
    def __init__(self, book: Rulebook, deck: Sequence[Role]) -> None:
        self.book, self.deck = book, deck
        self.plan = plan_for(book, deck)
        self.cards = in_wake_order(book, deck)
        self.copiers = [role for role in self.cards if role.copies]
        self.pruner = pruner_for(book, deck)
        self.sleep_causes: list[Waker] = []  # What may have sent somebody to sleep so far.

    def night(self) -> Iterator[Passage]:
        yield [Line(sentences([chore]), aside=True) for chore in self.chores()]
        yield [_said("everyone, close your eyes")]
        for slot in self.plan.slots:
            if slot.wake != DAWN:
                yield from self.calls(slot)
            if any(isinstance(step, syntax.Sleep) for step in syntax.walk(slot.part.steps)):
                self.sleep_causes.append(slot.part.owner)
        yield [_said("it is dawn", "everyone, wake up")]
        for slot in self.plan.slots:
            if slot.wake == DAWN:
                yield from self.calls(slot)

    def chores(self) -> Iterator[str]:
        book, plan = self.book, self.plan
        for role in plan.brought:
            yield f"put an extra {bare(role)} card face down beside the centre cards"
        for family in plan.families:
            if family.starts_as:
                yield f"give every player {the(book.tokens[family.starts_as])}, face down"
        for pile in plan.piles:
            yield f"shuffle the {several(noun_for(book, book.family_of_pile(pile).id))}, face down"
        for role in self.cards:
            if role.looks_like:
                face = a(book.face(role))
                yield f"narrate without playing: whoever looks at {the(role)} must be shown {face}"

    def calls(self, slot: Slot) -> Iterator[Passage]:
        owner, by = slot.part
        if not isinstance(owner, Role):
            yield self.holders(owner)
        elif by == OWN and (awake := self.wakers(owner)):
            yield self.call(listed(self.called(r, owner) for r in awake), "", owner, awake)
            if owner.copies:
                yield from self.at_once(owner)
        elif by != JOINT and self.copyable(owner):
            # With no card of its own in the deck, a role is here because another looks like it.
            when = Copied.AFTER if by == COPIER else Copied.WHEN_CALLED
            copiers = (each for each in self.copiers if copied(self.book, each, owner) is when)
            yield from (self.for_copier(copier, owner) for copier in copiers)

    def wakers(self, host: Role) -> list[Role]:
        awake = (role for role in self.cards if host in self.book.hosts(role))
        return sorted(awake, key=lambda role: role is not host)

    def copyable(self, host: Role) -> list[Role]:
        """What a copier may take a card for, so as to act the host's steps."""
        faces = dict.fromkeys(map(self.book.face, (*self.cards, *self.plan.brought)))
        return [face for face in faces if host in self.book.hosts(face)]

    def called(self, role: Role, host: Role | None = None) -> str:
        many = self.deck.count(role) > 1 or (role is host and role.together)
        return several(bare(role)) if many else bare(role)

    def for_copier(self, copier: Role, host: Role) -> Passage:
        roles = listed(map(the, self.copyable(host)), "or")
        return self.call(self.called(copier), f"if you copied {roles}, ", host, [copier])

    def at_once(self, copier: Role) -> Iterator[Passage]:
        """A copier who needs something of the others is called again."""
        for host in self.hosts(copier, Copied.AT_ONCE):
            if self.needs_help(host):
                yield self.for_copier(copier, host)

    def hosts(self, copier: Role, when: Copied) -> list[Role]:
        owners = dict.fromkeys(slot.part.owner for slot in self.plan.slots)
        roles = (owner for owner in owners if isinstance(owner, Role) and self.copyable(owner))
        return [host for host in roles if copied(self.book, copier, host) is when]

    def needs_help(self, host: Role) -> bool:
        helped = (syntax.Meet, syntax.Tap, *_DUTIES)
        return any(isinstance(step, helped) for step in syntax.walk(host.night))

    def call(self, who: str, proviso: str, owner: Waker, awake: list[Role]) -> Passage:
        steps = self.trimmed(owner.night)
        joint = self.trimmed(owner.jointly) if isinstance(owner, Role) else ()
        telling = _Commanding(self.book, owner)
        told = [*telling.tell(steps), *telling.tell(joint, "together, ")]
        told = [owner.narration] if owner.narration else told + telling.asides(steps + joint)
        if isinstance(owner, Role) and owner.copies and owner in awake:
            told += self.after_copying(owner)
        signs = list(dict.fromkeys(self.signs(steps + joint, owner, awake)))
        duties = (_DUTIES.get(type(step), "") for step in syntax.walk(steps + joint))
        return [
            *map(_said, signs),
            _said(f"{who}, " * bool(who) + f"{proviso}wake up", *told),
            Line(sentences(dict.fromkeys(duties)) or "Pause.", aside=True),
            _said(f"{who or 'everyone'}, close your eyes", "everyone, hands back" * bool(signs)),
        ]

    def trimmed(self, steps: Steps) -> Steps:
        """Nobody is told to look for a role that is not in the deck, unless that is all they do."""
        kept = []
        for step in self.pruner.steps(steps):
            if not isinstance(step, syntax.Meet):
                kept.append(step)
            elif group := self.pruner.group(step.group):
                kept.append(evolve(step, group=group))
            elif step.name or len(steps) == 1:
                kept.append(step)
        return tuple(kept)

    def after_copying(self, copier: Role) -> Iterator[str]:
        def roles(hosts: list[Role]) -> str:
            faces = dict.fromkeys(face for host in hosts for face in self.copyable(host))
            return listed(map(the, faces), "or")

        unaided = [h for h in self.hosts(copier, Copied.AT_ONCE) if not self.needs_help(h)]
        if unaided:
            yield f"if you copied {roles(unaided)}, act now"
        groups = [host for host in self.hosts(copier, Copied.WHEN_CALLED) if host.together]
        if groups:
            calls = "that group" if len(groups) > 1 else f"the {several(bare(groups[0]))}"
            yield f"if you copied {roles(groups)}, wake with {calls}"

    def signs(self, steps: Steps, owner: Waker, awake: list[Role]) -> Iterator[str]:
        """What those with closed eyes must do, so that the steps can be taken."""
        for step in syntax.walk(steps):
            if isinstance(step, syntax.Tap):
                yield "everyone, keep your eyes closed and rest your hands on the table"
            elif isinstance(step, syntax.Meet):
                yield from self.thumbs(step.group, owner, awake)

    def thumbs(self, group: syntax.Group, owner: Waker, awake: list[Role]) -> Iterator[str]:
        """How those who are sought show themselves."""
        words = [term.word for term in group if not term.relation]
        unseen = [role for role in self.cards if role not in awake]
        missed = [role for role in unseen if self.misses(owner, role)]
        if who := self.bearers(words, missed, awake):
            yield f"{who}, {_THUMB}, unless {self.sent_to_sleep()}"
        sought = [self.bearers(words, [role for role in unseen if role not in missed], awake)]
        for word, relation in group:
            if relation == "given":
                gift = the(self.book.tokens[word])
                yield f"whoever gave {gift}, keep your eyes closed and point at its holder"
            elif relation == "viewed-or-moved":
                noun = one(noun_for(self.book, word))
                sought.append(f"anyone who has looked at or moved {noun}")
            elif relation and self.book.tokens[word] is not owner:
                sought.append(f"whoever holds {the(self.book.tokens[word])}")
        sleepers_too = f", even if {self.sent_to_sleep()}" if self.sleep_causes else ""
        for who in filter(None, sought):
            yield f"{who}, {_THUMB}{sleepers_too}"

    def misses(self, seeker: Waker, role: Role) -> bool:
        """Whether the role may have been sent to sleep, and so be hidden from the seeker."""
        if not self.sleep_causes or not isinstance(seeker, Role):
            return False
        return seeker.together and self.plan.belongs(role, seeker)

    def sent_to_sleep(self) -> str:
        if all(isinstance(cause, Token) for cause in self.sleep_causes):
            return f"{listed(map(the, self.sleep_causes), 'or')} sent you to sleep"
        return "you went to sleep for the rest of the night"

    def bearers(self, words: list[str], among: list[Role], awake: list[Role]) -> str:
        """Those of some roles with closed eyes who answer to one of some roles or tags."""
        answering = [role for role in self.cards if role.words.intersection(words)]
        asleep = [role for role in answering if role in among]
        who = listed(map(self.called, asleep))
        if len(asleep) == len(answering) > 1 and len(words) == 1:
            who = kind_of(self.book, words, plural=True)
        if asleep and any(copier not in awake for copier in self.copiers):
            return f"{who}, and anyone who copied {the(asleep[0]) if len(asleep) == 1 else 'one'}"
        return who

    def holders(self, held: Waker) -> Passage:
        everyone = isinstance(held, Family) and bool(held.starts_as)
        name = the(held) if isinstance(held, Token) else a(held)
        proviso = "" if everyone else f"if you hold {name}, "
        if held.wake == DAWN or all(isinstance(step, syntax.Sleep) for step in held.night):
            told = _Commanding(self.book, held).tell(self.trimmed(held.night), proviso)
            return [_said(*([held.narration] if held.narration else told))] if told else []
        return self.call("everyone" * everyone, proviso, held, [])
