"""The vote's conditions, its steps and the ways to win, as sentences."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from onuw_rules.language import syntax
from onuw_rules.language.model import Rulebook
from onuw_rules.language.syntax import Condition, Group, Step, Steps, Term
from onuw_rules.phrases import nouns
from onuw_rules.phrases.logic import compound
from onuw_rules.phrases.nouns import a, number, one, side, the
from onuw_rules.phrases.places import PLACES, Place, place_for, titled
from onuw_rules.spelling import listed

_COMMON = {
    "players": "player",
    "others": "other player",
    "neighbours": "neighbour",
    "teammates": "teammate",
    "voters": "player who {votes} for {them}",
    "face-up": "player whose card {is} face up",
    "centre-cards": "centre card",
}
_DEFINITE = {"self": "{you}", "voted-for": "the player {you} {vote} for"}
_PRESENT = {
    **nouns.YOU._asdict(),
    **{word: word for word in ("is", "are", "vote", "votes", "have", "holds")},
    **{word: word for word in ("die", "dies", "survive", "survives")},
    "them": "you",
}
_PAST = {
    **nouns.PRONOUNS["they"]._asdict(),
    **{"is": "was", "are": "were", "vote": "voted", "votes": "voted", "have": "had"},
    **{"die": "died", "dies": "died", "survive": "survived", "survives": "survived"},
    **{"holds": "held", "them": "them"},
}
_SAID_AGAIN = re.compile(r" among the players(, | and )there (?:is|was) ")
_TIMES = {0: "for nothing", 1: "once", 2: "twice"}


class Noun(NamedTuple):
    """A common noun, which takes "a", "no" or "every", or else a phrase that is whole."""

    text: str
    common: bool = True


class Voice(NamedTuple):
    """A rule is told to "you" in the present, and a result of "them" in the past."""

    book: Rulebook
    names: dict[str, Place]
    words: dict[str, str] = _PRESENT

    def noun(self, term: Term) -> Noun:
        book, (word, relation) = self.book, term
        if relation == "holding":
            return Noun(f"holder of {the(book.tokens[word])}")
        if relation:
            return Noun(f"member of {side(book.teams[word])}")
        if template := _COMMON.get(word) or _DEFINITE.get(word):
            return Noun(template.format_map(self.words), word in _COMMON)
        if any(word in role.words for role in book.roles.values()):
            return Noun(nouns.kind(book, word))
        place = place_for(word, self.names)
        for fixed in (*_COMMON, *_DEFINITE):
            if PLACES.get(fixed) == place:  # The name was given to a fixed target.
                return self.noun(Term(fixed))
        if place.many:
            return Noun(f"player among {place.who.format_map(self.words)}")
        return Noun(place.who.format_map(self.words), common=False)

    def some(self, group: Group) -> str:
        said = (one(text) if common else text for text, common in map(self.noun, group))
        return listed(("somebody" if each == "a player" else each for each in said), "or")

    def none(self, group: Group) -> str:
        said = listed((self.noun(term).text for term in group), "or")
        return "nobody" if said == "player" else f"no {said}"

    def every(self, group: Group) -> str:
        return listed(f"every {text}" if common else text for text, common in map(self.noun, group))

    def verb(self, group: Group, singular: str, plural: str) -> str:
        return self.words[plural if self.noun(group[-1]).text == self.words["you"] else singular]

    def cannot(self, group: Group, deed: str) -> str:
        if group == (Term("voters"),):
            return f"whoever votes for you cannot {deed}"
        if all(self.noun(term).common for term in group):
            return f"{self.none(group)} can {deed}"
        return f"{self.every(group)} cannot {deed}"

    def condition(self, test: Condition, holds: bool = True) -> str:
        told = compound(test, holds, lambda part, holds: TESTS[type(part)](self, part, holds))
        return _SAID_AGAIN.sub(r"\1", told)

    def steps(self, steps: Steps) -> list[str]:
        return [told for step in steps for told in POWERS[type(step)](self, step)]

    def wins(self, lines: Sequence[tuple[Condition | None, Condition | bool]]) -> list[str]:
        # The usual way to win comes first, and the rare situation after it.
        if len(lines) > 1 and isinstance(lines[0][0], syntax.During):
            return [*self.wins(lines[1:]), f"but {self.wins(lines[:1])[0]}"]
        told: list[str] = []
        for when, needs in lines:
            if isinstance(needs, bool):
                goal = "you win" if needs else "you cannot win"
            else:
                goal = f"you win if {self.condition(needs)}"
            if isinstance(when, syntax.During):
                goal = f"in {a(self.book.situations[when.situation])}, {goal}"
            elif when:
                goal = f"if {self.condition(when)}, {goal}"
            told.append(f"otherwise{',' * bool(when)} {goal}" if told else goal)
        return told


def fact_text(book: Rulebook, test: Condition, holds: bool) -> str:
    """What was so at the vote: "nobody died"."""
    return Voice(book, {}, _PAST).condition(test, holds)


def _headcount(v: Voice, test: syntax.Headcount, holds: bool) -> str:
    any_ = holds == (test.test in ("somebody", "dead"))
    tell = _deaths if test.test in ("dead", "alive") else _presence
    if any_:
        return tell(v, test.group, test.among, True)
    common = tuple(term for term in test.group if v.noun(term).common)
    groups = [(term,) for term in test.group if term not in common] + [common] * bool(common)
    return listed(tell(v, group, test.among, False) for group in groups)


def _deaths(v: Voice, group: Group, among: Group, any_: bool) -> str:
    being = f" as {v.some(among)}" if among else ""
    if any_:
        return f"{v.some(group)} {v.verb(group, 'dies', 'die')}{being}"
    if v.noun(group[0]).common:
        return f"{v.none(group)} {v.words['dies']}{being}"
    survival = f"{v.some(group)} {v.verb(group, 'survives', 'survive')}"
    return f"{survival} or {_presence(v, group, among, False)}" if among else survival


def _presence(v: Voice, group: Group, among: Group, any_: bool) -> str:
    say, (word, relation), alone = v.words, group[0], len(group) == 1
    who = v.some(group) if any_ or not v.noun(group[0]).common else v.none(group)
    if alone and word == "voters" and all(any_ or v.noun(term).common for term in among):
        voter = (v.some if any_ else v.none)(among or (Term("players"),))
        return f"{voter} {say['votes']} for {say['them']}"
    if alone and not among and who == titled(word).who.format_map(say):
        name = nouns.spoken(word)
        return f"{say['you']} {say['have']} {one(name) if any_ else f'no {name}'}"
    if not any_ and not v.noun(group[0]).common:
        return f"{who} {v.verb(group, 'is', 'are')} not {v.some(among) or 'among the players'}"
    if among or not v.noun(group[-1]).common:
        return f"{who} {v.verb(group, 'is', 'are')} {v.some(among) or 'among the players'}"
    if alone and relation == "holding":
        return f"{'somebody' if any_ else 'nobody'} {say['holds']} {the(v.book.tokens[word])}"
    if alone and word == "teammates":
        return f"{say['you']} {say['have']} {who}"
    return f"there {say['is']} {who} among the players"


def _option(v: Voice, test: syntax.Option, holds: bool) -> str:
    return f"the {test.option} option {v.words['is']} {'on' if holds else 'off'}"


def _during(v: Voice, test: syntax.During, holds: bool) -> str:
    return f"it {v.words['is']} {'' if holds else 'not '}{a(v.book.situations[test.situation])}"


def _protect(v: Voice, step: syntax.Protect) -> list[str]:
    return [v.cannot(step.group, "be killed" + " by the vote" * (step.from_ == "vote"))]


def _kill(v: Voice, step: syntax.Kill) -> list[str]:
    dies = "die" if len(step.group) > 1 else v.verb(step.group, "dies", "die")
    return [f"{v.every(step.group)} {dies} too{', even if protected' * bool(step.despite)}"]


def _weigh(v: Voice, step: syntax.VoteCounts) -> list[str]:
    return [f"your vote counts {_TIMES.get(step.times) or f'{number(step.times)} times'}"]


def _if(v: Voice, step: syntax.If) -> list[str]:
    def branch(steps: Steps) -> str:
        told = ["; ".join(v.steps((each,))) for each in steps]
        nested = [isinstance(each, syntax.If) and len(steps) > 1 for each in steps]
        return listed(
            f"({text})" if deep else text for text, deep in zip(told, nested, strict=True)
        )

    told = [f"if {v.condition(step.condition)}, {branch(step.then)}"]
    if step.else_:
        told.append(f"otherwise{',' * isinstance(step.else_[0], syntax.If)} {branch(step.else_)}")
    return told


TESTS: dict[type[Condition], Callable[[Voice, Any, bool], str]] = {
    syntax.Headcount: _headcount,
    syntax.Option: _option,
    syntax.During: _during,
}
POWERS: dict[type[Step], Callable[[Voice, Any], list[str]]] = {
    syntax.Protect: _protect,
    syntax.Kill: _kill,
    syntax.VoteCounts: _weigh,
    syntax.Become: lambda v, step: [f"you become {a(v.book.roles[step.roles[0]])}"],
    syntax.Join: lambda v, step: [f"you are on {side(v.book.teams[step.team])}"],
    syntax.CannotWin: lambda v, step: [v.cannot(step.group, "win")],
    syntax.If: _if,
}
