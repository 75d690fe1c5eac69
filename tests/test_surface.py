"""The public surface, pinned. A line may be added to surface.txt, but never changed or removed."""

import ast
import inspect
import json
import re
from difflib import unified_diff
from pathlib import Path
from typing import get_args

from authoring import onuw
from tabletop import BOX, ROOT, play

import onuw_rules
from onuw_rules import Game, Rules, deduce, script, simulate, types
from onuw_rules.adapters.pipe import Dispatcher
from onuw_rules.cli import COMMANDS, build_parser
from onuw_rules.engine.targets import COPIED
from onuw_rules.files import games, givens, questions
from onuw_rules.game import claims
from onuw_rules.language.grammar import AT_THE_VOTE, TARGETS
from onuw_rules.manual.schema import schema
from onuw_rules.rooms.messages import SHAPES

PINNED = Path(__file__).parent / "released" / "surface.txt"
CONSTRUCTED = {"Claim", "RandomBot", "TalkingBot"}
# A kind of error that is spelled out where it is raised, as the first argument or the second.
RAISED = re.compile(
    r"(?:RulesError|IllegalChoice|Reason|Objection|(?<!de)[Ff]ault|refusal)"
    r'\(\s*(?:[\w.]+,\s*)?"([a-z-]+)"'
)


def arguments(function):
    signature = inspect.signature(function)
    bare = [
        p.replace(annotation=p.empty) for p in signature.parameters.values() if p.name != "self"
    ]
    return str(inspect.Signature(bare)).replace("onuw_rules.analysis.bots.", "")


def python():
    for name in onuw_rules.__all__:
        value = getattr(onuw_rules, name)
        yield name + (arguments(value) if name in CONSTRUCTED or inspect.isfunction(value) else "")
        if inspect.isclass(value):
            sample = value("kind", "message") if issubclass(value, Exception) else value
            for member in set(dir(sample)) - set(dir(ValueError)):
                if not member.startswith("_"):
                    found = getattr(value, member, None)
                    yield f"{name}.{member}{arguments(found) if inspect.isfunction(found) else ''}"
    # Read, not imported, since their extras may be missing.
    for module, name in (("pipe", "serve"), ("pettingzoo", "env"), ("openspiel", "load_game")):
        tree = ast.parse((ROOT / "onuw_rules" / "adapters" / f"{module}.py").read_text("utf-8"))
        function = next(node for node in tree.body if getattr(node, "name", "") == name)
        for argument in (*function.args.args, *function.args.kwonlyargs):
            argument.annotation = None
        yield f"adapters.{module}.{name}({ast.unparse(function.args)})"
    yield f"adapters.pipe.Dispatcher{arguments(Dispatcher)}"
    yield f"adapters.pipe.Dispatcher.answer{arguments(Dispatcher.answer)}"
    yield from (f"types.{name}" for name in types.__all__)


def pipe():
    document = Dispatcher(BOX)._discover()
    for method in document["methods"]:
        yield f"pipe {method['name']}"
        for each in method["params"]:
            yield f"pipe {method['name']} {each['name']}{'' if each['required'] else '?'}"
    for name, shape in document["components"]["schemas"].items():
        yield from (f"pipe {name}.{key}" for key in shape.get("properties", ()))


def flags():
    for name, command in build_parser(COMMANDS)._subparsers._group_actions[0].choices.items():
        for action in command._actions[1:]:
            yield f"onuw {name} {' '.join(action.option_strings) or action.metavar}"


def language(node, within):
    for key, value in node.items() if isinstance(node, dict) else enumerate(node):
        if key == "properties":
            for word, inner in value.items():
                yield f"yaml {within}.{word}"
                yield from language(inner, f"{within}.{word}") if word != "change" else ()
        elif key == "enum":
            yield from (f"yaml {within}: {word}" for word in value if isinstance(word, str))
        elif isinstance(value, dict | list):
            yield from language(value, within)


def ids():
    book = BOX._book
    for kind in ("roles", "teams", "families", "tokens", "situations", "options"):
        yield from (f"{kind} {id_}" for id_ in getattr(book, kind))
    yield from (f"rulesets {id_}" for id_ in BOX.rulesets)
    yield from (f"decks {name}" for name in BOX.deck_names)
    words = (*TARGETS, *AT_THE_VOTE, COPIED)
    yield from (f"yaml target {word}" for word in words)


def kinds():
    notes = [get_args(note)[0] for note in get_args(types.Note)]
    literals = {
        "event": [types.EventKind],
        "prompt": [types.PromptKind],
        "death": [types.DeathKind],
        "phase": [types.Phase],
        "stage": [types.Stage],
        "note": notes,
    }
    for name, unions in literals.items():
        yield from (f"kind {name} {kind}" for union in unions for kind in get_args(union))
    for file in (ROOT / "onuw_rules").rglob("*.py"):
        yield from (f"kind error {kind}" for kind in RAISED.findall(file.read_text("utf-8")))
    yield from (f"kind line {line.id.partition('/')[0]}" for line in script([*BOX.roles], seed=1))


def file_keys():
    yield from (f"game file {key}" for key in games._FILE.keys)
    yield from (f"claims file {key}" for key in questions._FILE.keys)
    yield from (f"claims file suppose.{key}" for key in (*givens.HowMany, *givens.Trait))


def room_messages():
    return (f"room {type_}({', '.join(fields)})" for type_, fields in SHAPES.items())


def json_keys():
    over = play("revealer cupid seer", votes="BAA", A="C")
    hound = Rules.load(roles=ROOT / "docs" / "house" / "bloodhound.yaml")
    told = play("bloodhound thing seer", rules=hound, B="A")
    night = Game.arrange({"A": "seer", "B": "mason", "C": "mason"}, ["mason"] * 3)
    lobby, outcome = BOX.to_dict(), over.outcome.to_dict()
    balance = json.loads(onuw("balance", "tanner", "--games", 9, "--workers", 1, "--json").out)
    samples = {
        "balance": balance,
        "balance.teams": balance["teams"]["village"],
        "report": over.report() | told.report(),
        "learnt": told.report()["learnt"]["A"][0],
        "tap": told.report()["tapped"]["A"][0],
        "view": over.view("A").to_dict(),
        "event": over.events[0].to_dict(),
        "outcome": outcome,
        "death": outcome["deaths"]["A"],
        "prompt": night.prompts[0].to_dict(),
        "call": night.calls[0].to_dict(),
        "error": BOX.check_deck([], 3)[0].to_dict(),
        "rules": lobby,
        "role": lobby["roles"][0],
        "token": lobby["tokens"][0],
        "claim": claims.KEYS,
        "deduction": deduce(night.players).to_dict(),
        "simulation": simulate(3, 1).to_dict(),
    }
    return (f"json {name}.{key}" for name, sample in samples.items() for key in sample)


def surface():
    definitions = schema(BOX._book)["definitions"].items()
    words = (word for name, node in definitions for word in language(node, name))
    for_programs = (*python(), *flags(), *pipe(), *room_messages(), *kinds(), *json_keys())
    return sorted({*for_programs, *words, *ids(), *file_keys()})


def test_the_surface_is_as_pinned():
    pinned = PINNED.read_text(encoding="utf-8").splitlines()
    changes = "\n".join(unified_diff(pinned, surface(), PINNED.name, "now", n=1, lineterm=""))
    assert not changes, changes
