"""All the open rooms, and the door to them: codes, secrets and limits."""

import secrets
import time
from collections import Counter
from functools import partial

from attrs import evolve

from onuw_rules import Rules, RulesError, in_language
from onuw_rules.rooms import messages, names, seating
from onuw_rules.rooms.audience import seat_moved
from onuw_rules.rooms.limits import SHORTEST_SECRET, Allowance, Limits
from onuw_rules.rooms.live import LiveRoom
from onuw_rules.rooms.messages import Request
from onuw_rules.rooms.phone import Phone
from onuw_rules.rooms.room import Room, Seat, lock_for
from onuw_rules.rooms.screens import door, private
from onuw_rules.rooms.screens.door import Parting
from onuw_rules.rooms.settings import Settings
from onuw_rules.rooms.store import Store
from onuw_rules.text import message

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # With no vowels, a code spells no word.
CODE_LENGTH = 5
THIS_MACHINE = "this machine"


class Hall:
    def __init__(self, store: Store, rules: Rules, limits: Limits) -> None:
        self.rooms: dict[str, LiveRoom] = {}
        self.rules, self.limits = rules, limits
        self._store = store
        self._phones: Counter[str] = Counter()  # By address.
        self._messages = Allowance(limits.message_burst, limits.messages_per_second)
        self._guesses = Allowance(limits.wrong_codes_per_minute, limits.wrong_codes_per_minute / 60)

    def open(self) -> None:
        now = time.time()
        for room, touched in self._store.rooms(self.rules, since=now - self.limits.idle):
            resumed = evolve(room, round=room.round and room.round.resumed(now))
            self._bring_to_life(resumed, touched)

    def close(self) -> None:
        for live in self.rooms.values():
            live.stop()

    def connect(self, phone: Phone) -> None:
        limits, address = self.limits, phone.address
        self._phones[address] += 1
        if self._phones.total() > limits.connections:
            phone.dismiss(Parting("server-full", message("rooms.server-full")))
        elif address != THIS_MACHINE and self._phones[address] > limits.connections_per_address:
            problem = message("rooms.too-many-connections", limit=limits.connections_per_address)
            phone.dismiss(Parting("too-many-connections", problem))

    def disconnect(self, phone: Phone, said_goodbye: bool) -> None:
        self._phones[phone.address] -= 1
        if not self._phones[phone.address]:
            del self._phones[phone.address]
        if live := self.rooms.get(phone.code):
            live.release(phone, time.time() if said_goodbye else self._silent_since(phone))

    def _silent_since(self, phone: Phone) -> float:
        """A silent phone is dropped only once it has missed a ping, so it left some time ago."""
        now, limits = time.time(), self.limits
        if now - phone.last_heard < limits.pong_within:
            return now  # It cannot have missed one. The line was cut.
        last_pong = now - limits.pong_within - limits.ping_every
        return max(phone.last_heard, last_pong)

    def hear(self, phone: Phone, text: str | None) -> None:
        phone.last_heard = time.time()
        if not phone.is_open:
            return
        if self._messages.is_spent(phone):
            problem = message("rooms.too-fast", limit=str(self.limits.messages_per_second))
            phone.dismiss(Parting("too-fast", problem))
            return
        self._messages.spend(phone)
        with in_language(phone.language):
            try:
                self._answer(phone, messages.read(text))
            except RulesError as why:
                live = self.rooms.get(phone.code)
                phone.send(private.refused(why, live.room.round if live else None))

    def _answer(self, phone: Phone, request: Request) -> None:
        match request:
            case {"type": "ping"}:
                phone.send(door.pong(time.time()))
            case _ if phone.lock:  # It has a seat.
                self.rooms[phone.code].play(phone, request)
            case _ if phone.code:  # It has asked for one back.
                raise RulesError("no-seat", message("rooms.still-asking"))
            case {"type": "create", "name": name}:
                self._create(phone, name.strip())
            case {"type": "join", "code": code, "name": name}:
                self._join(phone, code, name.strip())
            case {"type": "enter", "code": code, "name": name, "secret": secret}:
                self._enter(phone, code, name.strip(), secret)
            case {"type": "reclaim", "code": code, "name": name, "secret": secret}:
                self._reclaim(phone, code, name.strip(), secret)
            case {"type": "resume", "code": code, "secret": secret}:
                self._resume(phone, code, secret)
            case _:
                raise RulesError("no-seat", message("rooms.no-seat"))

    def _create(self, phone: Phone, name: str) -> None:
        limits = self.limits
        if len(self.rooms) >= limits.rooms:
            raise RulesError("no-free-room", message("rooms.no-free-room", limit=limits.rooms))
        founded = sum(live.founder == phone.address for live in self.rooms.values())
        if phone.address != THIS_MACHINE and founded >= limits.rooms_per_address:
            problem = message("rooms.too-many-rooms", limit=limits.rooms_per_address)
            raise RulesError("too-many-rooms", problem)
        secret, now = secrets.token_urlsafe(), time.time()
        room = Room(self._free_code(), name, Settings(self.rules))
        room = seating.joined(room, Seat(name, lock_for(secret)))
        self._store.save(room, now)
        live = self._bring_to_life(room, now)
        live.founder = phone.address
        live.admit(phone, secret)

    def _join(self, phone: Phone, code: str, name: str) -> None:
        live, secret = self._room_for(phone, code), secrets.token_urlsafe()
        live.become(seating.joined(live.room, Seat(name, lock_for(secret))))
        live.admit(phone, secret)

    def _enter(self, phone: Phone, code: str, name: str, secret: str) -> None:
        """The phone makes up the secret, so to knock twice is to come back to the same seat."""
        if not self._came_back(phone, code, secret):
            live = self._room_for(phone, code)
            live.become(
                seating.entered(live.room, Seat(name, lock_for(_strong_or_refused(secret))))
            )
            live.admit(phone, secret)

    def _reclaim(self, phone: Phone, code: str, name: str, secret: str) -> None:
        if self._came_back(phone, code, secret):
            return
        live = self._room_for(phone, code)
        person = names.namesake(name, live.room.members.values(), self.rules)
        if not person:
            raise RulesError("unknown-player", message("rooms.unknown-player"))
        live.ask_for(phone, person, _strong_or_refused(secret))

    def _resume(self, phone: Phone, code: str, secret: str) -> None:
        if not self._came_back(phone, code, secret):
            live = self.rooms.get(code)
            # The same answer whether or not the room exists.
            gone = Parting("seat-gone", message("rooms.seat-gone"))
            phone.dismiss((live and seat_moved(live.room, secret)) or gone)

    def _came_back(self, phone: Phone, code: str, secret: str) -> bool:
        """Admit a phone if its secret opens a seat. Did it?"""
        live = self.rooms.get(_tidied(code))
        if not live or not live.room.opened_by(secret):
            return False
        live.admit(phone, secret)
        return True

    def _room_for(self, phone: Phone, code: str) -> LiveRoom:
        # Right codes are refused too, or a guesser would still learn which they are.
        if self._guesses.is_spent(phone.address):
            raise RulesError("too-many-guesses", message("rooms.too-many-guesses"))
        if _tidied(code) not in self.rooms:
            self._guesses.spend(phone.address)
            raise RulesError("wrong-code", message("rooms.wrong-code"))
        return self.rooms[_tidied(code)]

    def _free_code(self) -> str:
        while True:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            if code not in self.rooms:
                return code

    def _bring_to_life(self, room: Room, touched: float) -> LiveRoom:
        forget = partial(self.rooms.pop, room.code)
        self.rooms[room.code] = LiveRoom(room, touched, self._store, self.limits, forget)
        return self.rooms[room.code]


def _tidied(code: str) -> str:
    return code.strip().upper()


def _strong_or_refused(secret: str) -> str:
    if len(secret) < SHORTEST_SECRET:
        raise RulesError("weak-secret", message("rooms.weak-secret", limit=SHORTEST_SECRET))
    return secret
