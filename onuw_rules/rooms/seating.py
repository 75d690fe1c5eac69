"""Coming, going and changing places."""

from collections.abc import Sequence

from attrs import evolve

from onuw_rules import RulesError
from onuw_rules.rooms import names
from onuw_rules.rooms.limits import MOST_WAITING
from onuw_rules.rooms.room import Room, Seat
from onuw_rules.rooms.round import OVER
from onuw_rules.text import message


def joined(room: Room, person: Seat) -> Room:
    """A free seat at once, or a refusal."""
    if room.round:
        raise RulesError("game-under-way", message("rooms.game-under-way"))
    _check_for_space(room)
    names.check(person.name, room.members.values(), room.settings.rules)
    return _seated(room, person)


def entered(room: Room, person: Seat) -> Room:
    """A seat if one can be had, and otherwise a place among those who wait."""
    if earlier := names.namesake(person.name, room.members.values(), room.settings.rules):
        raise RulesError("name-taken", message("rooms.name-taken", name=earlier.name))
    if len(room.waiting) >= MOST_WAITING:
        raise RulesError("too-many-waiting", message("rooms.too-many-waiting", limit=MOST_WAITING))
    return filled(evolve(room, waiting=(*room.waiting, person)))


def filled(room: Room) -> Room:
    """Between games, those who wait take the free seats, and then those of bots."""
    while room.waiting and not room.round and (room.bots or len(room.seats) < room.capacity):
        first, *rest = room.waiting
        room = evolve(room, waiting=tuple(rest))
        is_full = len(room.seats) >= room.capacity or len(room.seats) == room.settings.own_players
        if is_full and room.bots:
            bot = _bot_called(room, first.name) or Seat(room.bots[-1])
            room = _replaced(room, bot, first)
        else:
            room = _seated(room, first)
    return room


def with_bot(room: Room) -> Room:
    _check_for_space(room)
    return evolve(room, seats=(*room.seats, Seat(names.for_a_bot(room))))


def without(room: Room, leaver: Seat) -> Room:
    """In mid-game the seat has to stay, so a bot takes it."""
    if room.round and leaver in room.seats:
        room = _replaced(room, leaver, evolve(leaver, lock=None, is_vacated=True))
    else:
        seats = tuple(seat for seat in room.seats if seat != leaver)
        waiting = tuple(seat for seat in room.waiting if seat != leaver)
        room = evolve(room, seats=seats, waiting=waiting)
    if room.waiting and not room.people:  # Nobody should have to watch bots finish a game.
        room = reopened(room)
    if room.absent_host == leaver.name:
        room = evolve(room, absent_host=None)
    if room.host == leaver.name and room.people:
        room = handed_over(room, room.people[0])
    return room


def reopened(room: Room) -> Room:
    """Back to the lobby, whether or not the game was finished."""
    if room.round and room.stage == OVER:
        room = evolve(room, last_game=room.round.hosted.to_json())
    elif room.round:
        room = evolve(room, was_called_off=True)
    seats = (evolve(seat, moves_allowed_by=()) for seat in room.seats if not seat.is_vacated)
    return filled(evolve(room, round=None, seats=tuple(seats)))


def ordered(room: Room, order: Sequence[str]) -> Room:
    if sorted(order) != sorted(room.names):
        raise RulesError("bad-order", message("rooms.bad-order"))
    return evolve(room, seats=tuple(sorted(room.seats, key=lambda seat: order.index(seat.name))))


def renamed(room: Room, person: Seat, name: str) -> Room:
    others = (each for each in room.members.values() if each != person)
    names.check(name, others, room.settings.rules)
    room = _replaced(_name_given_up(room, name), person, evolve(person, name=name))
    return evolve(room, host=name) if room.host == person.name else room


def moved(room: Room, person: Seat, lock: str, allowed_by: str) -> Room:
    """The seat opens for another phone. That stays on record, for all to see."""
    record = (*person.moves_allowed_by, allowed_by)
    anew = evolve(person, lock=lock, old_lock=person.lock, moves_allowed_by=record)
    return _replaced(room, person, anew)


def handed_over(room: Room, heir: str) -> Room:
    if heir not in room.people:
        raise _unknown()
    still_absent = None if heir == room.absent_host else room.absent_host
    return evolve(room, host=heir, absent_host=still_absent)


def stood_in_for(room: Room, deputy: str) -> Room:
    return evolve(room, host=deputy, absent_host=room.absent_host or room.host)


def find(room: Room, name: str) -> Seat:
    """One who waits may have the name of a bot that is still playing, and comes first."""
    for seat in (*room.waiting, *room.seats):
        if seat.name == name:
            return seat
    raise _unknown()


def _unknown() -> RulesError:
    return RulesError("unknown-player", message("rooms.unknown-player"))


def _check_for_space(room: Room) -> None:
    if len(room.seats) >= room.capacity:
        raise RulesError("room-full", message("rooms.room-full", capacity=room.capacity))


def _seated(room: Room, person: Seat) -> Room:
    room = _name_given_up(room, person.name)
    return evolve(room, seats=(*room.seats, person))


def _name_given_up(room: Room, name: str) -> Room:
    """Any bot that has this name takes another."""
    bot = _bot_called(room, name)
    return _replaced(room, bot, Seat(names.for_a_bot(room, name))) if bot else room


def _bot_called(room: Room, name: str) -> Seat | None:
    return names.namesake(name, (seat for seat in room.seats if not seat.lock), room.settings.rules)


def _replaced(room: Room, old: Seat, new: Seat) -> Room:
    def among(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        return tuple(new if seat == old else seat for seat in seats)

    return evolve(room, seats=among(room.seats), waiting=among(room.waiting))
