"""Fill one `onuw serve` with rooms of ten, play a game in each, and time every move.

A move is timed from its sending until the last phone that should hear of it has: all ten for a
deal, a ready, a vote and the reveal, and the mover alone for the night's secret taps. The phones
all live in this one process, so its own delays are in the figures too.
"""

import argparse
import asyncio
import gc
import json
import os
import random
import re
import resource
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from itertools import pairwise
from statistics import quantiles

from websockets.asyncio.client import connect

PLAYERS = [f"Player {seat}" for seat in range(10)]
GAP = 0.5  # The mean seconds between one move in a room and the next.
NIGHT = 25
TIME_LIMIT = 300


class Table:
    """Ten phones in one room. `latest[name]` holds a phone's last frame of each type."""

    def __init__(self, port, seed, times):
        self.port, self.random, self.times = port, random.Random(seed), times
        self.sockets, self.readers = {}, []
        self.latest = {name: defaultdict(dict) for name in PLAYERS}
        self.stirred = asyncio.Event()

    async def read(self, name):
        async for text in self.sockets[name]:
            frame = json.loads(text)
            self.latest[name][frame["type"]] = frame
            self.stirred.set()

    async def until(self, holds, names=PLAYERS):
        while not all(holds(self.latest[name]) for name in names):
            for phone in self.latest.values():
                if refusal := phone["refused"] or phone["unseated"]:
                    raise RuntimeError(refusal)
            self.stirred.clear()
            await self.stirred.wait()

    async def send(self, name, type_, /, **fields):
        await self.sockets[name].send(json.dumps({"type": type_, **fields}).ljust(512))

    async def fill(self):
        host = f"127.0.0.1:{self.port}"
        for name in PLAYERS:
            url = f"ws://{host}/socket"
            self.sockets[name] = await connect(url, origin=f"http://{host}", proxy=None)
            self.readers.append(asyncio.create_task(self.read(name)))
            if code := self.latest[PLAYERS[0]]["seated"].get("code"):
                await self.send(name, "join", code=code, name=name)
            else:
                await self.send(name, "create", name=name)
            await self.until(lambda phone: phone["room"], [name])
        await self.send(PLAYERS[0], "times", discussion=300, call=NIGHT)

    async def move(self, name, type_, has_arrived, at=PLAYERS, label=None, **fields):
        await asyncio.sleep(self.random.uniform(0, 2 * GAP))
        self.latest[name]["you"] = {}
        start = time.perf_counter()
        await self.send(name, type_, **fields)
        await self.until(has_arrived, at)
        self.times[label or type_].append(1000 * (time.perf_counter() - start))

    async def play(self):
        await asyncio.sleep(self.random.uniform(0, 10))
        await self.move(PLAYERS[0], "deal", lambda phone: phone["you"].get("stage") == "dusk")
        for number, name in enumerate(PLAYERS[:-1], 1):
            await self.move(name, "ready", lambda phone, n=number: phone["room"]["ready"] == n)
        await self.move(PLAYERS[-1], "ready", lambda phone: "prompt" in phone["you"])
        for name in PLAYERS:
            await self.act(name)
        await self.until(lambda phone: "ballot" in phone["you"])
        for name, target in pairwise(PLAYERS):
            await self.move(name, "vote", lambda p, n=name: n in p["room"]["voted"], word=target)
        await self.move(PLAYERS[-1], "vote", lambda p: p["reveal"], label="reveal", word=PLAYERS[1])

    async def act(self, name):
        while not (prompt := self.latest[name]["you"]["prompt"])["whole"]:
            word = next(word for word in prompt["offered"] if word not in prompt["pointed"])
            await self.move(name, "tap", lambda p: p["you"], [name], prompt=prompt["id"], word=word)
        await self.move(name, "confirm", lambda p: p["you"], [name], prompt=prompt["id"])


async def measure(port, rooms):
    times = defaultdict(list)
    tables = [Table(port, seed, times) for seed in range(rooms)]
    async with asyncio.timeout(TIME_LIMIT):
        for table in tables:
            await table.fill()
        gc.disable()  # Real phones do not all pause together.
        await asyncio.gather(*(table.play() for table in tables))
        await asyncio.gather(*(each.close() for table in tables for each in table.sockets.values()))
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=200)
    rooms = parser.parse_args().rooms
    files, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(files, rooms * len(PLAYERS) + 100), most))
    with tempfile.TemporaryDirectory() as folder:
        serve = ["-m", "onuw_rules", "serve", "--port", "0", "--data", f"{folder}/rooms.db"]
        with subprocess.Popen(
            [sys.executable, *serve], stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                port = int(re.search(r":(\d+)/", server.stdout.readline())[1])
                times = asyncio.run(measure(port, rooms))
            finally:
                server.terminate()
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    megabytes = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    times["all"] = [each for some in times.values() for each in some]
    print(f"{rooms} rooms of {len(PLAYERS)}; load average {os.getloadavg()[0]:.1f}")
    print(f"{'ms':8}{'moves':>7}{'median':>8}{'95%':>8}{'worst':>8}")
    for kind, some in times.items():
        cuts = quantiles(some, n=20, method="inclusive") if len(some) > 1 else some * 19
        print(f"{kind:8}{len(some):7}{cuts[9]:8.1f}{cuts[18]:8.1f}{max(some):8.1f}")
    print(f"Server: {megabytes:.0f} MB at its peak, {used.ru_utime + used.ru_stime:.1f} s of CPU")


if __name__ == "__main__":
    main()
