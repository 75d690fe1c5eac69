"""Faults of a declaration whose keys are each well formed, but do not fit together."""

from collections.abc import Iterable, Iterator, Sequence

from onuw_rules.engine.chance import Audience
from onuw_rules.engine.effects import Effects
from onuw_rules.engine.facts import Chose
from onuw_rules.engine.instruction import Instruction, effects_of
from onuw_rules.engine.instructions.lots import DrawnPoint, Roll
from onuw_rules.engine.instructions.pointing import Point
from onuw_rules.engine.moments import Moment
from onuw_rules.engine.pieces import CARD
from onuw_rules.engine.targets import PICKED
from onuw_rules.errors import RulesError
from onuw_rules.language.flow import RANDOM, Flow
from onuw_rules.language.grammar import GROUP_WORDS, is_a_group_word
from onuw_rules.language.in_play import role_words
from onuw_rules.language.model import (
    Declared,
    Family,
    Held,
    Role,
    Rulebook,
    Situation,
    Team,
    Waker,
    vote_effects,
)
from onuw_rules.language.narration_faults import narration_faults, unheard
from onuw_rules.language.pruning import Pruner
from onuw_rules.language.sources import Source, keys_given, names_in
from onuw_rules.language.steps import NightStep, NightSteps, VoteSteps, walk
from onuw_rules.language.timing import awaited, timed
from onuw_rules.reading.nodes import Pairs
from onuw_rules.spelling import CENTRE_PLACE, nearest, slug, unknown
from onuw_rules.text import Message, message


def faults_of(book: Rulebook, sources: Sequence[Source]) -> Iterator[RulesError]:
    # A step that could not be read binds nothing, and that is no second fault.
    excused = {name for source in sources if source.faults for name in names_in(source.node)}
    wakers: list[Waker] = [*book.roles.values(), *book.families.values(), *book.tokens.values()]
    yield from _wake_faults(book, wakers, sources)
    flow = Flow(book, excused)
    for waker in wakers:
        flow.check(book.with_hosts(waker))
    yield from flow.faults
    for waker in wakers:
        yield from _night_faults(waker, book)
    for role in book.roles.values():
        yield from _role_faults(role, book)
    for family in book.families.values():
        yield from _family_faults(family, book)
    for declared in _with_goals(book):
        yield from _vote_faults(declared, book, excused)
    for situation in book.situations.values():
        yield from _situation_faults(situation, book)
    yield from _stray_tags(book, sources)
    fewest, most = book.ruleset.players
    if fewest > most:
        yield _fault(book.ruleset, "bad-range", message("checks.bad-range", low=most, high=fewest))


def _fault(declared: Declared, kind: str, fault: Message) -> RulesError:
    return RulesError(kind, fault, declared.where)


def _with_goals(book: Rulebook) -> list[Held | Team]:
    """All that may have a `wins`."""
    return [*book.roles.values(), *book.teams.values(), *book.tokens.values()]


def _wake_faults(
    book: Rulebook, wakers: Iterable[Waker], sources: Sequence[Source]
) -> Iterator[RulesError]:
    typed = keys_given(sources)
    for waker in wakers:
        lacks_a_wake = waker.is_called and not book.wake(waker)
        if lacks_a_wake and not _tries_a_wake(typed.get(waker.where, ())):
            yield _fault(waker, "no-wake", message("checks.no-wake"))


def _tries_a_wake(keys: Sequence[str]) -> bool:
    """Whether a 'wake' was given but could not be read, or was misspelt."""
    return any(nearest(key, ["wake", "wakes-with"]) for key in keys)


def _night_faults(waker: Waker, book: Rulebook) -> Iterator[RulesError]:
    yield from _step_faults(waker.announces + waker.night + waker.jointly + waker.narrator)
    yield from _step_faults(waker.day)
    yield from narration_faults(book, waker)
    yield from _secret_faults(waker.night + waker.jointly + waker.day)


def _vote_faults(declared: Held | Team, book: Rulebook, excused: set[str]) -> Iterator[RulesError]:
    yield from _group_faults(book, declared.at_the_vote(), _names_for(declared, book) | excused)
    if isinstance(declared, Held):
        for step in walk(declared.vote):
            yield from step.faults()
        yield from _timing_faults(book, declared.vote)


def _situation_faults(situation: Situation, book: Rulebook) -> Iterator[RulesError]:
    asked = situation.at_the_vote()
    yield from _group_faults(book, asked, names=set())
    yield from unheard(book, asked)
    of_its_groups = situation.when.effects()._replace(awaits=())
    if awaited(of_its_groups) > Moment.SITUATIONS:
        yield _fault(situation, "too-soon", message("checks.situation-too-soon"))


def _names_for(declared: Held | Team, book: Rulebook) -> set[str]:
    """The names that it may use at the vote. A team has those of the role with its id."""
    held = book.roles.get(declared.id) if isinstance(declared, Team) else declared
    if held is None:
        return set()
    steps = (step for host in book.with_hosts(held) for step in host.night + host.jointly)
    at_night = _own_names(step.instruction for step in steps)
    return {*at_night, *held.day_routine.effects.binds, *vote_effects(held.vote).binds}


