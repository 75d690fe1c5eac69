"""What crosses the wire, and who may open a seat."""

import json
import random

import pytest
from room_kit import MARA, MARA_NIGHT
from websockets import InvalidStatus

from onuw_rules import Game, Rules, RulesError
from onuw_rules.rooms.limits import LONGEST_NAME
from onuw_rules.rooms.round import Round
from onuw_rules.rooms.screens import private
from onuw_rules.rooms.settings import Settings


def since_dusk(phone):
    """Each frame with its size, less the room's code and the time of day."""
    frames = [(json.loads(text), len(text)) for text in phone.catch_up().heard]
    start = next(i for i, (frame, _) in enumerate(frames) if frame.get("stage") == "dusk")
    return [
        ({**frame, "code": 0, "ends": 0}, size - len(str(frame.get("ends", ""))))
        for frame, size in frames[start:]
    ]


def play(server, ruleset, night, votes):
    """Each answers in the first call that wakes them. The last vote is never cast."""
    phones = server.nightfall(*MARA, ruleset=ruleset)
    while phones[0].stage() == "night":
        for phone in phones:
            if phone.name in night and "dream" not in phone.catch_up()["you"]["prompt"]["id"]:
                phone.choose(*night[phone.name])
        server.time_out()
        for phone in phones:
            phone.catch_up()
    for phone in phones[:3]:
        phone.do("vote", word=votes)
    heard = {phone.name: since_dusk(phone) for phone in phones}
    server.stop()
    return heard


@pytest.mark.parametrize("ruleset", ["table-party", "box"])
def test_a_phone_hears_the_same_bytes_whatever_the_others_hold_and_do(
    serve, stack_deck, tmp_path, ruleset
):
    stack_deck()
    busy = play(serve(tmp_path / "busy.db"), ruleset, MARA_NIGHT, votes="Dev")
    asleep = {**MARA, "Mara": "werewolf", "Cleo": "villager", "Eli": "villager"}
    stack_deck(asleep, ["seer", "robber", "troublemaker"])
    still = play(serve(tmp_path / "still.db"), ruleset, {}, votes="Eli")
    assert busy["Dev"] == still["Dev"], "though in one of the games his card was swapped"
    assert busy["Ben"] != still["Ben"]


def test_a_dream_and_a_real_move_look_alike_from_outside(server, stack_deck):
    stack_deck()
    phones = server.nightfall(*MARA)
    for phone in phones:
        phone.heard.clear()
    for phone in phones:
        phone.choose(*{"Ben": ["centre-1"], "Cleo": ["Ben", "Dev"]}.get(phone.name, ["Ben"]))
        phone.attempt("tap", prompt="late", word="Ben")
    sizes = [[len(text) for text in phone.catch_up().heard] for phone in phones]
    assert sizes == [[private.SECRET_BYTES] * (3 + (name == "Cleo")) for name in MARA]
    assert "Sec-WebSocket-Extensions" not in phones[0].socket.response.headers


def test_a_player_waiting_for_their_turn_cannot_tell_when_another_answers(server, stack_deck):
    stack_deck({"A": "robber", "B": "robber", "C": "tanner"}, ["villager"] * 3)
    first, second, _ = server.nightfall(*"ABC", ruleset="box")
    before = second["you"]
    first.choose("C")
    assert server.resume(second)["you"] == before


@pytest.mark.parametrize("seed", range(28))
@pytest.mark.slow
def test_the_longest_secrets_fit_the_padding(seed, crowd):
    rng, rules, seats = random.Random(seed), Rules.load(crowd), (10, 10, 14, 30)[seed % 4]
    players = [chr(0x1F600 + seat) * LONGEST_NAME for seat in range(seats)]
    deck = ["doppelganger", "village-idiot", "sentinel", "revealer", "curator"]
    deck += rng.sample([role for role in rules.roles if role not in deck], seats - 2)
    round_ = Round.begin(Game.deal(players, deck, seed, rules), Settings(rules), 0)
    shortest = len(private.refused(RulesError("", ""), round_).text)
    while round_.stage != "day":
        round_ = round_.advance(lambda view: rng.choice(view.prompt.options), 0)
        assert {len(private.you(round_, player).text.encode()) for player in players} == {shortest}


def test_only_the_secret_opens_a_seat(server):
    mara, ben = server.seat("Mara", "Ben")
    mara.do("add-bot")
    code, secret = mara["seated"]["code"], mara["seated"]["secret"]
    assert len(secret) >= 43
    assert not any(secret in text for text in ben.catch_up().heard)
    assert all(secret.encode() not in file.read_bytes() for file in server.data.parent.iterdir())
    (elsewhere,) = server.seat("Mara")
    for guess in ("", "Mara", "Ash", code, secret[:-1], "é\ud800", elsewhere["seated"]["secret"]):
        stranger = server.phone()
        stranger.send("resume", code=code, secret=guess)
        assert stranger.hear()["kind"] == "seat-gone"
    assert server.phone().attempt("join", code=code, name="mara") == "bad-name"
    assert server.phone().attempt("deal") == "no-seat"
    assert ben.attempt("remove", name="Mara") == "not-host"
    assert server.resume(mara).name == "Mara"
    assert mara.until("unseated")["kind"] == "replaced"


def test_nobody_can_answer_another_players_prompt(server, stack_deck):
    stack_deck()
    mara, ben, *_ = server.nightfall(*MARA)
    assert ben.attempt("tap", prompt=mara["you"]["prompt"]["id"], word="Dev") == "stale-prompt"


def test_a_removed_players_secret_is_void(server):
    host, guest = server.seat("Mara", "Ben")
    host.do("remove", name="Ben")
    assert guest.until("unseated")["kind"] == "removed"
    server.phone().do("join", code=host["seated"]["code"], name="Ben")
    again = server.phone()
    again.send("resume", code=host["seated"]["code"], secret=guest["seated"]["secret"])
    assert again.hear()["kind"] == "seat-gone"


@pytest.mark.parametrize("origin", [None, "null", "http://127.0.0.1:1", "https://other.example"])
def test_a_socket_from_another_origin_is_refused(server, origin):
    with pytest.raises(InvalidStatus, match="403"):
        server.phone(origin=origin)
