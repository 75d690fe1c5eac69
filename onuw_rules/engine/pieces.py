"""What the engine needs to know of each role, token and family. It knows them by their ids."""

from typing import Literal, NamedTuple

from onuw_rules.engine.code import Code

RoleId = str
TeamId = str
TokenId = str
FamilyId = str
PileId = str

CARD = "card"
What = str  # What a step handles: `CARD`, or the id of a family of tokens.


class Owner(NamedTuple):
    """The role, token or family whose steps are being taken. A role and a token may share an id."""

    kind: Literal["role", "token", "family"]
    id: str


class RolePiece(Code):
    team: TeamId
    face: RoleId  # What anyone who looks at the card takes it for.
    words: frozenset[str]  # Its id and its tags.
    copies: bool  # Whether any step that it takes copies a role.


class TokenPiece(NamedTuple):
    family: FamilyId
    makes: RoleId | None
    keeps_vote: bool  # Whether a holder whom it makes another role keeps the card's `vote` steps.


class FamilyPiece(NamedTuple):
    id: FamilyId
    in_sight: bool  # Whether everyone can see which seats hold one.
    locks: tuple[What, ...]
