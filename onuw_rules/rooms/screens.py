"""Every frame that a phone is sent. Only `you` and `refused` can hold a secret."""

import json
from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

import segno

from onuw_rules import Game, Rules, RulesError
from onuw_rules.rooms.room import Room
from onuw_rules.rooms.round import AFTER, DAY, DUSK, NIGHT, VOTE, Round, offered

# Secret frames are all this long, so that even under TLS their size says nothing.
SECRET_BYTES = 8192
NARRATED_BYTES = 32768  # Announcements make for longer notes, and the deck says if there are any.


class Frame(NamedTuple):
    type: str
    text: str


def seated(code: str, name: str, secret: str, page: str, now: float) -> Frame:
    link = f"{page}#{code}"
    seat = {"code": code, "name": name, "secret": secret}
    return _frame("seated", {**seat, "link": link, "qr": _qr(link), "now": now})


def unseated(why: RulesError) -> Frame:
    return _frame("unseated", {"kind": why.kind, "message": why.message})


def refused(why: RulesError, round_: Round | None) -> Frame:
    return _padded(_frame("refused", {"kind": why.kind, "message": why.message}), round_)


def pong(now: float) -> Frame:
    return _frame("pong", {"now": now})


@lru_cache(maxsize=64)
def rules(rules: Rules) -> Frame:
    return _frame("rules", rules.to_dict())


def room(room: Room, present: Collection[str]) -> Frame:
    """The public facts. At night they change with the clock, and never with a move."""
    seats = [
        {"name": seat.name, "bot": not seat.lock, "here": not seat.lock or seat.name in present}
        for seat in room.seats
    ]
    facts = {"code": room.code, "stage": room.stage, "host": room.host, "seats": seats}
    return _frame("room", facts | (_round(room.round) if room.round else _lobby(room)))


def you(round_: Round | None, player: str) -> Frame:
    if round_ is None:
        return _frame("you", {})
    view = round_.hosted.view(player)
    secrets: dict[str, Any] = {
        "stage": round_.stage,
        "dealt": view.dealt,
        "wins": round_.game.roles[view.dealt].wins,
        "centre": view.centre,
        "tokens": view.tokens,
        "face-up": view.face_up,
        "notes": [
            {"kind": event.kind, "player": event.player, "call": event.call, "text": event.text}
            for event in view.events
        ],
    }
    if round_.stage == DUSK:
        secrets["ready"] = player in round_.done
    elif round_.stage == NIGHT or round_.power(player):
        task, pointed = round_.task(player), round_.tapped(player)
        secrets["prompt"] = {
            "id": task.id,
            "text": task.text,
            "pointed": pointed,
            "offered": offered(task, pointed),
            "whole": task.accepts(pointed),
        }
    elif round_.stage in (DAY, VOTE) and view.prompt:
        secrets["ballot"] = {
            "offered": view.prompt.next_words(),
            "pointed": round_.hosted.held.get(player, ()),
        }
    elif round_.stage == AFTER and view.prompt:
        words = view.prompt.next_words()
        secrets["ballot"] = {"offered": words, "pointed": (), "text": view.prompt.text}
    return _padded(_frame("you", secrets), round_)


def reveal(game: Game) -> Frame:
    outcome = game.outcome and game.outcome.to_dict()
    told = {"story": game.story(), "picture": game.to_svg()}
    return _frame("reveal", {"outcome": outcome, "dealt": game.dealt, **game.report(), **told})


@lru_cache(maxsize=512)
def _qr(link: str) -> str:
    return segno.make_qr(link).png_data_uri(border=3, dark="#14122b", light="#f3e9d2")


def _lobby(room: Room) -> dict[str, Any]:
    turns, faults = None, []
    try:
        turns = sum(call.turns for call in room.shuffle().calls)
    except RulesError as error:
        faults = [fault.message for fault in error.faults]
    return {
        "settings": room.settings.to_dict(),
        "capacity": room.capacity,
        "deck": room.cards,
        "faults": faults,
        "night": turns and turns * room.settings.call,
    }


def _round(round_: Round) -> dict[str, Any]:
    game, hosted = round_.game, round_.hosted
    facts: dict[str, Any] = {"deck": game.deck, "ends": round_.ends, "length": hosted.length}
    if round_.stage == DUSK:
        return {**facts, "ready": len(round_.done)}
    if hosted.call:
        call = {**hosted.call.to_dict(), "turn": hosted.turn}
        return {**facts, "call": call, "calls": len(game.calls), "words": game.words}
    claims = [
        {"player": player, "text": claim.text(game.rules, speaker=player)}
        for player, claim in round_.claims.items()
    ]
    return {**facts, "voted": sorted(round_.voted), "claims": claims}


def _frame(type_: str, fields: Mapping[str, Any]) -> Frame:
    return Frame(type_, json.dumps({"type": type_, **fields}, separators=(",", ":")))


def _padded(frame: Frame, round_: Round | None) -> Frame:
    size = NARRATED_BYTES if round_ and round_.game.is_narrated else SECRET_BYTES
    return Frame(frame.type, frame.text + " " * (-len(frame.text) % size))
