"""`pick`: point at somebody, only so as to name them, at night or after the count."""

from collections.abc import Iterator
from typing import NamedTuple

from attrs import frozen

from onuw_rules.engine.actor import Actor
from onuw_rules.engine.chance import Chances
from onuw_rules.engine.effects import Effects, mentions
from onuw_rules.engine.facts import Data, Fact, PlaceNames, spelled
from onuw_rules.engine.instruction import DONE, Instruction, Instructions
from onuw_rules.engine.moments import Moment
from onuw_rules.engine.places import NOBODY, Place, members, only
from onuw_rules.engine.powers import Question, Test, Use
from onuw_rules.engine.targets import Group
from onuw_rules.engine.viewpoint import Viewpoint
from onuw_rules.engine.vote import Ballot
from onuw_rules.language.grammar import BY_CHANCE, PICKED_BY, POINTING, SEEN_BY, VOTE_GROUP, targets
from onuw_rules.language.pointing import PointingStep
from onuw_rules.language.steps import Clause, VoteDeed
from onuw_rules.language.vocabulary import NIGHT_STEP, VOTE_STEP
from onuw_rules.language.wording.night import NightWording
from onuw_rules.language.wording.places import Description, Names
from onuw_rules.language.wording.vote import VoteWording
from onuw_rules.reading.shapes import ID, Key
from onuw_rules.text import Message, Phrase, message


@frozen(weakref_slot=False)
class Picked(Fact):
    kind = "picked"
    tells_the_choice = True

    places: tuple[Place, ...]

    def data(self, names: PlaceNames) -> Data:
        return {"places": spelled(self.places, names)}

    def describe(self, viewpoint: Viewpoint) -> Message:
        return viewpoint.did(message("words.pick.picked", places=viewpoint.names(self.places)))


class Remember(Instruction):
    def effects(self) -> Effects:
        return Effects(tells=(Picked,))

    def run(self, actor: Actor) -> Instructions:
        actor.record(Picked(actor.here))
        return DONE


class Pick(PointingStep):
    def compile(self) -> Instruction:
        return self.point(Remember())

    def describe(self, wording: NightWording) -> Clause:
        who, title = wording.who(self.targets), wording.names.titled(self.name)
        if self.name and wording.names.place(self.name) == title:
            return Clause("verbs.pick", message("words.pick.as", who=who, title=title.who))
        return Clause("verbs.pick", who)

    def names_too_much(self) -> bool:
        return False

    def player(self, names: Names) -> Description:
        return names.titled(self.name)

    def warnings(self) -> Iterator[Message]:
        is_witnessed = self.seen_by or self.shown_to or self.known_to
        if not (self.name or self.is_drawn or is_witnessed):
            yield message("words.pick.unnamed")


class _NotYetPicked(NamedTuple):
    name: str

    def holds(self, ballot: Ballot, /) -> bool:
        return (ballot.you, self.name) not in ballot.picked


class PickAtTheVote(VoteDeed):
    choices: Group
    name: str
    picked_by: str = ""

    @property
    def by_chance(self) -> bool:
        return self.picked_by == BY_CHANCE

    @property
    def moments(self) -> tuple[Moment, ...]:
        return (Moment.DRAWS, Moment.PICKS) if self.by_chance else (Moment.PICKS,)

    def tests(self) -> tuple[Test, ...]:
        return (_NotYetPicked(self.name),)

    def apply(self, ballot: Ballot, use: Use) -> None:
        seats, index = members(ballot.group(self.choices)), None
        if seats:
            chances = Chances.even(tuple((seat,) for seat in seats))
            index = ballot.decide(Question(use.by, use.source, self, chances, self.by_chance))
        ballot.picked[use.by, self.name] = NOBODY if index is None else only(seats[index])

    def effects(self) -> Effects:
        among = mentions(self.choices, self.where)
        return Effects(binds=(self.name,), mentions=among, by_chance=self.by_chance)

    def describe(self, wording: VoteWording) -> list[Phrase]:
        picks = "words.pick.drawn" if self.by_chance else "words.pick.after-the-count"
        title = wording.names.titled(self.name).who
        return [message(picks, who=wording.some(self.choices), title=title)]


VOTE_STEP.define(
    PickAtTheVote,
    {
        "pick": Key(
            VOTE_GROUP,
            "Pick one of this group, once the count and all that it kills are settled.",
            field="choices",
        ),
        "as": Key(ID, "A name for later steps and 'wins'.", required=True, field="name"),
        **PICKED_BY,
    },
    example="""
vote:
  - if: {dead: self}
    then:
      - pick: voters
        as: culprit
      - cannot-win: culprit
""",
)
NIGHT_STEP.define(
    Pick,
    {
        "pick": targets("Point at somebody, touching nothing, so as to name them."),
        **SEEN_BY,
        **POINTING,
    },
    example="""
night:
  - pick: other-player
    as: rival
    seen-by: left-neighbour
    shown-to: $role
wins: {dead: rival}
""",
)
