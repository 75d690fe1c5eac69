"""Servers on 127.0.0.1, and phones that speak to them over real sockets."""

import asyncio
import json
import re
import secrets
import subprocess
import sys
import threading
import time
from contextlib import closing
from pathlib import Path

from websockets.sync.client import connect

from onuw_rules.rooms import moves
from onuw_rules.rooms.hall import Hall
from onuw_rules.rooms.server import listen, server_for
from onuw_rules.rooms.store import Store

HOUSE = Path(__file__).parent / "house"
PATIENCE = 30
MARA = {
    "Mara": "robber",
    "Ben": "werewolf",
    "Cleo": "troublemaker",
    "Dev": "villager",
    "Eli": "seer",
}
MARA_CENTRE = ["werewolf", "villager", "villager"]
MARA_NIGHT = {
    "Ben": ["centre-2"],
    "Eli": ["centre-1", "centre-3"],
    "Mara": ["Ben"],
    "Cleo": ["Mara", "Dev"],
}
MARA_VOTES = {"Mara": "Dev", "Ben": "Dev", "Cleo": "Dev", "Dev": "Mara", "Eli": "Ben"}


class Phone:
    """`heard` is every frame so far, as it came. `phone["room"]` is the latest of a type."""

    def __init__(self, port, address=None, **options):
        headers = {"X-Forwarded-For": address} if address else {}
        options = {"origin": f"http://127.0.0.1:{port}", "additional_headers": headers, **options}
        url = f"ws://127.0.0.1:{port}/socket"
        self.socket = connect(url, proxy=None, max_queue=None, **options).__enter__()
        self.heard, self.latest = [], {}

    def __getitem__(self, type_):
        return self.latest[type_]

    @property
    def name(self):
        return self["seated"]["name"]

    def send(self, type_, **fields):
        self.socket.send(json.dumps({"type": type_, **fields}))

    def hear(self):
        text = self.socket.recv(PATIENCE)
        frame = json.loads(text)
        if frame["type"] != "pong":
            self.heard.append(text)
        self.latest[frame["type"]] = frame
        return frame

    def until(self, type_, **fields):
        while not (frame := self.hear()).items() >= {"type": type_, **fields}.items():
            pass
        return frame

    def catch_up(self):
        """Hear all that was sent before now."""
        self.send("ping")
        self.until("pong")
        return self

    def attempt(self, type_, **fields):
        """The kind of the refusal, or None."""
        self.latest.pop("refused", None)
        self.send(type_, **fields)
        return self.catch_up().latest.get("refused", {}).get("kind")

    def do(self, type_, **fields):
        assert self.attempt(type_, **fields) is None, self["refused"]
        return self

    def fall_silent(self):
        """Stay connected, but answer no ping, as a phone does that has lost its signal."""
        self.socket.protocol.send_frame = lambda frame: None
        self.socket.close_timeout = 0

    def choose(self, *words):
        prompt = self.catch_up()["you"]["prompt"]["id"]
        for word in words:
            self.do("tap", prompt=prompt, word=word)
        return self.do("confirm", prompt=prompt)

    def answer_anyhow(self):
        """Answer whatever is asked, and pass only if nothing else will do."""
        while "dream" not in (prompt := self.catch_up()["you"]["prompt"])["id"]:
            fresh = [word for word in prompt["offered"] if word not in prompt["pointed"]]
            if prompt["whole"]:
                self.do("confirm", prompt=prompt["id"])
            else:
                self.do("tap", prompt=prompt["id"], word=min(fresh, key=lambda w: w == "pass"))

    def notes(self):
        return [note["text"] for note in self.catch_up()["you"]["notes"]]

    def seats(self):
        return [seat["name"] for seat in self.catch_up()["room"]["seats"]]

    def stage(self):
        return self.catch_up()["room"]["stage"]


class Server:
    def __init__(self, data):
        self.data, self.phones = data, []

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    def phone(self, **options):
        self.phones.append(Phone(self.port, **options))
        return self.phones[-1]

    def seat(self, *names):
        host = self.phone().do("create", name=names[0])
        code = host["seated"]["code"]
        return [host, *(self.phone().do("join", code=code, name=name) for name in names[1:])]

    def enter(self, host, name, secret=None, type_="enter"):
        """A phone that has knocked, with whatever answer."""
        phone, code = self.phone(), host["seated"]["code"]
        phone.attempt(type_, code=code, name=name, secret=secret or secrets.token_hex())
        return phone

    def resume(self, phone):
        seat = phone["seated"]
        return self.phone().do("resume", code=seat["code"], secret=seat["secret"])

    def nightfall(self, *names, ruleset=None):
        """Phones in a night whose calls are too long to end by themselves."""
        phones = self.seat(*names)
        if ruleset:
            phones[0].do("ruleset", ruleset=ruleset)
        phones[0].do("times", discussion=300, call=120).do("deal")
        for phone in phones:
            phone.do("ready")
        return [phone.catch_up() for phone in phones]

    def hang_up(self):
        while self.phones:
            self.phones.pop().socket.close()


class ThreadServer(Server):
    """In this process, so that a test can set the limits, stack the deck and run out a clock."""

    def __init__(self, data, rules, limits):
        super().__init__(data)
        listener, ready = listen("127.0.0.1", 0), threading.Event()
        self.port = listener.getsockname()[1]

        async def serve():
            with listener, closing(Store(data)) as self.store:
                self.loop, self.hall = asyncio.get_running_loop(), Hall(self.store, rules, limits)
                self.uvicorn = server_for(self.hall)
                ready.set()
                await self.uvicorn.serve([listener])

        self.thread = threading.Thread(target=lambda: asyncio.run(serve()), daemon=True)
        self.thread.start()
        assert ready.wait(PATIENCE)

    def inside(self, function):
        async def call():
            return function()

        return asyncio.run_coroutine_threadsafe(call(), self.loop).result(PATIENCE)

    def time_out(self):
        for live in list(self.hall.rooms.values()):
            self.inside(lambda live=live: live.become(moves.timed_out(live.room, time.time())))

    def until_called(self, phone, role):
        while role not in phone.catch_up()["room"]["call"]["roles"]:
            self.time_out()

    def until_over(self, phone):
        """Nobody answers anything more."""
        while (stage := phone.stage()) != "over":
            if stage != "tally":
                self.time_out()

    def dawn(self, phone):
        while phone.stage() == "night":
            self.time_out()

    def stop(self):
        self.hang_up()
        self.uvicorn.should_exit = True
        self.thread.join(PATIENCE)


class ProcessServer(Server):
    """The real command."""

    def __init__(self, data, *arguments):
        super().__init__(data)
        self.port, self.arguments = 0, arguments
        self.start()

    def start(self):
        command = [sys.executable, "-m", "onuw_rules", "serve", *self.arguments]
        command += ["--host", "127.0.0.1", "--port", str(self.port), "--data", str(self.data)]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.port = int(re.search(r"http://127.0.0.1:(\d+)/", self.process.stdout.readline())[1])

    def stop(self):
        self.process.kill()
        self.process.communicate()
        self.hang_up()
