"""What the asker takes as given, beside the claims: what was announced, and what is supposed."""

from enum import StrEnum
from typing import NamedTuple

from onuw_rules.directory import of_ids
from onuw_rules.engine.instructions.narrating import Instructed, Replied
from onuw_rules.engine.instructions.news import Heard
from onuw_rules.engine.places import Place
from onuw_rules.errors import RulesError
from onuw_rules.files.claims import answer_word, place_of
from onuw_rules.files.common import at, pairs, with_keys, word, words
from onuw_rules.files.tables import announced_words
from onuw_rules.game.announcements import announcer, instruction_in
from onuw_rules.game.records import Narrated
from onuw_rules.game.seating import Seating
from onuw_rules.language.directories import directory_of, role_directory
from onuw_rules.language.in_play import role_words
from onuw_rules.reading.misfits import expected
from onuw_rules.reading.nodes import Items, Node, Pairs, Text
from onuw_rules.reading.shapes import read_strictly
from onuw_rules.spelling import CENTRE, slug
from onuw_rules.text import any_of, message


class HowMany(StrEnum):
    AT_LEAST_ONE = "any-of"
    ALL = "all-of"
    NONE = "none-of"


class Trait(StrEnum):
    DEALT = "dealt"
    ENDS_AS = "ends-as"
    TEAM = "team"


class Supposition(NamedTuple):
    """So many of some places have a trait that is one of the `words`: roles and tags, or teams."""

    how_many: HowMany
    places: tuple[Place, ...]
    trait: Trait
    words: frozenset[str]


_SUPPOSITION = with_keys(*HowMany, *Trait)


def read_announced(node: Node | None, seating: Seating) -> Narrated:
    public = {Instructed, Replied, Heard}
    aloud = [slot for slot in seating.plan.slots if public.intersection(slot.effects.tells)]
    heard = {}
    for role, value in pairs(node):
        with at(role.where):
            waker = announcer(seating, role.text, aloud)
            instruction, rest = instruction_in(waker, announced_words(value))
            labels = {*seating.plan.effects.says, *seating.book.teams}
            later = [slug(w) if slug(w) in labels else answer_word(w, seating) for w in rest]
        heard[waker.id] = (*instruction, *later)
    return tuple(heard.items())


def read_suppositions(node: Node | None, seating: Seating) -> tuple[Supposition, ...]:
    several = () if node is None else node.items if isinstance(node, Items) else (node,)
    return tuple(_supposition(each, seating) for each in several)


def _supposition(node: Node, seating: Seating) -> Supposition:
    if not isinstance(node, Pairs):
        raise expected(message("files.a-supposition"), node)
    given = read_strictly(_SUPPOSITION, node)
    counts, traits = ([key for key in keys if key in given] for keys in (HowMany, Trait))
    if len(counts) != 1 or len(traits) != 1:
        problem = message("files.supposition-keys", counts=any_of(HowMany), traits=any_of(Trait))
        raise RulesError("wrong-shape", problem, node.where)
    how_many, trait = HowMany(counts[0]), Trait(traits[0])
    places = [p for each in _some(given[how_many]) for p in _places(each, seating)]
    wanted = (_trait_word(each, trait, seating) for each in _some(given[trait]))
    return Supposition(how_many, tuple(sorted(set(places))), trait, frozenset(wanted))


def _some(node: Node) -> list[Text]:
    return words(node, message("files.words")) or [word(node, message("files.some-words"))]


def _places(name: Text, seating: Seating) -> list[Place]:
    if seating.plan.centre and seating.word(name.text) == CENTRE:
        return [seating.places.index(place) for place in seating.plan.centre]
    return [place_of(name, seating)]


def _trait_word(name: Text, trait: Trait, seating: Seating) -> str:
    book = seating.book
    if trait is Trait.TEAM:
        teams = directory_of("team", book.teams)
        return teams.require(name.text, name.where)
    role = role_directory(book).find(name.text)
    return role or of_ids("role or tag", sorted(role_words(book))).require(name.text, name.where)
