"""What one player has of the night's log. It holds what they witnessed, and no more."""

from collections.abc import Iterable, Iterator, Sequence

from onuw_rules.engine.chance import Rolled
from onuw_rules.engine.facts import Chose, Entry, Noticed, Occasion, Roused
from onuw_rules.engine.instructions.things import Moved
from onuw_rules.engine.pieces import CARD
from onuw_rules.engine.places import NOBODY, Seat, Seats, only
from onuw_rules.engine.table import Layout, moved_on
from onuw_rules.spelling import PASS

_UNKNOWN_SLOT = -1


def witnessed(log: Iterable[Entry], seat: Seat) -> list[Entry]:
    """The entries that a player was there for, each as they know it."""
    me, known = only(seat), []
    last_sight = None
    for entry in log:
        occasion, fact = entry
        if not occasion.witnesses & me:
            continue
        if is_a_glance(entry):
            if fact == last_sight:
                continue
            last_sight = fact
        alone = occasion.witnesses == me and occasion.seat == seat
        known.append(entry if alone else as_known_to(entry, seat))
    return known


def is_a_glance(entry: Entry) -> bool:
    """Whether it is a look round the table in the night, which is told only if it is news.

    The one at dawn is told to everyone, or it would show who had been awake to see it already.
    """
    return type(entry.fact) is Noticed and entry.occasion.seat is not None


def in_public(log: Iterable[Entry], everyone: Seats) -> list[Entry]:
    """What the table has all heard or seen. A group that happens to be everyone is not that."""
    return [
        Entry(Occasion(_UNKNOWN_SLOT, None, None, occasion.call, NOBODY), fact)
        for occasion, fact in log
        if fact.is_said_aloud or (occasion.seat is None and occasion.witnesses == everyone)
    ]


def as_known_to(entry: Entry, seat: Seat) -> Entry:
    """An entry without who else was there, nor the role in which somebody else acted."""
    occasion, fact = entry
    doer = occasion.seat
    # A group sees the same table, so which of them opened their eyes first is no matter.
    if isinstance(fact, Noticed) and doer is not None:
        doer = seat
    if doer == seat:
        return Entry(Occasion(occasion.slot, seat, occasion.owner, occasion.call, only(seat)), fact)
    doer = None if fact.is_anonymous else doer
    return Entry(Occasion(_UNKNOWN_SLOT, doer, None, occasion.call, only(seat)), fact)


def for_the_host(log: Iterable[Entry]) -> list[Entry]:
    """All that happened, in wake order. What lay in sight is told only once, at dawn."""
    return in_wake_order(filter(is_news, log))


def in_wake_order(log: Iterable[Entry]) -> list[Entry]:
    """The entries as they would have come, had nobody been asked ahead."""
    told = list(log)
    # Nobody is asked ahead of a slot that rouses others, so its entries are in order already.
    in_order = {occasion.slot for occasion, fact in told if type(fact) is Roused}

    def position(entry: Entry) -> tuple[int, Seat]:
        slot, seat = entry.occasion.slot, entry.occasion.seat
        return slot, 0 if seat is None or slot in in_order else seat

    return sorted(told, key=position)


def is_news(entry: Entry) -> bool:
    """Whether the host is told of it.

    They are not told of a look round the table before dawn, nor of a narrator's secret draw.
    """
    occasion, fact = entry
    if occasion.seat is not None:
        return type(fact) is not Noticed
    return bool(occasion.witnesses) or type(fact) not in (Noticed, Rolled)


def worth_telling(entries: Sequence[Entry]) -> Iterator[Entry]:
    """The entries, without any choice that the next entry makes plain."""
    for entry, following in zip(entries, (*entries[1:], None), strict=False):
        if following and following.fact.tells_the_choice and isinstance(entry.fact, Chose):
            here, there = entry.occasion, following.occasion
            if entry.fact.words != (PASS,) and (here.seat, here.owner) == (there.seat, there.owner):
                continue
        yield entry


def layouts(start: Layout, log: Iterable[Entry]) -> Iterator[tuple[Entry, Layout]]:
    """Each entry, with where the cards lay just after it."""
    layout = start
    for entry in log:
        if isinstance(entry.fact, Moved) and entry.fact.what == CARD:
            layout = moved_on(layout, entry.fact.places)
        yield entry, layout
