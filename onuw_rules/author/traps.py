"""What is legal, but is seldom what its author meant. Each warning says how to mend it."""

from collections.abc import Iterator

from onuw_rules.game.rules import Rules
from onuw_rules.language import syntax
from onuw_rules.language.model import Family, Role, Rulebook, Situation
from onuw_rules.manual.cast import allowed, gifts
from onuw_rules.phrases.nouns import bare, kind_of, one, several, side, spoken, the
from onuw_rules.spelling import listed, slug
from onuw_rules.text.quoting import quoted


def role_traps(book: Rulebook, role: Role) -> Iterator[str]:
    yield from _group_traps(book, role)
    yield from _wake_traps(book, role)
    yield from _vote_traps(role.vote)
    used = {
        term.word
        for other in book.roles.values()
        if role in book.hosts(other)
        for term, _ in syntax.terms(
            other.night + other.jointly + other.vote, other.wins + book.teams[other.team].wins
        )
    }
    steps = [*syntax.walk(role.night + role.jointly)]
    used |= {step.to_match for step in steps if isinstance(step, syntax.Become)}
    for name in sorted(syntax.names_bound(role.night + role.jointly) - used):
        yield f"Nothing uses the name {quoted(name)}. Use it later, or remove its 'as'."
    if any(isinstance(step, syntax.Pick) and not step.name for step in steps):
        yield "A 'pick' without 'as' does nothing. Name the player, and use the name later."
    if role.wins and role.wins[-1].when is None and role.team != role.id:
        team = side(book.teams[role.team])
        yield f"Its 'wins' always decides, so it never shares the win of {team}. Try 'team: own'."


def _group_traps(book: Rulebook, role: Role) -> Iterator[str]:
    hosts = [*book.hosts(role)]
    for host in book.roles.values():
        for tag in host.tags if host.together and host.box else ():
            group, member = f"the {several(bare(host))}", one(kind_of(book, [tag]))
            if tag in role.tags and host not in hosts:
                yield (
                    f"It is {member}, but never wakes with {group}: they see it, and it does not "
                    f"see them. If it should, add 'wakes-with: {host.id}'."
                )
            if tag in role.tags and role.team not in (host.team, role.id):
                yield f"It is {member}, but is not on their team. Try 'team: {host.team}'."
            named = spoken(tag) in slug(role.name) and role.team == host.team
            if tag not in role.tags and (host in hosts or named):
                yield (
                    f"It is not {member}: {group} do not see it, and its death does not beat them. "
                    f"If it should be one, add 'tags: [{tag}]'."
                )


def _wake_traps(book: Rulebook, role: Role) -> Iterator[str]:
    if role.wake and not role.night:
        yield "It has a 'wake' and no 'night', so the wake does nothing. Add steps, or remove it."
    if not role.wake or not role.night:
        return
    ties = [r for r in allowed(book) if r is not role and r.night and r.wake == role.wake]
    if ties and (_moves(role) or any(map(_moves, ties))):
        yield (
            f"It shares wake {role.wake} with {listed(map(the, ties))}, so their ids decide who "
            "goes first. Give it a wake of its own."
        )
    for host in book.hosts(role):
        if host.wake and host.wake > role.wake:
            yield f"Its own steps come before it wakes with {the(host)}. Wake it after {host.wake}."


def _moves(role: Role) -> bool:
    return any(isinstance(step, syntax.Swap | syntax.Rotate) for step in syntax.walk(role.night))


def _vote_traps(steps: syntax.Steps) -> Iterator[str]:
    early = (syntax.Become, syntax.Join, syntax.VoteCounts, syntax.Protect)
    for step in syntax.walk(steps):
        if isinstance(step, syntax.If) and any(isinstance(s, early) for s in syntax.walk([step])):
            tests = [t for t in syntax.tests(step.condition) if isinstance(t, syntax.Headcount)]
            if any(test.test in ("dead", "alive") for test in tests):
                yield (
                    f"Line {step.where.line} asks who is dead before the votes are counted, when "
                    "nobody is. Only 'kill' and 'cannot-win' can depend on that."
                )


def family_traps(book: Rulebook, family: Family) -> Iterator[str]:
    given = {token.id for role in allowed(book) for token in gifts(book, role)}
    if given.isdisjoint(family.tokens):
        yield "No role that is loaded gives these tokens. Check it along with a role that does."
    for token in family.tokens:
        yield from _vote_traps(book.tokens[token].vote)


def situation_traps(situation: Situation) -> Iterator[str]:
    if words := situation.seat_words():
        yield (
            f"A situation has no 'you', so {the(situation)} takes {listed(map(quoted, words))} "
            "from the first seat, and the result depends on who sits there. "
            "Speak of 'players', or of a role, tag, team or token."
        )


def ruleset_traps(rules: Rules) -> Iterator[str]:
    centre = rules._book.ruleset.centre
    sizes = {len(deck) - centre for name in rules.deck_names for deck in rules._suggestions(name)}
    if lacking := [str(seats) for seats in rules.players if seats not in sizes]:
        yield (
            f"It suggests no deck for {listed(lacking, 'or')} players, so such a game must name "
            "its cards. To suggest one, add it under 'decks'."
        )
