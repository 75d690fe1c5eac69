"""A round from the lobby to the next deal, over real sockets."""

import json
import random
import time

import pytest
from room_kit import MARA, MARA_NIGHT, MARA_VOTES
from tabletop import BOX

from onuw_rules import Game, Rules
from onuw_rules.rooms import seating
from onuw_rules.rooms.room import Room, Seat
from onuw_rules.rooms.round import Round
from onuw_rules.rooms.screens import private
from onuw_rules.rooms.settings import Settings


def test_the_mara_example_and_another_game(server, stack_deck):
    stack_deck()
    phones = server.nightfall(*MARA)
    mara = phones[0]
    for phone in phones:
        phone.choose(*MARA_NIGHT.get(phone.name, ["Eli"]))
    assert mara.stage() == "night", "all have answered, and the night keeps its length"
    server.dawn(mara)
    assert "saw a Werewolf" in mara.notes()[-1]
    assert mara["you"]["dealt"] == "robber"
    assert phones[3].notes() == []
    for phone in phones:
        phone.send("vote", word=MARA_VOTES[phone.name])
    for phone in phones:
        reveal = phone.until("reveal")
        assert (reveal["dead"], reveal["winners"]) == (["Dev"], ["Mara", "Ben", "Cleo", "Eli"])
        assert reveal["picture"].startswith("<svg")
    assert mara.do("again").stage() == "lobby"
    assert mara.seats() == list(MARA)
    assert mara.do("deal").stage() == "dusk"


def test_the_host_sets_the_table(server):
    host, guest, _ = server.seat("Mara", "Ben", "Cleo")
    assert host.catch_up()["rules"]["ruleset"] == "table-party"
    assert host.attempt("deck", deck=["witch"]) == "unknown-role"
    host.do("ruleset", ruleset="box").do("options", options={"lone-wolf": False})
    host.do("add-bot").do("order", names=["Ben", "Ash", "Cleo", "Mara"])
    assert guest.seats() == ["Ben", "Ash", "Cleo", "Mara"]
    assert not guest["rules"]["options"]["lone-wolf"]["on"]
    assert "witch" in host.do("deck", deck="daybreak")["room"]["deck"]
    deck = ["fence", "werewolf", "seer", "robber", "witch", "tanner"]
    assert "Add 1" in host.do("deck", deck=deck)["room"]["faults"][0]
    assert host.attempt("deal") == "wrong-deck-size"
    host.do("remove", name="Ash").do("times", discussion=60, call=7)
    assert host["room"]["night"] == 7 * 7, "five calls, of which two have two steps"
    assert host.do("deal")["room"]["deck"] == sorted(deck)


@pytest.mark.parametrize("name", ["", " ", "MARA", "pass", "center 1", "a\nb", "x" * 17, "\ud800"])
def test_bad_names_are_refused(server, name):
    (host,) = server.seat("Mara")
    assert server.phone().attempt("join", code=host["seated"]["code"], name=name) == "bad-name"
    assert host.seats() == ["Mara"]


def test_a_room_seats_ten_and_nobody_joins_in_mid_game(server):
    (host,) = server.seat("Ash")
    code = host["seated"]["code"]
    assert host.attempt("deal") == "wrong-player-count"
    server.phone().do("join", code=f" {code.lower()}", name="007")
    for _ in range(8):
        host.do("add-bot")
    assert host.attempt("add-bot") == "room-full"
    assert server.phone().attempt("join", code=code, name="Late") == "room-full"
    host.do("deal")
    assert server.phone().attempt("join", code=code, name="Late") == "game-under-way"


def test_taps_build_a_choice_and_take_it_back(server, stack_deck):
    stack_deck()
    eli = server.nightfall(*MARA)[4]
    prompt = eli["you"]["prompt"]["id"]

    def tap(word):
        shown = eli.do("tap", prompt=prompt, word=word)["you"]["prompt"]
        return shown["pointed"], shown["whole"]

    assert tap("centre-3") == (["centre-3"], False)
    assert eli.attempt("confirm", prompt=prompt) == "unfinished-choice"
    assert tap("centre-1") == (["centre-3", "centre-1"], True)
    assert tap("centre-1") == (["centre-3"], False)
    assert tap("Ben") == (["Ben"], True)
    assert eli.attempt("tap", prompt=prompt, word="Eli") == "not-offered"
    server.dawn(eli)
    assert eli.attempt("confirm", prompt=prompt) == "stale-prompt"
    assert "Ben's card" in eli.notes()[-1], "a whole choice counts, even unconfirmed"


