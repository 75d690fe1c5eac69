"""What an announced instruction calls for, and what the narrator does for a role."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from onuw_rules.engine.effects import Effects
from onuw_rules.engine.instruction import effects_of
from onuw_rules.engine.pieces import Owner
from onuw_rules.language.announcing import announceable
from onuw_rules.language.conditions import Case
from onuw_rules.language.in_play import pruner_for
from onuw_rules.language.model import Role, Rulebook, Waker, vote_effects
from onuw_rules.language.pruning import Pruner
from onuw_rules.language.steps import NightSteps
from onuw_rules.language.wording.glossary import THE_NARRATOR
from onuw_rules.language.wording.night import NightWording
from onuw_rules.language.wording.vote import VoteWording
from onuw_rules.text import Message, Phrase, Prose, any_of, message, prose

_FEW = 3


def heeds_its_own(effects: Effects) -> bool:
    """Whether something depends on what is announced for its own role."""
    return any(not heed.owner for heed in effects.heeds)


def instructed(steps: NightSteps) -> NightSteps:
    """Those that depend on the instruction."""
    return tuple(step for step in steps if heeds_its_own(effects_of([step.instruction])))


def regardless(steps: NightSteps) -> NightSteps:
    """Those that are taken whatever the instruction."""
    return tuple(step for step in steps if not heeds_its_own(effects_of([step.instruction])))


def is_announced(cases: Iterable[Case]) -> bool:
    """Whether some ways to win depend on the instruction."""
    return heeds_its_own(vote_effects(wins=cases))


@lru_cache(maxsize=256)
def instruction_rule(
    book: Rulebook, owner: Owner, words: tuple[str, ...], deck: tuple[Role, ...] = ()
) -> Prose:
    """With a `deck`, what cannot happen with it is left out."""
    waker, pruner = book.waker(owner), pruner_for(book, deck) if deck else Pruner(book)
    pruner = pruner._replace(announced=words)
    told = [*_at_night(waker, pruner)]
    if isinstance(waker, Role):
        told += at_the_vote(book, waker, words)
    return prose(told or [message("rules.nothing-more")])


def how_it_is_drawn(book: Rulebook, waker: Waker, lead: str) -> list[Phrase]:
    """That an instruction is drawn, with all of a few or else the first as an example."""
    every = [each.words for each in announceable(waker.announces) if each.odds]
    rules = [instruction_rule(book, waker.as_owner, words) for words in every[:_FEW]]
    if len(every) > _FEW:
        return [message(lead, owner=waker.noun), message("rules.such-as", told=rules[0])]
    quoted = any_of(message("rules.quoted", told=rule) for rule in rules)
    return [message(lead, owner=waker.noun), message("rules.one-of", told=quoted)]


def at_the_vote(book: Rulebook, role: Role, words: tuple[str, ...]) -> list[Phrase]:
    """What an instruction makes of a role's powers, and of its way to win."""
    wording, pruner = VoteWording(book, role), Pruner(book, announced=words)
    powers = tuple(step for step in role.vote if heeds_its_own(vote_effects((step,))))
    cases = role.wins + book.teams[role.team].wins
    goal = wording.wins([*pruner.cases(cases).values()]) if is_announced(cases) else []
    return wording.steps(pruner.steps(powers)) + goal


def _at_night(waker: Waker, pruner: Pruner) -> Iterator[Phrase]:
    wording = NightWording(pruner.book, waker)
    own, joint = (pruner.steps(instructed(each)) for each in (waker.night, waker.jointly))
    yield from wording.tell(own) + wording.asides(own)
    if joint:
        yield from wording.tell(joint, message("night.together"))
    if any(step.picks or step.inner() for step in joint):
        yield message("rules.first-chooses")
    yield from narrator_rule(pruner, waker, instructed(waker.narrator))


def narrator_rule(
    pruner: Pruner, waker: Waker, steps: NightSteps, lead: Message | None = None
) -> list[Phrase]:
    """How a reply is made up is nothing that a player needs, so that is left out."""
    effects = {step: effects_of([step.instruction]) for step in pruner.steps(steps)}
    for_a_reply = {term.word for each in effects.values() if each.replies for term in each.terms}

    def is_needed(done: Effects) -> bool:
        only_names_one = for_a_reply.intersection(done.binds) and not done.alters_the_table
        return not (done.replies or only_names_one)

    left = tuple(step for step in effects if is_needed(effects[step]))
    return NightWording(pruner.book, waker, THE_NARRATOR).tell(left, lead)
