"""What is kept for good: the database, the routes and the messages. And the manual's promises."""

import ast
import json
import mimetypes
import re
import shlex
import socket
import sqlite3
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import pytest
from room_kit import MARA

import onuw_rules
from onuw_rules.art import SCENERY
from onuw_rules.rooms import limits
from onuw_rules.rooms.app import STATIC, create_app
from onuw_rules.rooms.messages import SHAPES
from onuw_rules.rooms.server import _greeting, listen
from onuw_rules.rooms.settings import MOST_CARDS
from onuw_rules.text import say

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/rooms.md").read_text(encoding="utf-8")
# They know nothing of the rules.
ALSO_ALLOWED = {f"onuw_rules.{name}" for name in ("text", "locales", "json_shapes", "art")}


@pytest.fixture
def serve_released(serve, tmp_path):
    def start(dump):
        with closing(sqlite3.connect(tmp_path / "old.db")) as db:
            db.executescript((ROOT / "tests/released" / dump).read_text(encoding="utf-8"))
        return serve(tmp_path / "old.db", idle=10**10)

    return start


def test_the_database_of_release_1_0_opens_whole(serve_released):
    server = serve_released("rooms-1.0.0.sql")

    zoe = server.phone().do("resume", code="LLLLL", secret="Zoë")
    assert [(seat["name"], seat["bot"]) for seat in zoe["room"]["seats"]] == [
        ("Zoë", False),
        ("Ash", True),
    ]
    settings = zoe["room"]["settings"]
    assert settings["options"]["abstain"]
    assert [settings[key] for key in ("deck", "discussion", "call")] == [
        ["fence", "witch"],
        420,
        15,
    ]

    ana = server.phone().do("resume", code="NNNNN", secret="Ana")
    assert [note["kind"] for note in ana["you"]["notes"]] == ["chose", "saw"]
    assert ana["you"]["prompt"]["pointed"] == ["Bo"]
    assert ana.choose()["you"]["notes"][-1]["kind"] == "swapped"

    eli = server.phone().do("resume", code="DDDDD", secret="Eli")
    assert [claim["player"] for claim in eli["room"]["claims"]] == ["Mara"]
    eli.send("vote", word="Ben")
    reveal = eli.until("reveal")
    assert (reveal["dead"], reveal["winners"]) == (["Dev"], ["Mara", "Ben", "Cleo", "Eli"])


def test_a_database_of_version_2_opens_whole(serve_released):
    server = serve_released("rooms-2.sql")

    zoe = server.phone().do("resume", code="LLLLL", secret="Zoë")
    zoe.do("deck", deck="base").do("ruleset", ruleset="table-party")
    assert zoe["room"]["settings"]["own-deck"] == ["fence", "witch"]
    assert zoe["room"]["settings"]["options"]["abstain"]

    ana = server.phone().do("resume", code="NNNNN", secret="Ana")
    assert ana["you"]["prompt"]["pointed"] == ["Bo"]
    assert ana.choose()["you"]["notes"][-1]["kind"] == "swapped"


def test_a_database_of_version_3_opens_whole(serve_released):
    server = serve_released("rooms-3.sql")

    mara = server.phone().do("resume", code="LLLLL", secret="Mara")
    assert mara["last-game"]["dead"] == ["Dev"]
    assert mara["room"]["settings"]["own-deck"] == ["seer", "witch"]

    ana = server.phone().do("resume", code="NNNNN", secret="Ana")
    assert ana["you"]["prompt"]["pointed"] == ["Bo"]
    server.dawn(ana.choose())
    assert [note["kind"] for note in ana["you"]["notes"]] == ["chose", "swapped", "saw"]
    assert server.phone().do("resume", code="NNNNN", secret="Di").seats() == ["Ana", "Bo", "Cy"]


def test_the_routes_are_as_released(server):
    assert [route.path for route in create_app(server.hall).routes] == ["/", "/static", "/socket"]


def test_the_messages_that_phones_send_are_as_released_and_in_the_manual():
    spelled = [
        f"{type_} {{{', '.join(fields)}}}" if fields else type_ for type_, fields in SHAPES.items()
    ]
    released = (
        "create {name}; join {code, name}; resume {code, secret}; ping; leave; add-bot; "
        "remove {name}; order {names}; ruleset {ruleset}; options {options}; deck {deck}; "
        "times {discussion, call}; deal; ready; tap {prompt, word}; confirm {prompt}; "
        "claim {role}; vote {word}; hurry; again"
    )
    assert set(released.split("; ")) <= set(spelled)
    assert [each for each in spelled if f"`{each}`" not in MANUAL] == []


