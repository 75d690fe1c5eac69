"""What each step that points at places does there."""

from bisect import insort
from collections.abc import Callable
from operator import attrgetter
from typing import Any

from onuw_rules.engine.actor import Actor
from onuw_rules.engine.plan import Turn
from onuw_rules.engine.schedule import COPIER, JOINT, OWN, Part
from onuw_rules.engine.table import bits_of
from onuw_rules.language import syntax
from onuw_rules.language.model import Role
from onuw_rules.language.syntax import CARD
from onuw_rules.spelling import DIRECTIONS

Places = tuple[int, ...]
_HANDLED = "viewed-or-moved"


def view(actor: Actor, step: syntax.Action, places: Places) -> None:
    for place in places:
        if step.what == CARD:
            actor.seen |= 1 << place
            actor.record("saw", place, actor.layout[place])
        else:
            actor.record("saw-token", place, actor.token(step.what, place))
    actor.did(_HANDLED, step.what, 1 << actor.seat)


def swap(actor: Actor, step: syntax.Swap, places: Places) -> None:
    one, other = places
    if step.what == CARD:
        layout = list(actor.layout)
        layout[one], layout[other] = layout[other], layout[one]
        actor.layout = tuple(layout)
        actor.seen &= ~(1 << one | 1 << other)
    else:
        first, second = actor.token(step.what, one), actor.token(step.what, other)
        actor.place_token(step.what, one, second)
        actor.place_token(step.what, other, first)
    actor.record("swapped", step.what, places)
    actor.did(_HANDLED, step.what, 1 << actor.seat)


def rotate(actor: Actor, step: syntax.Rotate, places: Places) -> None:
    """Each card moves to the next of the places, and the last to the first."""
    layout = list(actor.layout)
    for index, place in enumerate(places):
        layout[place] = actor.layout[places[index - 1]]
    actor.layout = tuple(layout)
    actor.seen &= ~bits_of(places)
    actor.record("rotated", places)
    actor.did(_HANDLED, CARD, 1 << actor.seat)


def reveal(actor: Actor, step: syntax.Reveal, places: Places) -> None:
    for place in places:
        actor.seen |= 1 << place
        actor.leave(face_up=actor.traces.face_up | 1 << actor.layout[place])
        actor.record("revealed", place, actor.layout[place])


def learn(actor: Actor, step: syntax.Learn, places: Places) -> None:
    answer: int
    if step.question == "same-team":
        plan, team = actor.plan, actor.face(places[0]).team
        fellows = frozenset(role for role in plan.roles if plan.book.face(role).team == team)
        answer = all(actor.among(fellows, 1 << actor.layout[place]) for place in places)
    else:
        matches = (actor.looks_like(place, step.among) for place in places)
        answer = sum(matches) if step.question == "how-many" else any(matches)
    actor.record("learnt", step.question, step.among, places, answer)


def pick(actor: Actor, step: syntax.Pick, places: Places) -> None:
    actor.record("picked", places)


def tap(actor: Actor, step: syntax.Tap, places: Places) -> None:
    seats = actor.plan.seats
    for place in places:
        side = dict(zip((1, seats - 1), DIRECTIONS, strict=True)).get((actor.seat - place) % seats)
        actor.record("tapped", place, side, witnesses=actor.company | 1 << place)


def give(actor: Actor, step: syntax.Give, places: Places) -> None:
    for place in places:
        if step.token:
            token = actor.plan.book.tokens[step.token]
            actor.record("gave", place, token.family, token)
        else:
            piles = list(actor.traces.piles)
            pile = piles[index := list(actor.plan.piles).index(step.pile)]
            if not pile:
                return
            token = pile[top := actor.draw(pile)]
            piles[index] = pile[:top] + pile[top + 1 :]
            actor.leave(piles=tuple(piles))
            actor.record("gave", place, token.family, None)
            actor.record("drew", place, token, step.pile, witnesses=0)
        actor.place_token(token.family, place, token)
        actor.did("given", token.id, 1 << place)


def become(actor: Actor, role: Role) -> None:
    """A player's dealt card has their seat's number, wherever it lies."""
    became = {**dict(actor.traces.became), actor.seat: role}
    actor.leave(became=tuple(sorted(became.items())))


def copy(actor: Actor, step: syntax.Copy, places: Places) -> list[Turn]:
    """Gives the turns that the copier takes at once.

    Copying always ends: those turns never copy, and all others come in a later slot.
    """
    plan, seat, now = actor.plan, actor.seat, actor.slot
    view(actor, step, places)
    role = actor.face(places[0])
    actor.bind(syntax.COPIED, bits_of(places))
    actor.record("copied", places[0], role)
    hosts = list(plan.book.hosts(role))
    copier = any(host.copies for host in hosts)
    underneath = dict(actor.traces.became).get(actor.layout[places[0]], role) if copier else role
    become(actor, underneath)
    if underneath is not role:
        actor.record("became", underneath, witnesses=0)
    if copier and step.acts == "at-once":
        return []
    actor.leave(acting=(*actor.traces.acting, (seat, role)))
    at_once = []
    for host in hosts:
        as_dealt = step.acts == "when-called" or host.together
        parts = [Part(host, by) for by in ((OWN, JOINT) if as_dealt else (COPIER,))]
        later = [turn for turn in plan.turns(parts, seat) if turn.slot.index > now.index]
        for turn in later:
            if all(turn.order != queued.order for queued in actor.turns):
                insort(actor.turns, turn, key=attrgetter("order"))
        if host.night and not later and not as_dealt:
            at_once.append(Turn((now.index, seat), now, seat, host, host.night))
    return at_once


ACTIONS: dict[type[syntax.Action], Callable[[Actor, Any, Places], list[Turn] | None]] = {
    syntax.View: view,
    syntax.Swap: swap,
    syntax.Rotate: rotate,
    syntax.Reveal: reveal,
    syntax.Learn: learn,
    syntax.Pick: pick,
    syntax.Tap: tap,
    syntax.Give: give,
    syntax.Copy: copy,
}
