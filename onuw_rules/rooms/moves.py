"""What a person's message, or the passing of time, makes of a room."""

from collections.abc import Mapping
from functools import partial

from attrs import evolve

from onuw_rules import Claim, RulesError
from onuw_rules.rooms import bots, seating, talk
from onuw_rules.rooms.messages import Request
from onuw_rules.rooms.room import Room, Seat
from onuw_rules.rooms.round import AFTER, DAY, OVER, Choice, Round
from onuw_rules.rooms.settings import Settings
from onuw_rules.text import message

HOST_MOVES = {
    *("ruleset", "options", "deck", "put-in", "take-out", "suggest", "times"),
    *("add-bot", "remove", "order", "hand-over"),
    *("deal", "hurry", "call-off", "again"),
}


def play(room: Room, person: Seat, request: Request, now: float) -> Room:
    if request["type"] in HOST_MOVES and person.name != room.host:
        raise RulesError("not-host", message("rooms.not-host", host=room.host))
    match request:
        case {"type": "leave"}:
            room = seating.without(room, person)
        case {"type": "hand-over", "name": name}:
            room = seating.handed_over(room, name)
        case {"type": "remove", "name": name} if seating.find(room, name) in room.waiting:
            room = seating.without(room, seating.find(room, name))
        case {"type": "again"} if room.stage == OVER:
            room = seating.reopened(room)
        case {"type": "call-off"} if room.round:
            room = seating.reopened(room)
        case _ if room.round:
            room = evolve(room, round=_in_round(round_for(room, person), person.name, request, now))
        case _:
            room = _in_lobby(room, person, request, now)
    return _without_waiting(seating.filled(room), now)


def round_for(room: Room, person: Seat) -> Round:
    """The round, for one who plays in it."""
    if not room.round:
        raise _not_in_the_lobby()
    if person not in room.seats:
        raise RulesError("only-watching", message("rooms.only-watching"))
    return room.round


def timed_out(room: Room, now: float) -> Room:
    if room.round and room.stage == DAY:
        return evolve(room, round=room.round.hurry(now))
    advanced = _advanced(room, now)
    # The next choice after the count may be a bot's.
    return _without_waiting(advanced, now) if room.stage == AFTER else advanced


def heard_from_bots(room: Room, claims: Mapping[str, Claim]) -> Room:
    return evolve(room, round=room.round and room.round.with_bots_claims(claims))


def tallied(room: Room, bot_votes: Mapping[str, Choice], now: float) -> Room:
    counted = evolve(room, round=room.round and room.round.finish(bot_votes, now))
    return _without_waiting(counted, now)


def _without_waiting(room: Room, now: float) -> Room:
    """End a stage early if it waits for no person."""
    while room.round and room.round.waits_for_nobody(room.people):
        room = _advanced(room, now)
        if room.stage != AFTER:  # Only choices after the count can come one upon another.
            break
    return room


def _advanced(room: Room, now: float) -> Room:
    stand_in = partial(bots.night_choice, room)
    return evolve(room, round=room.round and room.round.advance(stand_in, now))


def _in_lobby(room: Room, person: Seat, request: Request, now: float) -> Room:
    match request:
        case {"type": "add-bot"}:
            return seating.with_bot(room)
        case {"type": "remove", "name": name}:
            return seating.without(room, seating.find(room, name))
        case {"type": "order", "names": names}:
            return seating.ordered(room, names)
        case {"type": "rename", "name": name}:
            return seating.renamed(room, person, name.strip())
        case {"type": "deal"}:
            round_ = Round.begin(room.shuffle(), room.settings, now)
            return evolve(room, round=round_, was_called_off=False)
    return evolve(room, settings=_settings_after(room, request))


def _settings_after(room: Room, request: Request) -> Settings:
    settings, cards = room.settings, list(room.cards)
    match request:
        case {"type": "ruleset", "ruleset": ruleset}:
            return settings.with_ruleset(ruleset)
        case {"type": "options", "options": options}:
            return settings.with_options(options)
        case {"type": "deck", "deck": deck}:
            return settings.with_deck(deck)
        case {"type": "put-in", "role": role}:
            return settings.with_deck([*cards, role])
        case {"type": "take-out", "role": role}:
            if role not in cards:
                raise RulesError("unknown-role", message("rooms.role-not-in-deck"))
            cards.remove(role)
            return settings.with_deck(cards)
        case {"type": "suggest", "deck": name, "players": players}:
            return settings.with_deck(settings.rules.suggested_deck(players, name))
        case {"type": "times", "discussion": discussion, "call": call}:
            return settings.with_times(discussion, call)
    raise _not_in_the_lobby()


def _in_round(round_: Round, player: str, request: Request, now: float) -> Round:
    match request:
        case {"type": "ready"}:
            return round_.ready(player)
        case {"type": "tap", "prompt": prompt, "word": word}:
            return round_.tap(player, prompt, word)
        case {"type": "confirm", "prompt": prompt}:
            return round_.confirm(player, prompt)
        case {"type": "claim", "role": role}:
            return round_.claim(player, talk.only_a_card(round_, role))
        case {"type": "tell", "answers": answers}:
            return round_.claim(player, talk.whole_story(round_, player, answers))
        case {"type": "vote", "word": word}:
            return round_.vote(player, word, now)
        case {"type": "hurry"}:
            return round_.hurry(now)
    raise RulesError("wrong-stage", message("rooms.not-during-a-game"))


def _not_in_the_lobby() -> RulesError:
    return RulesError("wrong-stage", message("rooms.not-in-the-lobby"))
