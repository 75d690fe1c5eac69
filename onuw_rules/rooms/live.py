"""A room that is open: its phones, its alarm clock, and its bots' thinking."""

import asyncio
import time
from collections.abc import Callable, Iterable

from attrs import evolve

from onuw_rules import RulesError
from onuw_rules.rooms import bots, moves, seating, talk
from onuw_rules.rooms.limits import Limits
from onuw_rules.rooms.messages import Message
from onuw_rules.rooms.phone import Phone
from onuw_rules.rooms.reclaims import Reclaim, Reclaims
from onuw_rules.rooms.room import Room, Seat, lock_for
from onuw_rules.rooms.round import OVER, TALLY, Round
from onuw_rules.rooms.screens import door, private, public, reveal
from onuw_rules.rooms.store import Store
from onuw_rules.text import message

RETRY_SECONDS = 1


class LiveRoom:
    def __init__(
        self, room: Room, touched: float, store: Store, limits: Limits, forget: Callable[[], object]
    ) -> None:
        self.room, self.touched = room, touched
        self.phones: dict[str, Phone] = {}  # By the lock of their seat.
        self.founder = ""  # The address that it was started from.
        self._store, self._limits, self._forget = store, limits, forget
        self._reclaims = Reclaims()
        self._host_seen = time.time()
        self._alarm: asyncio.TimerHandle | None = None
        self._bots: asyncio.Task[None] | None = None
        self._set_going()

    def admit(self, phone: Phone, secret: str) -> None:
        """Connect a phone to the seat that its secret opens."""
        lock = lock_for(secret)
        name = self.room.members[lock].name
        if name == self.room.absent_host:
            self.become(seating.handed_over(self.room, name))
        if earlier := self.phones.get(lock):
            earlier.dismiss(RulesError("replaced", message("rooms.replaced")))
        phone.code, phone.secret, phone.lock = self.room.code, secret, lock
        self.phones[lock] = phone
        self._show_seat(phone)
        self._show_room()
        self._show_last_game([phone])
        self._show_secrets([phone])
        self._set_going()

    def ask_for(self, phone: Phone, person: Seat, secret: str) -> None:
        assert person.lock
        pin = self._reclaims.add(Reclaim(phone, person.lock, secret))
        phone.code = self.room.code
        phone.send(door.asked(person.name, pin))
        self._show_room()

    def release(self, phone: Phone, left: float) -> None:
        self._reclaims.drop(phone)
        if self.phones.get(phone.lock) is phone:
            del self.phones[phone.lock]
            if self.room.members[phone.lock].name == self.room.host:
                self._host_seen = left
        self._show_room()
        self._set_going()

    def play(self, phone: Phone, request: Message) -> None:
        room, person = self.room, self.room.members[phone.lock]
        match request:
            case {"type": "story", "answers": answers}:
                round_ = moves.round_for(room, person)
                phone.send(
                    private.story(round_, person.name, talk.draft(round_, person.name, answers))
                )
            case {"type": "allow", "pin": pin}:
                self._move_seat(self._reclaims.before(person, pin, room), person)
            case {"type": "deny", "pin": pin}:
                self._reclaims.refuse(self._reclaims.before(person, pin, room))
                self._show_room()
            case _:
                self.become(moves.play(room, person, request, time.time()), phone)

    def become(self, room: Room, mover: Phone | None = None) -> None:
        """Save the room, and only then let anyone hear of it."""
        if not room.people:
            self._close(_left())
            return
        now = time.time()
        self._store.save(room, now)
        before, self.room, self.touched = self.room, room, now
        if room.host != before.host:
            self._host_seen = now
        if room.members != before.members:
            self._follow_the_seats(before, mover)
        if self._bots and not room.round:
            self._bots.cancel()
            self._bots = None
        self._show_room()
        if room.last_game != before.last_game:
            self._show_last_game(self.phones.values())
        # Secrets go to everyone when the clock moves on, and otherwise to the mover alone.
        if _moment(room) != _moment(before):
            self._show_secrets(self.phones.values())
        elif mover and mover.is_open:
            self._show_secrets([mover])
        self._set_going()

    def stop(self) -> None:
        for pending in (self._alarm, self._bots):
            if pending:
                pending.cancel()

    def _move_seat(self, reclaim: Reclaim, judge: Seat) -> None:
        person, lock = self.room.members[reclaim.lock], lock_for(reclaim.secret)
        self._reclaims.drop(reclaim.phone)
        if lock in self.room.members:  # Another phone has sat down with that secret since.
            self._reclaims.refuse(reclaim)
            self._show_room()
            return
        self.become(seating.moved(self.room, person, lock, judge.name))
        self.admit(reclaim.phone, reclaim.secret)

    def _follow_the_seats(self, before: Room, mover: Phone | None) -> None:
        members = self.room.members
        self._reclaims.refuse_those_without_a_seat(self.room)
        for lock, phone in list(self.phones.items()):
            if lock not in members:
                why = _left() if phone is mover else _removed()
                self.phones.pop(lock).dismiss(seat_moved(self.room, phone.secret) or why)
            elif members[lock].name != before.members[lock].name:
                self._show_seat(phone)

    def _show_seat(self, phone: Phone) -> None:
        name = self.room.members[phone.lock].name
        phone.send(door.seated(phone.code, name, phone.secret, phone.page, time.time()))

    def _show_room(self) -> None:
        frames = public.frames(self.room, self.phones, self._reclaims.seats_asked_for(self.room))
        for phone in self.phones.values():
            for frame in frames:
                phone.show(frame)

    def _show_last_game(self, phones: Iterable[Phone]) -> None:
        if self.room.last_game:
            frame = reveal.last_game(self.room.last_game)
            for phone in phones:
                phone.show(frame)

    def _show_secrets(self, phones: Iterable[Phone]) -> None:
        round_, members = self.room.round, self.room.members
        ended = reveal.reveal(round_.hosted) if round_ and round_.stage == OVER else None
        for phone in phones:
            person = members[phone.lock]
            # One who waits may have the name of a bot that is playing.
            own = None if person in self.room.waiting else round_
            phone.send(ended or private.you(own, person.name))

    def _set_going(self) -> None:
        """Set the alarm for whatever is next due, and the bots to work if it is their time."""
        when, action = min(self._agenda(), key=lambda item: item[0])
        self._ring_in(when - time.time(), action)
        round_ = self.room.round
        if round_ and not self._bots:
            if round_.stage == TALLY:
                self._bots = asyncio.create_task(self._finish(round_))
            elif bots.have_yet_to_speak(self.room):
                self._bots = asyncio.create_task(self._let_bots_speak(round_))

    def _agenda(self) -> list[tuple[float, Callable[[], None]]]:
        room, present = self.room, self._present()
        agenda = [(self.touched + self._limits.idle, self._expire)]
        if room.round and room.round.ends is not None:
            agenda.append((room.round.ends, self._time_out))
        if present and room.host not in present:
            agenda.append((self._host_seen + self._limits.host_away, self._find_a_deputy))
        return agenda

    def _present(self) -> list[str]:
        """The people who have a seat and a phone."""
        return [seat.name for seat in self.room.seats if seat.lock in self.phones]

    def _ring_in(self, seconds: float, action: Callable[[], None]) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = asyncio.get_running_loop().call_later(seconds, self._attempt, action)

    def _attempt(self, action: Callable[[], None]) -> None:
        try:
            action()
        except RulesError:  # The disk is full, say. The room waits where it is.
            self._ring_in(RETRY_SECONDS, self._set_going)

    def _time_out(self) -> None:
        self.become(moves.timed_out(self.room, time.time()))

    def _find_a_deputy(self) -> None:
        self.become(seating.stood_in_for(self.room, self._present()[0]))

    def _expire(self) -> None:
        self._close(RulesError("expired", message("rooms.expired")))

    def _close(self, why: RulesError) -> None:
        self._store.delete(self.room.code)
        self.stop()
        self._forget()
        self._reclaims.refuse_those_without_a_seat(None)
        while self.phones:
            self.phones.popitem()[1].dismiss(why)

    async def _let_bots_speak(self, dawn: Round) -> None:
        thinking = bots.claims(dawn, self.room.bots, self._limits.thinking)
        said, _ = await asyncio.gather(thinking, asyncio.sleep(self._limits.musing))
        self._amend(lambda now: evolve(now, claims={**now.claims, **said}, bots_spoke=True))

    async def _finish(self, tally: Round) -> None:
        votes = await bots.votes(tally, self.room.bots, self._limits.thinking)
        self._bots = None
        self._attempt(lambda: self.become(moves.tallied(self.room, votes, time.time())))

    def _amend(self, change: Callable[[Round], Round]) -> None:
        self._bots = None
        room = self.room
        self._attempt(lambda: self.become(evolve(room, round=room.round and change(room.round))))


def seat_moved(room: Room, secret: str) -> RulesError | None:
    """What to tell a phone whose seat has gone to another."""
    is_moved = room.once_opened_by(secret)
    return RulesError("seat-moved", message("rooms.seat-moved")) if is_moved else None


def _left() -> RulesError:
    return RulesError("left", message("rooms.left"))


def _removed() -> RulesError:
    return RulesError("removed", message("rooms.removed"))


def _moment(room: Room) -> tuple[object, ...]:
    return room.round.moment if room.round else ()
