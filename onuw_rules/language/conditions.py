"""What every condition is. At night it is asked of an `Actor`, and at the vote of a `Ballot`."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, ClassVar, Generic, NamedTuple, TypeVar

from onuw_rules.engine.actor import Actor
from onuw_rules.engine.code import Code
from onuw_rules.engine.effects import NO_EFFECTS, Effects
from onuw_rules.engine.vote import Ballot
from onuw_rules.errors import Where
from onuw_rules.text import Message, Phrase, message

if TYPE_CHECKING:  # A condition is handed these. It never makes one.
    from onuw_rules.language.pruning import Pruner
    from onuw_rules.language.wording.night import NightWording  # noqa: F401
    from onuw_rules.language.wording.vote import VoteWording  # noqa: F401

Scene = TypeVar("Scene")
Wording = TypeVar("Wording")


class Condition(Code, Generic[Scene, Wording]):
    where: Where

    # Whether all that it knows of the asker is what its groups say. Teams are then judged at once.
    only_asks_of_groups: ClassVar[bool] = False

    @abstractmethod
    def holds(self, scene: Scene, /) -> bool: ...

    @abstractmethod
    def effects(self) -> Effects:
        """All that it and its parts speak of, and what a player must know in order to ask it."""

    @abstractmethod
    def describe(self, wording: Wording, holds: bool, /) -> Phrase:
        """That it holds, or that it does not."""

    def asks_of_deaths(self) -> bool:
        """Whether it asks who is dead, which means nothing before the votes are counted."""
        return False

    def vouches_for(self, holds: bool) -> tuple[str, ...]:
        """The names that stand for somebody, if it holds or if it fails."""
        return ()

    def as_setting(self, wording: Wording, /) -> Message | None:
        """What starts a sentence in place of "if", for something that holds only in rare games."""
        return None

    def narrowed(self, scene: Scene, /) -> "Condition[Scene, Wording]":
        """The condition with only what bore on its answer here."""
        return self

    def without(
        self, is_obvious: "Callable[[Condition[Scene, Wording]], bool]"
    ) -> "Condition[Scene, Wording]":
        """The condition, less any of its parts that go without saying."""
        return self

    def simple_parts(self) -> "Iterator[Condition[Scene, Wording]]":
        yield self

    def grounds(self, scene: Scene) -> "Iterator[tuple[Condition[Scene, Wording], bool]]":
        """The simple conditions that make it hold or fail here, each with whether it holds."""
        yield self, self.holds(scene)

    def simplified(self, pruner: "Pruner") -> "Condition[Scene, Wording]":
        """What is left of it, once all that is known of the table is put in."""
        return self


NightCondition = Condition[Actor, "NightWording"]
VoteCondition = Condition[Ballot, "VoteWording"]
AnyCondition = Condition[Actor | Ballot, "NightWording | VoteWording"]  # It may be asked at either.


class Settled(Condition[Scene, Wording]):
    """What is left of a condition whose answer is known before the deal."""

    only_asks_of_groups = True

    answer: bool

    def holds(self, scene: Scene, /) -> bool:
        return self.answer

    def effects(self) -> Effects:
        return NO_EFFECTS

    def describe(self, wording: Wording, holds: bool, /) -> Phrase:
        return message("vote.always" if holds == self.answer else "vote.never")


class Case(NamedTuple):
    """One line of `wins`. The first whose `when` holds, or that has none, decides."""

    when: VoteCondition | None
    needs: VoteCondition
