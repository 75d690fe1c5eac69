"""The syntax tree of steps and conditions: plain data, compared by identity."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from attrs import frozen

from onuw_rules.errors import Where

CARD = "card"  # What a step acts on, unless it names a family of tokens.
COPIED = "copied"  # The name that `copy` gives to the place that it looked at.

PICKED = {
    "other-player": "Another player, whom you pick.",
    "any-player": "A player whom you pick, yourself allowed.",
    "neighbour": "The player on your left or on your right, as you pick.",
    "centre": "A centre card that you pick.",
}
FIXED = {
    "self": "You.",
    "left-neighbour": "The player on your left: the next in seat order.",
    "right-neighbour": "The player on your right.",
}
CROWDS = {
    "neighbours": "Both of your neighbours.",
    "others": "Every player but you.",
    "players": "Every player.",
    "centre-cards": "Every centre card.",
    "face-up": "Everyone whose card lies face up.",
}
AT_THE_VOTE = {
    "voters": "Those who voted for you.",
    "voted-for": "The player you voted for.",
    "teammates": "The rest of your team.",
}
FROM_A_SEAT = {*FIXED, "neighbours", "others", *AT_THE_VOTE}  # Groups that need a "you".


class Term(NamedTuple):
    """Some players: a bare `word`, or a `relation` to it such as `holding`."""

    word: str
    relation: str = ""


Group = tuple[Term, ...]  # Everyone in any of its terms.


@frozen(eq=False, kw_only=True)
class Condition:
    where: Where


@frozen(eq=False, kw_only=True)
class CardIs(Condition):
    target: str
    among: tuple[str, ...]


@frozen(eq=False, kw_only=True)
class Headcount(Condition):
    """`test` is somebody, nobody, dead or alive. `among` narrows the group."""

    test: str
    group: Group
    among: Group = ()


@frozen(eq=False, kw_only=True)
class Option(Condition):
    option: str


@frozen(eq=False, kw_only=True)
class During(Condition):
    situation: str


@frozen(eq=False, kw_only=True)
class Junction(Condition):
    """All of the parts hold, or with `either`, any of them."""

    parts: tuple[Condition, ...]
    either: bool = False


@frozen(eq=False, kw_only=True)
class Not(Condition):
    part: Condition


class Case(NamedTuple):
    """One line of `wins`. The first whose `when` holds, or that has none, decides."""

    when: Condition | None
    needs: Condition


@frozen(eq=False, kw_only=True)
class Step:
    where: Where
    label: str = ""


Steps = tuple[Step, ...]


@frozen(eq=False, kw_only=True)
class Action(Step):
    """A step that points at places. `what` is a card, a family of tokens, or nothing."""

    targets: tuple[str, ...]
    what: str = CARD
    except_: tuple[str, ...] = ()
    name: str = ""


class View(Action):
    __slots__ = ()


class Swap(Action):
    __slots__ = ()


class Rotate(Action):
    __slots__ = ()


class Reveal(Action):
    __slots__ = ()


class Tap(Action):
    __slots__ = ()


class Pick(Action):
    __slots__ = ()


@frozen(eq=False, kw_only=True)
class Give(Action):
    """Place `token`, or the top of `pile`."""

    token: str = ""
    pile: str = ""


@frozen(eq=False, kw_only=True)
class Copy(Action):
    acts: str = "at-once"


@frozen(eq=False, kw_only=True)
class Learn(Action):
    question: str
    among: tuple[str, ...] = ()


@frozen(eq=False, kw_only=True)
class Meet(Step):
    group: Group
    name: str = ""


@frozen(eq=False, kw_only=True)
class Become(Step):
    roles: tuple[str, ...]
    to_match: str = ""


class Sleep(Step):
    __slots__ = ()


@frozen(eq=False, kw_only=True)
class Block(Step):
    steps: Steps


class May(Block):
    __slots__ = ()


class OneOf(Block):
    __slots__ = ()


class Do(Block):
    __slots__ = ()


@frozen(eq=False, kw_only=True)
class If(Step):
    condition: Condition
    then: Steps
    else_: Steps = ()


@frozen(eq=False, kw_only=True)
class Join(Step):
    team: str


@frozen(eq=False, kw_only=True)
class VoteCounts(Step):
    times: int


@frozen(eq=False, kw_only=True)
class Protect(Step):
    group: Group
    from_: str = "everything"


@frozen(eq=False, kw_only=True)
class Kill(Step):
    group: Group
    despite: str = ""


@frozen(eq=False, kw_only=True)
class CannotWin(Step):
    group: Group


def picks(step: Step) -> bool:
    """Whether the step itself has the player choose a place, a direction or a branch."""
    points = isinstance(step, Action) and not PICKED.keys().isdisjoint(step.targets)
    return points or isinstance(step, OneOf | Rotate)


def walk(steps: Iterable[Step]) -> Iterator[Step]:
    """Every step, however deep, in the order written."""
    for step in steps:
        yield step
        if isinstance(step, Block):
            yield from walk(step.steps)
        elif isinstance(step, If):
            yield from walk(step.then + step.else_)


def tests(condition: Condition) -> Iterator[Condition]:
    """The simple conditions that a condition is made of."""
    if isinstance(condition, Junction):
        for part in condition.parts:
            yield from tests(part)
    elif isinstance(condition, Not):
        yield from tests(condition.part)
    else:
        yield condition


def terms(steps: Steps, wins: Iterable[Case] = ()) -> Iterator[tuple[Term, Where]]:
    """Every target, name and group that these steps and cases speak of."""
    conditions = [part for case in wins for part in case if part]
    for step in walk(steps):
        group: Group = ()
        if isinstance(step, If):
            conditions.append(step.condition)
        elif isinstance(step, Action):
            group = tuple(map(Term, step.targets + step.except_))
        elif isinstance(step, Meet | Protect | Kill | CannotWin):
            group = step.group
        yield from ((term, step.where) for term in group)
    for test in (test for condition in conditions for test in tests(condition)):
        if isinstance(test, Headcount):
            yield from ((term, test.where) for term in test.group + test.among)
        elif isinstance(test, CardIs):
            yield Term(test.target), test.where


def names_bound(steps: Steps) -> set[str]:
    return {step.name for step in walk(steps) if isinstance(step, Action | Meet) and step.name}
