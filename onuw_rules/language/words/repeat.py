"""`repeat`: take some steps again and again, until a pass."""

from collections.abc import Iterator

from onuw_rules.engine.actor import Actor
from onuw_rules.engine.effects import Effects
from onuw_rules.engine.instruction import DONE, Instruction, Instructions, effects_of
from onuw_rules.engine.instructions.choices import Offer
from onuw_rules.engine.instructions.control import Block, Branch
from onuw_rules.engine.instructions.pointing import Point
from onuw_rules.engine.places import NOBODY, set_of
from onuw_rules.errors import RulesError
from onuw_rules.language.conditions import NightCondition, Settled
from onuw_rules.language.grammar import LABEL, NIGHT_STEPS
from onuw_rules.language.pruning import Pruner
from onuw_rules.language.steps import Clause, NightStep, NightSteps, compiled, walk
from onuw_rules.language.vocabulary import NIGHT_CONDITION, NIGHT_STEP
from onuw_rules.language.wording.lists import conditional
from onuw_rules.language.wording.night import NightWording
from onuw_rules.language.words.may import May
from onuw_rules.reading.shapes import Key, whole_number
from onuw_rules.text import Message, Phrase, message

MOST_TIMES = 12
_FEW = {"centre", "neighbour"}  # No table has `MOST_TIMES` places for these picks.
_PICKED_SO_FAR = "picked so far"  # No name in a file has a space.


class _Gather(Instruction):
    """Add the places that are pointed at to those picked so far or, `afresh`, start with none."""

    ignores_seat_order = True

    afresh: bool

    def effects(self) -> Effects:
        return Effects(binds=(_PICKED_SO_FAR,))

    def is_timeless(self) -> bool:
        return True

    def run(self, actor: Actor) -> Instructions:
        so_far = actor.all_places([_PICKED_SO_FAR])
        actor.bind(_PICKED_SO_FAR, NOBODY if self.afresh else so_far | set_of(actor.here))
        return DONE


class Repeat(NightStep):
    may_be_passed = True
    stands_alone = True
    lead_after = "words.repeat.afterwards"

    steps: NightSteps
    times: int = MOST_TIMES
    until: NightCondition | None = None
    then: NightSteps = ()

    def compile(self) -> Instruction:
        """It is written out as many times as it may be taken, so that every night ends."""
        first, *rest = compiled(self.steps)
        start: Instructions = ()
        if isinstance(first, Point) and first.picks:
            start = (_Gather(afresh=True),)
            first = first.but(
                except_=(*first.except_, _PICKED_SO_FAR),
                actions=(_Gather(afresh=False), *first.actions),
            )
        again: Instructions = ()
        for _ in range(1 if self._holds_a_repeat() else self.times):
            if self.until:
                again = (Branch(test=self.until, then=compiled(self.then), otherwise=again),)
            again = (Offer(origin=self, offered=Block(instructions=(first, *rest, *again))),)
        return Block(instructions=start + again)

    def inner(self) -> NightSteps:
        return self.steps + self.then

    def offered(self) -> NightSteps:
        return self.steps

    def describe(self, wording: NightWording) -> Clause:
        if not wording.addresses_the_player:
            return wording.clause(self.steps[0])
        return wording.aside(self.sentences(wording))

    def sentences(self, wording: NightWording) -> list[Phrase]:
        told = self._one_round().sentences(wording)
        repeating = message("words.repeat.again", most=self.times)
        if self._runs_out_of_places():
            repeating = message("words.repeat.at-will")
        if self._picks_first():
            repeating = message("words.repeat.elsewhere", again=repeating)
        if not self.until:
            return [*told, repeating]
        condition = self.until.describe(wording, True)
        stop = message("words.repeat.stop")
        if self.then:
            stop = message("words.repeat.stop-and", then=wording.as_one(wording.tell(self.then)))
        wording.last = None
        return [*told, conditional(condition, stop), message("vote.otherwise", sentence=repeating)]

    def prompt(self, wording: NightWording) -> list[Phrase]:
        return self._one_round().prompt(wording)

    def simplified(self, pruner: Pruner) -> NightSteps:
        # The first step stays whole, since it decides whether a place may be picked twice.
        steps = self.steps[:1] + pruner.steps(self.steps[1:])
        until = self.until and self.until.simplified(pruner)
        if isinstance(until, Settled) and not until.answer:
            return (self.but(steps=steps, until=None, then=()),)
        # One that is sure to hold has no words of its own, so it is told as it was written.
        until = self.until if isinstance(until, Settled) else until
        return (self.but(steps=steps, until=until, then=pruner.steps(self.then)),)

    def faults(self) -> Iterator[RulesError]:
        if self._holds_a_repeat():
            yield RulesError("too-deep", message("words.repeat.nested"), self.where)
        if self.then and not self.until:
            yield RulesError("never-legal", message("words.repeat.then-needs-until"), self.where)

    def warnings(self) -> Iterator[Message]:
        effects = effects_of([self.instruction])
        used_within = {term.word for term in effects.terms}
        for name in dict.fromkeys(effects_of(compiled(self.steps)).binds):
            if name not in used_within:
                yield message("words.repeat.only-the-last", name=name, line=self.where.line)

    def _one_round(self) -> May:
        return May(where=self.where, steps=self.steps)

    def _picks_first(self) -> bool:
        first = self.steps[0].instruction
        return isinstance(first, Point) and bool(first.picks)

    def _runs_out_of_places(self) -> bool:
        """Whether no table has enough of them for the limit to matter."""
        first = self.steps[0].instruction
        is_few = isinstance(first, Point) and not _FEW.isdisjoint(first.targets)
        return is_few and self.times == MOST_TIMES

    def _holds_a_repeat(self) -> bool:
        return any(isinstance(step, Repeat) for step in walk(self.inner()))


NIGHT_STEP.define(
    Repeat,
    {
        "repeat": Key(
            NIGHT_STEPS,
            "Take these steps as often as you like, until you pass. If the first of them picks, "
            "it never picks the same place twice.",
            field="steps",
        ),
        "times": Key(whole_number(2, MOST_TIMES), f"How often at most; by default, {MOST_TIMES}."),
        "until": Key(NIGHT_CONDITION, "Stop if this holds after any round."),
        "then": Key(NIGHT_STEPS, "The steps to take if 'until' stops you."),
        **LABEL,
    },
    example="""
night:
  - repeat:
      - view: other-player
        as: suspect
    times: 3
    until: {card: suspect, is: $tag}
    then: {reveal: suspect}
""",
)
