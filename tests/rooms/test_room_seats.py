"""Waiting, reclaiming and handing over, over real sockets."""

import json
import secrets

import pytest
from room_kit import MARA

from onuw_rules.rooms.limits import MOST_RECLAIMS, MOST_WAITING


def ask(server, host, name):
    phone = server.enter(host, name, type_="reclaim")
    return phone, phone["asked"]["pin"]


def test_to_enter_twice_with_one_secret_is_to_come_back(server):
    (host,), secret = server.seat("Mara"), secrets.token_hex()
    first, second = (server.enter(host, "Ben", secret) for _ in range(2))
    assert (second.name, first.until("unseated")["kind"]) == ("Ben", "replaced")
    assert host.seats() == ["Mara", "Ben"]
    assert server.enter(host, "BEN")["refused"]["kind"] == "name-taken"
    assert server.enter(host, "Cleo", "1234")["refused"]["kind"] == "weak-secret"
    assert server.enter(host, "pass")["refused"]["kind"] == "bad-name"


def test_a_watcher_with_a_bots_name_gets_none_of_its_secrets_or_moves(server, stack_deck):
    stack_deck({"Mara": "villager", "Ash": "seer", "Bramble": "werewolf"}, ["villager"] * 3)
    (host,) = server.seat("Mara")
    host.do("add-bot").do("add-bot").do("deal")
    watcher = server.enter(host, "Ash")
    assert watcher.attempt("ready") == "only-watching"
    server.dawn(host.do("ready"))
    assert watcher.attempt("vote", word="Mara") == "only-watching"
    assert watcher.attempt("story", answers=None) == "only-watching"
    frames = [*map(json.loads, watcher.heard)]
    assert all(frame == {"type": "you"} for frame in frames if frame["type"] == "you")
    assert watcher["room"] == host.catch_up()["room"]
    seats = host.do("call-off")["room"]["seats"]
    assert [(seat["name"], seat["bot"]) for seat in seats] == [
        ("Mara", False),
        ("Clover", True),
        ("Bramble", True),
        ("Ash", False),
    ]


def test_at_a_full_table_friends_wait_in_turn_through_a_restart(serve):
    server = serve()
    host, *_ = server.seat(*"ABCDEFGHI")
    host.do("add-bot")
    first, second, *_ = (server.enter(host, f"Late {n}") for n in range(MOST_WAITING + 1))
    assert host.seats()[-1] == first.name, "in the bot's place"
    assert server.enter(host, "Too late")["refused"]["kind"] == "too-many-waiting"
    server.stop()
    host = serve().resume(host).do("remove", name="Late 2").do("remove", name="B")
    assert host.seats()[-1] == second.name
    assert host["room"]["waiting"][0]["name"] == "Late 3"


def test_if_every_player_leaves_those_who_wait_have_the_room(server):
    (host,) = server.seat("Mara")
    watcher = server.enter(host.do("add-bot").do("add-bot").do("deal"), "Ben")
    host.send("leave")
    assert watcher.until("room", stage="lobby")["host"] == "Ben"
    assert watcher.seats() == ["Ash", "Bramble", "Ben"]


@pytest.mark.parametrize("is_here", [True, False])
def test_a_host_cannot_look_at_a_card_unnoticed(serve, stack_deck, is_here):
    stack_deck()
    server = serve()
    host, ben, cleo, *_ = server.nightfall(*MARA)
    if not is_here:
        ben.socket.close()
    spy, pin = ask(server, host, "Ben")
    assert spy.attempt("ready") == "no-seat"
    assert [json.loads(text)["type"] for text in spy.heard] == ["asked", "refused"]
    assert cleo.attempt("allow", pin=pin) == "not-host"
    host.do("allow", pin=pin)
    assert spy.until("you")["dealt"] == "werewolf"
    assert not is_here or ben.until("unseated")["kind"] == "seat-moved"

    server.stop()
    server = serve()
    told = ["Ben's seat has moved to another phone, as Mara allowed."]
    assert server.resume(cleo)["room"]["notices"] == told
    again = server.phone()
    again.send("resume", code=ben["seated"]["code"], secret=ben["seated"]["secret"])
    assert again.hear()["kind"] == "seat-moved"


