"""The slots of the night, in their order. They depend on the deck alone."""

from collections.abc import Sequence
from operator import attrgetter

from onuw_rules.compiler.calls import Part, Timing, all_at_once, count_calls, one_by_one
from onuw_rules.compiler.copying import has_a_slot_for_copiers
from onuw_rules.compiler.prompts import most_prompts
from onuw_rules.engine.pieces import Acting
from onuw_rules.engine.plan import Slot, Takers
from onuw_rules.language.model import DAWN, Role, Rulebook, Token, Waker


def schedule(book: Rulebook, wakers: Sequence[Waker], roles: Sequence[Role]) -> tuple[Slot, ...]:
    """The night's slots, and then the day's. `roles` has all that a card may be at dawn."""
    parts = in_wake_order(book, wakers)
    timings = list(all_at_once(book, parts) if book.ruleset.simultaneous else one_by_one(parts))
    dawn = count_calls(timings)
    for role in sorted(roles, key=attrgetter("id")):
        if role.day:
            parts.append(Part(role, Takers.BY_DAY))
            timings.append(Timing(asked_in=dawn, resolved_in=dawn, calls=()))
    return tuple(
        Slot(
            index=index,
            owner=part.owner.as_owner,
            takers=part.takers,
            instructions=part.routine.instructions,
            effects=part.routine.effects,
            most_prompts=most_prompts(part.routine.instructions),
            at_dawn=book.wake(part.owner) == DAWN,
            asked_in=timing.asked_in,
            resolved_in=timing.resolved_in,
            calls=timing.calls,
        )
        for index, (part, timing) in enumerate(zip(parts, timings, strict=True))
    )


def in_wake_order(book: Rulebook, wakers: Sequence[Waker]) -> list[Part]:
    """Each part of the night that has something to do."""
    has_a_copier = any(Acting.AS_A_COPIER in waker.night_effects.copies for waker in wakers)
    called = [waker for waker in wakers if waker.is_called and book.wake(waker)]
    called.sort(key=lambda waker: (book.wake(waker), _tie_break(book, waker)))
    parts = []
    for waker in called:
        calls_copiers = has_a_copier and isinstance(waker, Role) and has_a_slot_for_copiers(waker)
        left_out = {Takers.BY_DAY} if calls_copiers else {Takers.BY_DAY, Takers.COPIERS}
        own = (Part(waker, takers) for takers in Takers if takers not in left_out)
        parts += [part for part in own if part.routine.instructions]
    return parts


def _tie_break(book: Rulebook, waker: Waker) -> list[str]:
    """What orders those of one wake. A role's own steps follow those of the role it wakes with."""
    if isinstance(waker, Token):
        return [waker.family, waker.id]
    return [host.id for host in book.with_hosts(waker) if book.wake(host) == book.wake(waker)]
