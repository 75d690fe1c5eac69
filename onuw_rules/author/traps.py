"""What is legal, but is seldom what its author meant. Each warning says how to mend it."""

from collections.abc import Iterator

from onuw_rules.game.rules import Rules
from onuw_rules.language.model import Family, Role, Rulebook, Situation, vote_effects
from onuw_rules.language.steps import VoteSteps, walk
from onuw_rules.language.wording.glossary import noun, spoken
from onuw_rules.manual.cast import gifts
from onuw_rules.spelling import slug
from onuw_rules.text import Message, Phrase, all_of, any_of, message


def role_traps(book: Rulebook, role: Role) -> Iterator[Message]:
    yield from _group_traps(book, role)
    yield from _wake_traps(book, role)
    yield from _vote_traps(role.vote)
    for name in sorted(set(role.night_effects.binds) - _words_used(book, role)):
        yield message("author.unused-name", name=name)
    for step in walk(role.night + role.jointly):
        yield from step.warnings()
    if role.wins and role.wins[-1].when is None and role.team != role.id:
        yield message("author.wins-always-decides", team=noun(book.teams[role.team]))


def _words_used(book: Rulebook, role: Role) -> set[str]:
    """All that the role speaks of, or any that wakes with it."""
    used: set[str] = set()
    for other in book.roles.values():
        if role in book.hosts(other):
            at_the_vote = vote_effects(other.vote, other.wins + book.teams[other.team].wins)
            used.update(term.word for term in other.night_effects.terms + at_the_vote.terms)
    return used


def _group_traps(book: Rulebook, role: Role) -> Iterator[Message]:
    hosts = [*book.hosts(role)]
    for host in book.roles.values():
        for tag in host.tags if host.together and host.box else ():
            about: dict[str, Phrase] = {"group": noun(host), "member": spoken(tag)}
            if tag in role.tags and host not in hosts:
                yield message("author.never-wakes-with", host=host.id, **about)
            if tag in role.tags and role.team not in (host.team, role.id):
                yield message("author.not-on-their-team", team=host.team, **about)
            named = tag in slug(role.name) and role.team == host.team
            if tag not in role.tags and (host in hosts or named):
                yield message("author.lacks-the-tag", tag=tag, **about)


def _wake_traps(book: Rulebook, role: Role) -> Iterator[Message]:
    if role.wake and not role.night:
        yield message("author.idle-wake")
    if not role.wake or not role.night:
        return
    ties = [r for r in book.allowed() if r is not role and r.night and r.wake == role.wake]
    if ties and any(each.night_routine.effects.moves for each in (role, *ties)):
        yield message("author.shared-wake", wake=str(role.wake), roles=all_of(map(noun, ties)))
    for host in book.hosts(role):
        if host.wake and host.wake > role.wake:
            yield message("author.before-its-host", host=noun(host), wake=str(host.wake))


def _vote_traps(steps: VoteSteps) -> Iterator[Message]:
    for step in walk(steps):
        yield from step.warnings()


def family_traps(book: Rulebook, family: Family) -> Iterator[Message]:
    given = {token.id for role in book.allowed() for token in gifts(book, role)}
    if given.isdisjoint(family.tokens):
        yield message("author.never-given")
    for token in family.tokens:
        yield from _vote_traps(book.tokens[token].vote)


def situation_traps(situation: Situation) -> Iterator[Message]:
    if words := situation.seat_words():
        yield message("author.situation-has-no-you", it=noun(situation), words=all_of(words))


def ruleset_traps(rules: Rules) -> Iterator[Message]:
    centre = rules._book.ruleset.centre
    sizes = {len(deck) - centre for name in rules.deck_names for deck in rules._suggestions(name)}
    if lacking := [seats for seats in rules.players if seats not in sizes]:
        yield message("author.no-deck", sizes=any_of(lacking))