def _own_names(instructions: Iterable[Instruction]) -> Iterator[str]:
    """Those that the player gives, and not somebody whom they rouse."""
    for each in instructions:
        yield from each.effects().binds
        if not each.effects().rouses:
            yield from _own_names(each.inner())


def _step_faults(steps: NightSteps) -> Iterator[RulesError]:
    unlabelled = list(steps)
    for step in walk(steps):
        unlabelled += step.unlabelled()
        yield from step.faults()
    for step in unlabelled:
        if step.label:
            yield RulesError("stray-label", message("checks.stray-label"), step.where)


def _secret_faults(steps: NightSteps) -> Iterator[RulesError]:
    """What is kept from a player can neither ask them anything, nor have them act another role."""
    for step in walk(steps):
        instruction = step.instruction
        if isinstance(instruction, DrawnPoint | Roll) and instruction.audience is Audience.NOBODY:
            effects = effects_of([instruction])
            if Chose in effects.tells or effects.copies:
                yield RulesError("secret-choice", message("checks.secret-choice"), step.where)


def _timing_faults(book: Rulebook, steps: VoteSteps) -> Iterator[RulesError]:
    for deed, _, _, moment in timed(Pruner(book).steps(steps)):
        if moment is None:
            yield RulesError("too-soon", message("checks.too-soon"), deed.where)
        for name in deed.effects().binds:
            if name in GROUP_WORDS or CENTRE_PLACE.fullmatch(name):
                problem = message("checks.reserved-name", name=name)
                yield RulesError("reserved-word", problem, deed.where)


def _simple_steps(steps: NightSteps) -> Iterator[tuple[NightStep, Effects]]:
    """Each step that holds no other, with what it does."""
    return ((step, effects_of([step.instruction])) for step in walk(steps) if not step.inner())


def _role_faults(role: Role, book: Rulebook) -> Iterator[RulesError]:
    if not role.words.isdisjoint(GROUP_WORDS):
        yield _fault(role, "reserved-word", message("checks.reserved-id"))
    yield from _step_faults(role.at_dawn)
    if role.fools and not role.looks_like:
        yield _fault(role, "never-legal", message("checks.fools-with-nothing"))
    if role.dealt_as and (role.night or role.wakes_with != role.dealt_as):
        yield _fault(role, "never-legal", message("checks.would-give-it-away"))
    for step in walk(role.day):
        own = effects_of([step.instruction]) if not step.inner() else step.instruction.effects()
        if not _is_private(own) or (isinstance(step.instruction, Point) and step.inner()):
            yield RulesError("never-legal", message("checks.not-by-day"), step.where)
    if role.jointly and not (role.together and role.night):
        yield _fault(role, "not-together", message("checks.not-together"))
    for step, effects in _simple_steps(role.jointly):
        if effects.alters_the_player:
            yield RulesError("not-joint", message("checks.not-joint"), step.where)
    for place in role.brings:
        if book.allows(role) and not role.box and not book.is_place_free(place):
            yield _fault(role, "place-taken", message("checks.place-taken", place=place))


def _is_private(effects: Effects) -> bool:
    """Whether a step changes nothing, tells nobody else, and handles no token."""
    reaches_others = effects.alerts or effects.proclaims or effects.involves_others
    changes = effects.alters_the_table or effects.alters_the_player or effects.replies
    return not (reaches_others or changes or set(effects.handles) - {CARD})


def _family_faults(family: Family, book: Rulebook) -> Iterator[RulesError]:
    if family.id == CARD:
        yield _fault(family, "reserved-word", message("checks.reserved-family"))
    if family.locks and not family.in_sight:
        yield _fault(family, "always-locked", message("checks.always-locked"))
    own = [family.starts_as, *(token for pile in family.piles.values() for token in pile)]
    for token in sorted(set(own).difference(family.tokens)):
        if token in book.tokens:
            yield _fault(family, "wrong-family", message("checks.wrong-family", token=token))
    for pile in family.piles:
        if book.family_of_pile(pile) is not family:
            yield _fault(family, "repeated-id", message("checks.repeated-pile", pile=pile))
    wakers: list[Waker] = [family, *(book.tokens[token] for token in family.tokens)]
    for waker in wakers:
        for step, effects in _simple_steps(waker.night):
            if effects.copies:
                yield RulesError("token-copies", message("checks.token-copies"), step.where)


def _group_faults(book: Rulebook, effects: Effects, names: set[str]) -> Iterator[RulesError]:
    """Each word of a group at the vote must be one thing: a role or tag, or a name."""
    words = role_words(book)
    for (word, relation, _), where in effects.mentions:
        if relation or is_a_group_word(word) or CENTRE_PLACE.fullmatch(word):
            continue
        if word in words and word in names:
            yield RulesError("ambiguous-name", message("checks.ambiguous-name", name=word), where)
        elif word not in words and word not in names:
            fault = unknown("group", word, [*GROUP_WORDS, *sorted(names), *sorted(words)], where)
            if word in PICKED or RANDOM in word:
                fault._reword(message("checks.no-pick-at-the-vote", word=word))
            elif word in book.teams:
                fault._reword(message("checks.is-a-team", word=word))
            yield fault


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
    at_night = {ref.id for each in sources for ref in each.references if ref.kind == "role or tag"}
    return at_night | {term.word for each in _with_goals(book) for term in each.at_the_vote().terms}
