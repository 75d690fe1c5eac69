"""When a player acts a role that they have taken up. Play, the calls and the docs all read this.

Copying always ends: what is acted on the spot never copies, and all else comes in a later slot.
"""

from collections.abc import Collection, Mapping
from itertools import product

from onuw_rules.engine.instruction import TakenUp
from onuw_rules.engine.pieces import Acting, Owner
from onuw_rules.engine.plan import Copying, Slot, Takers
from onuw_rules.language.model import Role, Rulebook

SlotsByPart = Mapping[tuple[Owner, Takers], Slot]


def has_a_slot_for_copiers(role: Role) -> bool:
    """Whether those who copy it are called straight after it."""
    if role.when_copied == "never":
        return False
    acts_after = role.when_copied == "after" or role.copies or bool(role.announces)
    return acts_after and not role.together and not role.becomes_a_copy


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
        found = [*faces] if now.effects.acts_a_card else []
        found += [book.roles[role] for role in now.effects.acts]
        for acting, role in product(set(now.effects.copies), found):
            hosts = [*book.hosts(role)]
            # Whoever would act another copier at once does nothing more.
            if acting is Acting.WHEN_CALLED or not any(host.becomes_a_copy for host in hosts):
                table[now.index, TakenUp(role.id, acting)] = _copying(slots, now, hosts, acting)
    return table


def _copying(slots: SlotsByPart, now: Slot, hosts: list[Role], acting: Acting) -> Copying:
    """The turns of a role taken up `now`. Its `hosts` are the roles whose steps it takes."""
    at_once: list[Slot] = []
    later: list[Slot] = []
    as_a_copier = acting is Acting.AS_A_COPIER
    for host in hosts:
        if host.when_copied == "never":
            continue
        own = own_slots(slots, host)
        for_copiers = slots.get((host.as_owner, Takers.COPIERS))
        if acting is Acting.WHEN_CALLED or (as_a_copier and host.together):
            later += [slot for slot in own if slot.index > now.index]
        elif as_a_copier and for_copiers and for_copiers.index > now.index:
            later.append(for_copiers)
        elif not host.copies:
            at_once += own
    return Copying(tuple(at_once), tuple(later))
