"""The night's public schedule. It is made from the plan, which knows nothing of the deal."""

from typing import TYPE_CHECKING, cast

from attrs import field, frozen

from onuw_rules.compiler.queues import most_asked, most_steps
from onuw_rules.engine.plan import Plan, Takers
from onuw_rules.game.fields import public_fields
from onuw_rules.language.model import Role, Rulebook, Waker
from onuw_rules.text import Message, all_of, message, say
from onuw_rules.text.catalogue import cache_by_language

if TYPE_CHECKING:
    from onuw_rules.types import CallDict


@frozen
class Call:
    """A stretch of the night, as a narrator would call it."""

    index: int
    """Its place in `Game.calls`."""
    roles: tuple[str, ...]
    """The roles that it calls."""
    tokens: tuple[str, ...]
    """The tokens, and the families of tokens, whose holders it calls."""
    copied: bool
    """Whether it calls those who copied the roles, and not those who were dealt them."""
    text: str = field(eq=False)
    """Who is called, in words."""
    turns: int
    """The most players that are asked one after another in it, whatever the deal.

    It is at least 1. Where it is hard to tell, it errs high.
    """
    steps: int
    """The most prompts that one player answers in one of its turns, whatever the deal.

    It is at least 1, and may err high.
    """

    def to_dict(self) -> "CallDict":
        """Describe the call for JSON. Returns a dict of its attributes."""
        return cast("CallDict", public_fields(self))


@cache_by_language(maxsize=256)
def calls_of(book: Rulebook, plan: Plan) -> tuple[Call, ...]:
    return tuple(_call(book, plan, index) for index in range(plan.calls))


def _call(book: Rulebook, plan: Plan, index: int) -> Call:
    slots = [slot for slot in plan.slots if index in slot.calls]
    owners = list(dict.fromkeys(slot.owner for slot in slots))
    copied = all(slot.takers is Takers.COPIERS for slot in slots)
    called = all_of(_called(book, plan, book.waker(owner)) for owner in owners)
    # Those who are asked ahead of their slot are all asked together.
    in_turn = [slot for slot in slots if slot.resolved_in == index]
    return Call(
        index=index,
        roles=tuple(owner.id for owner in owners if owner.kind == "role"),
        tokens=tuple(owner.id for owner in owners if owner.kind != "role"),
        copied=copied,
        text=say(message("game.call-copiers" if copied else "game.call", called=called)),
        turns=max(most_asked(book, plan, in_turn), 1),
        steps=max(most_steps(book, plan, slots, index), 1),
    )


def _called(book: Rulebook, plan: Plan, waker: Waker) -> Message:
    """A group is not named after a card that is not on the table."""
    if isinstance(waker, Role) and waker.together and waker.tags and waker.id not in plan.printed:
        return message("game.call.group", name=book.lexicon.word(waker.tags[0]))
    return message(f"game.call.{waker.kind}", name=waker.noun)
