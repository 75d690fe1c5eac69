import json
import logging
from contextlib import ExitStack

import pytest
from page_kit import SLOW_LINK, SMALL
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

    def stack(deal=MARA, centre=MARA_CENTRE, **fixed):
        def stacked(room):
            if room.names == list(deal):
                return Game.arrange(deal, centre, room.settings.rules, **fixed)
            return shuffle(room)

        monkeypatch.setattr(Room, "shuffle", stacked)

    return stack


@pytest.fixture
def visit(browser):
    """Open a phone. A script error, a breach of the policy or a foreign request fails the test."""
    faults = []

    def open_page(url, script="", slow=False, locale="en-GB"):
        context = browser.new_context(
            viewport=SMALL,
            has_touch=True,
            reduced_motion="reduce",
            ignore_https_errors=True,
            locale=locale,
        )
        page, home = context.new_page(), url.split("#")[0]
        page.add_init_script(script + SLOW_LINK * slow)
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda sent: sent.url.startswith(home) or faults.append(sent.url))
        page.goto(url)
        return page

    yield open_page
    for context in browser.contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page_of(visit):
    """Go on in a browser with a seat that a bare socket took, as release 1.0 stored it."""

    def open_page(phone, **options):
        seated = phone["seated"]
        seat = json.dumps({"code": seated["code"], "secret": seated["secret"]})
        script = f"sessionStorage.once ||= (localStorage['onuw.seat'] = {json.dumps(seat)});"
        page = visit(seated["link"], script, **options)
        page.locator("main:not(.returning)").wait_for()
        return page

    return open_page


@pytest.fixture
def crowd(tmp_path):
    """The file of a ruleset that seats as many as any can."""
    path = tmp_path / "crowd.yaml"
    path.write_text("kind: ruleset\nname: Crowd\nextends: box\nplayers: [3, 30]\n")
    return path
