"""The calls into which the night falls, whether players are woken in turn or asked at once."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from onuw_rules.compiler.prompts import most_prompts
from onuw_rules.engine.instruction import Instruction, Instructions, Routine
from onuw_rules.engine.instructions.choices import Fork, Offer
from onuw_rules.engine.instructions.control import Branch
from onuw_rules.engine.instructions.pointing import Point
from onuw_rules.engine.pieces import CARD
from onuw_rules.engine.plan import Slot, Takers
from onuw_rules.language.model import Role, Rulebook, Waker


class Part(NamedTuple):
    """Whose steps are taken, and by whom."""

    owner: Waker
    takers: Takers

    @property
    def routine(self) -> Routine:
        routines = {
            Takers.OPENING: self.owner.opening_routine,
            Takers.GROUP: self.owner.joint_routine,
            Takers.CLOSING: self.owner.closing_routine,
            Takers.BY_DAY: self.owner.day_routine,
        }
        return routines.get(self.takers, self.owner.night_routine)


class Timing(NamedTuple):
    """When a part is asked, and when it touches the table. The fields are those of `Slot`."""

    asked_in: int
    resolved_in: int
    calls: tuple[int, ...]


def count_calls(timings: Iterable[Timing | Slot]) -> int:
    """How many calls the night has. They are numbered from 0."""
    return 1 + max((call for timing in timings for call in timing.calls), default=-1)


def one_by_one(parts: list[Part]) -> Iterator[Timing]:
    """Ask each part, and resolve it, in a call of its own."""
    call, before = -1, None
    for part in parts:
        is_closing = part.takers is Takers.CLOSING
        if is_closing and not most_prompts(part.routine.instructions):
            # It is heard with the next call, so that its timing cannot tell who was awake.
            yield Timing(asked_in=call + 1, resolved_in=call + 1, calls=())
            continue
        # A group stays awake from its own steps, and an instruction opens the call that it is for.
        follows_an_opening = before == Part(part.owner, Takers.OPENING)
        if part.takers is not Takers.GROUP and not follows_an_opening:
            call += 1
        before = part
        yield Timing(asked_in=call, resolved_in=call, calls=(call,))


def all_at_once(book: Rulebook, parts: list[Part]) -> Iterator[Timing]:
    """Ask each prompt in the first call by which its options are sure."""
    last_asked = -1  # The last call with a prompt of any part so far.
    first_sure = 0  # The first call by which no part so far can still alter another's options.
    may_ask_ahead = not any(_may_act_two_roles(book, part.owner) for part in parts)
    any_turns_up = any(part.routine.effects.turns_up for part in parts)
    face_up = False  # Once a card may lie face up, every move changes what the next player sees.
    for part in parts:
        instructions, effects = part.routine
        prompts = most_prompts(instructions)
        affects_others = _affects_others(book, part) or (face_up and bool(effects.changes))
        if not prompts:
            asked_in = resolved_in = last_asked + 1
        elif affects_others or not may_ask_ahead or not _can_be_asked_ahead(part):
            last_asked += 1
            asked_in = resolved_in = last_asked
        elif prompts == 1:
            last_asked = max(last_asked, first_sure)
            asked_in, resolved_in = first_sure, last_asked + 1
        else:
            # Its further prompts wait for every earlier answer. With none due, one call serves.
            last_asked = max(last_asked + 1, first_sure)
            asked_in, resolved_in = first_sure, last_asked
        if affects_others:
            first_sure = last_asked + 1
        if effects.turns_up or (any_turns_up and effects.copies):
            face_up = True
        yield Timing(asked_in, resolved_in, _calls_needed(prompts, asked_in, resolved_in))


def _calls_needed(prompts: int, asked_in: int, resolved_in: int) -> tuple[int, ...]:
    """The first prompt takes time when the part is asked, and any others when it is resolved."""
    if not prompts:
        return ()
    if prompts == 1 or asked_in == resolved_in:
        return (asked_in,)
    return (asked_in, resolved_in)


def _may_act_two_roles(book: Rulebook, owner: Waker) -> bool:
    """Whether a copier may act at unrelated wakes. Asked ahead, their prompts would overlap."""
    hosts = book.with_hosts(owner)
    copies = sum(len(host.night_routine.effects.copies) for host in hosts)
    return copies > 1 or (copies == 1 and len(hosts) > 1)


def _affects_others(book: Rulebook, part: Part) -> bool:
    """Whether the part can change who wakes later, what they see, or what they may pick."""
    owner, (instructions, effects) = part.owner, part.routine
    families = [book.tokens[token].family for token in effects.gives]
    families += [what for what in effects.moves if what != CARD]
    in_sight = any(book.families[family].in_sight for family in families)
    if in_sight or effects.draws or effects.turns_up or effects.copies:
        return True
    if effects.sends_to_sleep or effects.proclaims or effects.involves_others:
        return True
    # One player must never have two prompts open, and a token's holder has a role's turn too.
    if not isinstance(owner, Role):
        return most_prompts(instructions) > 0
    # So has a player who will wake again with another role.
    wakes = (host.wake for host in book.hosts(owner) if host.wake)
    return owner.wake is not None and max(wakes) > owner.wake


def _can_be_asked_ahead(part: Part) -> bool:
    owner = part.owner
    alone = isinstance(owner, Role) and not owner.wakes_with and part.takers is Takers.HOLDERS
    return alone and _asks_before_it_acts(part.routine.instructions)


def _asks_before_it_acts(instructions: Instructions) -> bool:
    for index, each in enumerate(instructions):
        if isinstance(each, Branch):
            # Each branch and the rest are judged apart, which errs towards a further call.
            paths = (each.then, each.otherwise, instructions[index + 1 :])
            return all(map(_asks_before_it_acts, paths))
        if not each.is_timeless():
            return _asks(each)
    return True


def _asks(instruction: Instruction) -> bool:
    if isinstance(instruction, Point):
        return bool(instruction.asked_picks)
    return isinstance(instruction, Offer | Fork)
