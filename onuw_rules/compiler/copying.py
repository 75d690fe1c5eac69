"""When a copier acts the role that they have copied. Play, the calls and the docs all read this.

Copying always ends: what is acted on the spot never copies, and all else comes in a later slot.
"""

from collections.abc import Collection, Mapping

from onuw_rules.engine.instruction import TakenUp
from onuw_rules.engine.pieces import Owner
from onuw_rules.engine.plan import Copying, Slot, Takers
from onuw_rules.language.model import Role, Rulebook

SlotsByPart = Mapping[tuple[Owner, Takers], Slot]


def has_a_slot_for_copiers(role: Role) -> bool:
    """Whether those who copy it are called straight after it."""
    return role.when_copied == "after" and not role.together and not role.copies


def own_slots(slots: SlotsByPart, role: Role) -> list[Slot]:
    """The slots of one role's steps, for a player who was dealt it or wakes with it."""
    parts = ((role.as_owner, Takers.HOLDERS), (role.as_owner, Takers.GROUP))
    return [slots[part] for part in parts if part in slots]


def copying_table(
    book: Rulebook, slots: SlotsByPart, faces: Collection[Role]
) -> dict[tuple[int, TakenUp], Copying]:
    """For each slot that copies and each role that it may find, what the copier goes on to do."""
    table = {}
    for now in slots.values():
        for at_once in set(now.effects.copies):
            for face in faces:
                hosts = [*book.hosts(face)]
                # Whoever would act another copier at once does nothing more.
                if not (at_once and any(host.copies for host in hosts)):
                    table[now.index, TakenUp(face.id, at_once)] = _acts(slots, now, hosts, at_once)
    return table


def _acts(slots: SlotsByPart, now: Slot, hosts: list[Role], at_once: bool) -> Copying:
    on_the_spot: list[Slot] = []
    later: list[Slot] = []
    for host in hosts:
        own, for_copiers = own_slots(slots, host), slots.get((host.as_owner, Takers.COPIERS))
        if host.together or not at_once:
            later += [slot for slot in own if slot.index > now.index]
        elif for_copiers and for_copiers.index > now.index:
            later.append(for_copiers)
        else:
            on_the_spot += own
    return Copying(tuple(on_the_spot), tuple(later))
