"""The text in the editor. It is saved as a file, and so read just as `onuw check` reads one."""

from contextlib import chdir, suppress
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, TypedDict

from onuw_rules.art import emblems
from onuw_rules.author.checker import GAMES, Report, loaded
from onuw_rules.errors import RulesError, raise_all
from onuw_rules.game.rules import DEFAULT_RULESET, Rules, default_rules
from onuw_rules.language import sources
from onuw_rules.language.model import Role
from onuw_rules.language.sources import Source
from onuw_rules.language.wording.rules import goal_of, rule_of
from onuw_rules.manual.boxes import at_home
from onuw_rules.manual.examples import deck_around
from onuw_rules.manual.labels import team_of, wakes
from onuw_rules.manual.lines import script
from onuw_rules.text import message, say
from onuw_rules.types import ScriptLineDict

MOST_LETTERS = 50_000
_PACK = "house-roles"  # The name of a file that has no one role to be named after.


class Draft(NamedTuple):
    """Sound text: the name of its file, what it declares, and the rules that it makes."""

    file: str
    declared: list[Source]
    rules: Rules


class Remark(TypedDict):
    line: int
    message: str


class Card(TypedDict):
    emblem: str
    rule: str
    foot: str
    goal: str
    narration: list[ScriptLineDict]


class Entry(TypedDict):
    """One declaration. Only a role has a card."""

    id: str
    name: str
    told: list[str]
    card: Card | None


class Review(TypedDict):
    file: str
    entries: list[Entry]
    warnings: list[Remark]


@lru_cache(maxsize=4)
def draft(text: str) -> Draft:
    """If the text declares a ruleset, that is the one in use."""
    if len(text) > MOST_LETTERS:
        problem = message("playground.too-long", letters=len(text), most=MOST_LETTERS)
        raise RulesError("too-large", problem)
    with TemporaryDirectory() as folder, chdir(folder):  # So that no fault names the folder.
        path = Path(f"{_stem(text)}.yaml")
        path.write_text(text, "utf-8", errors="replace")
        declared = sources.from_file(path)
        ruleset = next((each.id for each in declared if each.kind == "ruleset"), DEFAULT_RULESET)
        return Draft(path.name, declared, loaded([path], ruleset, {}))


def _stem(text: str) -> str:
    with suppress(RulesError):  # It has several declarations, or a fault that is told later.
        return sources.stem_for(text) or _PACK
    return _PACK


def rules_of(text: str) -> Rules:
    return draft(text).rules if text else default_rules()


def line_of(fault: RulesError) -> int | None:
    """A fault of the editor's text may come to light in an official file."""
    if not fault.where or Path(fault.where.file).is_relative_to(sources.official_folder()):
        return None
    return fault.where.line


def review(draft: Draft, with_games: bool = False) -> Review:
    games = max(1, GAMES // len(draft.declared)) if with_games else 0
    reports = [Report(draft.rules, source, games) for source in draft.declared]
    raise_all(breach for report in reports for breach in report.breaches)
    return {
        "file": draft.file,
        "entries": [*map(_entry, reports)],
        "warnings": [
            {"line": report.source.node.where.line, "message": say(warning)}
            for report in reports
            for warning in dict.fromkeys(report.warnings)
        ],
    }


def _entry(report: Report) -> Entry:
    source, roles = report.source, report.book.roles
    return {
        "id": source.id,
        "name": source.fields.get("name", source.id),
        "told": [*map(say, report.told)],
        "card": _card(report.rules, roles[source.id]) if source.kind == "role" else None,
    }


def _card(rules: Rules, role: Role) -> Card:
    book = rules._book
    foot = message("pages.cutouts.foot", team=team_of(book, role), wake=wakes(book, role))
    return {
        "emblem": emblems.tile(emblems.of_role(role.id), emblems.hue(role.team)),
        "rule": say(rule_of(book, role)),
        "foot": say(foot),
        "goal": say(goal_of(book, role, at_home(book, role))),
        "narration": _narration(rules, role),
    }


def _narration(rules: Rules, role: Role) -> list[ScriptLineDict]:
    """The lines that the role adds to the script of a usual deck, and the rest of their calls."""
    deck = deck_around(rules, role)
    others = [card for card in deck if card != role.id]
    usual = {line.text for line in script(others, rules, seed=0)} if others else set()
    lines = [line for line in script(deck, rules, seed=0) if line.id != "drawn-from"]
    calls = {line.call for line in lines if line.text not in usual}
    own = (line for line in lines if line.call in calls and line.id != "nightfall")
    return [line.to_dict() for line in own if line.call is not None or line.text not in usual]
