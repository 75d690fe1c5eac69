"""How many players a call may have to ask, one after another, and how often, whatever the deal.

A front-end gives each of them time. So a figure must never be too low, and where it cannot be
sure that somebody is not asked, it counts them.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from onuw_rules.compiler.schedule import most_prompts
from onuw_rules.engine.effects import Effects
from onuw_rules.engine.instruction import Instruction, Instructions, walk
from onuw_rules.engine.instructions.control import Block, Branch
from onuw_rules.engine.instructions.pointing import Point
from onuw_rules.engine.instructions.seeking import Seek
from onuw_rules.engine.pieces import CARD, RoleId
from onuw_rules.engine.plan import Plan, Slot, Takers
from onuw_rules.engine.targets import FIXED, PICKED
from onuw_rules.language.announcing import announceable
from onuw_rules.language.conditions import Condition, Settled
from onuw_rules.language.doubts import ways_of
from onuw_rules.language.in_play import pruner_for
from onuw_rules.language.model import Rulebook, Token, Waker
from onuw_rules.language.pruning import Pruner


def most_asked(book: Rulebook, plan: Plan, slots: Sequence[Slot]) -> int:
    pruner, total = pruner_for(book, (book.roles[role] for role in plan.printed)), 0
    for owner, same in groupby(slots, attrgetter("owner")):
        own, cases = list(same), _by_instruction(pruner, book.waker(owner))
        total += max(sum(_in_slot(case, plan, slot) for slot in own) for case in cases)
    return total


def most_steps(book: Rulebook, plan: Plan, slots: Sequence[Slot], call: int) -> int:
    """The most prompts for one player, in a call that has these slots."""
    pruner = pruner_for(book, (book.roles[role] for role in plan.printed))

    def in_the_call(case: Pruner, slot: Slot) -> int:
        prompts = _most_steps(case, plan, slot, slot.index)
        if slot.asked_in == slot.resolved_in:
            return prompts
        return min(prompts, 1) if call == slot.asked_in else prompts - 1

    most = 0
    for owner, same in groupby(slots, attrgetter("owner")):
        own, cases = list(same), _by_instruction(pruner, book.waker(owner))
        most = max(most, *(sum(in_the_call(case, slot) for slot in own) for case in cases))
    return most


def _most_steps(
    pruner: Pruner, plan: Plan, slot: Slot, taken_in: int, within: frozenset[Slot] = frozenset()
) -> int:
    """With those of a role that is copied and acted at once. `within` are being acted already."""
    own, copies = most_prompts(_possible(pruner, slot.instructions)), len(slot.effects.copies)
    if not copies:
        return own
    pruner, within = pruner._replace(announced=None), within | {slot}
    copyings = (each for (index, _), each in plan.copying.items() if index == taken_in)
    acted = (
        sum(_most_steps(pruner, plan, s, taken_in, within) for s in each.at_once if s not in within)
        for each in copyings
    )
    # `most_prompts` has allowed one for each copy.
    return own + copies * (max(acted, default=0) - 1)


def _by_instruction(pruner: Pruner, owner: Waker) -> list[Pruner]:
    """Only one instruction is followed in a game. A reply is not known beforehand."""
    if not owner.announces or owner.night_effects.replies:
        return [pruner]
    return [pruner._replace(announced=each.words) for each in announceable(owner.announces)]


def _in_slot(pruner: Pruner, plan: Plan, slot: Slot) -> int:
    instructions = _possible(pruner, slot.instructions)
    if not most_prompts(instructions):
        return 0
    copied = (each.instructions for each in _acted_at_once(plan, slot))
    roused = _most_reached(plan, instructions, attrgetter("rouses"))
    roused += max((_most_reached(plan, each, attrgetter("rouses")) for each in copied), default=0)
    if slot.takers.is_the_narrator:
        return roused
    in_company = pruner._replace(found=frozenset(_names_for_each_other(plan, slot)))
    asks_only_the_lone = not most_prompts(_possible(in_company, slot.instructions))
    is_one = slot.takers is Takers.GROUP or asks_only_the_lone
    # After each whom they rouse, a player may be asked again.
    return (1 if is_one else _most_takers(pruner.book, plan, slot)) * (1 + 2 * roused)


def _possible(pruner: Pruner, instructions: Instructions) -> Instructions:
    """Without the branches that cannot be taken."""
    return tuple(_pruned(pruner, each) for each in instructions)


def _pruned(pruner: Pruner, instruction: Instruction) -> Instruction:
    if not isinstance(instruction, Branch) or not isinstance(instruction.test, Condition):
        return instruction
    then, otherwise = (_possible(pruner, way) for way in (instruction.then, instruction.otherwise))
    if isinstance(test := instruction.test.simplified(pruner), Settled):
        return Block(instructions=then if test.answer else otherwise)
    return instruction.but(then=then, otherwise=otherwise)


def _acted_at_once(plan: Plan, slot: Slot) -> list[Slot]:
    copyings = (copying for (index, _), copying in plan.copying.items() if index == slot.index)
    return [acted for copying in copyings for acted in copying.at_once]


def _most_reached(plan: Plan, instructions: Instructions, does: Callable[[Effects], object]) -> int:
    """The most players to whom one turn of some instructions does something."""
    total = 0
    for each in instructions:
        if isinstance(each, Point) and does(each.there):
            is_one_each = all(target in PICKED or target in FIXED for target in each.targets)
            total += len(each.targets) if is_one_each else plan.seats
        else:
            total += max(_most_reached(plan, way, does) for way in ways_of(each) or [each.inner()])
    return total


def _names_for_each_other(plan: Plan, slot: Slot) -> Iterator[str]:
    """The names that stand for somebody whenever two players take the slot."""
    first = slot.instructions[0]
    if slot.owner.kind != "role" or not isinstance(first, Seek):
        return
    dealt = [role for role, own in plan.slots_of.items() if slot in own]
    copied = [taken.role for (_, taken), copying in plan.copying.items() if slot in copying.later]
    sought = {term.word for term in first.group if not term.relation}
    are_all_met = all(sought & plan.roles[role].met_as for role in dealt + copied)
    if are_all_met and slot.effects.binds.count(first.name) == 1:
        yield first.name


def _most_takers(book: Rulebook, plan: Plan, slot: Slot) -> int:
    if slot.owner.kind != "role":
        return min(_most_holders(book, plan, book.waker(slot.owner)), plan.seats)
    cards = [card for card in plan.deck if slot in plan.reachable(card)]
    # Such a copier takes part only if one of the other cards lies in the centre.
    stands_in = any(_only_stands_in(plan, card, slot) for card in cards)
    return min(len(cards) - stands_in, plan.seats)


def _only_stands_in(plan: Plan, card: RoleId, slot: Slot) -> bool:
    """Whether a card leads to a slot only by copying one that does from the centre."""
    own = plan.slots_of[card]
    copying = [each for each in own if each.effects.copies]
    if slot in own or len(copying) != 1 or not _copies_the_centre_as_dealt(plan, copying[0]):
        return False
    faces = {
        taken.role
        for (index, taken), each in plan.copying.items()
        if index == copying[0].index and slot in plan.following(each.later)
    }
    models = (role for role in plan.printed if plan.roles[role].face in faces)
    return all(role not in plan.brought and slot in plan.reachable(role) for role in models)


def _copies_the_centre_as_dealt(plan: Plan, slot: Slot) -> bool:
    so_far = [each.effects for each in plan.slots[: slot.index + 1]]
    if any(CARD in effects.changes or effects.acts_at_once for effects in so_far):
        return False
    points = (each for each in walk(slot.instructions) if isinstance(each, Point))
    of_the_centre = [point for point in points if point.targets == ("centre",)]
    return sum(len(point.there.copies) for point in of_the_centre) == len(slot.effects.copies)


def _most_holders(book: Rulebook, plan: Plan, held: Waker) -> int:
    """Of a token, or of any token of a family."""
    family = book.families[held.family if isinstance(held, Token) else held.id]
    tokens = {held.id} if isinstance(held, Token) else set(family.tokens)

    def gives(there: Effects) -> set[str]:
        return tokens.intersection(there.gives + sum((plan.piles[p] for p in there.draws), ()))

    giving = [slot for slot in plan.slots if gives(slot.effects)]
    is_passed_on = any(slot.owner.kind != "role" or slot.effects.rouses for slot in giving)
    if family.starts_as in tokens or is_passed_on:
        return plan.seats
    total = 0
    for slot in giving:
        at_once = [each for each in plan.slots if slot in _acted_at_once(plan, each)]
        if any(each.owner.kind != "role" for each in at_once):
            return plan.seats
        copies = [len(each.effects.copies) * _most_takers(book, plan, each) for each in at_once]
        givers = 1 if slot.takers.is_the_narrator else _most_takers(book, plan, slot) + sum(copies)
        total += givers * _most_reached(plan, slot.instructions, gives)
    return total
