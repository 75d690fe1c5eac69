"""How roles bear on each other: whom they speak of, and how one is copied."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto

from onuw_rules.engine.plan import Plan
from onuw_rules.language import syntax
from onuw_rules.language.model import Role, Rulebook, Token


class Copied(Enum):
    """When a copier takes a role's own steps."""

    NEVER = auto()
    AT_ONCE = auto()
    WHEN_CALLED = auto()
    AFTER = auto()


def copied(book: Rulebook, copier: Role, role: Role) -> Copied:
    copy = next(step for step in syntax.walk(copier.night) if isinstance(step, syntax.Copy))
    mine, theirs = book.wake(copier), book.wake(role)
    if not role.night or mine is None or theirs is None:
        return Copied.NEVER
    if copy.acts == "at-once" and any(host.copies for host in book.hosts(role)):
        return Copied.NEVER
    to_come = (theirs, role.id) > (mine, copier.id)
    if copy.acts == "when-called" or role.together:
        return Copied.WHEN_CALLED if to_come else Copied.NEVER
    return Copied.AFTER if role.when_copied == "after" and to_come else Copied.AT_ONCE


def allowed(book: Rulebook) -> list[Role]:
    """The roles that a deck may hold, in wake order."""
    return in_wake_order(book, filter(book.allows, book.roles.values()))


def in_wake_order(book: Rulebook, roles: Iterable[Role]) -> list[Role]:
    return sorted(set(roles), key=lambda r: (not book.wake(r), book.wake(r) or (), r.id))


def times(role: Role, copies: int) -> str:
    return role.name + f" \N{MULTIPLICATION SIGN}{copies}" * (copies > 1)


def plan_for(book: Rulebook, deck: Iterable[Role]) -> Plan:
    """The night of these cards, however many they are."""
    cards = tuple(deck)
    brought = {place: book.roles[card] for role in cards for place, card in role.brings.items()}
    return Plan(book, 3, cards, brought, {})


def night_steps(book: Rulebook, role: Role) -> Iterator[syntax.Step]:
    return syntax.walk(step for host in book.hosts(role) for step in host.night + host.jointly)


def gifts(book: Rulebook, role: Role) -> list[Token]:
    """The tokens that a role may place."""
    gives = (step for step in night_steps(book, role) if isinstance(step, syntax.Give))
    piles = (book.family_of_pile(s.pile).piles[s.pile] if s.pile else [s.token] for s in gives)
    return [book.tokens[token] for token in dict.fromkeys(t for pile in piles for t in pile)]


def foils(book: Rulebook, role: Role) -> list[Role]:
    """Roles without which this one has little to do: one for each that its file speaks of."""
    steps = (*role.night, *role.jointly, *role.vote)
    words = [term.word for term, _ in syntax.terms(steps, role.wins)]
    words += [word for s in syntax.walk(steps) if isinstance(s, syntax.Become) for word in s.roles]
    # The plainest role that answers to a word stands for it.
    pool = sorted(allowed(book), key=lambda r: (not r.box, not r.together, r.id))
    found = [next((r for r in pool if word in r.words), None) for word in words]
    for step in syntax.walk(role.night):
        if isinstance(step, syntax.Action) and step.what in book.families:
            tokens = {book.tokens[token] for token in book.families[step.what].tokens}
            found.append(next((r for r in pool if tokens.intersection(gifts(book, r))), None))
    return [each for each in dict.fromkeys(found) if each]
