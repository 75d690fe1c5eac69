"""`onuw pipe`: its methods, and what it does with bad messages."""

import io
import json
import os
import subprocess
import sys
import sysconfig

import pytest
from adapter_cases import EXAMPLES, HOUSE
from needs import need

from onuw_rules import Game, Rules
from onuw_rules.adapters import _jsonrpc, _pipe_desk, pipe

PLAYERS = ["Mara", "Ben", "Cleo"]
DEALT = Game.deal(PLAYERS, seed=2)  # Mara, the Seer, is asked first.


def request(method, id=1, **params):
    return {"jsonrpc": "2.0", "id": id, "method": method, "params": params}


def notification(method, **params):
    return {"jsonrpc": "2.0", "method": method, "params": params}


DEAL = request("deal", players=PLAYERS, seed=2)


def talk(*messages, rules=None):
    lines = (m if isinstance(m, bytes) else json.dumps(m).encode() for m in messages)
    out = io.BytesIO()
    pipe.serve(rules or Rules.load(), io.BytesIO(b"\n".join(lines)), out)
    return [json.loads(line) for line in out.getvalue().splitlines()]


def results(*messages, rules=None):
    return [reply["result"] for reply in talk(*messages, rules=rules)]


def kind(reply):
    return reply["error"]["data"]["kind"]


def refusal(message):
    """The reply to a bad message, having checked that the pipe and its game are unharmed."""
    _, reply, saved = talk(DEAL, message, request("save", game=1))
    assert Game.from_json(saved["result"]["save"]) == DEALT
    assert reply.keys() == {"jsonrpc", "id", "error"}
    return reply


METHODS = {
    method["name"]: " ".join(p["name"] + "?" * (not p["required"]) for p in method["params"])
    for method in results(request("rpc.discover"))[0]["methods"]
}


def test_the_manual_lists_every_method_and_limit():
    page = (EXAMPLES.parent / "beyond-python.md").read_text()
    for name, parameters in METHODS.items():
        *own, last = parameters.split()
        assert last == "lang?"  # The manual says so once.
        listed = f"`{', '.join(own)}` " if own else ""
        assert f"| `{name}` | {listed}|" in page
    for limit in (_jsonrpc.MAX_LINE, _jsonrpc.MAX_BATCH, _pipe_desk.MAX_GAMES):
        assert f"| {limit:,} " in page


def test_a_whole_game_matches_the_library():
    game, messages, expected = DEALT, [DEAL], [{"game": 1}]

    def expect(result, method, **params):
        messages.append(request(method, game=1, **params))
        expected.append(result)

    expect([call.to_dict() for call in game.calls], "calls")
    while game.prompts:
        player, choice = game.prompts[0].player, game.prompts[0].options[0]
        expect([prompt.to_dict() for prompt in game.prompts], "prompts")
        expect(game.view(player).to_dict(), "view", player=player)
        expect(game.view(player, 0).to_dict(), "view", player=player, call=0)
        game = game.act(player, choice)
        expect({"phase": game.phase}, "act", player=player, choice=choice)
    expect([], "prompts")
    expect(game.report(), "report")
    expect([event.to_dict() for event in game.events], "events")
    expect(game.story(), "story")
    expect(game.to_yaml(), "game_file")
    assert results(*messages) == expected


def test_next_words_build_a_choice():
    def asked(player="Mara", **params):
        return results(DEAL, request("next_words", game=1, player=player, **params))[1]

    assert asked(prefix=["centre-2"]) == {"words": ["centre-1", "centre-3"], "complete": False}
    assert asked(prefix=["Ben"]) == {"words": [], "complete": True}
    assert "pass" in asked()["words"]
    assert asked("Ben") == asked(call=0) == {"words": [], "complete": False}


TO_THE_SEER = [DEAL, request("host", game=1, now=0), request("advance", game=1, now=0)]


