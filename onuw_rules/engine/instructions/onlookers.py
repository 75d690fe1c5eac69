"""Instructions that change, for a while, who witnesses what a player does."""

from collections.abc import Iterator
from functools import lru_cache

from onuw_rules.engine.actor import Actor
from onuw_rules.engine.effects import NO_EFFECTS, Effects
from onuw_rules.engine.facts import Noticed
from onuw_rules.engine.instruction import DONE, Instruction, Instructions
from onuw_rules.engine.instructions.seeking import in_group
from onuw_rules.engine.places import NOBODY, Seats
from onuw_rules.engine.targets import Term


class _Staged(Instruction):
    """Some instructions whose witnesses are not just those who are awake."""

    instructions: Instructions

    def effects(self) -> Effects:
        return NO_EFFECTS

    def inner(self) -> Instructions:
        return self.instructions

    def in_front_of(self, actor: Actor, witnesses: Seats) -> Instructions:
        """The instructions, with these as their only witnesses."""
        awake = actor.occasion.witnesses
        actor.occasion = actor.occasion._replace(witnesses=witnesses)
        return (*self.instructions, _looking_again(awake))


class Unwitnessed(_Staged):
    """Some instructions of which the player who runs them learns nothing."""

    def run(self, actor: Actor) -> Instructions:
        return self.in_front_of(actor, NOBODY)


class Overseen(_Staged):
    """Some instructions that other players see too."""

    by: tuple[str, ...]  # Targets and names.
    kinds: tuple[str, ...]  # Roles and tags.

    def run(self, actor: Actor) -> Instructions:
        awake = actor.setup.everyone & ~actor.traces.asleep
        onlookers = actor.all_places(self.by) & awake
        onlookers |= in_group(actor, tuple(map(Term, self.kinds)), awake)
        return self.in_front_of(actor, actor.occasion.witnesses | onlookers)


def witnessed(instructions: Instructions) -> Iterator[Instruction]:
    """Every instruction, however deep, but for those inside an `Unwitnessed`."""
    for each in instructions:
        yield each
        if not isinstance(each, Unwitnessed):
            yield from witnessed(each.inner())


class _LookAgain(Instruction):
    """Those who are `awake` are the witnesses once more, and see what has changed."""

    awake: Seats

    def effects(self) -> Effects:
        return Effects(tells=(Noticed,))

    def run(self, actor: Actor) -> Instructions:
        actor.occasion = actor.occasion._replace(witnesses=self.awake)
        actor.notice()
        return DONE


@lru_cache(maxsize=256)
def _looking_again(awake: Seats) -> _LookAgain:
    return _LookAgain(awake=awake)
