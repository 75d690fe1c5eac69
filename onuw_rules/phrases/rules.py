"""Whole rules: of a role, of a token, and of one prompt."""

from collections.abc import Iterable, Iterator

from onuw_rules.language import syntax
from onuw_rules.language.model import DAWN, DUSK, Role, Rulebook, Situation, Token, Waker
from onuw_rules.language.syntax import CARD, Step
from onuw_rules.phrases import nouns
from onuw_rules.phrases.night import Telling, third_person
from onuw_rules.phrases.nouns import a, capital, noun_for, number, one, sentences, the
from onuw_rules.phrases.places import names_of
from onuw_rules.phrases.pruning import Pruner, pruner_for
from onuw_rules.phrases.vote import Voice
from onuw_rules.spelling import listed

Deck = Iterable[Role] | None


def rule_text(book: Rulebook, role: Role, deck: Deck = None) -> str:
    """All that sets the role apart. With a `deck`, what cannot happen with it is left out."""
    pruner, voice = _pruner(book, role, deck), Voice(book, names_of(book, role))
    tags = [one(nouns.spoken(tag)) for tag in role.tags if tag not in role.id or not role.together]
    told = [f"you are {listed(tags)}"] if tags else []
    if role.looks_like:
        told.append(f"to anyone who looks at it, your card is {a(book.face(role))}")
    for place, extra in role.brings.items():
        told.append(f"an extra {nouns.bare(book.roles[extra])} card lies in the centre, at {place}")
    night, vote = [*_night(book, role)], voice.steps(pruner.steps(role.vote))
    if night and vote and "vote" not in vote[0]:
        vote[0] = f"at the vote, {vote[0]}"
    told += (night or ["you sleep through the night"]) + vote
    told += voice.wins(pruner.cases(role.wins + _personal_goal(book, role)))
    return sentences(told)


def wins_text(book: Rulebook, role: Role, deck: Deck = None) -> str:
    if role.copies:
        uncopied = f"a card that copied nothing is on {nouns.side(book.teams[role.team])}"
        return sentences(["you win as the role that your card copied", uncopied])
    lines = _pruner(book, role, deck).cases(role.wins + book.teams[role.team].wins)
    return sentences(Voice(book, names_of(book, role)).wins(lines) or ["you cannot win"])


def token_text(book: Rulebook, token: Token) -> str:
    """What the token means to its holder."""
    pruner, voice = Pruner(book), Voice(book, names_of(book, token))
    told = [_lock(book, what) for what in book.families[token.family].locks]
    if token.makes:
        kept = ", but keep your card's power at the vote" if token.keeps else ", whatever your card"
        told.append(f"you are {a(book.roles[token.makes])}{kept}")
    told += [token.manners, *held_night(book, token), *voice.steps(pruner.steps(token.vote))]
    told += voice.wins(pruner.cases(token.wins))
    return sentences(told) or "It does nothing by itself."


def situation_text(book: Rulebook, situation: Situation) -> str:
    told = [f"it is {a(situation)} if {Voice(book, {}).condition(situation.when)}"]
    if situation.deaths > 1:
        told.append(f"the next most voted then die too, until {number(situation.deaths)} are dead")
    return sentences(told)


def held_night(book: Rulebook, held: Waker) -> list[str]:
    """What the holder of a token, or of any token of a family, does at night."""
    when = str(held.wake) if held.wake in (DUSK, DAWN) else f"wake {held.wake}"
    return Telling(book, held).tell(Pruner(book).steps(held.night), f"at {when}, ")


def prompt_text(book: Rulebook, owner: Waker, step: Step) -> str:
    """What a player is asked at a step."""
    telling, steps = Telling(book, owner), Pruner(book).steps((step,))
    if isinstance(step, syntax.May):
        return sentences(telling.tell(steps) or ["you may go on, or pass"])
    return sentences(map(telling.deed, steps))


def step_rule(book: Rulebook, owner: Waker, step: Step) -> str:
    """The same step in the third person, with no full stop."""
    verb, rest = Telling(book, owner, nouns.pronoun(owner)).clause(step)
    who = the(owner) if isinstance(owner, Role) else f"the holder of {the(owner)}"
    return f"{capital(who)} {third_person(verb)} {rest}".strip()


def _pruner(book: Rulebook, role: Role, deck: Deck) -> Pruner:
    """A role that the table leaves out is still told whole."""
    pruner = pruner_for(book, deck)
    return Pruner(book) if role.id in pruner.absent else pruner


def _night(book: Rulebook, role: Role) -> Iterator[str]:
    telling, pruner, lead = Telling(book, role), Pruner(book), ""
    for host in book.hosts(role):
        if host is not role and host.night:
            yield f"you wake with the {nouns.several(nouns.bare(host))}"
        if steps := pruner.steps(host.night):
            yield from telling.tell(steps, lead) + telling.asides(steps)
            lead = "later, "
        if steps := pruner.steps(host.jointly):
            yield from telling.tell(steps, "together, ")
            yield "the first of you in seat order chooses for all"
        telling.last = None


def _personal_goal(book: Rulebook, role: Role) -> tuple[syntax.Case, ...]:
    """The team's way to win, where that is the point of the role."""
    team = book.teams[role.team]
    personal = any(term.word == "self" for term, _ in syntax.terms((), team.wins))
    return team.wins if personal or team.where == role.where else ()


def _lock(book: Rulebook, what: str) -> str:
    if what == CARD:
        return "nobody can look at or move your card, not even you"
    return f"you cannot be given {one(noun_for(book, what))}"
