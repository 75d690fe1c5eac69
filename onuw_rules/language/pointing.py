"""What the steps that point at places have in common."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from onuw_rules.engine.chance import Audience
from onuw_rules.engine.instruction import Instruction
from onuw_rules.engine.instructions.lots import DrawnPoint
from onuw_rules.engine.instructions.pointing import NO_LIMIT, Aim, Limit, Point, Spread
from onuw_rules.engine.targets import PICKED
from onuw_rules.errors import RulesError
from onuw_rules.language.grammar import BY_CHANCE, FIXED_FOR_ALL
from onuw_rules.language.steps import NightStep
from onuw_rules.text import message

if TYPE_CHECKING:
    from onuw_rules.language.wording.places import Description, Names


class PointingStep(NightStep):
    aims: tuple[str | Aim, ...]  # The targets, as the file gives them.
    except_: tuple[str, ...] = ()
    among: tuple[str, ...] = ()
    picked_by: str = ""
    known_to: str = ""
    name: str = ""
    seen_by: tuple[str, ...] = ()
    shown_to: tuple[str, ...] = ()

    # The id of what was done, as in "the player you looked at".
    done: ClassVar[str] = "words.pick.done"

    def derive(self) -> None:
        self._limited = [(aim, NO_LIMIT) if isinstance(aim, str) else aim for aim in self.aims]
        self.targets = tuple(target for target, _ in self._limited)
        self.picked_targets = tuple(target for target in self.targets if target in PICKED)
        self.is_drawn = self.picked_by == BY_CHANCE

    def point(self, *actions: Instruction, spread: Spread = Spread.GROUPS) -> Point:
        """The instruction that points at the targets, and runs the actions there."""
        limits = tuple(self._limit(target, own) for target, own in self._limited)
        drawn = partial(DrawnPoint, audience=Audience(self.known_to or Audience.YOU))
        return (drawn if self.is_drawn else Point)(
            origin=self,
            targets=self.targets,
            actions=actions,
            except_=self.except_,
            limits=limits if set(limits) != {NO_LIMIT} else (),
            name=self.name,
            spread=spread,
            seen_by=self.seen_by,
            shown_to=self.shown_to,
        )

    def _limit(self, target: str, own: Limit) -> Limit:
        """A pick's own `among` prevails over the step's."""
        return own._replace(among=own.among or self.among) if target in PICKED else NO_LIMIT

    @property
    def named_targets(self) -> tuple[str, ...]:
        """Those that `as` names: the picked ones or, if none is, all."""
        return self.picked_targets or self.targets

    def names_too_much(self) -> bool:
        """Whether an `as` on it would stand for more than it may."""
        return len(self.named_targets) > 1 and not self.is_drawn

    def faults(self) -> Iterator[RulesError]:
        if self.name and self.names_too_much():
            yield RulesError("names-several", message("checks.names-several"), self.where)
        picks = len(self.picked_targets)
        if self.known_to and not self.is_drawn:
            problem = "checks.known-to-without-chance" if picks else "checks.known-to-without-pick"
            yield RulesError("never-legal", message(problem), self.where)
        with_their_own = sum(bool(own.among) for _, own in self._limited)
        if self.among and picks and with_their_own == picks:
            yield RulesError("never-legal", message("checks.among-twice"), self.where)
        if (self.among or self.is_drawn) and not picks:
            key = "among" if self.among else "picked-by"
            yield RulesError("never-legal", message("checks.needs-a-pick", key=key), self.where)

    def named(self, names: "Names") -> "tuple[str, Description] | None":
        if not self.name:
            return None
        (target, *others), done = self.named_targets, message(self.done)
        if others:
            if self.is_drawn:
                return self.name, names.those_drawn()
            return self.name, names.those(done)
        if target not in PICKED:
            place = names.place(target)
            # At the vote, a target such as `self` would mislead whoever ends with the card.
            needs_a_seat = place.target and place.target not in FIXED_FOR_ALL
            if not (needs_a_seat and self.name in names.at_the_vote):
                return self.name, place
            if place.many:
                return self.name, names.those(done)
        return self.name, names.centre_card(done) if target == "centre" else self.player(names)

    def player(self, names: "Names") -> "Description":
        """What to call the one player whom it picked."""
        return names.player(message("places.player", you=names.you, done=message(self.done)))
