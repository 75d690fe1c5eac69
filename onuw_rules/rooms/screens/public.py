"""What every phone is told alike. At night it changes with the clock, and never with a move."""

from collections.abc import Container, Iterator, Mapping
from typing import Any

from onuw_rules import Rules, RulesError
from onuw_rules.rooms import bots
from onuw_rules.rooms.room import Room, Seat
from onuw_rules.rooms.round import AFTER, DUSK, OVER, Round
from onuw_rules.rooms.screens import lateness
from onuw_rules.rooms.screens.deck import Deck, deck_of
from onuw_rules.rooms.screens.frame import Frame, frame
from onuw_rules.text import Message, Text, all_of, message, say
from onuw_rules.text.catalogue import cache_by_language
from onuw_rules.text.phrases import BOX


def frames(room: Room, present: Container[str], asking: Mapping[str, str]) -> list[Frame]:
    """`present` has the locks of the seats with a phone, and `asking` the names asked for."""
    game = room.round and room.round.game
    rules = game.rules if game else room.settings.rules
    deck = deck_of(rules, game.deck if game else tuple(sorted(room.cards)))
    facts = {
        "code": room.code,
        "stage": room.stage,
        "host": room.host,
        "seats": [_seat(seat, present) for seat in room.seats],
        "waiting": [{"name": seat.name, "here": seat.lock in present} for seat in room.waiting],
        "asking": [{"name": name, "pin": pin} for pin, name in asking.items()],
        "notices": [*map(say, _changed_hands(room))],
    }
    facts |= _round(room, room.round) if room.round else _lobby(room, deck)
    return [_rules(rules), deck.frame, frame("room", facts)]


def _seat(seat: Seat, present: Container[str]) -> dict[str, Any]:
    is_bot = not seat.lock
    return {"name": seat.name, "bot": is_bot, "here": is_bot or seat.lock in present}


@cache_by_language(maxsize=64)
def _rules(rules: Rules) -> Frame:
    ids = (*rules.deck_names, *(role.box for role in rules.roles.values() if role.box))
    boxes = {id_: say(Text(id_, BOX)) for id_ in ids}  # A deck is often named after one.
    return frame("rules", {**rules.to_dict(), "boxes": boxes})


def _changed_hands(room: Room) -> Iterator[Message]:
    for seat in room.seats:
        if seat.is_vacated:
            yield message("rooms.vacated", name=seat.name)
        if judges := seat.moves_allowed_by:
            by = all_of(dict.fromkeys(judges))
            yield message("rooms.moved", name=seat.name, number=len(judges), by=by)


def _lobby(room: Room, deck: Deck) -> dict[str, Any]:
    settings = room.settings
    in_use = {"ruleset": settings.rules.ruleset, "deck": settings.deck_in_use}
    return {
        "settings": settings.to_dict() | in_use,
        "capacity": room.capacity,
        "deck": room.cards,
        "players": deck.players,
        "faults": _why_it_cannot_deal(room),
        "night": deck.steps and deck.steps * settings.call,
        "remarks": [*map(say, _remarks(room))],
    }


def _why_it_cannot_deal(room: Room) -> list[str]:
    try:
        room.shuffle()
    except RulesError as error:
        return [fault.message for fault in error.faults]
    return []


def _remarks(room: Room) -> Iterator[Message]:
    settings = room.settings
    if room.was_called_off:
        yield message("rooms.called-off")
    if settings.lost_ruleset:
        yield message("rooms.lost-ruleset", ruleset=settings.lost_ruleset)
    if lost := settings.lost_roles:
        yield message("rooms.lost-roles", roles=all_of(lost))
    if isinstance(settings.deck, str) and not settings.deck_in_use:
        yield message("rooms.deck-not-suggested", deck=settings.deck)
    if room.absent_host:
        yield message("rooms.deputy", host=room.host, absent=room.absent_host)


def _round(room: Room, round_: Round) -> dict[str, Any]:
    game, hosted = round_.game, round_.hosted
    facts: dict[str, Any] = {"deck": game.deck, "ends": round_.ends, "length": hosted.length}
    if round_.stage == DUSK:
        return {**facts, "ready": len(round_.done)}
    named = {word: game.word_name(word) for word in game.words if word not in game.players}
    facts |= {"words": game.words, "word-names": named, **_in_plain_sight(round_)}
    if hosted.call:
        call = {**hosted.call.to_dict(), "turn": hosted.turn}
        return {**facts, "call": call, "calls": len(game.calls)}
    claims = [
        {"player": player, "text": claim.text(game.rules, speaker=player)}
        for player, claim in round_.claims.items()
    ]
    musing = bots.have_yet_to_speak(room)
    return {**facts, "voted": sorted(round_.voted), "claims": claims, "musing": musing}


def _in_plain_sight(round_: Round) -> dict[str, Any]:
    view = round_.hosted.public()
    late = lateness.late_votes(round_.hosted) if round_.stage == AFTER else {}
    events = () if round_.stage == OVER else view.events  # The reveal tells them.
    news = [
        late.get(event.player or "", event.text) if event.kind == "voted" else event.text
        for event in events
    ]
    return {"centre": view.centre, "tokens": view.tokens, "face-up": view.face_up, "news": news}