def test_a_hosted_game_lists_the_prompts_that_it_will_take():
    _, _, early = results(*TO_THE_SEER[:2], request("prompts", game=1))
    *_, hosted, (prompt,) = results(*TO_THE_SEER, request("prompts", game=1))
    assert early == []
    assert prompt == hosted["news"][-1]["data"]


def test_the_latest_news_can_be_had_again_in_another_language():
    asked_again = [request("news", game=1), request("news", game=1, lang="de")]
    *_, english, again, german = results(*TO_THE_SEER, *asked_again)
    assert again == english
    assert [note["kind"] for note in german["news"]] == [note["kind"] for note in english["news"]]
    assert "Seherin" in german["news"][0]["text"]


def test_a_hosts_save_loads_with_its_taps_and_all_its_notes():
    tap = request("tap", game=1, player="Mara", word="centre-1")
    *_, tapped, afresh, saved = results(
        *TO_THE_SEER, tap, request("news", game=1, afresh=True), request("save", game=1)
    )
    assert (tapped["tapped"], tapped["news"]) == ({"Mara": ["centre-1"]}, [])
    assert [note["to"] for note in afresh["news"] if note["kind"] == "dealt"] == PLAYERS
    assert results(request("load", **saved), request("news", game=1)) == [{"game": 1}, afresh]


def test_the_lobby_gets_the_rules_a_deck_and_its_faults():
    lobby, deck, sound, unsound = results(
        request("rules", ruleset="table-party", options={"lone-wolf": False}),
        request("suggested_deck", players=3, name="daybreak"),
        request("check_deck", deck=DEALT.deck, players=3),
        request("check_deck", deck=["minion"], players=3, ruleset="table-party"),
    )
    assert lobby == Rules.load("table-party", options={"lone-wolf": False}).to_dict()
    assert deck == list(Rules.load().suggested_deck(3, "daybreak"))
    assert sound == []
    assert [fault["kind"] for fault in unsound] == ["wrong-deck-size", "role-not-allowed"]


def test_a_save_opens_in_a_pipe_without_its_house_files():
    deal = request("deal", players=PLAYERS, deck=["snoop"] * 6)
    _, saved = results(deal, request("save", game=1), rules=Rules.load(roles=HOUSE))
    _, view = results(request("load", **saved), request("view", game=1, player="Ben"))
    assert view["dealt"] == "snoop"


def test_a_ruleset_is_a_loaded_id_and_never_a_path():
    file = EXAMPLES / "three-player.yaml"
    for ruleset in (str(file), "three-player"):
        assert kind(refusal(request("deal", players=PLAYERS, ruleset=ruleset))) == "unknown-ruleset"
    deck = request("suggested_deck", players=3, ruleset="three-player")
    assert results(deck, rules=Rules.load(roles=file)) == [["werewolf", "werewolf", "robber"]]


def test_closing_makes_room_and_a_number_is_not_used_again(monkeypatch):
    monkeypatch.setattr(_pipe_desk, "MAX_GAMES", 1)
    load, close = request("load", save=DEALT.to_json()), request("close", game=1)
    _, full, also_full, closed, dealt, gone = talk(DEAL, DEAL, load, close, DEAL, close)
    assert (full["error"]["code"], kind(full), kind(also_full)) == (-32000, *["too-many-games"] * 2)
    assert (closed["result"], dealt["result"], kind(gone)) == ({}, {"game": 2}, "unknown-game")


@pytest.mark.parametrize("id", [0, -1, 1.5, "", "é", None, 10**30])
def test_an_id_comes_back(id):
    assert talk({**DEAL, "id": id}) == [{"jsonrpc": "2.0", "id": id, "result": {"game": 1}}]


def test_a_notification_acts_and_is_never_answered():
    silent = [notification("deal", players=PLAYERS), notification("deal"), notification("nope")]
    assert results(*silent, silent, DEAL) == [{"game": 3}]


