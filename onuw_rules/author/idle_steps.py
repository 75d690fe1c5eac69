"""All of an owner's steps and goals that do less than they seem to."""

from collections.abc import Iterator
from itertools import pairwise

from onuw_rules.author.idle_nights import night_traps
from onuw_rules.engine.targets import Group
from onuw_rules.language.conditions import Case
from onuw_rules.language.doubts import circling, multiplying
from onuw_rules.language.model import Role, Rulebook, Token
from onuw_rules.language.steps import VoteDeed, walk
from onuw_rules.language.wording.glossary import YOU
from onuw_rules.language.wording.places import Names
from onuw_rules.text import Message, message


def step_traps(book: Rulebook, owner: Role | Token) -> Iterator[Message]:
    names = Names(book, owner, YOU)
    yield from night_traps(book, owner, names)
    for step in walk(owner.vote):
        yield from step.warnings()
        if isinstance(step, VoteDeed) and _is_in_the_centre(step.group, names):
            yield message("author.only-players", line=step.where.line)
    for step in circling(owner.vote):
        yield message("author.undoes-its-cause", line=step.where.line)
    for step in multiplying(owner.vote):
        yield message("author.multiplies", line=step.where.line)
    yield from goal_traps(owner.wins)


def goal_traps(wins: tuple[Case, ...]) -> Iterator[Message]:
    for case, following in pairwise(wins):
        if case.when is None:
            yield message("author.unreached-line", line=following.needs.where.line)
            break


def _is_in_the_centre(group: Group, names: Names) -> bool:
    places = (names.place(term.word) for term in group if not term.relation)
    return any(place.is_card or place.target == "centre-cards" for place in places)
