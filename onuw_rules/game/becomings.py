"""What the cards of a deck may turn into at night. A card that is turned up does not show it."""

from onuw_rules.engine.effects import combined
from onuw_rules.game.seating import Seating


def becomings(seating: Seating) -> dict[str, tuple[str, ...]]:
    book, plan = seating.book, seating.plan
    effects, faces = plan.effects, {face.id for face in book.faces(seating.printed)}
    any_role = faces.union(effects.becomes, effects.matches, effects.counts_as)
    # Any card may be converted. A step that names no role for it may make it any.
    converting = (slot.effects for slot in plan.slots if slot.effects.converts)
    by_others = {role for each in converting for role in each.counts_as or any_role}
    found = {}
    for card in seating.printed:
        own = combined(host.night_effects for host in book.hosts(card))
        by_itself = any_role if own.mimics or own.copies else {*own.becomes, *own.matches}
        if roles := (by_itself | by_others).intersection(plan.roles) - {card.id}:
            found[card.id] = tuple(sorted(roles))
    return found