def test_the_frames_that_phones_hear_keep_their_keys(server):
    phones = server.nightfall(*MARA)
    mara = phones[0]
    mara.attempt("deal")
    server.dawn(mara)
    for phone in phones:
        phone.send("vote", word="Ben" if phone is mara else "Mara")
    mara.until("reveal")
    mara.send("leave")
    mara.until("unseated")
    keys = {}
    for frame in [*map(json.loads, mara.heard), mara["pong"]]:
        keys.setdefault(frame.pop("type"), set()).update(frame)
    assert keys.pop("rules") == {*onuw_rules.Rules.load().to_dict(), "boxes"}
    assert {type_: " ".join(sorted(names)) for type_, names in keys.items()} == {
        "seated": "code link name now qr secret",
        "deck": "families has-announcements roles situations",
        "room": "asking call calls capacity centre claims code deck ends face-up faults host "
        "length musing news night notices players ready remarks seats settings stage tokens "
        "voted waiting word-names words",
        "you": "ballot belief centre dealt face-up notes prompt ready stage tokens wins",
        "reveal": "cast centre chapters dead dealt explanation final met outcome picture players "
        "saw story teams timed-out winners",
        "refused": "kind message",
        "unseated": "kind message",
        "pong": "now",
    }


def get(server, path):
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request("GET", path)
        response = connection.getresponse()
        return response, response.read()


def test_every_file_is_served_under_the_policy_and_nothing_else_is(server):
    files = [file.relative_to(STATIC).as_posix() for file in STATIC.rglob("*.*")]
    files += ["drawings.js", *(f"art/{file.name}" for file in SCENERY.iterdir())]
    served = dict.fromkeys(["/", *(f"/static/{file}" for file in files)], 200)
    for path, status in {**served, "/static/../app.py": 404, "/rooms.db": 404}.items():
        response, _ = get(server, path)
        assert response.status == status
        assert (
            "default-src 'none'; script-src 'self';" in response.headers["Content-Security-Policy"]
        )


def test_every_file_has_its_type_whatever_the_system_says(serve, monkeypatch):
    mimetypes.init()
    types = {file: mimetypes.guess_type(file)[0] for file in STATIC.rglob("*.*")}
    monkeypatch.setattr(mimetypes, "_db", mimetypes.MimeTypes())
    for file in types:
        mimetypes.add_type("text/plain", file.suffix)
    server = serve()
    for file, wanted in types.items():
        response, _ = get(server, f"/static/{file.relative_to(STATIC).as_posix()}")
        # Python before 3.12 has an older name for scripts.
        assert response.headers.get_content_type() == wanted.replace("application/j", "text/j")


@pytest.mark.parametrize(("host", "says"), [("::", "any ADDRESS"), ("0.0.0.0", "any IPv4 ADDRESS")])
def test_the_greeting_says_which_addresses_are_open(host, says):
    if host == "::" and not socket.has_dualstack_ipv6():
        pytest.skip("This computer has no IPv6")
    with listen(host, 0) as listener:
        assert says in say(_greeting(listener))
        socket.create_connection(("127.0.0.1", listener.getsockname()[1])).close()


@pytest.mark.parametrize("line", re.findall(r"^onuw serve.*", MANUAL, re.MULTILINE))
@pytest.mark.no_cover
def test_the_manuals_commands_serve_the_page(command, line):
    # The fixture's own address, port and database come last, and so prevail.
    assert b"<title>One Night" in get(command(*shlex.split(line)[2:]), "/")[1]


def test_the_manual_states_the_real_limits():
    real = limits.Limits()
    assert {kind: int(n) for n, kind in re.findall(r"\| (\d+) \| `([a-z-]+)`", MANUAL)} == {
        "no-free-room": real.rooms,
        "too-many-rooms": real.rooms_per_address,
        "server-full": real.connections,
        "too-many-connections": real.connections_per_address,
        "too-slow": real.unseated,
        "too-many-guesses": real.wrong_codes_per_minute,
        "too-fast": real.messages_per_second,
        "too-long": limits.MESSAGE_BYTES,
        "bad-name": limits.LONGEST_NAME,
        "too-many-waiting": limits.MOST_WAITING,
        "too-many-reclaims": limits.MOST_RECLAIMS,
        "too-many-cards": MOST_CARDS,
    }


def test_rooms_use_only_the_public_api():
    for file in STATIC.parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module == "onuw_rules":
                assert {alias.name for alias in node.names} <= set(onuw_rules.__all__), file
            elif isinstance(node, ast.ImportFrom) and node.module.startswith("onuw_rules."):
                package = ".".join(node.module.split(".")[:2])
                assert package == "onuw_rules.rooms" or package in ALSO_ALLOWED, file
            elif isinstance(node, ast.Attribute) and node.attr.startswith("_"):
                assert ast.unparse(node.value) == "self", file
