"""Who learns of a role at night. Its own file does not say: the files of the others do."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from onuw_rules.engine.effects import Effects, combined
from onuw_rules.engine.instructions.onlookers import witnessed
from onuw_rules.engine.instructions.seeking import OF_A_GROUP
from onuw_rules.engine.targets import HANDLED, TEAM, Group
from onuw_rules.language.model import DAWN, Role, Rulebook
from onuw_rules.language.steps import NightStep, walk
from onuw_rules.language.wording.glossary import glossary_of, group_of
from onuw_rules.language.wording.rules import step_rule
from onuw_rules.manual.cast import whole_night
from onuw_rules.text import Message, all_of, any_of, message


class Sighting(NamedTuple):
    """What a role is taken for. It is not `certain` if the step that tells may not be taken."""

    kinds: tuple[str, ...]
    is_certain: bool


def watchers(book: Rulebook, role: Role, among: Sequence[Role]) -> list[Message]:
    """What any of some roles can learn of this one, without a look at its card."""
    others = [each for each in among if each is not role or role.in_box > 1]
    told: list[Message] = []
    seen_by: dict[Sighting, list[Role]] = {}
    for host in book.in_wake_order(host for each in others for host in book.hosts(each)):
        for step, effects in _searches(host):
            sought = [term.word for group in effects.seeks for term in group if not term.relation]
            kinds = tuple(word for word in sought if word in role.words_met)
            if kinds and host.together and kinds[0] in host.words:
                told.append(_fellows(book, role, kinds[0]))
            elif kinds:
                is_certain = step in host.night + host.jointly
                seen_by.setdefault(Sighting(kinds, is_certain), []).append(host)
            elif any(_bears_on(book, role, host, each) for each in effects.seeks + effects.senses):
                told.append(step_rule(book, host, step))
    told += [_sighting(book, role, sighting, who) for sighting, who in seen_by.items()]
    return [*dict.fromkeys(told)]


@lru_cache(maxsize=256)
def _searches(role: Role) -> list[tuple[NightStep, Effects]]:
    """The steps at which a role's player is told of others, each with its effects."""
    found = []
    for step in walk(role.night + role.jointly):
        if not step.inner():
            effects = combined(each.effects() for each in witnessed((step.instruction,)))
            if effects.seeks or effects.senses:
                found.append((step, effects))
    return found


def _bears_on(book: Rulebook, role: Role, asker: Role, group: Group) -> bool:
    """Whether who is in a group depends on where the role is, or on what it has done."""
    is_earlier = (book.wake(role) or DAWN) < (book.wake(asker) or DAWN)
    handled = whole_night(book, role).looks_at + whole_night(book, role).moves
    return any(
        (not relation and word in role.words_met)
        or (relation == TEAM and word == role.team)
        or (relation == HANDLED and word in handled and is_earlier)
        or (relation in OF_A_GROUP and _bears_on(book, role, asker, parts[0]))
        for word, relation, parts in group
    )


def _fellows(book: Rulebook, role: Role, kind: str) -> Message:
    seen = message("pages.watchers.fellows", kind=glossary_of(book).kinds[kind])
    return seen.in_form("" if kind in role.words else "false")


def _sighting(book: Rulebook, role: Role, sighting: Sighting, who: list[Role]) -> Message:
    learn = "pages.watchers.see" if sighting.is_certain else "pages.watchers.may-see"
    if role.words.isdisjoint(sighting.kinds):
        learn = "pages.watchers.mistake"
    kinds = any_of(glossary_of(book).kinds[kind] for kind in sighting.kinds)
    groups = [message("pages.watchers.group", role=group_of(book, r)) for r in who if r.together]
    named = all_of([*groups, *(each.noun for each in who if not each.together)])
    number = len(who) + len(groups)  # A group counts twice, since even one is plural.
    return message(learn, who=named, kinds=kinds, number=number)
