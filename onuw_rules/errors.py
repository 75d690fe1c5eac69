"""Everything that the library raises about its input."""

from collections.abc import Iterable
from itertools import islice
from operator import itemgetter
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from onuw_rules.text import Phrase, message, say

if TYPE_CHECKING:
    from onuw_rules.types import FaultDict

MAX_FAULTS = 100  # Finding the fix for each takes time, and nobody reads more.


class Where(NamedTuple):
    """A line of a file."""

    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class RulesError(ValueError):
    """Bad input. It is a `ValueError`, and its `message` tells the fault in words."""

    def __init__(self, kind: str, message: Phrase, where: Where | None = None, **data: Any) -> None:
        self._reword(message)
        super().__init__(kind, self.message, where)
        self.kind = kind
        """What sort of fault it is. It is stable."""
        self.where = where
        """The `file` and `line`, if the input came from a file, or else None."""
        self.data = data
        """What the message speaks of, by name."""
        self._others: tuple[RulesError, ...] = ()

    @property
    def faults(self) -> tuple["RulesError", ...]:
        """Every fault that was found along with this one, with this one first."""
        return (self, *self._others)

    def to_dict(self) -> "FaultDict":
        """Describe this fault for JSON. Returns a dict of its `kind`, `message` and `data`."""
        return {"kind": self.kind, "message": self.message, "data": self.data}

    def __str__(self) -> str:
        """Tell every fault. Returns a line for each, led by its `where` if it has one."""
        return "\n".join(f"{f.where}: {f.message}" if f.where else f.message for f in self.faults)

    def _reword(self, phrase: Phrase) -> None:
        self._phrase = phrase  # For another message to take as an argument.
        self.message = say(phrase)

    def _at(self, where: Where) -> Self:
        self.where = self.where or where
        return self


class IllegalChoice(RulesError):
    """A choice that the rules forbid, or one from a player who has no prompt.

    It is a `RulesError`, and reveals nothing beyond the player's own view.
    """


def enough(faults: Iterable[RulesError]) -> list[RulesError]:
    """As many of the faults as are worth finding: one more than are told."""
    return list(islice(faults, MAX_FAULTS + 1))


def raise_all(faults: Iterable[RulesError]) -> None:
    """Raise the faults, if there are any, as one error in the order of their lines."""
    distinct = {(fault.where or Where("", 0), fault._phrase): fault for fault in faults}
    if not distinct:
        return
    first, *others = (distinct[key] for key in sorted(distinct, key=itemgetter(0)))
    if len(others) >= MAX_FAULTS:
        too_many = message("reading.too-many-faults", limit=MAX_FAULTS)
        others[MAX_FAULTS - 1 :] = [RulesError("too-many-faults", too_many, others[-1].where)]
    first._others = tuple(others)
    raise first
