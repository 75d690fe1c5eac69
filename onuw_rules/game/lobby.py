"""Roles, tokens and their families as a lobby shows them."""

from collections.abc import Mapping

from attrs import field, frozen

from onuw_rules.language.in_play import pruner_for
from onuw_rules.language.model import Family, Role, Rulebook, Token
from onuw_rules.language.wording.rules import (
    family_rule,
    goal_of,
    rule_of,
    token_rule,
    token_rule_in,
    when_it_holds,
)
from onuw_rules.text import Prose, prose, say
from onuw_rules.text.catalogue import cache_by_language


@frozen
class RoleInfo:
    """A role as a lobby shows it."""

    id: str
    """What decks and events call it."""
    name: str
    """What people call it."""
    team: str
    """The id of its team."""
    tags: tuple[str, ...]
    """What other roles and the win rules call it."""
    wake: str | None
    """When it is called. None if it sleeps."""
    box: str | None
    """The box that it comes from. None for a house role."""
    in_box: int | None
    """How many of its cards that box holds, so that a lobby can warn of more. They stay legal."""
    text: str = field(eq=False)
    """Its rule."""
    wins: str = field(eq=False)
    """How whoever ends with it wins."""
    notes: tuple[str, ...]
    """The advice that its file gives."""
    author: str | None
    """Who made it, if its file says."""
    manners: str | None
    """What its player must or must not do by day. It is part of `text` too."""
    picture: str | None
    """The name of its picture's file, in the folder of its own file."""
    _said: tuple[Prose, Prose] = field(repr=False)  # What `text` and `wins` are made from.


@frozen
class TokenInfo:
    """A token as a lobby shows it."""

    id: str
    """What events call it."""
    name: str
    """What people call it."""
    family: str
    """The id of its family, of which a seat holds one token at most."""
    text: str = field(eq=False)
    """What it means to its holder."""
    _said: Prose = field(repr=False)  # What `text` is made from.


@frozen
class FamilyInfo:
    """A family of tokens as a lobby shows it. A seat holds one of its tokens at most."""

    id: str
    """What calls and events call it."""
    name: str
    """What people call it."""
    tokens: tuple[str, ...]
    """The ids of its tokens."""
    starts_as: str | None
    """The token that everyone starts with, if there is one."""
    in_sight: bool
    """Whether everyone can see which seats hold one."""
    text: str = field(eq=False)
    """Where its tokens lie, and what any holder does."""
    _said: Prose = field(repr=False)  # What `text` is made from.


@cache_by_language(maxsize=1024)
def role_info(book: Rulebook, role: Role, deck: tuple[Role, ...] | None = None) -> RoleInfo:
    wake, rule, goal = book.wake(role), rule_of(book, role, deck), goal_of(book, role, deck)
    return RoleInfo(
        id=role.id,
        name=say(role.title),
        team=role.team,
        tags=role.tags,
        wake=str(wake) if wake else None,
        box=role.box or None,
        in_box=role.in_box if role.box else None,
        text=say(rule),
        wins=say(goal),
        notes=tuple(say(book.lexicon.text(note)) for note in role.notes),
        author=role.author or None,
        manners=say(book.lexicon.text(role.manners)) or None,
        picture=role.picture.file if role.picture else None,
        said=(rule, goal),
    )


@cache_by_language(maxsize=64)
def role_infos(book: Rulebook) -> Mapping[str, RoleInfo]:
    return {role.id: role_info(book, role) for role in book.allowed()}


@cache_by_language(maxsize=64)
def token_infos(book: Rulebook) -> Mapping[str, TokenInfo]:
    return {id_: _token_info(token, token_rule(book, token)) for id_, token in book.tokens.items()}


@cache_by_language(maxsize=1024)
def token_info_in(book: Rulebook, token: Token, deck: tuple[Role, ...]) -> TokenInfo:
    return _token_info(token, token_rule_in(book, token, deck))


def _token_info(token: Token, rule: Prose) -> TokenInfo:
    return TokenInfo(token.id, say(token.title), token.family, say(rule), rule)


@cache_by_language(maxsize=64)
def family_infos(book: Rulebook) -> Mapping[str, FamilyInfo]:
    return {id_: _family_info(book, family) for id_, family in book.families.items()}


def _family_info(book: Rulebook, family: Family) -> FamilyInfo:
    name, rule = say(family.title), family_rule(book, family)
    starts_as = family.starts_as or None
    return FamilyInfo(family.id, name, family.tokens, starts_as, family.in_sight, say(rule), rule)


def situation_text(book: Rulebook, id_: str, deck: tuple[Role, ...]) -> str:
    return say(prose(when_it_holds(pruner_for(book, deck), book.situations[id_])))
