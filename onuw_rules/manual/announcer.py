"""The passages for what the narrator does for a role, wherever its card lies."""

from collections.abc import Iterator

from onuw_rules.engine.effects import combined
from onuw_rules.engine.instruction import effects_of
from onuw_rules.engine.instructions.narrating import spoken_reply
from onuw_rules.engine.instructions.pointing import Point
from onuw_rules.engine.places import Seat
from onuw_rules.engine.plan import Slot
from onuw_rules.language.model import Role, Waker
from onuw_rules.language.narration_faults import narrators_own
from onuw_rules.language.steps import NightStep, NightSteps, compiled
from onuw_rules.language.wording.glossary import glossary_of
from onuw_rules.language.wording.instructions import at_the_vote, narrator_rule
from onuw_rules.language.wording.night import NightWording
from onuw_rules.language.wording.rules import token_rule
from onuw_rules.manual.caller import Caller
from onuw_rules.manual.draws import Draws
from onuw_rules.manual.passages import Passage, aside, said
from onuw_rules.text import Message, Phrase, all_of, message


def _player(seat: Seat) -> Message:
    return message("script.player", number=seat + 1)


def _those(wording: NightWording, point: Point) -> Message:
    """The players at some targets. The targets themselves are for the line's data."""
    return message("script.those", who=wording.who(point.targets), targets=all_of(point.targets))


def is_secret_work(steps: NightSteps) -> bool:
    """Whether the narrator must keep some steps of their own from the table."""
    done = combined(each.effects() for each in narrators_own(compiled(steps)))
    learns = done.handles or done.seeks or done.senses or done.watches
    return bool(learns or done.hides_places or done.alerts or done.lulls or done.draws)


class Announcer:
    def __init__(self, caller: Caller, draws: Draws) -> None:
        self.book, self.glossary = caller.book, glossary_of(caller.book)
        self.pruner, self.signs = caller.pruner, caller.signs
        self.caller, self.draws = caller, draws

    def opening(self, owner: Waker, instruction: tuple[str, ...]) -> Iterator[Passage]:
        """Steps at night are read out in their call, but a way to win has no other moment."""
        goal = at_the_vote(self.book, owner, instruction) if isinstance(owner, Role) else []
        if goal:
            yield [said(message("script.listen", who=owner.noun), *goal)]

    def closing(self, slot: Slot, instruction: tuple[str, ...]) -> Iterator[Passage]:
        """The narrator's own steps, which end an owner's call."""
        owner = self.book.waker(slot.owner)
        steps = self.pruner._replace(announced=instruction).steps(owner.narrator)
        if slot.effects.replies:
            pass_on = message("script.pass-on-the-reply", role=owner.noun)
            yield [aside(pass_on, *self.stand_in(owner))]
        if is_secret_work(steps):
            rule = narrator_rule(self.pruner, owner, steps)
            # With no call, this is the only way for everyone to hear the instruction.
            aloud = [said(*rule)] if instruction and not owner.night else []
            yield [*aloud, aside(*rule)]
            return
        for step in steps:
            point = step.instruction
            if isinstance(point, Point) and point.there.rouses:
                yield self.rousing(slot, point, step.inner())
            elif not effects_of(compiled(steps)).replies:
                yield [said(*self.done_aloud(owner, step))]

    def stand_in(self, owner: Waker) -> Iterator[Message]:
        """The reply to give if no player gave one."""
        if reply := self.draws.replies.get(owner.id):
            seats = [*map(_player, range(self.caller.plan.seats))]
            yield message("script.stand-in", reply=spoken_reply(reply, self.glossary, seats))

    def done_aloud(self, owner: Waker, step: NightStep) -> list[Phrase]:
        point, wording = step.instruction, NightWording(self.book, owner)
        if not isinstance(point, Point) or not point.there.gives or point.picks:
            return narrator_rule(self.pruner, owner, (step,))
        token = self.book.tokens[point.there.gives[0]]
        gift = message("script.you-have", who=_those(wording, point), token=token.noun)
        return [gift, token_rule(self.book, token)]

    def rousing(self, slot: Slot, point: Point, steps: NightSteps) -> Passage:
        """The call for the players whom the narrator wakes, to take some steps."""
        owner = self.book.waker(slot.owner)
        who: Phrase = _those(NightWording(self.book, owner), point)
        if point.picks:
            who = all_of(map(_player, self.draws.first_drawn(slot.index)))
        match compiled(steps):
            case (Point() as only,) if only.shown_to and not effects_of([only]).handles:
                return self.blind_pointing(who, only, owner)
        return self.caller.wake(who, owner.but(night=steps, jointly=(), narration=""), [])

    def blind_pointing(self, who: Phrase, point: Point, owner: Waker) -> Passage:
        """Nobody need open their eyes in order to point, so all can do it at once."""
        watchers = self.signs.bearers([*point.shown_to], self.signs.cards, []) or owner.noun
        whom = _those(NightWording(self.book, owner), point)
        return [
            said(message("script.wake-and-watch", who=watchers)),
            said(message("script.point-blindly", who=who, whom=whom)),
            aside(message("script.pause")),
            said(message("script.close-eyes", who=watchers), message("script.hands-back")),
        ]
