"""Faults of a declaration whose keys are each well formed, but do not fit together."""

from collections.abc import Iterator, Sequence

from onuw_rules.errors import RulesError
from onuw_rules.language import syntax
from onuw_rules.language.flow import Flow
from onuw_rules.language.model import Declared, Family, Role, Rulebook, Team, Token, Waker
from onuw_rules.language.sources import Source, keys_given
from onuw_rules.reading.nodes import Node, Pairs, Text, descendants
from onuw_rules.spelling import nearest, slug, unknown
from onuw_rules.text.quoting import quoted

_GROUP_WORDS = (*syntax.FIXED, *syntax.CROWDS, *syntax.AT_THE_VOTE)


def faults_of(book: Rulebook, sources: Sequence[Source]) -> Iterator[RulesError]:
    words = {word for role in book.roles.values() for word in role.words}
    # A step that could not be read binds nothing, and that is no second fault.
    excused = {name for source in sources if source.faults for name in _names_in(source.node)}
    flow, typed = Flow(book, excused), keys_given(sources)
    wakers: list[Waker] = [*book.roles.values(), *book.families.values(), *book.tokens.values()]
    for waker in wakers:
        hosts = [*book.hosts(waker)] if isinstance(waker, Role) else [waker]
        flow.check(hosts)
        unwoken = waker.night and not any(host.wake for host in hosts)
        if unwoken and not _tries_a_wake(typed.get(waker.where, ())):
            yield _fault(waker, "no-wake", "There are 'night' steps but no 'wake'. Add a wake.")
    yield from flow.faults
    for role in book.roles.values():
        yield from _role_faults(role, book, words)
    for family in book.families.values():
        yield from _family_faults(family, book)
    holders: list[Role | Team | Token] = [*book.roles.values(), *book.teams.values()]
    for holder in (*holders, *book.tokens.values()):
        vote = () if isinstance(holder, Team) else holder.vote
        names = _names_for(holder, book) | excused
        yield from _vote_faults(vote, holder.wins, words, names)
    for situation in book.situations.values():
        yield from _vote_faults((), (syntax.Case(None, situation.when),), words, set())
    yield from _stray_tags(book, sources)
    yield from _ruleset_faults(book)


def _fault(declared: Declared, kind: str, message: str) -> RulesError:
    return RulesError(kind, message, declared.where)


def _tries_a_wake(keys: Sequence[str]) -> bool:
    """Whether a 'wake' was given but could not be read, or was misspelt."""
    return any(nearest(key, ["wake", "wakes-with"]) for key in keys)


def _names_in(node: Node) -> Iterator[str]:
    for each in descendants(node):
        for key, value in each.pairs if isinstance(each, Pairs) else ():
            if slug(key.text) == "as" and isinstance(value, Text):
                yield slug(value.text)


def _names_for(holder: Role | Team | Token, book: Rulebook) -> set[str]:
    """The names from the night that a declaration may use at the vote."""
    if isinstance(holder, Token):
        return syntax.names_bound(holder.night)
    role = holder if isinstance(holder, Role) else book.roles.get(holder.id)
    hosts = book.hosts(role) if role else ()
    return {name for host in hosts for name in syntax.names_bound(host.night + host.jointly)}


def _role_faults(role: Role, book: Rulebook, words: set[str]) -> Iterator[RulesError]:
    if role.id in _GROUP_WORDS or not set(role.tags).isdisjoint(_GROUP_WORDS):
        message = "The role's id or one of its tags is a word of the language. Choose another."
        yield _fault(role, "reserved-word", message)
    if role.jointly and not (role.together and role.night):
        yield _fault(
            role, "not-together", "'jointly' needs 'night' and 'together: true'. Add them."
        )
    for step in syntax.walk(role.jointly):
        if isinstance(step, syntax.Copy | syntax.Become | syntax.Sleep):
            message = "A group cannot take this step jointly. Move it to 'night'."
            yield RulesError("not-joint", message, step.where)
    for place in role.brings:
        if book.allows(role) and not role.box and int(place.split("-")[1]) <= book.ruleset.centre:
            message = f"A card is dealt to {place}. Bring this one to a later place."
            yield _fault(role, "place-taken", message)


def _family_faults(family: Family, book: Rulebook) -> Iterator[RulesError]:
    if family.id == syntax.CARD:
        yield _fault(family, "reserved-word", "'card' is a word of the language. Rename the file.")
    if family.locks and family.starts_as:
        message = "'locks' with 'starts-as' would lock every seat all night. Remove one."
        yield _fault(family, "always-locked", message)
    own = [family.starts_as, *(token for pile in family.piles.values() for token in pile)]
    for token in sorted(set(own).difference(family.tokens)):
        if token in book.tokens:
            message = f"{quoted(token)} is of another family. Use one of this file's tokens."
            yield _fault(family, "wrong-family", message)
    for pile in family.piles:
        if book.family_of_pile(pile) is not family:
            yield _fault(family, "repeated-id", f"Another pile is {quoted(pile)}. Rename this one.")
    wakers: list[Waker] = [family, *(book.tokens[token] for token in family.tokens)]
    for step in syntax.walk(step for waker in wakers for step in waker.night):
        if isinstance(step, syntax.Copy):
            yield RulesError("token-copies", "Only a role can copy. Use 'become'.", step.where)


def _vote_faults(
    vote: syntax.Steps, wins: tuple[syntax.Case, ...], words: set[str], names: set[str]
) -> Iterator[RulesError]:
    for (word, relation), where in syntax.terms(vote, wins):
        if relation or word in _GROUP_WORDS:
            continue
        if word in words and word in names:
            message = f"{quoted(word)} is both a name and a role or tag. Change it after 'as'."
            yield RulesError("ambiguous-name", message, where)
        elif word not in words and word not in names:
            yield unknown("group", word, [*_GROUP_WORDS, *sorted(names), *sorted(words)], where)


def _stray_tags(book: Rulebook, sources: Sequence[Source]) -> Iterator[RulesError]:
    """Any tag may be invented, but one that nothing uses and that nearly is another is a slip."""
    official = {tag for role in book.roles.values() if role.box for tag in role.tags}
    meant = official | _mentioned(book, sources)
    for source in sources:
        for tag in source.fields.get("tags", ()):
            near = tag not in meant and nearest(tag, official)
            if near and isinstance(source.node, Pairs):
                where = next(key.where for key, _ in source.node.pairs if slug(key.text) == "tags")
                yield unknown("tag", tag, [near], where)


def _mentioned(book: Rulebook, sources: Sequence[Source]) -> set[str]:
    """The roles and tags that some rule speaks of."""
    holders: list[Role | Token] = [*book.roles.values(), *book.tokens.values()]
    rules = [(each.vote, each.wins) for each in holders]
    rules += [((), team.wins) for team in book.teams.values()]
    at_night = {ref.id for each in sources for ref in each.references if ref.kind == "role or tag"}
    return at_night | {term.word for rule in rules for term, _ in syntax.terms(*rule)}


def _ruleset_faults(book: Rulebook) -> Iterator[RulesError]:
    fewest, most = book.ruleset.players
    if fewest > most:
        yield _fault(book.ruleset, "bad-range", f"Write the fewest first: [{most}, {fewest}].")
