"""`somebody`, `nobody`, `dead` and `alive` at the vote: who is in a group, and who died."""

from typing import Self

from onuw_rules.engine.effects import Effects, mentions
from onuw_rules.engine.moments import Moment
from onuw_rules.engine.places import NOBODY, Seats
from onuw_rules.engine.targets import (
    BY_DEEDS,
    DEALT,
    ENDS_WITH,
    EVIL,
    HOLDING,
    TEAMMATES,
    VOTERS,
    WHO,
    Evil,
    Group,
    Term,
)
from onuw_rules.engine.vote import Ballot
from onuw_rules.language.conditions import Settled, VoteCondition
from onuw_rules.language.grammar import VOTE_GROUP, may_be_in_the_centre
from onuw_rules.language.pruning import Pruner
from onuw_rules.language.vocabulary import VOTE_CONDITION
from onuw_rules.language.wording.vote import VoteWording
from onuw_rules.reading.shapes import Key
from onuw_rules.text import Message, Phrase, message

# Their names say that they are players.
_SAY_PLAYER = (DEALT, ENDS_WITH, *BY_DEEDS)


class Headcount(VoteCondition):
    """`wanted` is False for `nobody` and `alive`. `among` narrows the group."""

    only_asks_of_groups = True

    of_the_dead: bool
    wanted: bool
    group: Group
    among: Group = ()

    def derive(self) -> None:
        self.in_the_centre = may_be_in_the_centre(self.group + self.among)

    def holds(self, ballot: Ballot, /) -> bool:
        if self.among:
            centre = ballot.centre_of(self.in_the_centre)
            found = ballot.group(self.group, centre) & ballot.group(self.among, centre)
        else:
            found = ballot.group(self.group)
        if self.of_the_dead:
            found &= ballot.dead
        return (found != NOBODY) == self.wanted

    def effects(self) -> Effects:
        awaits = (Moment.KILLS,) if self.of_the_dead else ()
        return Effects(mentions=mentions(self.group + self.among, self.where), awaits=awaits)

    def describe(self, wording: VoteWording, holds: bool, /) -> Phrase:
        tell = _deaths if self.of_the_dead else _presence
        if holds == self.wanted:
            return tell(wording, self.group, self.among, found=True)
        # "No this or that dies" does for common nouns, and each other party needs its own verb.
        common = tuple(term for term in self.group if wording.party(term).common)
        groups: list[Group] = [(term,) for term in self.group if term not in common]
        groups += [common] if common else []
        none_of_each = [tell(wording, each, self.among, found=False) for each in groups]
        return wording.join(none_of_each, either=False)

    def asks_of_deaths(self) -> bool:
        return self.of_the_dead

    def narrowed(self, ballot: Ballot, /) -> Self:
        """With only those kinds of player who died or, if none did, who were there."""
        among = ballot.group(self.among) if self.among else ballot.setup.everyone
        seats: dict[Term, Seats] = {}
        for term in self.group:
            evil_kinds = ballot.evil_terms(term.word) if term.relation == EVIL else ()
            seats |= {kind: ballot.group((kind,)) & among for kind in evil_kinds or (term,)}
        present = [kind for kind in seats if seats[kind]]
        died = [kind for kind in present if self.of_the_dead and seats[kind] & ballot.dead]
        return self.but(group=tuple(died or present or seats))

    def simplified(self, pruner: Pruner) -> VoteCondition:
        group, among = pruner.group(self.group), pruner.group(self.among)
        too_soon = self.of_the_dead and pruner.before_any_death
        if not group or (self.among and not among) or too_soon:
            return Settled(where=self.where, answer=not self.wanted)
        return self.but(group=group, among=among)