def test_a_seats_own_phone_may_answer_for_it(server):
    host, ben = server.seat("Mara", "Ben")
    phone, pin = ask(server, host, "Ben")
    ben.do("deny", pin=pin)
    assert phone.until("unseated")["kind"] == "denied"
    assert host.attempt("allow", pin=pin) == "not-asked"
    (phone, pin), (rival, _) = ask(server, host, "Ben"), ask(server, host, "Ben")
    ben.send("allow", pin=pin)
    assert phone.until("seated")["name"] == "Ben"
    assert rival.until("unseated")["kind"] == "denied"


def test_a_host_who_has_lost_their_secret_is_let_in_by_their_deputy(serve):
    server = serve(host_away=0)
    host, ben = server.seat("Mara", "Ben")
    host.socket.close()
    ben.until("room", host="Ben")
    phone, pin = ask(server, ben, "Mara")
    ben.do("allow", pin=pin)
    assert phone.until("room")["host"] == "Mara"


def test_only_a_persons_seat_is_asked_for_and_only_by_a_few(server):
    (host,) = server.seat("Mara")
    host.do("add-bot")
    assert server.enter(host, "Ash", type_="reclaim")["refused"]["kind"] == "unknown-player"
    asking = [ask(server, host, "Mara")[0] for _ in range(MOST_RECLAIMS)]
    assert server.enter(host, "Mara", type_="reclaim")["refused"]["kind"] == "too-many-reclaims"
    asking.pop().socket.close()
    while len(host.catch_up()["room"]["asking"]) == MOST_RECLAIMS:
        pass
    host.send("leave")
    assert asking[0].until("unseated")["kind"] == "denied"


def test_one_who_was_alone_is_told_that_nobody_can_let_them_in(server):
    (host,) = server.seat("Mara")
    (live,) = server.hall.rooms.values()
    host.do("add-bot").socket.close()
    while server.inside(lambda: live.audience.phones):
        pass
    assert server.enter(host, "Mara", type_="reclaim")["refused"]["kind"] == "nobody-to-ask"


def test_two_seats_never_share_a_secret(server):
    (host, _), secret = server.seat("Mara", "Ben"), secrets.token_hex()
    asking = server.enter(host, "Ben", secret, type_="reclaim")
    server.enter(host, "Cleo", secret)
    host.do("allow", pin=asking["asked"]["pin"])
    assert asking.until("unseated")["kind"] == "denied"


def test_a_host_who_has_handed_over_does_not_get_the_room_back(server):
    host, ben = server.seat("Mara", "Ben")
    assert host.do("add-bot").attempt("hand-over", name="Ash") == "unknown-player"
    assert ben.attempt("hand-over", name="Ben") == "not-host"
    host.do("hand-over", name="Ben")
    assert server.resume(host)["room"]["host"] == "Ben"


def test_a_name_is_changed_only_between_games_and_only_to_a_free_one(server):
    host, ben, _ = server.seat("Mara", "Ben", "Cleo")
    assert ben.attempt("rename", name="mara") == "bad-name"
    assert ben.do("rename", name=" BEN ").name == "BEN"
    host.do("deal")
    assert ben.attempt("rename", name="Benny") == "wrong-stage"


def test_bots_fill_the_largest_table(serve, crowd):
    (host,) = serve(roles=crowd).seat("Ash 2")
    host.do("ruleset", ruleset="crowd").do("deck", deck=["seer"] * 33)
    for _ in range(29):
        host.do("add-bot")
    assert host.attempt("add-bot") == "room-full"
    assert len(set(host.do("deal").seats())) == 30


def test_a_game_that_is_called_off_takes_its_bots_thoughts_with_it(serve):
    server = serve(musing=60)
    (host,) = server.seat("Mara")
    server.dawn(host.do("add-bot").do("add-bot").do("deal").do("ready"))
    (live,) = server.hall.rooms.values()
    thinking = live._thinking
    host.do("call-off").do("deal")
    assert thinking.cancelling()
    assert "last-game" not in host.latest
