"""What the steps that point at places have in common."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar

from onuw_rules.engine.instruction import Instruction
from onuw_rules.engine.instructions.pointing import Point, Spread
from onuw_rules.engine.targets import PICKED
from onuw_rules.errors import RulesError
from onuw_rules.language.steps import NightStep
from onuw_rules.text import message

if TYPE_CHECKING:
    from onuw_rules.language.wording.places import Description, Names


class PointingStep(NightStep):
    targets: tuple[str, ...]
    except_: tuple[str, ...] = ()
    name: str = ""

    # The id of what was done, as in "the player you looked at".
    done: ClassVar[str] = "words.pick.done"

    def point(self, *actions: Instruction, spread: Spread = Spread.GROUPS) -> Point:
        """The instruction that points at the targets, and runs the actions there."""
        return Point(
            origin=self,
            targets=self.targets,
            actions=actions,
            except_=self.except_,
            name=self.name,
            spread=spread,
        )

    @property
    def named_targets(self) -> tuple[str, ...]:
        """Those that `as` names: the picked ones or, if none is, all."""
        return tuple(target for target in self.targets if target in PICKED) or self.targets

    def names_too_much(self) -> bool:
        """Whether an `as` on it would stand for more than it may."""
        return len(self.named_targets) > 1

    def faults(self) -> Iterator[RulesError]:
        if self.name and self.names_too_much():
            yield RulesError("names-several", message("checks.names-several"), self.where)

    def named(self, names: "Names") -> "tuple[str, Description] | None":
        if not self.name:
            return None
        (target, *others), done = self.named_targets, message(self.done)
        if others:
            return self.name, names.those(done)
        if target not in PICKED:
            return self.name, names.place(target)
        return self.name, names.centre_card(done) if target == "centre" else self.player(names)

    def player(self, names: "Names") -> "Description":
        """What to call the one player whom it picked."""
        return names.player(message("places.player", you=names.you, done=message(self.done)))