def test_a_player_may_be_asked_twice_in_one_call(server, stack_deck):
    stack_deck({"A": "fence", "B": "villager", "C": "villager"}, ["villager"] * 2 + ["tanner"])
    fence, *_ = server.nightfall(*"ABC", ruleset="box")
    assert "Tanner" in fence.choose("centre-3").notes()[-1]
    assert "swapped" in fence.choose("B").notes()[-1]


def test_a_second_robber_has_a_full_turn_whatever_the_first_does(server, stack_deck):
    stack_deck({"A": "robber", "B": "robber", "C": "tanner"}, ["villager"] * 3)
    _, second, _ = server.nightfall(*"ABC", ruleset="box")
    server.time_out()
    assert "Tanner" in second.choose("C").notes()[-1]


@pytest.mark.parametrize("ruleset", ["box", "table-party"])
@pytest.mark.no_cover
def test_with_any_deck_taps_reach_every_choice_in_its_time(ruleset):
    rules, rng, players = Rules.load(ruleset), random.Random(1), list("ABCDEF")

    def shown(player):
        return json.loads(private.you(round_, player).text)["prompt"]

    def timed_out(view):
        raise AssertionError(f"{view.prompt} was never shown, with {view.deck}")

    for seed in range(60):
        deck = rng.choices(rng.sample(list(rules.roles), 6), k=9)
        round_ = Round.begin(Game.deal(players, deck, seed, rules), Settings(rules), 0)
        while (round_ := round_.advance(timed_out, 0)).stage == "night":
            for player in rng.sample(players, len(players)):
                while "dream" not in (prompt := shown(player))["id"]:
                    if prompt["whole"]:
                        round_ = round_.confirm(player, prompt["id"])
                    else:
                        round_ = round_.tap(player, prompt["id"], rng.choice(prompt["offered"]))
        assert round_.game.phase == "day"


def test_votes_can_be_changed_until_all_are_in(server):
    a, b, c = server.nightfall(*"ABC")
    assert a.attempt("vote", word="B") == "wrong-stage"
    server.dawn(a)
    assert a.attempt("vote", word="A") == "own-place"
    a.do("vote", word="B")
    b.do("vote", word="C")
    assert a.do("vote", word="C")["room"]["voted"] == ["A", "B"]
    c.send("vote", word="A")
    assert a.until("reveal")["outcome"]["votes"] == {"A": "C", "B": "C", "C": "A"}
    assert a.attempt("vote", word="B") == "wrong-stage"


def test_those_who_never_answer_get_the_default(server, stack_deck):
    stack_deck({"A": "robber", "B": "werewolf", "C": "seer"}, ["villager"] * 3)
    host, *_ = server.seat(*"ABC")
    host.do("deal")
    for stage in ("dusk", "night", "day", "vote"):
        assert host.stage() == stage
        server.time_out()
    reveal = host.until("reveal")
    assert reveal["final"] == {"A": "robber", "B": "werewolf", "C": "seer"}
    assert reveal["outcome"]["votes"] == {"A": "B", "B": "C", "C": "A"}


@pytest.mark.no_cover
def test_the_clock_runs_a_game_with_bots(server, stack_deck):
    stack_deck({"Mara": "villager", "Ash": "seer", "Bramble": "werewolf"}, ["villager"] * 3)
    (host,) = server.seat("Mara")
    host.do("add-bot").do("add-bot").do("times", discussion=1, call=1).do("deal").send("ready")
    host.until("room", stage="vote")
    while not host["room"]["claims"]:
        host.until("room")
    claims = host.do("claim", role="villager")["room"]["claims"]
    assert [claim["player"] for claim in claims] == ["Ash", "Bramble", "Mara"]
    assert "Seer" in claims[0]["text"]
    host.send("vote", word="Bramble")
    assert None not in host.until("reveal")["outcome"]["votes"].values()


def test_bots_that_think_too_long_vote_by_default(serve):
    server = serve(thinking=0)
    (host,) = server.seat("Mara")
    host.do("add-bot").do("add-bot").do("deal").do("ready")
    server.dawn(host)
    host.send("vote", word="Ash")
    votes = host.until("reveal")["outcome"]["votes"]
    assert votes == {"Mara": "Ash", "Ash": "Bramble", "Bramble": "Mara"}


