"""The night's steps as sentences."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from onuw_rules.language import syntax
from onuw_rules.language.model import Role, Rulebook, Waker
from onuw_rules.language.syntax import CARD, COPIED, PICKED, Action, Step, Steps
from onuw_rules.phrases import nouns
from onuw_rules.phrases.logic import compound
from onuw_rules.phrases.nouns import a, any_of, kind_of, noun_for, number, one, several, the
from onuw_rules.phrases.places import REPEATED, Place, names_of, place_for, titled
from onuw_rules.spelling import listed

Clause = tuple[str, str]  # A verb, and the rest.


class Telling:
    """One pass over some steps. It remembers what was said last, so as to say "that card"."""

    tells_labels = True

    def __init__(self, book: Rulebook, owner: Waker, pronoun: nouns.Pronoun = nouns.YOU) -> None:
        self.book, self.owner, self.pronoun = book, owner, pronoun
        self.names = names_of(book, owner)
        self.last: Action | syntax.Meet | None = None
        self.tested = ""

    def tell(self, steps: Steps, lead: str = "") -> list[str]:
        """Sentences, without capitals or full stops."""
        told: list[str] = []
        for index, step in enumerate(steps):
            before = steps[index - 1] if index else None
            if before and _follows_on(before, step):
                verb, rest_of_it = self.clause(step)
                both = isinstance(before, syntax.Meet) and isinstance(step, syntax.Meet)
                told[-1] += f" and {rest_of_it}" if both else f", then {verb} {rest_of_it}"
                continue
            if before:
                lead = _AFTER.get(type(before), "" if isinstance(step, syntax.If) else "then ")
            first, *rest = self.sentence(step)
            told += [lead + first, *rest]
        return told

    def asides(self, steps: Steps) -> list[str]:
        """What a newcomer would otherwise ask."""
        actions = [step for step in syntax.walk(steps) if isinstance(step, Action)]
        asides = []
        if any("any-player" in step.targets and "self" not in step.except_ for step in actions):
            asides.append("you may choose yourself")
        moves = any(isinstance(step, syntax.Swap | syntax.Rotate) for step in actions)
        if moves and not any(isinstance(step, syntax.View | syntax.Reveal) for step in actions):
            asides.append("you do not see what you move")
        return asides

    def sentence(self, step: Step) -> list[str]:
        if isinstance(step, syntax.If):
            return self.branches(step)
        if isinstance(step, syntax.May):
            return self.offer(step)
        return [f"you {'must ' * syntax.picks(step)}{self.deed(step)}"]

    def offer(self, step: syntax.May) -> list[str]:
        first, *rest = step.steps
        told = f"you may {self.deed(first)}"
        while rest and _follows_on(first, rest[0]):
            told += f", then {self.deed(first := rest.pop(0))}"
        # A test of what was just seen can only follow the look.
        if len(rest) == 1 and isinstance(rest[0], syntax.If) and isinstance(first, _LOOKS):
            return [told, *self.branches(rest[0])]
        return [told, _as_one(self.tell(tuple(rest), "if you do, "))] if rest else [told]

    def branches(self, step: syntax.If) -> list[str]:
        last, test = self.last, compound(step.condition, True, self.test)
        only, *others = syntax.tests(step.condition)
        self.tested = only.target if isinstance(only, syntax.CardIs) and not others else ""
        told = [f"if {test}, {_as_one(self.tell(step.then))}"]
        after, self.last, self.tested = self.last, last, ""
        if step.else_:
            lead = "otherwise, " if isinstance(step.else_[0], syntax.If) else "otherwise "
            told.append(lead + _as_one(self.tell(step.else_)))
        if after is not self.last:
            self.last = None
        return told

    def deed(self, step: Step) -> str:
        return " ".join(self.clause(step)).strip()

    def clause(self, step: Step) -> Clause:
        verb, rest = CLAUSES[type(step)](self, step)
        if isinstance(step, Action):
            rest += self.exceptions(step)
        if isinstance(step, Action | syntax.Meet):
            self.last, self.tested = step, ""
        return verb, rest

    def test(self, test: syntax.Condition, holds: bool) -> str:
        if isinstance(test, syntax.CardIs):
            card = "it" if self.is_fresh(test.target) else self.held([test.target])
            return f"{card} is {'' if holds else 'not '}{any_of(self.book, test.among)}"
        assert isinstance(test, syntax.Headcount)
        found, words = holds == (test.test == "somebody"), [term.word for term in test.group]
        just_now = self.last is not None and words == [self.last.name]
        if test.among:
            kinds = any_of(self.book, (term.word for term in test.among))
            if len(words) == 1 and not self.place(words[0]).many:
                return f"{'it' if just_now else self.held(words)} is {'not ' * (not found)}{kinds}"
            cards = "them" if just_now else self.held(words)
            return f"{'any' if found else 'none'} of {cards} is {kinds}"
        if just_now and isinstance(self.last, syntax.Meet):
            return "you find anyone" if found else "you find nobody"
        return listed((self.presence(word, found) for word in words), "or" if found else "and")

    def presence(self, word: str, found: bool) -> str:
        if word == "face-up":
            return f"{'a' if found else 'no'} card is face up"
        who = self.who([word])
        if met := re.fullmatch("the (.+) you found", who):
            return f"you found {'any' if found else 'no'} {met[1]}"
        return f"there is {'such a one' if found else 'no such one'} as {who}"

    def is_fresh(self, word: str) -> bool:
        """Whether the word stands for just what the last step looked at."""
        last = self.last
        looked = isinstance(last, syntax.View | syntax.Reveal) and last.what == CARD
        return (
            looked and isinstance(last, Action) and (word == last.name or (word,) == last.targets)
        )

    def place(self, word: str, times: int = 1) -> Place:
        return REPEATED[word] if times > 1 else place_for(word, self.names)

    def say(self, template: str, what: str = CARD, times: int = 1) -> str:
        noun = noun_for(self.book, what)
        words = {"noun": noun, "nouns": several(noun), "n": number(times)}
        return template.format(**self.pronoun._asdict(), **words)

    def who(self, targets: Iterable[str]) -> str:
        return listed(self.say(self.place(w, n).who, times=n) for w, n in Counter(targets).items())

    def held(self, targets: Iterable[str], what: str = CARD) -> str:
        return listed(self.held_at(word, times, what) for word, times in Counter(targets).items())

    def held_at(self, word: str, times: int, what: str) -> str:
        last, place = self.last, self.place(word, times)
        template = place.holding
        if isinstance(last, syntax.Meet) and last.name == word:
            template = "their {nouns}"
        elif what == CARD and word in self.names and self.is_fresh(word) and not place.many:
            template = "it" if word == self.tested else "that card"
        elif word == "self" and isinstance(last, syntax.Swap) and last.what == what:
            template = "{your} new {noun}" if word in last.targets else template
        return self.say(template, what, times)

    def exceptions(self, step: Action) -> str:
        # Only a copier has copied anyone, and the role's own holder need not hear of it.
        copies = isinstance(self.owner, Role) and self.owner.copies
        spared = [self.spared(word) for word in step.except_ if word != COPIED or copies]
        return f" (not {', nor '.join(spared)})" if spared else ""

    def spared(self, word: str) -> str:
        place = self.place(word)
        if word in self.names and self.is_fresh(word) and not place.many:
            return "the same one" if place.who == place.holding else "the same player"
        return self.say(place.single or place.who)


_LOOKS = (syntax.View, syntax.Learn)
_AFTER: dict[type[Step], str] = {syntax.May: "whether you do or not, ", syntax.If: "either way, "}


def _follows_on(before: Step, step: Step) -> bool:
    """Whether a step can share the sentence of the one before."""
    wordy = (syntax.Block, syntax.If, syntax.Copy)
    return not isinstance(before, wordy) and not isinstance(step, wordy) and not syntax.picks(step)


def _as_one(told: list[str]) -> str:
    """Sentences as one, so that it is plain where a branch ends."""
    return told[0] if len(told) == 1 else f"{told[0]} ({'; '.join(told[1:])})"


def _view(t: Telling, step: syntax.View) -> Clause:
    cards = t.held(step.targets, step.what)
    own = t.say("{your} own {noun}", step.what)
    return "look at", own if cards == t.say("{your} {noun}", step.what) else cards


def _swap(t: Telling, step: syntax.Swap) -> Clause:
    first, second = step.targets
    if first == second:
        return "swap", t.held(step.targets, step.what)
    this, that = t.held([first], step.what), t.held([second], step.what)
    return "swap", f"{this} with " + that.replace(t.say("'s {noun}", step.what), "'s")


def _give(t: Telling, step: syntax.Give) -> Clause:
    if step.token:
        gift = the(t.book.tokens[step.token])
    else:
        gift = f"the top {noun_for(t.book, t.book.family_of_pile(step.pile).id)}"
    if step.targets == ("self",):
        return "take", gift + ", unseen" * bool(step.pile)
    return "give", f"{gift}{', unseen,' * bool(step.pile)} to {t.who(step.targets)}"


def _pick(t: Telling, step: syntax.Pick) -> Clause:
    who, title = t.who(step.targets), t.say(titled(step.name).who)
    return "pick", f"{who} as {title}" if step.name and t.who([step.name]) == title else who


def _copy(t: Telling, step: syntax.Copy) -> Clause:
    card = t.held(step.targets)
    if t.pronoun is not nouns.YOU:
        return "copy", card
    then = "wake when it is called" if step.acts == "when-called" else "take its night action"
    return "look at", f"{card}, become that role and {then}"


def _learn(t: Telling, step: syntax.Learn) -> Clause:
    many = len(step.targets) > 1 or t.place(step.targets[0]).many
    if not PICKED.keys() >= set(step.targets):
        return "learn", _question(t, step, t.held(step.targets).removeprefix("all "), many)
    these = "they" if step.question == "same-team" else "them"
    fact = _question(t, step, these if many else "it", many)
    return "pick", f"{t.held(step.targets)} to learn {fact}"


def _question(t: Telling, step: syntax.Learn, cards: str, many: bool) -> str:
    if step.question == "same-team":
        return f"whether {cards} {'are' if many else 'is'} of one team"
    if step.question == "how-many" and many:
        return f"how many of {cards} are {kind_of(t.book, step.among, True)}, but not which"
    return f"whether {'any of ' * many}{cards} is {any_of(t.book, step.among)}"


def _meet(t: Telling, step: syntax.Meet) -> Clause:
    book, facts = t.book, []
    own = t.owner.words if isinstance(t.owner, Role) else frozenset()
    if words := [term.word for term in step.group if not term.relation]:
        groups = [word for word in words if word in own or nouns.is_tag(book, word)]
        sought = listed(
            f"the {'other ' * (word in own)}{kind_of(book, [word], word in groups)}"
            for word in words
        )
        facts.append(f"who {sought} {'are' if groups or len(words) > 1 else 'is'}")
    for word, relation in step.group:
        if relation == "holding":
            token = book.tokens[word]
            facts.append(f"who {'else ' * (t.owner is token)}holds {the(token)}")
        elif relation == "given":
            facts.append(f"who has been given {the(book.tokens[word])}")
        elif relation:
            facts.append(f"who has looked at or moved {one(noun_for(book, word))} so far")
    return "learn", listed(facts) + ", but not which is which" * (len(facts) > 1)


def _become(t: Telling, step: syntax.Become) -> Clause:
    roles = listed((a(t.book.roles[role]) for role in step.roles), "or")
    if not step.to_match:
        return "become", roles
    if t.tested == step.to_match:
        return "become", f"{roles} to match"
    return "become", f"{roles} if {t.held([step.to_match])} is one"


def _one_of(t: Telling, step: syntax.OneOf) -> Clause:
    last, clauses = t.last, []
    for branch in step.steps:
        t.last = last
        verb, rest = t.clause(branch)
        unsaid = t.tells_labels and nouns.spoken(branch.label) not in f"{verb} {rest}"
        clauses.append((verb, f'{rest} (say "{branch.label}")'.lstrip() if unsaid else rest))
    t.last, (verb, first), others = None, clauses[0], clauses[1:]
    if all(v == verb and "," not in rest for v, rest in clauses):
        return verb, listed((rest for _, rest in clauses), "or")
    if t.pronoun is not nouns.YOU:
        others = [(third_person(verb), rest) for verb, rest in others]
    comma = ";" if any("," in rest for _, rest in clauses) else ","
    return verb, f"{comma} or ".join([first, *(" ".join(each).strip() for each in others)])


def _block(t: Telling, step: syntax.Block) -> Clause:
    """A branch, or what is offered. In the third person, only its first step is at issue."""
    if not step.steps:
        return "do", "nothing"
    verb, rest = t.clause(step.steps[0])
    if t.pronoun is not nouns.YOU:
        return verb, rest
    if isinstance(step, syntax.May):
        rest += " if you wish"
    for later in step.steps[1:]:
        rest += f", then {t.deed(later)}"
    return verb, rest


def _if(t: Telling, step: syntax.If) -> Clause:
    return "go on", f"({'; '.join(t.branches(step))})" if t.pronoun is nouns.YOU else ""


def third_person(verb: str) -> str:
    head, space, tail = verb.partition(" ")
    return (f"{head}es" if head.endswith("o") else several(head)) + space + tail


CLAUSES: dict[type[Step], Callable[[Telling, Any], Clause]] = {
    syntax.View: _view,
    syntax.Swap: _swap,
    syntax.Rotate: lambda t, s: ("move", f"{t.held(s.targets)} one place to the left or right"),
    syntax.Reveal: lambda t, s: ("turn", f"{t.held(s.targets)} face up"),
    syntax.Tap: lambda t, s: ("tap", t.who(s.targets)),
    syntax.Pick: _pick,
    syntax.Give: _give,
    syntax.Copy: _copy,
    syntax.Learn: _learn,
    syntax.Meet: _meet,
    syntax.Become: _become,
    syntax.Sleep: lambda t, s: ("go", "to sleep for the rest of the night"),
    syntax.May: _block,
    syntax.Do: _block,
    syntax.OneOf: _one_of,
    syntax.If: _if,
}