def test_a_batch_is_answered_in_order_on_one_line():
    (replies,) = talk([DEAL, notification("close", game=1), 5, [], request("close", "x", game=1)])
    codes = [(reply["id"], reply.get("error", {}).get("code")) for reply in replies]
    assert codes == [(1, None), (None, -32600), (None, -32600), ("x", -32602)]


def test_lines_are_read_kindly():
    line = json.dumps(DEAL).encode()
    longest = line.ljust(_jsonrpc.MAX_LINE)
    nulls = request("deal", players=PLAYERS, deck=None, seed=None)
    bare = {"jsonrpc": "2.0", "id": 1, "method": "rules"}
    kindly = (b"\xef\xbb\xbf" + line, b"", b" \r", line + b"\r", longest, nulls, bare, longest)
    assert len(results(*kindly)) == 6


BAD_LINES = {
    "not JSON": (b"deal", -32700),
    "cut short": (b'{"jsonrpc": "2.0", "id', -32700),
    "bad UTF-8": (b'{"method": "\xff\xfe"}', -32700),
    "UTF-16": (json.dumps(DEAL).encode("utf-16"), -32700),
    "NaN": (b'{"jsonrpc": "2.0", "id": NaN, "method": "rules"}', -32700),
    "endless number": (b"9" * 10_000, -32700),
    "deep nesting": (b"[" * 500_000 + b"]" * 500_000, -32700),
    "a byte too long": (json.dumps(DEAL).encode().ljust(_jsonrpc.MAX_LINE + 1), -32600),
    "far too long": (b"x" * 3 * _jsonrpc.MAX_LINE, -32600),
    "infinite id": (b'{"jsonrpc": "2.0", "id": 1e999, "method": "rules"}', -32600),
    "true as id": ({**DEAL, "id": True}, -32600),
    "list as id": ({**DEAL, "id": [1]}, -32600),
    "null": (None, -32600),
    "empty object": ({}, -32600),
    "empty batch": ([], -32600),
    "huge batch": ([request("close", game=1)] * (_jsonrpc.MAX_BATCH + 1), -32600),
}
BAD_REQUESTS = {
    "old version": ({**DEAL, "jsonrpc": "1.0"}, -32600, "bad-request"),
    "number as method": ({**DEAL, "method": 5}, -32600, "bad-request"),
    "text as params": ({**DEAL, "params": "x"}, -32600, "bad-request"),
    "no such method": (request("nope"), -32601, "unknown-method"),
    "private method": (request("_open", game=1), -32601, "unknown-method"),
    "by position": ({**DEAL, "params": [PLAYERS]}, -32602, "bad-params"),
    "missing": (request("view", game=1), -32602, "bad-params"),
    "misspelt": (request("deal", players=PLAYERS, sead=7), -32602, "bad-params"),
    "no such game": (request("report", game=2), -32602, "unknown-game"),
    "no such player": (request("view", game=1, player="Zed"), -32602, "unknown-player"),
    "too few": (request("deal", players=[]), -32602, "wrong-player-count"),
    "damaged": (request("load", save=DEALT.to_json()[:-9]), -32602, "damaged-save"),
    "asleep": (request("act", game=1, player="Ben", choice="pass"), -32602, "no-prompt"),
    "late": (
        request("act", game=1, player="Mara", choice="pass", prompt_id="old"),
        -32602,
        "stale-prompt",
    ),
}


@pytest.mark.parametrize("case", BAD_LINES)
def test_a_bad_line_gets_one_error(case):
    line, code = BAD_LINES[case]
    reply = refusal(line)
    assert (reply["id"], reply["error"]["code"]) == (None, code)


@pytest.mark.parametrize("case", BAD_REQUESTS)
def test_a_bad_request_gets_an_error_with_its_id(case):
    message, *expected = BAD_REQUESTS[case]
    reply = refusal(message)
    assert [reply["id"], reply["error"]["code"], kind(reply)] == [1, *expected]


