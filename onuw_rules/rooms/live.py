"""A room that is open: its moves, its alarm clock, and its bots' thinking."""

import asyncio
import time
from collections.abc import Callable
from typing import NamedTuple

from onuw_rules import RulesError
from onuw_rules.rooms import bots, moves, seating, talk
from onuw_rules.rooms.audience import Audience, left
from onuw_rules.rooms.limits import Limits
from onuw_rules.rooms.messages import Request
from onuw_rules.rooms.phone import Phone
from onuw_rules.rooms.reclaims import Reclaim
from onuw_rules.rooms.room import Room, Seat, lock_for
from onuw_rules.rooms.round import TALLY, Round
from onuw_rules.rooms.screens import door, private
from onuw_rules.rooms.screens.door import Parting
from onuw_rules.rooms.store import Store
from onuw_rules.text import message

RETRY_SECONDS = 1


class Due(NamedTuple):
    """What is to be done at some time, unless the room changes first."""

    at: float
    action: Callable[[], None]


class LiveRoom:
    def __init__(
        self, room: Room, touched: float, store: Store, limits: Limits, forget: Callable[[], object]
    ) -> None:
        self.room, self.touched = room, touched
        self.audience = Audience()
        self.founder = ""  # The address that it was started from.
        self._store, self._limits, self._forget = store, limits, forget
        self._host_seen = time.time()
        self._alarm: asyncio.TimerHandle | None = None
        self._thinking: asyncio.Task[None] | None = None
        self._set_going()

    def admit(self, phone: Phone, secret: str) -> None:
        """Connect a phone to the seat that its secret opens."""
        name = self.room.members[lock_for(secret)].name
        if name == self.room.absent_host:
            self.become(seating.handed_over(self.room, name))
        self.audience.welcome(self.room, phone, secret)
        self._set_going()

    def ask_for(self, phone: Phone, person: Seat, secret: str) -> None:
        """Have a phone ask for a person's seat, which `secret` is then to open."""
        assert person.lock
        if self.room.people == [person.name] and person.lock not in self.audience.phones:
            raise RulesError("nobody-to-ask", message("rooms.nobody-to-ask"))
        pin = self.audience.reclaims.add(Reclaim(phone, person.lock, secret))
        phone.code = self.room.code
        phone.send(door.asked(person.name, pin))
        self.audience.show(self.room)

    def release(self, phone: Phone, since: float) -> None:
        """Let go of a phone that has been gone `since` then."""
        if self.room.host in self.audience.present(self.room):
            self._host_seen = since  # It counts only if this was the host's phone.
        self.audience.drop(self.room, phone)
        self._set_going()

    def play(self, phone: Phone, request: Request) -> None:
        room, person = self.room, self.room.members[phone.lock]
        match request:
            case {"type": "story", "answers": answers}:
                round_ = moves.round_for(room, person)
                draft = talk.draft(round_, person.name, answers)
                phone.send(private.story(round_, person.name, draft))
            case {"type": "allow" | "deny" as verdict, "pin": pin}:
                self._judge_reclaim(pin, person, is_allowed=verdict == "allow")
            case _:
                self.become(moves.play(room, person, request, time.time()), phone)

    def become(self, room: Room, mover: Phone | None = None) -> None:
        """Save the room, and only then let anyone hear of it."""
        if not room.people:
            self._close(left())
            return
        now = time.time()
        self._store.save(room, now)
        before, self.room, self.touched = self.room, room, now
        if room.host != before.host:
            self._host_seen = now
        if self._thinking and not room.round:  # The game was called off.
            self._thinking.cancel()
            self._thinking = None
        self.audience.follow(before, room, mover)
        self._set_going()

    def stop(self) -> None:
        for pending in (self._alarm, self._thinking):
            if pending:
                pending.cancel()

    def _judge_reclaim(self, pin: str, judge: Seat, is_allowed: bool) -> None:
        room, reclaims = self.room, self.audience.reclaims
        reclaim = reclaims.for_judging(judge, pin, room)
        lock = lock_for(reclaim.secret)
        if is_allowed and lock not in room.members:  # Two seats never share a secret.
            reclaims.drop(reclaim.phone)
            self.become(seating.moved(room, room.members[reclaim.lock], lock, judge.name))
            self.admit(reclaim.phone, reclaim.secret)
        else:
            reclaims.refuse(reclaim)
            self.audience.show(room)

    def _set_going(self) -> None:
        """Set the alarm for whatever is next due, and the bots to work if it is their time."""
        first = min(self._agenda(), key=lambda due: due.at)
        self._ring_in(first.at - time.time(), first.action)
        round_ = self.room.round
        if round_ and not self._thinking:
            if round_.stage == TALLY:
                self._thinking = asyncio.create_task(self._let_bots_vote(round_))
            elif bots.have_yet_to_speak(self.room):
                self._thinking = asyncio.create_task(self._let_bots_speak(round_))

    def _agenda(self) -> list[Due]:
        room, present = self.room, self.audience.present(self.room)
        agenda = [Due(self.touched + self._limits.idle, self._expire)]
        if room.round and room.round.ends is not None:
            agenda.append(Due(room.round.ends, self._time_out))
        if present and room.host not in present:
            agenda.append(Due(self._host_seen + self._limits.host_away, self._find_a_deputy))
        return agenda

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
        deputy = self.audience.present(self.room)[0]
        self.become(seating.stood_in_for(self.room, deputy))

    def _expire(self) -> None:
        self._close(Parting("expired", message("rooms.expired")))

    def _close(self, why: Parting) -> None:
        self._store.delete(self.room.code)
        self.stop()
        self._forget()
        self.audience.dismiss(why)

    async def _let_bots_speak(self, dawn: Round) -> None:
        claims = bots.claims(dawn, self.room.bots, self._limits.thinking)
        said, _ = await asyncio.gather(claims, asyncio.sleep(self._limits.musing))
        self._thinking = None
        self._attempt(lambda: self.become(moves.heard_from_bots(self.room, said)))

    async def _let_bots_vote(self, tally: Round) -> None:
        votes = await bots.votes(tally, self.room.bots, self._limits.thinking)
        self._thinking = None
        self._attempt(lambda: self.become(moves.tallied(self.room, votes, time.time())))
