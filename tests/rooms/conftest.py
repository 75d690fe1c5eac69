import logging
from contextlib import ExitStack

import pytest
from room_kit import HOUSE, MARA, MARA_CENTRE, ProcessServer, ThreadServer

from onuw_rules import Game, Rules
from onuw_rules.rooms.limits import Limits
from onuw_rules.rooms.room import Room


@pytest.fixture
def stopping():
    with ExitStack() as stack:
        yield lambda server: stack.callback(server.stop) and server


@pytest.fixture
def serve(tmp_path, stopping, caplog):
    """Start a server in a thread. A crash inside it fails the test."""

    def start(data=None, roles=HOUSE, **limits):
        limits = Limits(**{"message_burst": 100_000, "musing": 0, "thinking": 60, **limits})
        server = ThreadServer(
            data or tmp_path / "rooms.db", Rules.load("table-party", roles), limits
        )
        logging.getLogger("uvicorn").propagate = True
        return stopping(server)

    yield start
    assert not [record for record in caplog.get_records("call") if record.exc_info]


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def command(tmp_path, stopping):
    return lambda *arguments: stopping(ProcessServer(tmp_path / "rooms.db", *arguments))


@pytest.fixture
def stack_deck(monkeypatch):
    """Decide the deal for a full table. Other tables are shuffled as usual."""
    shuffle = Room.shuffle

    def stack(deal=MARA, centre=MARA_CENTRE):
        def stacked(room):
            if room.names == list(deal):
                return Game.arrange(deal, centre, room.settings.rules)
            return shuffle(room)

        monkeypatch.setattr(Room, "shuffle", stacked)

    return stack