def _deaths(wording: VoteWording, group: Group, among: Group, found: bool) -> Message:
    """That one of a group dies or, unless one is `found`, that none does."""
    you = wording.ends_with_you(group)
    if found or wording.party(group[0]).common:
        who = wording.some(group) if found else wording.none(group)
        dies = wording.said("words.dead.you-die" if you else "words.dead.dies", who=who)
        return message("words.dead.as", dies=dies, what=wording.some(among)) if among else dies
    if among:
        does_not = "words.dead.you-do-not" if you else "words.dead.does-not"
        dies = wording.said(does_not, who=wording.some(group))
        return message("words.dead.as", dies=dies, what=wording.some(among))
    lives = "words.dead.you-survive" if you else "words.dead.survives"
    return wording.said(lives, who=wording.some(group))


def _presence(wording: VoteWording, group: Group, among: Group, found: bool) -> Message:
    """That a group has somebody in it, or has not. The most particular wording is tried first."""
    first, only = wording.party(group[0]), group[0] if len(group) == 1 else None
    who = wording.some(group) if found or not first.common else wording.none(group)
    if only == Term(VOTERS) and all(found or wording.party(term).common for term in among):
        voters = among or (Term("players"),)
        voter = wording.some(voters) if found else wording.none(voters)
        return wording.said("words.somebody.votes-for-you", who=voter)
    if only == Term(Evil.ANY, EVIL) and not among:
        return wording.said("words.somebody.is-evil" if found else "words.somebody.none-is-evil")
    if wording.has_a_verb(among) and (found or first.common):
        does = wording.predicate(among, you=wording.ends_with_you(group))
        return message("words.somebody.does", who=who, does=does)
    if only and only.relation == WHO and not among:
        anyone = message("vote.some", party=message("vote.player"))
        who = anyone if found else message("vote.nobody")
        return message("words.somebody.does", who=who, does=wording.predicate(group))
    if only and first.titled and not among:
        have = "words.somebody.you-have-one" if found else "words.somebody.you-have-none"
        return wording.said(have, name=wording.book.lexicon.word(only.word))
    described = only and not only.relation and wording.names.place(only.word).after_the
    if described and not among and not wording.past:
        return message("night.there-is" if found else "night.there-is-no", what=described)
    what = wording.some(among) if among else message("words.somebody.among-the-players")
    you = wording.ends_with_you(group)
    if not found and not first.common:
        is_not = "words.somebody.you-are-not" if you else "words.somebody.is-not"
        return wording.said(is_not, who=who, what=what)
    if among or not wording.party(group[-1]).common:
        return wording.said(
            "words.somebody.you-are" if you else "words.somebody.is", who=who, what=what
        )
    if only and only.relation == HOLDING:
        holds = "words.somebody.holds" if found else "words.somebody.nobody-holds"
        return wording.said(holds, token=wording.glossary.tokens[only.word])
    if only == Term(TEAMMATES):
        return wording.said("words.somebody.you-have", who=who)
    if only and only.relation in _SAY_PLAYER:
        return wording.said("words.somebody.there-is", who=who)
    return wording.there_is(who)


def _define(verb: str, meaning: str, example: str, **fixed: bool) -> None:
    keys = {
        verb: Key(VOTE_GROUP, meaning, field="group"),
        "is": Key(
            VOTE_GROUP,
            "Only those who are in this group too. With it, a centre card counts as it is printed.",
            field="among",
        ),
    }
    VOTE_CONDITION.define(Headcount, keys, example, **fixed)


_define(
    "somebody",
    "At least one player is in this group.",
    example="wins: {somebody: voted-for, is: $tag}",
    of_the_dead=False,
    wanted=True,
)
_define(
    "nobody",
    "No player is in this group.",
    example="wins: {nobody: voters, is: $tag}",
    of_the_dead=False,
    wanted=False,
)
_define(
    "dead",
    "At least one of this group is dead.",
    example="wins: {dead: neighbours, is: $tag}",
    of_the_dead=True,
    wanted=True,
)
_define(
    "alive",
    "None of this group is dead.",
    example="""
wins:
  - when: {somebody: $role}
    if: {alive: neighbours, is: $role}
  - if: {alive: self}
""",
    of_the_dead=True,
    wanted=False,
)
