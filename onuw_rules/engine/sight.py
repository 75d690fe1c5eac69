"""What a card is taken for, where that is not its usual face."""

from typing import TYPE_CHECKING

from onuw_rules.engine.pieces import RoleId
from onuw_rules.engine.places import Place
from onuw_rules.engine.setup import made_roles

if TYPE_CHECKING:  # These are handed the actor. They never make one.
    from onuw_rules.engine.actor import Actor


def false_face(actor: "Actor", place: Place) -> RoleId | None:
    """What misleads a viewer: a mirage of their own, a disguise, or a card that fools them."""
    card, occasion = actor.layout[place], actor.occasion
    if role := _mirage(actor, place) or dict(actor.traces.disguised).get(card):
        return role
    for fooled, masked, face in actor.setup.illusions:
        is_fooled = occasion.owner == fooled and occasion.seat is not None
        if is_fooled and actor.is_printed(card, masked):
            return face
    return None


def hidden_truth(actor: "Actor", place: Place) -> RoleId | None:
    """What a card counts as, tokens and all. An addled player is misled even so."""
    setup, traces, card = actor.setup, actor.traces, actor.layout[place]
    by_token = {made.seat: made.role for made in made_roles(setup, traces.holders())}
    changed = dict(traces.became) | dict(traces.overlaid)
    if role := _mirage(actor, place) or by_token.get(place) or changed.get(card):
        return role
    masked = (role for role in setup.printed if setup.roles[role].face != role)
    return next((role for role in masked if actor.is_printed(card, role)), None)


def _mirage(actor: "Actor", place: Place) -> RoleId | None:
    for mirage in actor.traces.mirages:
        if mirage.seat == actor.occasion.seat and mirage.place == place:
            return mirage.role
    return None
