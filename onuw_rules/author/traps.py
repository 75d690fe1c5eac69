"""What is legal, but is seldom what its author meant. Each warning says how to mend it."""

from collections.abc import Iterator
from string import ascii_uppercase

from onuw_rules.author.idle_steps import goal_traps, step_traps
from onuw_rules.engine.targets import Term
from onuw_rules.game.rules import Rules
from onuw_rules.language.conditions import Case
from onuw_rules.language.model import Family, Role, Rulebook, Situation, Team, Wake, vote_effects
from onuw_rules.manual.cast import gifts, whole_night
from onuw_rules.spelling import slug
from onuw_rules.text import Message, Phrase, all_of, any_of, message


def role_traps(book: Rulebook, role: Role) -> Iterator[Message]:
    yield from _group_traps(book, role)
    yield from _wake_traps(book, role)
    yield from step_traps(book, role)
    for other in book.allowed():
        if other is not role and other.name == role.name:
            yield message("author.name-is-taken", role=other.noun)
    given = {*role.night_effects.binds, *vote_effects(role.vote).binds}
    for name in sorted(given - _words_used(book, role)):
        yield message("author.unused-name", name=name)
    keeps_its_goal = not book.may_change_at_night(role) and not vote_effects(role.vote).becomes
    if role.wins and role.wins[-1].when is None and role.team != role.id and keeps_its_goal:
        yield message("author.wins-always-decides", team=book.teams[role.team].noun)
    if role.team == role.id and book.teams[role.team].where == role.where:
        yield from goal_traps(book.teams[role.team].wins)


def _words_used(book: Rulebook, role: Role) -> set[str]:
    """All that the role speaks of, or any that wakes with it."""
    used: set[str] = set()
    for other in book.roles.values():
        if role in book.hosts(other):
            at_the_vote = vote_effects(other.vote, other.wins + book.teams[other.team].wins)
            used.update(term.word for term in other.night_effects.terms + at_the_vote.terms)
    return used


def _group_traps(book: Rulebook, role: Role) -> Iterator[Message]:
    """A role that joins an official group, such as the wolves, only by halves."""
    for host in book.roles.values():
        if host.together and host.box:
            for tag in host.tags:
                yield from _membership_traps(book, role, host, tag)


def _membership_traps(book: Rulebook, role: Role, host: Role, tag: str) -> Iterator[Message]:
    """A full member of the host's group has its tag, is on its team, and wakes with it."""
    about: dict[str, Phrase] = {"group": host.noun, "member": book.lexicon.word(tag)}
    wakes_with_them = host in book.hosts(role)
    if tag in role.tags:
        meets_them = any(Term(tag) in group for group in whole_night(book, role).seeks)
        if tag in role.words_met and not (wakes_with_them or meets_them or role.dealt_as):
            yield message("author.never-wakes-with", host=host.id, **about)
        if role.team not in (host.team, role.id):
            yield message("author.not-on-their-team", team=host.team, **about)
    elif not role.dealt_as and not _may_pass_for(book, role, tag):
        is_named_after_them = tag in slug(role.name) and role.team == host.team
        if wakes_with_them or is_named_after_them:
            yield message("author.lacks-the-tag", tag=tag, **about)


def _may_pass_for(book: Rulebook, role: Role, tag: str) -> bool:
    """Whether the role is met as having a tag, or may become a role that has it."""
    later_roles = (*vote_effects(role.vote).becomes, *role.night_effects.becomes)
    return tag in role.words_met or any(tag in book.roles[each].tags for each in later_roles)


def _disturbs(first: Role, second: Role) -> bool:
    """Whether it matters to one role that another has moved things just before."""
    moved, then = first.night_effects.moves, second.night_effects
    return bool(moved) and bool(then.handles or then.gives or then.draws or then.seeks)


def _free_wake_after(book: Rulebook, wake: Wake) -> Wake:
    """The next one that no role has: 7E, say, after 7B."""
    taken = {role.wake for role in book.allowed()}
    later = (wake._replace(letters=letter) for letter in ascii_uppercase if letter > wake.letters)
    return next((each for each in later if each not in taken), Wake(wake.number + 0.5))


def _wake_traps(book: Rulebook, role: Role) -> Iterator[Message]:
    if role.wake and not role.is_called:
        yield message("author.idle-wake")
    if not role.wake or not role.night:
        return
    others = (each for each in book.allowed() if each is not role and each.night)
    ties = (each for each in others if each.wake == role.wake)
    if clashing := [each.noun for each in ties if _disturbs(each, role) or _disturbs(role, each)]:
        wake, free = str(role.wake), str(_free_wake_after(book, role.wake))
        yield message("author.shared-wake", wake=wake, roles=all_of(clashing), free=free)
    for host in book.hosts(role):
        if host.wake and host.wake > role.wake:
            yield message("author.before-its-host", host=host.noun, wake=str(host.wake))


def family_traps(book: Rulebook, family: Family) -> Iterator[Message]:
    given = {token.id for role in book.allowed() for token in gifts(book, role)}
    if given.isdisjoint(family.tokens) and not family.when:
        yield message("author.never-given")
    for token in family.tokens:
        yield from step_traps(book, book.tokens[token])


def team_traps(book: Rulebook, team: Team, wins: tuple[Case, ...]) -> Iterator[Message]:
    """`wins` is as the team's own file has it."""
    yield from goal_traps(wins)
    evil = [role for role in book.roles.values() if team.evil in role.words]
    if evil and all(role.team != team.id for role in evil):
        yield message("author.evil-elsewhere", tag=team.evil, team=team.id)


def situation_traps(situation: Situation) -> Iterator[Message]:
    if any(part.asks_of_deaths() for part in situation.when.simple_parts()):
        yield message("author.situation-has-no-dead")
    if words := situation.seat_words():
        yield message("author.situation-has-no-you", it=situation.noun, words=all_of(words))


def ruleset_traps(rules: Rules) -> Iterator[Message]:
    centre = rules._book.ruleset.centre
    sizes = {len(deck) - centre for name in rules.deck_names for deck in rules._suggestions(name)}
    if lacking := [seats for seats in rules.players if seats not in sizes]:
        yield message("author.no-deck", sizes=any_of(lacking))
