"""The OpenRPC document, held against real replies, and the types that come from it."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from functools import cache
from random import Random
from typing import get_args

import pytest
from adapter_cases import EXAMPLES
from jsonschema import Draft7Validator
from needs import need, need_folder
from tables import FAN_ROLES, for_tables
from tabletop import house_rules, moments, names

import onuw_rules
from onuw_rules import types
from onuw_rules.adapters.pipe import Dispatcher
from onuw_rules.cli import main
from onuw_rules.engine.facts import Fact
from onuw_rules.game.event_kinds import AnyEvent

RULES = house_rules(FAN_ROLES)
DOCUMENT = Dispatcher(RULES)._discover()
METHODS = {method["name"]: method for method in DOCUMENT["methods"]}
MANUAL = (EXAMPLES.parent / "beyond-python.md").read_text("utf-8")


def closed(schema):
    """The document lets a later release add keys. This one may have none that it leaves out."""
    if isinstance(schema, list):
        return [*map(closed, schema)]
    if not isinstance(schema, dict):
        return schema
    more = {"additionalProperties": False} if "required" in schema else {}
    return {key: closed(value) for key, value in schema.items()} | more


@cache
def validator(method):
    result = METHODS[method]["result"]["schema"]
    return Draft7Validator(closed({"allOf": [result], "components": DOCUMENT["components"]}))


class Client:
    def __init__(self):
        self.dispatcher, self.called = Dispatcher(RULES), set()

    def __call__(self, method, **params):
        request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        reply = json.loads(self.dispatcher.answer(json.dumps(request)))
        if "error" in reply:
            return reply["error"]["data"]["kind"]
        validator(method).validate(reply["result"])
        self.called.add(method)
        return reply["result"]


def test_every_method_gives_what_the_document_says():
    call, players = Client(), ["u1", "u2", "u3"]
    deal = {"u1": "robber", "u2": "straw-doll", "u3": "curator"}
    votes, claims = {"u1": "u2", "u2": "u1", "u3": "u2"}, {"u1": {"dealt": "robber"}}
    assert call("version") == onuw_rules.__version__ == call("rpc.discover")["info"]["version"]
    assert "mark" in [family["id"] for family in call("rules")["families"]]
    assert call("check_deck", deck=call("suggested_deck", players=3), players=4)
    assert call("languages")["de"] == "Deutsch"
    assert call("check_names", players=["Sam", "sam"])
    assert call("script", deck=["oracle", "cupid"], seed=1)
    assert call("judge", final=deal, votes=votes, after={"u2": "u3"})["dead"] == ["u2", "u3"]
    assert call("deduce", players=players, claims=claims)["dealt"]["u1"] == {"robber": 1}
    assert call("simulate", players=3, games=5, seed=1)["games"] == 5
    assert call("deal", players=players, deck=["blob"] * 6, announced={"blob": ["left-1"]})
    assert call("public", game=1)["announced"] == {"blob": ["left-1"]}

    piles, shown = {"artifacts": ["mask-of-muting"]}, {"u1": "Mara"}
    game = call("arrange", deal=deal, centre=["seer", "prince", "prince"], piles=piles, names=shown)
    assert call("setup", **game)["names"]["u1"] == "Mara"
    assert call("tick", **game, now=0) == "not-hosted"
    call("act", **game, player="u1", choice=call("bot_choice", **game, player="u1", seed=1))
    game = call("load", **call("save", **call("undo", **game)))
    assert call("prompts", **game)[0]["player"] == "u1"

    assert call("host", **game, now=0, turn=1.5)["ends"] == 1.5
    assert call("act", **game, player="u1", choice="pass") == "hosted"
    assert call("view", **game, player="u1")["prompt"] is None  # The Seer is being called.
    call("tick", **game, now=2)
    assert call("next_words", **game, player="u1")["words"] == ["u2", "u3", "pass"]
    assert call("tap", **game, player="u1", word="pass")["tapped"] == {"u1": ["pass"]}
    game = call("load", **call("save", **game))
    assert call("news", **game)["call"]["roles"] == ["robber"]
    assert call("belief", **game, player="u1")["role"] == "robber"
    call("advance", **game, now=2)
    call("answer", **game, player="u3", choice="Mara")
    assert [call("advance", **game, now=2)["stage"] for _ in "12"] == ["night", "day"]
    assert call("set_timer", **game, now=2, length=5)["ends"] == 7
    assert "Mara" in call("claim", **game, player="u3")["text"]
    assert call("build_claim", **game, player="u3")["prompt"]["options"]
    assert call("build_claim", **game, player="u3", answers=[["prince"]])["speech"]["text"]
    assert call("bot_claim", **game, player="u2")["claim"]["dealt"] == "straw-doll"
    assert call("deduce", **game, player="u3", claims=claims)["final"]["u3"]
    assert len(call("sample", **game, player="u3", games=2)) == 2
    assert call("answer", **game, player="u3", choice="u2")["held"] == {"u3": ["u2"]}
    assert [call("advance", **game, now=9)["stage"] for _ in "12"] == ["after", "over"]
    assert call("report", **game)["tokens"] == {"artifact": {"u1": "mask-of-muting"}}
    for method in ("calls", "dealt", "events", "tables", "story", "picture", "game_file", "close"):
        call(method, **game)
    assert call.called == METHODS.keys()


@for_tables(30, most=4)
def test_any_game_fits_the_document(table):
    played = moments(*table.deal())
    game = played[-1]
    replies = {
        "prompts": [each.prompts[0].to_dict() for each in played[:-1]],
        "events": [event.to_dict() for event in game.events],
        "view": game.view("A").to_dict(),
        "report": game.report(),
    }
    for method, reply in replies.items():
        validator(method).validate(json.loads(json.dumps(reply)))


def test_a_reply_that_the_document_does_not_describe_is_caught():
    view = moments(onuw_rules.Game.deal(names(3), seed=1), Random(1))[-1].view("A").to_dict()
    assert validator("view").is_valid(view)
    view["events"][-1]["data"]["places"] = []
    assert not validator("view").is_valid(view)


def kinds_of(fact):
    for each in fact.__subclasses__():
        if "deduction" not in each.__module__:  # It has a fact that no game holds.
            yield from {getattr(each, "kind", None), *kinds_of(each)} - {None}


def test_every_kind_of_event_is_typed_once():
    typed = [kind for each in get_args(AnyEvent) for kind in get_args(get_args(each)[0])]
    assert sorted(typed) == [*get_args(types.EventKind)] == sorted({*kinds_of(Fact)})


PROGRAM = """
from onuw_rules import Event, Game, Host