SOUND = {
    **{"game": 1, "player": "Mara", "choice": "pass", "word": "Ben", "now": 0, "length": 1},
    **{"deck": DEALT.deck, "save": DEALT.to_json(), "players": 3},
    **{"final": dict.fromkeys(PLAYERS, "seer"), "deal": dict.fromkeys(PLAYERS, "seer")},
    "votes": {"Mara": "Ben", "Ben": "Mara", "Cleo": "Ben"},
}
ALSO = {
    "deal": {"players": PLAYERS},
    "check_names": {"players": PLAYERS},
    "deduce": {"players": PLAYERS},
    "arrange": {"centre": ["seer"] * 3},
    "simulate": {"games": 1},
}
HOSTED = ("news", "tick", "advance", "set_timer", "answer", "tap")
NEVER = [[1], [[["Mara"]]], [None]]
ODD = [None, -1, 1.5, 10**400, "", "\ud800", "\0", "x" * 9999, [], ["\ud800", "", "\0"], {}]
ODD += [{"": True}, {"Mara": "\ud800"}, {"Mara": ["\0"]}, {"Mara": {"dealt": 1}}]
ODD += [[["Mara"]], [{"any-of": 1}]]


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.slow
def test_no_value_of_any_parameter_reaches_a_bug(method):
    required = {name: SOUND[name] for name in METHODS[method].split() if name[-1] != "?"}
    required |= ALSO.get(method, {})
    before = TO_THE_SEER if method in HOSTED else [DEAL]

    def reply(**changed):
        return talk(*before, request(method, **required | changed))[-1]

    assert "result" in reply() or method in ("game_file", "undo")
    for name in METHODS[method].replace("?", "").split():
        for value in [*NEVER, 1 if name == "afresh" else True]:
            error = reply(**{name: value})["error"]
            assert (error["code"], error["data"]["data"]) == (-32602, {"parameter": name})
        for value in ODD:
            if (method, name) != ("simulate", "games") or value not in (None, 10**400):
                found = reply(**{name: value})
                assert "result" in found or found["error"]["code"] != -32603, (name, value)


def test_a_bug_is_reported_and_outlived(monkeypatch, capsys):
    monkeypatch.setattr(Game, "story", lambda game: 1 / 0)
    assert refusal(request("story", game=1))["error"]["code"] == -32603
    assert "ZeroDivisionError" in capsys.readouterr().err


def test_the_command_takes_rules_and_speaks_utf8_in_any_locale():
    deal = request("deal", players=["Zoë", "美咲", "007"], deck=["snoop"] * 6)
    lines = (deal, request("view", game=1, player="美咲"), request("rules"))
    arguments = ["--roles", HOUSE, "--ruleset", "table-party", "--option", "abstain=true"]
    done = subprocess.run(
        [sys.executable, "-m", "onuw_rules", "pipe", *arguments],
        input="\n".join(json.dumps(line, ensure_ascii=False) for line in lines).encode(),
        env={**os.environ, "PYTHONIOENCODING": "ascii"},
        capture_output=True,
        check=True,
    )
    _, view, rules = (json.loads(line)["result"] for line in done.stdout.splitlines())
    assert (view["player"], view["dealt"]) == ("美咲", "snoop")
    assert (rules["ruleset"], rules["options"]["abstain"]["on"]) == ("table-party", True)


def test_the_node_client_plays_a_game():
    need("node", program=True)
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    done = subprocess.run(
        ["node", EXAMPLES / "client.mjs"],
        env={**os.environ, "PATH": path},
        capture_output=True,
        text=True,
        check=True,
    )
    assert done.stdout.startswith("Refused: unknown-word\nMara (night): centre-1\n")
    assert done.stdout.endswith("Dead: Mara. Winners: Ben.\n")
    assert done.stdout in (EXAMPLES.parent / "beyond-python.md").read_text()