def test_the_host_may_call_the_vote_early(server):
    host, guest, _ = server.nightfall(*"ABC")
    server.dawn(host)
    assert guest.attempt("hurry") == "not-host"
    assert host.do("hurry").stage() == "vote"


def test_a_host_who_leaves_in_mid_game_hands_over_and_a_bot_plays_on(server):
    host, heir, other = server.nightfall(*"ABC")
    host.send("leave")
    assert host.until("unseated")["kind"] == "left"
    assert heir.catch_up()["room"]["host"] == "B"
    assert heir["room"]["seats"][0]["bot"]
    server.dawn(heir)
    heir.do("vote", word="A")
    other.send("vote", word="A")
    assert "A" in heir.until("reveal")["dead"]


def test_a_host_who_stays_away_is_replaced_and_keeps_the_seat(serve):
    server = serve(host_away=0.1)
    host, heir = server.seat("A", "B")
    host.socket.close()
    assert not heir.until("room", host="B")["seats"][0]["here"]
    assert server.resume(host).name == "A"


def test_a_host_whose_phone_falls_silent_has_been_away_since_it_was_last_heard(serve):
    server = serve(ping_every=0.1, pong_within=1)
    host, heir = server.seat("A", "B")
    (live,) = server.hall.rooms.values()
    host.fall_silent()
    while heir.until("room")["seats"][0]["here"]:
        pass
    assert live._host_seen < time.time() - 1
    assert heir.catch_up()["room"]["seats"][1]["here"]


def test_a_host_who_says_goodbye_is_away_from_then(serve):
    server = serve()
    host, heir = server.seat("A", "B")
    (live,) = server.hall.rooms.values()
    next(iter(live.audience.phones.values())).last_heard -= 60
    before = time.time()
    host.socket.close()
    while heir.until("room")["seats"][0]["here"]:
        pass
    assert live._host_seen >= before


def test_a_name_that_looks_like_a_seated_one_is_refused(server):
    (host,) = server.seat("Ben")
    phone, code = server.phone(), host["seated"]["code"]
    assert phone.attempt("join", code=code, name="Ben\N{ZERO WIDTH SPACE}") == "bad-name"
    assert "looks the same as 'Ben'" in phone["refused"]["message"]


def test_a_stored_room_that_has_look_alikes_still_seats_others():
    seats = (Seat("Ben", "lock"), Seat("Ben\N{ZERO WIDTH SPACE}", "other lock"))
    room = Room("CODE", "Ben", Settings(BOX), seats)
    assert seating.joined(room, Seat("Cleo", "third lock")).names[-1] == "Cleo"


def test_the_last_to_leave_closes_the_room(server):
    (host,) = server.seat("A")
    host.do("add-bot").send("leave")
    host.until("unseated")
    assert server.phone().attempt("join", code=host["seated"]["code"], name="B") == "wrong-code"


@pytest.mark.parametrize(
    ("ending", "victims"),
    [("picks", {"Cleo"}), ("dawdles", {"Ben"}), ("leaves", {"Ben", "Cleo"})],
)
def test_a_choice_after_the_count_outlives_a_restart(serve, stack_deck, ending, victims):
    server = serve()
    stack_deck({"Mara": "avenger", "Ben": "villager", "Cleo": "villager"}, ["villager"] * 3)
    phones = mara, ben, _ = server.nightfall("Mara", "Ben", "Cleo")
    server.dawn(mara)
    for phone, vote in zip(phones, ("Ben", "Mara", "Mara"), strict=True):
        phone.do("vote", word=vote)
    while mara.stage() != "after":
        pass
    assert mara["you"]["ballot"]["offered"] == ["Ben", "Cleo"]
    assert ben.attempt("vote", word="Cleo") == "no-prompt"

    server.stop()
    server = serve()
    mara, ben = server.resume(mara), server.resume(ben)
    assert mara.stage() == "after"
    if ending == "picks":
        mara.send("vote", word="Cleo")
    elif ending == "dawdles":
        server.time_out()
    else:
        mara.send("leave")
    first, second = ben.until("reveal")["dead"]
    assert first == "Mara" and second in victims
