"""`meet`: learn who is in a group."""

from collections.abc import Iterator
from typing import Self

from onuw_rules.engine.chance import Audience
from onuw_rules.engine.instruction import Instruction
from onuw_rules.engine.instructions.onlookers import Unwitnessed
from onuw_rules.engine.instructions.seeking import Seek
from onuw_rules.engine.targets import (
    AWAKE,
    GIVEN,
    HANDLED,
    HOLDING,
    MOVED,
    NEIGHBOURS_OF,
    TEAM,
    VIEWED,
    VISITED,
    VISITED_BY,
    Group,
    Term,
)
from onuw_rules.errors import RulesError
from onuw_rules.language.grammar import AS, LABEL, NIGHT_GROUP
from onuw_rules.language.model import Role
from onuw_rules.language.pruning import Pruner
from onuw_rules.language.steps import Clause, NightStep, NightSteps
from onuw_rules.language.vocabulary import NIGHT_STEP
from onuw_rules.language.wording.glossary import tags_of
from onuw_rules.language.wording.night import NightWording
from onuw_rules.language.wording.places import Description, Names
from onuw_rules.reading.shapes import Choice, Key
from onuw_rules.text import Message, Series, all_of, any_of, message


class Meet(NightStep):
    group: Group
    name: str = ""
    known_to: str = Audience.YOU

    @property
    def is_secret(self) -> bool:
        return self.known_to == Audience.NOBODY

    def compile(self) -> Instruction:
        seek = Seek(group=self.group, name=self.name, where=self.where)
        return Unwitnessed(instructions=(seek,)) if self.is_secret else seek

    def faults(self) -> Iterator[RulesError]:
        if self.is_secret and not self.name:
            yield RulesError("never-legal", message("words.meet.needs-a-name"), self.where)

    def describe(self, wording: NightWording) -> Clause:
        kinds = [term.word for term in self.group if not term.relation]
        questions = [_who_are(wording, kinds)] if kinds else []
        questions += [_who_is_related(wording, term) for term in self.group if term.relation]
        if self.is_secret:
            noted = wording.said("words.meet.noted", question=all_of(questions))
            return Clause("verbs.have", noted, has_pause=True)
        verb = "verbs.look-to-see" if wording.aloud else "verbs.learn"
        if len(questions) == 1:
            return Clause(verb, questions[0], has_pause=len(kinds) > 2)
        mixed = message("words.meet.mixed", questions=all_of(questions))
        return Clause(verb, mixed, has_pause=True)

    def named(self, names: Names) -> tuple[str, Description] | None:
        if not self.name:
            return None
        if self.is_secret:
            return self.name, names.those_noted()
        (word, relation, _), *others = self.group
        kind = message("places.any-kind") if others or relation else names.glossary.kinds[word]
        return self.name, names.those_found(kind)

    def simplified(self, pruner: Pruner) -> NightSteps:
        """A role that is not on the table is not named, unless a later step turns on it."""
        if not pruner.knows_the_deck or any(t.word in tags_of(pruner.book) for t in self.group):
            return (self,)
        step = self.for_the_deck(pruner)
        return (step,) if step else ()

    def for_the_deck(self, pruner: Pruner) -> Self | None:
        """Nobody is told to look for a role that is not in the deck."""
        if group := pruner.sought(self.group):
            return self.but(group=group)
        return self if self.name else None


def _who_are(wording: NightWording, words: list[str]) -> Message:
    own = wording.owner.words if isinstance(wording.owner, Role) else frozenset()
    sought = []
    for word in words:
        if word in own:
            those = "words.meet.the-others"
        else:
            those = "words.meet.the-group" if word in wording.tags else "words.meet.the-one"
        sought.append(message(those, kind=wording.glossary.kinds[word]))
    one = len(words) == 1 and words[0] not in own and words[0] not in wording.tags
    return message("words.meet.who-is" if one else "words.meet.who-are", who=all_of(sought))


def one_of_group(wording: NightWording, group: Group) -> Series:
    """`this role, or anyone who holds that token`."""
    return any_of(_one_of(wording, term) for term in group)


def _one_of(wording: NightWording, term: Term) -> Message:
    if term.relation == AWAKE:
        return message("words.meet.one-awake", who=one_of_group(wording, term.parts[0]))
    if term.relation == HOLDING:
        return message("words.meet.a-holder", token=wording.glossary.tokens[term.word])
    if term.relation:
        return message("words.meet.anyone", who=_who_is_related(wording, term))
    return message("vote.some", party=wording.glossary.kinds[term.word])


def _who_is_related(wording: NightWording, term: Term) -> Message:
    places = [each.word for part in term.parts for each in part]
    if term.relation == HANDLED and places:
        there = any_of(wording.names.place(word).who.in_form("object") for word in places)
        noun = wording.glossary.things[term.word]
        return message("words.meet.who-handled-at", noun=noun, there=there)
    if term.relation == HANDLED:
        return message("words.meet.who-handled", noun=wording.glossary.things[term.word])
    if term.relation in (VISITED, VISITED_BY):
        who = any_of(wording.names.place(word).who.in_form("object") for word in places)
        anyone = message("words.meet.any-player")
        return message(f"words.meet.{term.relation}", who=anyone if "players" in places else who)
    if term.relation in (VIEWED, MOVED):
        return message(f"words.meet.{term.relation}", kind=wording.glossary.kinds[term.word])
    if term.relation == TEAM:
        return message("words.meet.who-is-on", team=wording.glossary.teams[term.word])
    if term.relation == NEIGHBOURS_OF:
        return message("words.meet.who-sits-beside", who=one_of_group(wording, term.parts[0]))
    if term.relation == AWAKE:
        return message("words.meet.who-is-awake", who=one_of_group(wording, term.parts[0]))
    token = wording.glossary.tokens[term.word]
    if term.relation == GIVEN:
        return message("words.meet.who-was-given", token=token)
    own = wording.owner is wording.book.tokens[term.word]
    return message("words.meet.who-else-holds" if own else "words.meet.who-holds", token=token)


_AUDIENCES = {
    str(Audience.YOU): "The default.",
    str(Audience.NOBODY): "The group is only named, for chance to pick 'among', or for the vote.",
}
NIGHT_STEP.define(
    Meet,
    {
        "meet": Key(
            NIGHT_GROUP,
            "Learn which other players act tonight as this role or tag, or are in this group.",
            field="group",
        ),
        "known-to": Key(Choice("word", _AUDIENCES), "Who is told."),
        **AS,
        **LABEL,
    },
    example="""
night:
  - meet: [$role, $other_role]
  - meet: $tag
    as: suspects
    known-to: nobody
  - pick: other-player
    among: suspects
    picked-by: chance
    known-to: you
""",
)
