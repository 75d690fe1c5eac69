"""What the narrator tells everyone in a role's call: its instruction, and then any reply.

Both come whether or not anybody was dealt the role, so neither tells where its card lies.
"""

from collections.abc import Sequence

from attrs import frozen

from onuw_rules.engine.actor import Actor
from onuw_rules.engine.chance import Rolled
from onuw_rules.engine.effects import NO_EFFECTS, Effects
from onuw_rules.engine.facts import Data, Fact, PlaceNames
from onuw_rules.engine.instruction import DONE, Instruction, Instructions, effects_of
from onuw_rules.engine.instructions.control import Branch
from onuw_rules.engine.pieces import Owner
from onuw_rules.engine.table import Reply
from onuw_rules.engine.viewpoint import Glossary, Viewpoint
from onuw_rules.text import Message, Phrase, message


@frozen(weakref_slot=False)
class Instructed(Fact):
    kind = "instructed"

    source: Owner
    words: tuple[str, ...]

    def data(self, names: PlaceNames) -> Data:
        return {"source": self.source.id, "words": list(self.words)}

    def describe(self, viewpoint: Viewpoint) -> Message:
        told = viewpoint.instruction(self.source, self.words)
        return message("events.instructed", source=viewpoint.glossary.owner(self.source), told=told)


class Instruct(Instruction):
    """Tell everyone the labels that have been rolled in this slot."""

    def effects(self) -> Effects:
        return Effects(tells=(Instructed,), proclaims=True)

    def run(self, actor: Actor) -> Instructions:
        facts = (fact for occasion, fact in actor.log if occasion.slot == actor.occasion.slot)
        words = tuple(str(fact.words[0]) for fact in facts if isinstance(fact, Rolled))
        given = (*actor.traces.instructions, (actor.owner.id, words))
        actor.traces = actor.traces._replace(instructions=given)
        actor.record(Instructed(actor.owner, words), witnesses=actor.setup.everyone)
        return DONE


@frozen(weakref_slot=False)
class Replied(Fact):
    kind = "replied"

    source: Owner
    reply: Reply

    def data(self, names: PlaceNames) -> Data:
        word, is_a_team = self.reply
        if not isinstance(word, str):
            return {"source": self.source.id, "place": names[word]}
        if is_a_team:
            return {"source": self.source.id, "team": word}
        return {"source": self.source.id, "label": word}

    def describe(self, viewpoint: Viewpoint) -> Message:
        source = viewpoint.glossary.owner(self.source)
        reply = spoken_reply(self.reply, viewpoint.glossary, viewpoint.places)
        return message("events.replied", source=source, reply=reply)


def spoken_reply(reply: Reply, glossary: Glossary, names: Sequence[Phrase]) -> Phrase:
    word, is_a_team = reply
    if not isinstance(word, str):
        return names[word]
    if is_a_team:
        return message("rules.team", team=glossary.teams[word])
    return glossary.quoted(word)


def leave_reply(actor: Actor, reply: Reply) -> None:
    """Leave a reply for the narrator to pass on, in place of any earlier one."""
    replies = dict(actor.traces.replies) | {actor.owner.id: reply}
    actor.traces = actor.traces._replace(replies=tuple(replies.items()))


class _Unreplied:
    def effects(self) -> Effects:
        return NO_EFFECTS

    def holds(self, actor: Actor, /) -> bool:
        return actor.traces.reply_for(actor.owner.id) is None


def standing_in(instruction: Instruction) -> Instruction:
    """An instruction as the narrator takes it: if it replies, then only if no player has."""
    if not effects_of([instruction]).replies:
        return instruction
    return Branch(test=_Unreplied(), then=(instruction,), otherwise=())


class PassOn(Instruction):
    """Tell everyone the reply that has been left, if there is one."""

    def effects(self) -> Effects:
        return Effects(tells=(Replied,), proclaims=True)

    def run(self, actor: Actor) -> Instructions:
        if reply := actor.traces.reply_for(actor.owner.id):
            actor.record(Replied(actor.owner, reply), witnesses=actor.setup.everyone)
        return DONE


@frozen(weakref_slot=False)
class Timed(Fact):
    """The day is cut to a share of its length, or to some seconds. The other is 0."""

    kind = "timed"
    is_anonymous = True
    is_said_aloud = True

    percent: int
    seconds: int

    def data(self, names: PlaceNames) -> Data:
        return {"percent": self.percent} if self.percent else {"seconds": self.seconds}

    def describe(self, viewpoint: Viewpoint) -> Message:
        return message("events.timed", length=self.spoken())

    def spoken(self) -> Message:
        if self.percent:
            return message("events.share-of-the-day", percent=self.percent)
        return message("events.seconds", number=self.seconds)
