"""What the cards of a deck may turn into at night. A card that is turned up does not show it."""

from onuw_rules.engine.effects import combined
from onuw_rules.game.seating import Seating


def becomings(seating: Seating) -> dict[str, tuple[str, ...]]:
    book, plan = seating.book, seating.plan
    faces = {face.id for face in book.faces(seating.printed)}
    anything = faces.union(plan.effects.becomes, plan.effects.matches, plan.effects.counts_as)
    converting = (slot.effects for slot in plan.slots if slot.effects.converts)
    converted = {role for effects in converting for role in effects.counts_as or anything}
    found = {}
    for card in seating.printed:
        night = combined(host.night_effects for host in book.hosts(card))
        own = anything if night.mimics or night.copies else {*night.becomes, *night.matches}
        if roles := (own | converted).intersection(plan.roles) - {card.id}:
            found[card.id] = tuple(sorted(roles))
    return found
