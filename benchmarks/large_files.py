"""How long commands take on files that are as large, or as awkward, as the limits allow.

usage: python benchmarks/large_files.py [NAME...]

Each shape is run at a quarter of its size and at its whole size. Work that is linear takes at
most four times as long at the second.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

PATIENCE = 60
ROLE = "name: Odd\nteam: village\nwake: 5\n"
CENTRE = "centre: [seer, seer, seer]\n"
DEAL = "deal: {A: odd, B: werewolf, C: vampire, D: villager}\n" + CENTRE
GAME = DEAL + "night: {C: D}\nvotes: {A: B, B: C, C: B, D: C}\n"
PLAIN = GAME.replace("odd", "villager")


def each(count, template):
    """So many of the template, numbered where it has a #, between commas."""
    return ", ".join(template.replace("#", str(number)) for number in range(count))


def nested(count, verb, template, width=20):
    """So many steps in a tree of blocks, since one list holds only a few."""
    steps = [template.replace("#", str(number)) for number in range(count)]
    while len(steps) > 1:
        starts = range(0, len(steps), width)
        steps = [f"{{{verb}: [{', '.join(steps[at : at + width])}]}}" for at in starts]
    return steps[0]


def role(lines):
    return {"roles/odd.yaml": ROLE + lines, "game.yaml": GAME}


def at_night(count, verb, template):
    return role("night: " + nested(count, verb, template))


def at_the_vote(count, template):
    return role("vote: " + nested(count, "if: {somebody: self}, then", template))


def tags(count):
    tagged = {f"roles/r{n}.yaml": f"{ROLE}tags: [{each(1000, f'r{n}t#')}]" for n in range(count)}
    return role("") | tagged


def tokens(count, template):
    family = f"kind: tokens\nname: Chip\ntokens: {{{each(count, template)}}}\n"
    pile = f"piles: {{chips: [{each(min(count, 1000), 't#')}]}}"
    return role("night: {may: {give: {top-of: chips}, to: self}}") | {
        "roles/chip.yaml": family + pile
    }


def many(count, text):
    return role("") | {f"roles/f{n}.yaml": text.replace("#", str(n)) for n in range(count)}


def named(name):
    return {"game.yaml": PLAIN.replace("A:", f"? {name} :")}


def game(text):
    return {"game.yaml": text}


def branches(count):
    return role("night: {may: " + nested(count, "one-of", "{label: w#, view: self}") + "}")


def looks(count):
    claims = "claims: {A: {saw: [" + each(count, "[B, seer]") + "]}}"
    return {"claims.yaml": f"players: [A, B, C]\n{claims}"}


def pile(count):
    return game(PLAIN + "piles: {artifacts: [" + each(count, "mask-of-muting") + "]}")


def piles(count):
    family = "kind: tokens\nname: Chip\ntokens: {t: {name: T}}\n"
    return role("") | {"roles/chip.yaml": family + "piles: {" + each(count, "p#: [t]") + "}"}


def options(count):
    ruleset = "kind: ruleset\nextends: box\noptions: {" + each(count, "o#: on") + "}"
    return role("") | {"roles/ours.yaml": ruleset}


def brought(count):
    return role("brings: {" + ", ".join(f"centre-{n + 4}: seer" for n in range(count)) + "}")


def rulings(count):
    return role("rulings: [" + each(count, "{text: So., to-change: 'name: N#'}") + "]")


LOOK_AND_SWAP = "{view: centre-1, as: n#}, {swap: [self, left-neighbour]}"
WIDE_LOOK = "{view: [self, left-neighbour, right-neighbour, centre-1, centre-2, centre-3]}"

