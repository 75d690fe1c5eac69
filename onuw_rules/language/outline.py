"""Steps and conditions as plain data, for a front-end that has its own words or none."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from onuw_rules.engine.code import Code
from onuw_rules.engine.instruction import walk
from onuw_rules.engine.instructions.choices import Choice
from onuw_rules.engine.instructions.control import Block
from onuw_rules.engine.instructions.pointing import Point
from onuw_rules.engine.targets import Term, as_data
from onuw_rules.language.conditions import Settled, VoteCondition
from onuw_rules.language.model import Role, Rulebook, Waker
from onuw_rules.language.pruning import Pruner
from onuw_rules.language.steps import NightStep, NightSteps, Step, VoteStep, compiled
from onuw_rules.language.vocabulary import NIGHT_STEP, VOTE_CONDITION, VOTE_STEP
from onuw_rules.language.wording.glossary import glossary_of

if TYPE_CHECKING:
    from onuw_rules.types import PromptData, StepData


def night_choice(pruner: Pruner, owner: Waker, asking: NightStep, optional: bool) -> PromptData:
    """What a choice at a step does, without what cannot happen with the deck."""
    instructions = walk(each for routine in owner.routines for each in routine.instructions)
    steps = dict.fromkeys(each.origin for each in instructions if isinstance(each, Choice))
    number = [*steps].index(asking) + 1
    key = _key(owner, str(number))
    left = [_outline(pruner.book, step) for step in _unwrapped(pruner.steps((asking,)))]
    first, *then = left or [_bare(NIGHT_STEP.verb_of(asking))]
    return {"key": key, "optional": optional, **first, "then": then}


def vote_choice(anyone: bool, optional: bool) -> PromptData:
    vote = _bare("vote")
    vote["targets"] = ["any-player" if anyone else "other-player"]
    return {"key": "vote", "optional": optional, **vote, "then": []}


def recollection(key: str, about: Sequence[str], optional: bool) -> PromptData:
    recall = _bare("recall")
    recall["about"] = list(about)
    return {"key": key, "optional": optional, **recall, "then": []}


def choice_after_the_count(book: Rulebook, owner: Waker, asking: VoteStep) -> PromptData:
    pick, effects = _bare(VOTE_STEP.verb_of(asking)), asking.effects()
    pick["about"] = _about(book, asking)
    words = (term.word for term in effects.terms if not term.relation)
    pick["targets"] = [word for word in words if word not in pick["about"]]
    return {"key": _key(owner, effects.binds[0]), "optional": False, **pick, "then": []}


def as_written(condition: VoteCondition) -> dict[str, object]:
    """A simple condition, with the keys that a file would give it."""
    if isinstance(condition, Settled):
        return {"always": None} if condition.answer else {"not": {"always": None}}
    verb, given = VOTE_CONDITION.verb_of(condition), condition.given()
    values = {
        name: given.get(key.fills(name)) for name, key in VOTE_CONDITION.forms[verb].keys.items()
    }
    return {name: _plain(value) for name, value in values.items() if value or name == verb}


def _plain(value: object) -> object:
    if not isinstance(value, tuple):
        return value
    return as_data(value) if any(isinstance(each, Term) for each in value) else list(value)


def _key(owner: Waker, step: str) -> str:
    """A role and a token may share an id."""
    return f"{owner.id}.{step}" if isinstance(owner, Role) else f"{owner.kind}.{owner.id}.{step}"


def _bare(verb: str) -> StepData:
    return {"verb": verb, "what": None, "targets": [], "about": [], "label": None, "steps": []}


def _unwrapped(steps: NightSteps) -> NightSteps:
    while steps and steps[0].offered():
        steps = steps[0].offered() + steps[1:]
    return steps


def _outline(book: Rulebook, step: NightStep) -> StepData:
    if _only_groups(step) and len(step.inner()) == 1:
        return {**_outline(book, step.inner()[0]), "label": step.label or None}
    data = _bare(NIGHT_STEP.verb_of(step))
    data["about"], data["label"] = _about(book, step), step.label or None
    data["steps"] = [_outline(book, each) for each in step.inner()]
    if point := _pointing(step):
        data["what"], data["targets"] = _handled(book, point), list(point.targets)
    return data


def _only_groups(step: NightStep) -> bool:
    instruction = step.instruction
    return type(instruction) is Block and instruction.instructions == compiled(step.inner())


def _pointing(step: NightStep) -> Point | None:
    points = (each for each in walk([step.instruction]) if isinstance(each, Point))
    return next((point for point in points if point.origin is step), None)


def _handled(book: Rulebook, point: Point) -> str | None:
    """A card, or a family of tokens."""
    there = point.there
    given = [book.tokens[token].family for token in there.gives]
    drawn = [book.family_of_pile(pile).id for pile in there.draws]
    return next(iter((*there.handles, *given, *drawn)), None)


def _about(book: Rulebook, step: Step) -> list[str]:
    """The roles, tags, teams and tokens that the step itself names."""
    glossary = glossary_of(book)
    known = (glossary.kinds, glossary.teams, glossary.tokens)
    named = (word for word in _words(step.given()) if any(word in ids for ids in known))
    return list(dict.fromkeys(named))


def _words(value: object) -> Iterator[str]:
    """Every string in a value, however deep, but for those of other steps."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Code) and not isinstance(value, Step):
        yield from _words(value.given())
    elif isinstance(value, Mapping | tuple):
        for each in value.values() if isinstance(value, Mapping) else value:
            yield from _words(each)
