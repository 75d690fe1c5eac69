"""What a vote is settled by: the powers and goals of one deck, and the questions that they ask."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple, Protocol

from onuw_rules.engine.chance import Chances, Rolled
from onuw_rules.engine.code import Code
from onuw_rules.engine.facts import Chose
from onuw_rules.engine.instruction import Origin
from onuw_rules.engine.moments import Moment
from onuw_rules.engine.pieces import Owner, RoleId, TeamId, TokenId
from onuw_rules.engine.places import Seat
from onuw_rules.engine.targets import Group, Term

if TYPE_CHECKING:  # A power is handed the ballot. It never makes one.
    from onuw_rules.engine.vote import Ballot

Votes = tuple[Seat | None, ...]  # By seat. None is no vote.


class Test(Protocol):
    """A condition of the vote. It is asked from the seat `ballot.you`."""

    def holds(self, ballot: "Ballot", /) -> bool: ...


class Use(NamedTuple):
    """A power of the role or token `source`, used by one player on another."""

    target: Seat
    by: Seat
    source: Owner


class Power(NamedTuple):
    """What a role or a token does at the vote, to each player of a group."""

    moment: Moment
    whom: Group
    apply: Callable[["Ballot", Use], None]
    conditions: tuple[Test, ...] = ()


class Line(Code):
    """One way to win. `stated` is `needs` as the file has it, whatever the deck."""

    when: Test | None
    needs: Test
    stated: Test
    token: TokenId | None = None  # The token that it comes from, if any.


class Goal(NamedTuple):
    """The first line that applies decides. Unless it is `personal`, it does so alike for all."""

    lines: tuple[Line, ...]
    personal: bool


class Circumstance(NamedTuple):
    """A situation: when it holds, how many then die, and who then wins."""

    id: str
    when: Test
    deaths: int
    goal: tuple[Line, ...] = ()  # If it has any lines, they replace everybody's.


class VoteRules(Code):
    """The vote as one deck has it, without what cannot happen."""

    called: Mapping[str, Iterable[RoleId]]  # For every role and tag, the roles in play that it is.
    evil: Mapping[TeamId, str]  # The role or tag that makes each evil team present.
    role_powers: Mapping[RoleId, tuple[Power, ...]]  # Only of those that have any.
    token_powers: Mapping[TokenId, tuple[Power, ...]]
    role_goals: Mapping[RoleId, Goal]
    token_goals: Mapping[TokenId, Goal]
    team_goals: Mapping[TeamId, Goal]
    situations: tuple[Circumstance, ...]
    fewest_votes: int  # That can kill.
    awaits_results: bool  # Whether somebody's result may depend on another's.
    by_chance: bool  # Whether anything may be drawn.
    labels: frozenset[str]  # Those of the branches that may be rolled.
    terms: tuple[Term, ...]  # All that it may ask about.
    # The same with only the changes of side that wait for no vote or draw, if it has any.
    at_dawn: "VoteRules | None" = None


class Question(NamedTuple):
    """What a power needs of the player at a seat or, `by_chance`, needs drawn for them."""

    seat: Seat
    source: Owner
    origin: Origin
    chances: Chances
    by_chance: bool

    def answered(self, index: int) -> "Answer":
        words = self.chances.outcomes[index]
        fact = Rolled(words) if self.by_chance else Chose(words)
        return Answer(self.seat, self.source, index, fact)


class Answer(NamedTuple):
    seat: Seat
    source: Owner
    outcome: int  # Its index among those of the question.
    fact: Chose | Rolled


# Gives the index of an outcome, or None to have the step skipped.
Decide = Callable[[Question], int | None]


class Unanswered(Exception):
    """The vote cannot go on until its question has an answer."""

    def __init__(self, question: Question) -> None:
        self.question = question


def skip(question: Question) -> None:
    """For a vote that is only supposed."""


def at_random(random: Callable[[], float]) -> Decide:
    return lambda question: question.chances.index_at(random())


def replaying(answers: Iterable[Answer]) -> Decide:
    """Give some answers again, and then raise `Unanswered`."""
    left = iter(answers)

    def decide(question: Question) -> int:
        if answer := next(left, None):
            return answer.outcome
        raise Unanswered(question)

    return decide
