"""Each limit has a clear refusal, and no bad message harms a room."""

import json
import random

import pytest
from websockets import ConnectionClosed

from onuw_rules.rooms.limits import MESSAGE_BYTES, Allowance
from onuw_rules.rooms.messages import SHAPES

# Addresses kept for documentation. They are only ever the value of a proxy's header.
HOME, NEXT_DOOR = "192.0.2.1", "192.0.2.2"


def test_only_so_many_rooms_are_opened_in_all_and_from_one_address(serve):
    server = serve(rooms=3, rooms_per_address=1)
    server.phone(address=HOME).do("create", name="A")
    assert server.phone(address=HOME).attempt("create", name="A") == "too-many-rooms"
    server.seat("A")
    server.seat("A")
    assert server.phone(address=NEXT_DOOR).attempt("create", name="A") == "no-free-room"


def test_a_full_server_refuses_a_connection_until_another_closes(serve):
    server = serve(connections=3)
    host, guest, _ = server.seat(*"ABC")
    assert server.phone().hear()["kind"] == "server-full"
    guest.socket.close()
    while host.catch_up()["room"]["seats"][1]["here"]:
        pass
    assert server.resume(guest).name == "B"


@pytest.mark.parametrize(
    ("one", "same"), [(HOME, HOME), (HOME, f"::ffff:{HOME}"), ("2001:db8::1", "2001:db8::2")]
)
def test_one_address_gets_only_so_many_connections(serve, one, same):
    server = serve(connections_per_address=1)
    server.phone(address=one).catch_up()
    assert server.phone(address=same).hear()["kind"] == "too-many-connections"
    server.phone(address=NEXT_DOOR).do("create", name="A")


def test_a_connection_must_take_a_seat(serve):
    phone = serve(unseated=0.05).phone()
    assert phone.hear()["kind"] == "too-slow"
    with pytest.raises(ConnectionClosed):
        phone.hear()


def test_too_many_wrong_codes_bar_an_address_but_not_its_own_seat(serve):
    server = serve(wrong_codes_per_minute=2)
    (host,) = server.seat("A")
    code = host["seated"]["code"]
    for guess, kind in [("X", "wrong-code"), ("Y", "wrong-code"), (code, "too-many-guesses")]:
        assert server.phone(address=HOME).attempt("join", code=guess, name="B") == kind
    server.phone(address=NEXT_DOOR).do("join", code=code, name="B")
    server.phone(address=HOME).do("resume", code=code, secret=host["seated"]["secret"])


def test_a_phone_that_sends_too_fast_is_put_out(serve):
    server = serve(message_burst=5, messages_per_second=0.01)
    host, hasty = server.seat("A", "B")
    for _ in range(4):
        hasty.send("ping")
    assert hasty.until("unseated")["kind"] == "too-fast"
    assert host.stage() == "lobby"


def test_an_allowance_refills_and_forgets(monkeypatch):
    allowance, now = Allowance(burst=2, per_second=1), 100.0
    monkeypatch.setattr("onuw_rules.rooms.limits.monotonic", lambda: now)
    allowance.spend("a")
    assert not allowance.is_spent("a")
    allowance.spend("a")
    assert allowance.is_spent("a")
    now += 1
    assert not allowance.is_spent("a")
    now += 5
    allowance.spend("b")
    assert list(allowance._full_at) == ["b"]


def test_a_long_message_is_refused_and_a_huge_one_closes_the_socket(server):
    host, guest = server.seat("A", "B")
    assert guest.attempt("vote", word="x" * MESSAGE_BYTES) == "too-long"
    guest.send("vote", word="x" * 10 * MESSAGE_BYTES)
    with pytest.raises(ConnectionClosed, match="1009"):
        guest.until("pong")
    assert host.stage() == "lobby"


@pytest.mark.parametrize("stage", ["lobby", "night", "day"])
def test_bad_messages_change_nothing(server, stage):
    host, *_ = server.seat(*"ABC") if stage == "lobby" else server.nightfall(*"ABC")
    if stage == "day":
        server.dawn(host)
    host.catch_up()
    (live,) = server.hall.rooms.values()
    before, rng = live.room, random.Random(7)
    junk = [True, -1, 10**30, 1.5, "", "../x.yaml", "\ud800", [1], ["?"], {"?": True}, {"a": 1}]
    texts = [b"\xff", "", "{", "[" * 2000, "null", '{"type": []}', '{"type": "deal", "x": 1}']
    for type_, fields in SHAPES.items():
        if not fields or type_ == "rename":  # These might be accepted.
            continue
        for _ in range(15):
            texts.append(json.dumps({"type": type_, **{key: rng.choice(junk) for key in fields}}))
    for text in texts:
        host.socket.send(text)
        assert host.hear()["type"] == "refused", text
    assert live.room is before
