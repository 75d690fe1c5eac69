"""The roles, tokens and families of a rulebook, as the engine knows them."""

from collections.abc import Iterator, Sequence

from onuw_rules.engine.pieces import FamilyPiece, Illusion, RoleId, RolePiece, TokenPiece
from onuw_rules.engine.setup import Revision
from onuw_rules.language.in_play import InPlay
from onuw_rules.language.model import Family, Role, Rulebook, Token, Waker


def role_piece(book: Rulebook, role: Role) -> RolePiece:
    return RolePiece(
        team=role.team,
        face=book.face(role).id,
        dealt_as=role.dealt_as or role.id,
        words=role.words,
        met_as=role.words_met,
        seen_as=role.words_seen,
        copies=any(host.copies for host in book.hosts(role)),
    )


def family_piece(family: Family) -> FamilyPiece:
    return FamilyPiece(family.id, family.in_sight, family.hides, family.fixes)


def token_piece(token: Token) -> TokenPiece:
    return TokenPiece(token.family, token.makes or None, bool(token.keeps))


def illusions(printed: Sequence[Role], wakers: Sequence[Waker]) -> Iterator[Illusion]:
    """One for each card that fools some roles, and each of those that wakes."""
    viewers = [waker for waker in wakers if isinstance(waker, Role)]
    for role in printed:
        for viewer in viewers:
            if role.fools and not viewer.words.isdisjoint(role.fools):
                yield Illusion(viewer.as_owner, role.id, role.looks_like)


def fellows(book: Rulebook, playing: InPlay, revision: Revision) -> dict[RoleId, frozenset[RoleId]]:
    """For each role that wakes together, the roles that belong to its group."""

    def belongs(role: Role, group: Role) -> bool:
        if revision is Revision.FIRST:
            return group in book.hosts(role)
        return book.belongs(role, group)

    groups = (waker for waker in playing.wakers if isinstance(waker, Role) and waker.together)
    return {
        group.id: frozenset(role.id for role in playing.roles if belongs(role, group))
        for group in groups
    }
