"""Restarts, expiry, and databases that cannot be used."""

import json
import shutil
import signal
import sqlite3
import sys
from contextlib import closing

import pytest
from room_kit import HOUSE, MARA, PATIENCE

from onuw_rules.cli import main
from onuw_rules.rooms import store


def sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def rows(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("SELECT code, state FROM rooms").fetchall()


@pytest.mark.no_cover
@pytest.mark.slow
def test_killing_the_server_loses_no_accepted_move(command):
    server = command("--ruleset", "box", "--roles", str(HOUSE))
    phones = server.seat(*"ABC")

    def crash():
        before = [phone.catch_up().latest.get("you") for phone in phones]
        server.stop()
        server.start()
        phones[:] = map(server.resume, phones)
        assert [phone["you"] for phone in phones] == before

    phones[0].do("deck", deck=["robber"] * 6).do("times", discussion=300, call=120).do("deal")
    for phone in phones:
        phone.do("ready")
    assert "saw a Robber" in phones[0].choose("C").notes()[-1]
    phones[1].do("tap", prompt=phones[1].catch_up()["you"]["prompt"]["id"], word="A")
    crash()

    phones = server.seat(*"ABC")
    phones[0].do("deck", deck=["villager"] * 6).do("deal")
    for phone in phones:
        phone.do("ready")
    phones[0].do("vote", word="C")
    phones[1].do("vote", word="C")
    crash()
    phones[2].send("vote", word="A")
    assert phones[0].until("reveal")["dead"] == ["C"]


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
@pytest.mark.no_cover
def test_a_server_that_is_told_to_stop_leaves_every_room_in_the_one_file(command, tmp_path, name):
    usual = signal.signal(number := getattr(signal, name), signal.SIG_DFL)  # It may be ignored.
    server = command()
    signal.signal(number, usual)
    code = server.seat("A")[0]["seated"]["code"]
    server.process.send_signal(number)
    assert server.process.wait(PATIENCE) == (130 if name == "SIGINT" else -number)
    assert list(dict(rows(shutil.copy(server.data, tmp_path / "copy.db")))) == [code]


def test_the_store_asks_nothing_that_an_old_sqlite_cannot_answer(tmp_path, monkeypatch):
    said, connect = [], store._connect

    def traced(path):
        db = connect(path)
        db.set_trace_callback(said.append)
        return db

    monkeypatch.setattr(store, "_connect", traced)
    for _ in ("new", "existing"):
        store.Store(tmp_path / "rooms.db").close()
    assert any("sqlite_master" in each for each in said)
    assert [each for each in said if "sqlite_schema" in each or "pragma_" in each] == []


def test_time_that_the_server_was_down_costs_nobody_their_turn(serve, stack_deck):
    stack_deck()
    server = serve()
    mara, *_ = server.nightfall(*MARA)
    server.stop()
    long_ago = "'' || json_set(json_extract(state, '$.round.hosted'), '$.ends', 1)"
    sql(server.data, f"UPDATE rooms SET state = json_set(state, '$.round.hosted', {long_ago})")
    assert serve().resume(mara).choose("Ben").notes() == ["You chose Ben."]


def test_a_game_outlives_its_house_files(serve, stack_deck):
    stack_deck({"A": "fence", "B": "villager", "C": "villager"}, ["villager"] * 3)
    server = serve()
    fence, *_ = server.nightfall(*"ABC", ruleset="box")
    server.stop()
    fence = serve(roles=()).resume(fence)
    assert "fence" in [role["id"] for role in fence["rules"]["roles"]]
    assert "Villager" in fence.choose("centre-1").notes()[-1]


def test_a_move_that_cannot_be_saved_is_not_accepted(server):
    (host,) = server.seat("A")
    server.inside(lambda: server.store._db.execute("PRAGMA query_only = ON").close())
    assert host.attempt("add-bot") == "not-saved"
    server.inside(lambda: server.store._db.execute("PRAGMA query_only = OFF").close())
    assert len(host.do("add-bot")["room"]["seats"]) == 2


def test_an_idle_room_expires(serve):
    server = serve(idle=0.1)
    host = server.phone()
    host.send("create", name="A")
    assert host.until("unseated")["kind"] == "expired"
    assert rows(server.data) == []


def test_at_a_start_idle_rooms_are_dropped_and_damaged_ones_skipped(serve, caplog):
    server = serve()
    idle, damaged, sound = (server.seat("A")[0]["seated"]["code"] for _ in range(3))
    server.stop()
    sql(server.data, f"UPDATE rooms SET touched = 1 WHERE code = '{idle}'")
    sql(server.data, f"UPDATE rooms SET state = '{json.dumps({})}' WHERE code = '{damaged}'")
    server = serve()
    server.phone().do("join", code=sound, name="B")
    assert list(server.hall.rooms) == [sound]
    assert idle not in dict(rows(server.data))
    assert damaged in caplog.text


def refusal(capsys, data, *arguments):
    assert main(["serve", "--port", "0", "--data", str(data), *arguments]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    return line


def test_a_newer_database_is_refused_untouched(server, capsys):
    server.stop()
    sql(server.data, "PRAGMA user_version = 4")
    before = server.data.read_bytes()
    assert "Upgrade onuw-rules" in refusal(capsys, server.data)
    assert server.data.read_bytes() == before


def test_other_files_are_refused_untouched(tmp_path, capsys):
    text, foreign = tmp_path / "notes.txt", tmp_path / "other.db"
    text.write_text("Not a database, but long enough to be taken for one. " * 9)
    sql(foreign, "CREATE TABLE recipes (name)")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert "not a database" in refusal(capsys, text)
    assert "another program" in refusal(capsys, foreign)
    assert "cannot hold the rooms" in refusal(capsys, tmp_path / "missing" / "rooms.db")
    assert "cannot hold the rooms" in refusal(capsys, tmp_path)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_second_server_is_refused_the_port_and_the_database(command, tmp_path, capsys):
    server = command()
    assert "another server is using it" in refusal(capsys, server.data)
    assert "in use" in refusal(capsys, tmp_path / "second.db", "--port", str(server.port))
    assert "Cannot listen" in refusal(capsys, tmp_path / "second.db", "--port", "65536")


@pytest.mark.parametrize("package", ["uvicorn", "websockets"])
def test_a_missing_extra_is_named(monkeypatch, tmp_path, capsys, package):
    monkeypatch.delitem(sys.modules, "onuw_rules.rooms.server")
    monkeypatch.setitem(sys.modules, package, None)
    assert "pip install 'onuw-rules[rooms]'" in refusal(capsys, tmp_path / "rooms.db")
