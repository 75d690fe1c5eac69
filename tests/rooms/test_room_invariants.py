"""Whatever people do, in whatever order, a room stays sound."""

import json
import random
from contextlib import suppress

import pytest
from tabletop import BOX

from onuw_rules import Game, RulesError
from onuw_rules.rooms import moves, seating, talk
from onuw_rules.rooms.room import Room, Seat
from onuw_rules.rooms.round import Round
from onuw_rules.rooms.screens import private, public
from onuw_rules.rooms.settings import Settings

NAMES = ["Ash", "ash", "Bramble", "Clover", *"ABCDEFGHIJ"]


def after_anything(room, rng):
    person, name = rng.choice([*room.members.values()]), rng.choice(NAMES)
    host, lock = seating.find(room, room.host), str(rng.random())

    def play(player, type_, **fields):
        return lambda: moves.play(room, player, {"type": type_, **fields}, 0)

    def go_on():
        if room.stage == "tally":
            return moves.tallied(room, {}, 0)
        return moves.timed_out(room, 0) if room.stage not in ("lobby", "over") else room

    steps = [
        *[lambda: seating.entered(room, Seat(name, lock)), go_on] * 3,
        lambda: seating.joined(room, Seat(name, lock)),
        lambda: seating.moved(room, person, lock, room.host),
        play(person, "leave"),
        play(person, "rename", name=name),
        play(host, "remove", name=name),
        play(host, "hand-over", name=name),
        play(host, "suggest", deck="base", players=len(room.seats)),
        play(host, "deck", deck=None),
        *(play(host, type_) for type_ in ("add-bot", "deal", "deal", "again", "again")),
        play(host, rng.choice(["call-off", "hurry", "hurry"])),
    ]
    return rng.choice(steps)()


@pytest.mark.parametrize("seed", range(8))
def test_a_room_stays_sound_as_people_come_and_go(seed):
    rng, rules = random.Random(seed), BOX.variant("table-party")
    room = first = Room("CODE", "A", Settings(rules), (Seat("A", "lock"),))
    for _ in range(300):
        with suppress(RulesError):
            room = after_anything(room, rng)
        room = room if room.people else first
        assert room.host in room.people
        assert not rules.check_names(room.names)
        assert not rules.check_names([person.name for person in room.members.values()])
        assert len(room.seats) <= room.capacity
        if room.round:
            assert room.round.game.players == tuple(room.names)
        elif room.waiting:
            assert len(room.people) == room.capacity
        stored = Room.from_dict(json.loads(json.dumps(room.to_dict())), rules)
        assert public.frames(stored, (), {}) == public.frames(room, (), {})


@pytest.mark.parametrize("deck", BOX.deck_names)
def test_taps_on_what_is_offered_always_lead_to_a_whole_story(deck):
    rng = random.Random(deck)
    round_ = Round.begin(Game.deal(list("ABCDEFGH"), deck, 1), Settings(BOX), 0)
    while round_.stage != "day":
        round_ = round_.advance(lambda view: rng.choice(view.prompt.options), 0)

    def shown(answers):
        return json.loads(private.story(round_, "A", talk.draft(round_, "A", answers)).text)

    for _ in range(10):
        story = shown([])
        while "claim" not in story:
            *given, words = story["answers"]
            taps = [[*given, [*words, word]] for word in story["offered"]]
            story = shown(rng.choice(taps + [[*given, words, []]] * story["whole"]))
        claim = talk.whole_story(round_, "A", story["answers"])
        assert claim.text(BOX, speaker="A") == story["claim"]
