"""What to call the groups of the vote, and how its conditions and goals are joined."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from onuw_rules.engine.moments import Moment
from onuw_rules.engine.targets import (
    AMONG,
    BY_SEAT,
    DEALT,
    ENDS_WITH,
    EVIL,
    FACE_UP,
    HANDLED,
    HOLDING,
    MOVED,
    ONESELF,
    TEAM,
    TEAM_IN,
    TEAMMATES,
    VIEWED,
    VOTED_FOR,
    VOTERS,
    VOTERS_FOR,
    WHO,
    Group,
    Term,
)
from onuw_rules.language.conditions import Case, Settled, VoteCondition
from onuw_rules.language.doubts import multiplying
from onuw_rules.language.model import Rulebook, Waker
from onuw_rules.language.steps import VoteStep, VoteSteps
from onuw_rules.language.timing import timed
from onuw_rules.language.wording.glossary import THEY, YOU
from onuw_rules.language.wording.lists import conditional, listed
from onuw_rules.language.wording.places import Names
from onuw_rules.text import Message, Phrase, Series, all_of, any_of, message

_COMMON = {
    "players": "vote.player",
    "others": "vote.other-player",
    "neighbours": "vote.neighbour",
    "centre-cards": "vote.centre-card",
    TEAMMATES: "vote.teammate",
    VOTERS: "vote.voter",
    FACE_UP: "vote.face-up-player",
}
_DEFINITE = {"self": "vote.you", VOTED_FOR: "vote.voted-for"}
_THERE_IS = "vote.there-is"


class Party(NamedTuple):
    """What one term is called. A `common` noun takes "a", "no" or "every", and others are whole."""

    phrase: Phrase
    common: bool = True
    word: str = ""  # The word of the language that it comes down to, if any.
    titled: bool = False  # It is a name that is said as it is written.


class VoteWording:
    """A rule is told to "you" in the present, and a result is told of "them" in the `past`."""

    def __init__(self, book: Rulebook, owner: Waker | None = None, past: bool = False) -> None:
        self.book, self.past = book, past
        self.you = THEY if past else YOU
        self.names = Names(book, owner, self.you)
        self.glossary = self.names.glossary
        self.multiplying: set[VoteStep] = set()
        self.after_the_deaths: set[VoteStep] = set()

    def said(self, id_: str, /, **arguments: Phrase) -> Message:
        """A message in this tense, which may speak of `you`."""
        return message(id_, you=self.you, **arguments).in_form("past" if self.past else "")

    def party(self, term: Term) -> Party:
        word, relation, parts = term
        if relation == HOLDING:
            return Party(message("vote.holder", token=self.glossary.tokens[word]))
        if relation == TEAM:
            return Party(message("vote.member", team=self.book.teams[word].noun))
        if relation == EVIL:
            return Party(self.said(f"vote.evil.{word}"))
        if relation == WHO:
            return Party(self._who(message("vote.any-player"), (term,)))
        if relation == AMONG:
            return Party(self._narrowed(*parts))
        if relation == TEAM_IN:
            return Party(message("vote.member-by-reply"))
        if relation in (DEALT, ENDS_WITH, VIEWED, MOVED):
            return Party(message(f"vote.{relation}", kind=self.glossary.kinds[word]))
        if relation == HANDLED:
            return Party(self._handler(word, parts))
        if relation:
            return Party(self.said(f"vote.of.{relation}", who=self.some(parts[0])))
        if word in self.glossary.kinds:
            return Party(self.glossary.kinds[word])
        place = self.names.place(word)
        word = place.target or word
        if id_ := _COMMON.get(word) or _DEFINITE.get(word):
            return Party(self.said(id_), common=word in _COMMON, word=word)
        if word in BY_SEAT:
            return Party(place.who.in_form("member"))
        if place.many:
            return Party(message("vote.player-among", group=place.who))
        return Party(place.who, common=False, titled=place == self.names.titled(word))

    def some(self, group: Group) -> Series:
        """`a neighbour or your target`."""
        parties = map(self.party, group)
        return any_of(
            message("vote.some", party=p.phrase) if p.common else p.phrase for p in parties
        )

    def none(self, group: Group) -> Message:
        """`no neighbour or teammate`, of a group of common nouns."""
        parties = [self.party(term) for term in group]
        if [party.word for party in parties] == ["players"]:
            return message("vote.nobody")
        return message("vote.none", parties=any_of(party.phrase for party in parties))

    def every(self, group: Group) -> Series:
        """`every neighbour and your target`."""
        parties = map(self.party, group)
        return all_of(
            message("vote.every", party=p.phrase) if p.common else p.phrase for p in parties
        )

    def has_a_verb(self, group: Group) -> bool:
        """Whether being in the group is better told as something that one does."""
        return len(group) == 1 and (group[0].relation == WHO or group[0] == Term(VOTERS))

    def predicate(self, group: Group, you: bool = False) -> Message:
        """`is a neighbour`, `votes for you` or `wins`. With `you`, its subject is the player."""
        if self.has_a_verb(group):
            does = message(f"vote.does.{group[0].word}", you=self.you)
        elif len(group) == 1 and group[0].relation == VOTERS_FOR:
            does = message("vote.does.vote-for", who=self.some(group[0].parts[0]))
        else:
            does = message("vote.does.be", you=self.you, what=self.some(group))
        forms = ["past"] if self.past else []
        return does.in_form("/".join([*forms, "you"] if you else forms))

    def is_one_player(self, group: Group) -> bool:
        return len(group) == 1 and not self.party(group[0]).common

    def is_plural(self, group: Group) -> bool:
        """Whether a verb after `every` of the group is in the plural."""
        return len(group) > 1 or self.ends_with_you(group)

    def _who(self, party: Phrase, group: Group) -> Message:
        return message("vote.who", party=party, does=self.predicate(group))

    def _handler(self, what: str, places: tuple[Group, ...]) -> Message:
        noun = self.glossary.things[what]
        if places:
            return message("vote.handler-at", noun=noun, there=self.some(places[0]))
        return message("vote.handler", noun=noun)

    def _narrowed(self, whole: Group, also: Group, but: Group) -> Phrase:
        party: Phrase = message("vote.player-among", group=self.every(whole))
        if len(whole) == 1 and self.party(whole[0]).common:
            party = self.party(whole[0]).phrase
        if whole == (Term("players"),):
            party = message("vote.any-player")
        if but:
            apart = "vote.aside-from" if also else "vote.other-than"
            party = message(apart, party=party, but=self.some(but))
        return self._who(party, also) if also else party

    def ends_with_you(self, group: Group) -> bool:
        """Whether a verb after the group has to agree with "you"."""
        return self.party(group[-1]).word == "self"

    def cannot(self, group: Group, deed: Message) -> Message:
        if group == (Term(VOTERS),):
            return message("vote.voters-cannot", deed=deed)
        if all(self.party(term).common for term in group):
            return message("vote.none-can", who=self.none(group), deed=deed)
        return message("vote.cannot", who=self.every(group), deed=deed)

    def vote_of(self, group: Group) -> Message:
        if group == ONESELF:
            return message("vote.your-vote")
        return message("vote.vote-of", who=self.every(group))

    def there_is(self, who: Phrase) -> Message:
        return self.said(_THERE_IS, who=who)

    def join(self, parts: Sequence[Phrase], either: bool) -> Phrase:
        """Some conditions as one. "There is" is said once for a run of them."""
        if either:
            return any_of(parts)
        joined: list[Phrase] = []
        for about_presence, run in groupby(parts, _is_about_presence):
            if about_presence:
                present = (each.argument("who") for each in run if isinstance(each, Message))
                joined.append(self.there_is(all_of(present)))
            else:
                joined += run
        return joined[0] if len(joined) == 1 else all_of(joined)

    def steps(self, steps: VoteSteps) -> list[Phrase]:
        """Sentences. It first notes the steps whose wording depends on those around them."""
        self.multiplying.update(multiplying(steps))
        late = (each.deed for each in timed(steps) if each.moment is Moment.AFTER_THE_DEATHS)
        self.after_the_deaths.update(late)
        return [sentence for step in steps for sentence in step.describe(self)]

    def branch(self, steps: VoteSteps) -> Phrase:
        """Some steps as one sentence, in which it is plain where each ends."""
        told = [Series("series.semicolons", tuple(step.describe(self))) for step in steps]
        if len(steps) > 1 and any(step.inner() for step in steps):
            return listed("vote.all-happen", told)
        return Series("series.comma-and", tuple(told))

    def wins(self, cases: Sequence[Case]) -> list[Phrase]:
        """Some ways to win, as sentences."""
        goals = [self._goal(case) for case in self._without_the_obvious(cases)]
        # The usual way comes first. The rare situations follow, and then all that prevails in them.
        after_a_setting = (n for n, case in enumerate(cases[:-1], 1) if self._setting(case))
        usual = max(after_a_setting, default=0)
        told: list[Phrase] = [goals[usual]] if goals else []
        for case, goal in zip(cases[usual + 1 :], goals[usual + 1 :], strict=True):
            if case.when and not self._setting(case):
                told.append(goal.in_form("next"))
            else:
                otherwise = "vote.otherwise-if" if case.when else "vote.otherwise"
                told.append(message(otherwise, sentence=goal))
        return told + [message("vote.but", sentence=goal) for goal in reversed(goals[:usual])]

    def _without_the_obvious(self, cases: Sequence[Case]) -> Iterator[Case]:
        """Where an earlier case was not met, a later one need not say so."""
        known: list[Phrase] = []

        def is_known(part: VoteCondition) -> bool:
            return part.describe(self, True) in known

        for when, needs in cases:
            yield Case(when, needs.without(is_known))
            if when:
                known.append(when.describe(self, False))

    def _goal(self, case: Case) -> Message:
        when, needs = case
        if isinstance(needs, Settled):
            goal = message("vote.you-win" if needs.answer else "vote.you-cannot-win")
        else:
            goal = message("vote.you-win-if", condition=needs.describe(self, True))
        if setting := self._setting(case):
            return setting.with_(sentence=goal)
        return conditional(when.describe(self, True), goal) if when else goal

    def _setting(self, case: Case) -> Message | None:
        return case.when.as_setting(self) if case.when else None


def _is_about_presence(part: Phrase) -> bool:
    return isinstance(part, Message) and part.id == _THERE_IS
