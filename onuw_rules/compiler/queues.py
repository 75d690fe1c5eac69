"""How many players a call may have to ask, one after another, and how often, whatever the deal.

A front-end gives each of them time. So a figure must never be too low, and where it cannot be
sure that somebody is not asked, it counts them.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from onuw_rules.compiler.prompts import most_prompts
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
    """The most players who are asked in turn, in a call that has these slots."""
    return sum(_most_by_owner(book, plan, slots, _asked_in_slot))


def most_steps(book: Rulebook, plan: Plan, slots: Sequence[Slot], call: int) -> int:
    """The most prompts for one player, in a call that has these slots."""

    def in_the_call(pruner: Pruner, plan: Plan, slot: Slot) -> int:
        prompts = _prompts_with_copies(pruner, plan, slot, taken_in=slot)
        if slot.asked_in == slot.resolved_in:
            return prompts
        # The first prompt is asked ahead, and the rest when the slot is resolved.
        return min(prompts, 1) if call == slot.asked_in else prompts - 1

    return max([0, *_most_by_owner(book, plan, slots, in_the_call)])


def _most_by_owner(
    book: Rulebook, plan: Plan, slots: Sequence[Slot], count: Callable[[Pruner, Plan, Slot], int]
) -> Iterator[int]:
    """For each owner, the most that `count` comes to over its slots, whatever is announced."""
    for_the_deck = pruner_for(book, (book.roles[role] for role in plan.printed))
    for owner, group in groupby(slots, attrgetter("owner")):
        own = list(group)
        yield max(
            sum(count(pruner, plan, slot) for slot in own)
            for pruner in _for_each_announcement(for_the_deck, book.waker(owner))
        )


def _for_each_announcement(pruner: Pruner, owner: Waker) -> list[Pruner]:
    """Only one of them is followed in a game. A reply is not known beforehand."""
    if not owner.announces or owner.night_effects.replies:
        return [pruner]
    return [pruner._replace(announced=each.words) for each in announceable(owner.announces)]


def _prompts_with_copies(
    pruner: Pruner, plan: Plan, slot: Slot, taken_in: Slot, within: frozenset[Slot] = frozenset()
) -> int:
    """With those of a role that is copied and acted at once. `within` are being acted already."""
    own = most_prompts(_possible(pruner, slot.instructions))
    copies = len(slot.effects.copies)
    if not copies:
        return own
    pruner, within = pruner._replace(announced=None), within | {slot}
    longest = 0
    for copying in plan.copyings_in(taken_in).values():
        acted = (each for each in copying.at_once if each not in within)
        prompts = sum(_prompts_with_copies(pruner, plan, each, taken_in, within) for each in acted)
        longest = max(longest, prompts)
    # `most_prompts` has allowed one for each copy.
    return own + copies * (longest - 1)


def _asked_in_slot(pruner: Pruner, plan: Plan, slot: Slot) -> int:
    instructions = _possible(pruner, slot.instructions)
    if not most_prompts(instructions):
        return 0
    roused = _most_roused(plan, instructions)
    copied = plan.acted_at_once(slot)
    roused += max((_most_roused(plan, each.instructions) for each in copied), default=0)
    if slot.takers.is_the_narrator:
        return roused
    in_company = pruner._replace(found=frozenset(_names_for_each_other(plan, slot)))
    asks_only_the_lone = not most_prompts(_possible(in_company, slot.instructions))
    if slot.takers is Takers.GROUP or asks_only_the_lone:
        takers = 1
    else:
        takers = _most_takers(pruner.book, plan, slot)
    # After each whom they rouse, a player may be asked again.
    return takers * (1 + 2 * roused)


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


def _most_roused(plan: Plan, instructions: Instructions) -> int:
    return _most_reached(plan, instructions, attrgetter("rouses"))


def _most_reached(plan: Plan, instructions: Instructions, does: Callable[[Effects], object]) -> int:
    """The most players to whom one turn of some instructions does something."""
    total = 0
    for each in instructions:
        if isinstance(each, Point) and does(each.there):
            is_one_each = all(target in PICKED or target in FIXED for target in each.targets)
            total += len(each.targets) if is_one_each else plan.seats
        else:
            ways = ways_of(each) or [each.inner()]
            total += max(_most_reached(plan, way, does) for way in ways)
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
    """The most players who have a turn in a slot."""
    if slot.owner.kind != "role":
        return min(_most_holders(book, plan, book.waker(slot.owner)), plan.seats)
    cards = [card for card in plan.deck if slot in plan.reachable(card)]
    # Such a copier takes part only if one of the other cards lies in the centre.
    if any(_only_stands_in(plan, card, slot) for card in cards):
        return min(len(cards) - 1, plan.seats)
    return min(len(cards), plan.seats)


def _only_stands_in(plan: Plan, card: RoleId, slot: Slot) -> bool:
    """Whether a card leads to a slot only by copying one that does from the centre."""
    own = plan.slots_of[card]
    copying = [each for each in own if each.effects.copies]
    if slot in own or len(copying) != 1 or not _copies_the_centre_as_dealt(plan, copying[0]):
        return False
    faces = {
        taken.role
        for taken, each in plan.copyings_in(copying[0]).items()
        if slot in plan.following(each.later)
    }
    models = (role for role in plan.printed if plan.roles[role].face in faces)
    return all(role not in plan.brought and slot in plan.reachable(role) for role in models)


def _copies_the_centre_as_dealt(plan: Plan, slot: Slot) -> bool:
    """Whether the slot copies only centre cards, before any card can have changed."""
    so_far = [each.effects for each in plan.slots[: slot.index + 1]]
    if any(CARD in effects.changes or effects.acts_at_once for effects in so_far):
        return False
    points = (each for each in walk(slot.instructions) if isinstance(each, Point))
    of_the_centre = [point for point in points if point.targets == ("centre",)]
    return sum(len(point.there.copies) for point in of_the_centre) == len(slot.effects.copies)


def _most_holders(book: Rulebook, plan: Plan, held: Waker) -> int:
    """The most players who come to hold a token, or any token of a family."""
    family = book.families[held.family if isinstance(held, Token) else held.id]
    tokens = {held.id} if isinstance(held, Token) else set(family.tokens)

    def gives(effects: Effects) -> bool:
        drawn = [token for pile in effects.draws for token in plan.piles[pile]]
        return not tokens.isdisjoint((*effects.gives, *drawn))

    giving = [slot for slot in plan.slots if gives(slot.effects)]
    is_passed_on = any(slot.owner.kind != "role" or slot.effects.rouses for slot in giving)
    if family.starts_as in tokens or is_passed_on:
        return plan.seats
    total = 0
    for slot in giving:
        copied_in = [each for each in plan.slots if slot in plan.acted_at_once(each)]
        if any(each.owner.kind != "role" for each in copied_in):
            return plan.seats
        if slot.takers.is_the_narrator:
            givers = 1
        else:
            givers = _most_takers(book, plan, slot)
            for each in copied_in:
                givers += len(each.effects.copies) * _most_takers(book, plan, each)
        total += givers * _most_reached(plan, slot.instructions, gives)
    return total
