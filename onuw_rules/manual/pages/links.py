"""Where each page and picture lies, and links to them. `up` leads from a page to the top."""

from collections.abc import Iterator

from onuw_rules.art import emblems
from onuw_rules.language.model import Role, Rulebook, Token
from onuw_rules.manual import markdown as md
from onuw_rules.manual.labels import box_name
from onuw_rules.manual.meetings import Pair

CHAPTERS = ("wake-order", "tokens", "who-wins", "meetings", "editions", "rulings")


def box_path(box: str) -> str:
    return f"boxes/{box or 'house'}.md"


def meeting_path(pair: Pair) -> str:
    """Without its suffix."""
    return f"meetings/{pair[0].id}/{pair[1].id}"


def box_link(box: str, up: str = "") -> str:
    return md.link(box_name(box), up + box_path(box))


def role_link(role: Role, up: str = "") -> str:
    return md.link(role.title, f"{up}roles/{role.id}.md")


def portrait(owner: Role | Token, up: str = "") -> str:
    """It stands beside a name, and so needs no words of its own."""
    return md.picture("", up + _portrait_path(owner))


def portraits(book: Rulebook) -> Iterator[tuple[str, str | bytes]]:
    """The picture of each role and token: the one that its file gives, or else its emblem."""
    owners: list[Role | Token] = [*book.allowed(), *book.tokens.values()]
    for owner in owners:
        picture = owner.picture.read().data if owner.picture else _emblem(owner)
        yield _portrait_path(owner), picture


def _emblem(owner: Role | Token) -> str:
    if isinstance(owner, Role):
        return emblems.tile(emblems.of_role(owner.id), emblems.hue(owner.team))
    return emblems.tile(emblems.of_family(owner.family), emblems.TOKEN_HUE, is_round=True)


def _portrait_path(owner: Role | Token) -> str:
    suffix = owner.picture.read().type if owner.picture else "svg"
    return f"emblems/{owner.kind}s/{owner.id}.{suffix}"