def use(game: Game, event: Event, host: Host) -> None:
    if event.kind == "swapped":
        print(event.data["places"][0].upper())
        print(event.data["plaecs"])  # wrong
        print(event.data["role"])  # wrong
    print(event.kind == "swaped")  # wrong
    print(game.phase == "dya")  # wrong
    print(game.prompts[0].kind == "votes")  # wrong
    print(game.prompts[0].data["verb"], game.public().to_dict()["face-up"])
    for each in game.view("A").events:
        use(game, each, host)
    for note in host.news():
        if note["kind"] == "call":
            print(note["data"]["turns"] + 1)
            print(note["data"]["options"])  # wrong
"""


def test_mypy_rejects_a_wrong_kind_or_key(tmp_path):
    need("mypy")
    (tmp_path / "use.py").write_text(PROGRAM)
    command = [sys.executable, "-m", "mypy", "--strict", tmp_path / "use.py"]
    told = subprocess.run(command, cwd=EXAMPLES.parents[1], capture_output=True, text=True).stdout
    faulty = {int(line.split(":")[1]) for line in told.splitlines() if ": error" in line}
    assert faulty == {n for n, line in enumerate(PROGRAM.splitlines(), 1) if "# wrong" in line}


def run(folder, *command, path=os.environ["PATH"]):
    env = {**os.environ, "PATH": path}
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)


@pytest.fixture
def project(tmp_path):
    """A folder with what `.ci/run` has put in ONUW_JS: `node_modules`, and `onuw.zip`."""
    need("node", program=True)
    for each in need_folder("ONUW_JS").iterdir():
        (tmp_path / each.name).symlink_to(each)
    return tmp_path


def test_a_typescript_client_compiles_in_strict_mode_and_plays(project, capsys):
    main(["types"])
    (project / "onuw.d.ts").write_text(capsys.readouterr().out)
    source = (EXAMPLES / "client.ts").read_text()
    (project / "client.mts").write_text(source)
    (project / "wrong.mts").write_text(source.replace("data.place", "data.plaec"))
    flags = ["--strict", "--module", "nodenext", "--target", "es2022", "--types", "node"]
    told = run(project, "node_modules/.bin/tsc", *flags, "client.mts", "wrong.mts").stdout
    assert told.startswith("wrong.mts") and told.count("error") == 1, told
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    done = run(project, "node", "client.mjs", path=path)
    assert "won: " in done.stdout and done.stdout in MANUAL, done


def test_node_plays_a_game_with_no_python_process(project):
    shutil.copy(EXAMPLES / "pyodide.mjs", project)
    done = run(project, shutil.which("node"), "pyodide.mjs", path="")
    assert "died" in done.stdout and done.stdout in MANUAL, done
