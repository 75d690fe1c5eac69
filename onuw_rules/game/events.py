"""Events: the engine's facts with names for numbers, and a sentence each."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from attrs import field, frozen

from onuw_rules import phrases
from onuw_rules.engine.table import Fact, Sight, members
from onuw_rules.engine.vote import Votes
from onuw_rules.game.seating import Seating
from onuw_rules.language.model import Role

Cards = Sequence[Role] | Mapping[int, Role]  # What is printed on each, by its number.


@frozen
class Event:
    """Something that happened. `kind` is stable, and says which keys `data` has.

    `player` did it, acting as the role or token `role`, in the call numbered `call`. What
    everyone sees at dawn has no player, and a vote has no call. `data` is plain JSON data.
    """

    kind: str
    player: str | None
    role: str | None
    call: int | None
    data: dict[str, Any] = field(hash=False)
    text: str

    def to_dict(self) -> dict[str, Any]:
        about = {"kind": self.kind, "player": self.player, "role": self.role, "call": self.call}
        return {**about, "data": self.data, "text": self.text}


def night_events(
    seating: Seating, dealt: Cards, facts: Iterable[Fact], viewer: int | None
) -> Iterator[Event]:
    """The facts as one player is told them or, with no viewer, as the host is."""
    last_sight = None
    for fact in facts:
        data = details(seating, dealt, fact)
        if fact.kind == "noticed":
            if data == last_sight or (viewer is None and fact.seat >= 0):
                continue
            last_sight = data
        # A group sees the same table; which of them the engine asked first is no matter.
        seat = viewer if fact.kind == "noticed" and fact.seat >= 0 else fact.seat
        player = seating.players[seat] if seat is not None and seat >= 0 else None
        role = fact.owner.id if fact.owner and viewer in (None, seat) else None
        yield _event(seating, fact.kind, player, role, fact.call, data, viewer)


def vote_events(
    seating: Seating, votes: Votes, seats: Iterable[int], viewer: int | None
) -> Iterator[Event]:
    for seat in seats:
        target = votes[seat]
        data = {"for": None if target is None else seating.players[target]}
        yield _event(seating, "voted", seating.players[seat], None, None, data, viewer)


def _event(
    seating: Seating,
    kind: str,
    player: str | None,
    role: str | None,
    call: int | None,
    data: dict[str, Any],
    viewer: int | None,
) -> Event:
    you = None if viewer is None else seating.players[viewer]
    return Event(
        kind,
        player,
        role,
        call,
        data,
        phrases.event_text(seating.plan.book, kind, player, data, you),
    )


def details(seating: Seating, dealt: Cards, fact: Fact) -> dict[str, Any]:
    places, face = seating.places, seating.plan.book.face
    match fact.flat():
        case "chose", words:
            return {"choice": list(seating.spelled(words))}
        case "saw" | "revealed", place, card:
            return {"place": places[place], "role": face(dealt[card]).id}
        case "saw-token" | "drew" | "shown", place, token, *_:
            return {"place": places[place], "token": token.id}
        case "gave", place, family, token:
            return {"place": places[place], "family": family, "token": token and token.id}
        case "swapped", what, pair:
            return {"what": what, "places": seating.named(pair)}
        case "rotated" | "picked", some:
            return {"places": seating.named(some)}
        case "met", group, found:
            who = [{relation: word} if relation else word for word, relation in group]
            return {"group": who, "players": seating.named(members(found))}
        case "learnt", question, among, some, answer:
            asked = {"question": question, "is": list(among), "places": seating.named(some)}
            return {**asked, "answer": answer}
        case "tapped", place, side:
            return {"place": places[place], "side": side}
        case "copied", place, role:
            return {"place": places[place], "role": role.id}
        case "became", role:
            return {"role": role.id}
        case "noticed", sight:
            return _sighted(seating, dealt, sight)
    return {}


def _sighted(seating: Seating, dealt: Cards, sight: Sight) -> dict[str, Any]:
    plan = seating.plan
    held = zip(plan.families, sight.held, strict=True)
    return {
        "tokens": {family.id: seating.named(members(seats)) for family, seats in held if seats},
        "face-up": {
            seating.places[at]: plan.book.face(dealt[card]).id for at, card in sight.face_up
        },
    }