# By name: the whole size, and the files of a size.
SHAPES = {
    "merged mappings": (10_000, lambda n: game(f"<<: [{each(n, '{k#: v}')}]")),
    "unknown keys": (80_000, lambda n: game("{" + each(n, "k#: v") + "}")),
    "repeated keys": (80_000, lambda n: game("{" + each(n, "deal: v") + "}")),
    "a name of many words": (200_000, lambda n: named("a " * n)),
    "a name of many accents": (100_000, lambda n: named("a" + "\u0301\u0316" * n)),
    "quotes left open": (200_000, lambda n: game(PLAIN + "#" + ",\u201c" * n)),
    "a long centre": (75_000, lambda n: game(PLAIN.replace("seer, ", "seer, " * n))),
    "a long pile": (50_000, pile),
    "claimed looks": (50_000, looks),
    "branches": (10_000, branches),
    "branches alike": (10_000, lambda n: at_night(n, "one-of", "{view: self, label: w}")),
    "too many names": (30_000, lambda n: at_night(n, "do", "{view: self, as: n#}")),
    "named groups": (1900, lambda n: at_night(n, "do", "{meet: wolf, as: n#}")),
    "optional names": (1300, lambda n: at_night(n, "do", "{may: {view: self, as: n#}}")),
    "swaps after looks": (1300, lambda n: at_night(n, "do", LOOK_AND_SWAP)),
    "optional steps": (20_000, lambda n: at_night(n, "do", "{may: {view: self}}")),
    "wide steps": (10_000, lambda n: at_night(n, "do", WIDE_LOOK)),
    "unknown steps": (50_000, lambda n: at_night(n, "do", "{v#: self}")),
    "unknown targets": (20_000, lambda n: at_night(n, "do", "{view: u#}")),
    "unknown roles": (40_000, lambda n: at_night(n, "do", "{meet: u#}")),
    "unknown groups": (40_000, lambda n: at_the_vote(n, "{kill: u#}")),
    "heavy votes": (40_000, lambda n: at_the_vote(n, "{vote-counts: 30}")),
    "protections": (40_000, lambda n: at_the_vote(n, "{protect: players}")),
    "tags": (40, tags),
    "tokens": (20_000, lambda n: tokens(n, "t#: {name: T}")),
    "tokens that wake": (1000, lambda n: tokens(n, "t#: {name: T, wake: 6, night: {view: self}}")),
    "piles": (20_000, piles),
    "options": (40_000, options),
    "cards brought": (96, brought),
    "rulings": (1000, rulings),
    "role files": (2000, lambda n: many(n, ROLE + "night: {view: self}")),
    "faulty files": (2000, lambda n: many(n, "night: {view: self}")),
    "situations": (2000, lambda n: many(n, "kind: situation\nname: S\nwhen: {somebody: wolf}")),
}


def commands(files):
    if "claims.yaml" in files:
        return ["deduce claims.yaml"]
    if "roles/odd.yaml" not in files:
        return ["resolve game.yaml"]
    checked = "check roles/odd.yaml --roles roles"
    return ["resolve game.yaml --roles roles", "script odd --roles roles", checked]


def timed(command, files):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "roles").mkdir()
        for name, text in files.items():
            Path(folder, name).write_text(text, "utf-8")
        words, start = [sys.executable, "-m", "onuw_rules", *command.split()], time.perf_counter()
        try:
            run = subprocess.run(words, cwd=folder, capture_output=True, timeout=PATIENCE)
        except subprocess.TimeoutExpired:
            return f"over {PATIENCE} s"
    ending = {0: "", 2: ", refused"}.get(run.returncode, ", CRASHED")
    return f"{time.perf_counter() - start:.1f} s{ending}"


if __name__ == "__main__":
    for name in sys.argv[1:] or SHAPES:
        size, write = SHAPES[name]
        quarter, whole = write(size // 4), write(size)
        kilobytes = sum(len(text.encode()) for text in whole.values()) // 1000
        for command in commands(whole):
            times = f"{timed(command, quarter)}; {timed(command, whole)}"
            print(f"{name}, {size:,} ({kilobytes} kB), {command.split()[0]}: {times}", flush=True)
