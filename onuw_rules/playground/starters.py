"""The texts from which the editor can start."""

from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path
from typing import TypedDict

from onuw_rules.author.starter import as_yaml, lines_to_copy
from onuw_rules.game.rules import default_rules
from onuw_rules.language import sources
from onuw_rules.language.sources import Source
from onuw_rules.manual.boxes import boxes
from onuw_rules.manual.labels import box_name
from onuw_rules.text import message, say


class Starter(TypedDict):
    group: str
    name: str
    text: str
    role: str | None  # The id of the official role that it is a copy of.


def starters(fans: Path) -> list[Starter]:
    """A new role, each role under a folder, and a copy of each official one."""
    return [_new(), *_of_fans(fans), *_official()]


def _new() -> Starter:
    text = files(__package__).joinpath("owl.yaml").read_text("utf-8")
    group, name = (say(message(id_)) for id_ in ("playground.new", "playground.new-role"))
    return {"group": group, "name": name, "text": text, "role": None}


def _of_fans(folder: Path) -> Iterator[Starter]:
    every, _ = sources.from_paths([folder])
    group = say(message("playground.fans"))
    for role in (each for each in every if each.kind == "role"):
        parts = [role, *(each for each in every if each is not role and _speaks_of(role, each))]
        text = "---\n".join(each.text for each in parts)
        yield {"group": group, "name": role.fields["name"], "text": text, "role": None}


def _speaks_of(role: Source, other: Source) -> bool:
    declared = {other.id, *other.fields.get("tokens", ())}
    return any(reference.id in declared for reference in role.references)


def _official() -> Iterator[Starter]:
    rules = default_rules()
    for box, roles in boxes(rules._book).items():
        for role in sorted(roles, key=lambda each: each.name):
            name = say(message("playground.copy-of", role=role.name))
            text = f"name: {as_yaml(name)}\n{lines_to_copy(rules, role)}"
            yield {"group": say(box_name(box)), "name": role.name, "text": text, "role": role.id}
