"""The types of all that the library gives as plain data, for annotations.

The pipe's OpenRPC document and its TypeScript types are made from these.
"""

from typing import Any, Generic, Literal, NotRequired, TypedDict, TypeVar

from onuw_rules import event_data

__all__ = [
    "CallDict",
    "ChangeDict",
    "DeathDict",
    "DeathKind",
    "DeductionDict",
    "EventDict",
    "EventKind",
    "FamilyDict",
    "FaultDict",
    "FindingDict",
    "Note",
    "OptionDict",
    "OutcomeDict",
    "Phase",
    "PromptData",
    "PromptDict",
    "PromptKind",
    "ProtectionDict",
    "PublicViewDict",
    "ReasonDict",
    "ReportDict",
    "RoleDict",
    "RulesDict",
    "ScriptLineDict",
    "SimulationDict",
    "Stage",
    "StepData",
    "TableDict",
    "TokenDict",
    "ViewDict",
]

Phase = Literal["night", "day", "over"]
Stage = Literal["dusk", "night", "day", "after", "over"]
PromptKind = Literal["night", "day", "vote", "after"]
DeathKind = Literal["vote", "killed"]
EventKind = Literal[
    "acted",
    "announced",
    "became",
    "chose",
    "converted",
    "copied",
    "detected",
    "disguised",
    "drew",
    "gave",
    "glimpsed",
    "instructed",
    "learnt",
    "lulled",
    "met",
    "noticed",
    "picked",
    "replied",
    "revealed",
    "rolled",
    "rotated",
    "roused",
    "saw",
    "saw-token",
    "sensed",
    "shown",
    "slept",
    "swapped",
    "tapped",
    "timed",
    "told",
    "undone",
    "voted",
]

_Kind = TypeVar("_Kind")
_Data = TypeVar("_Data")


class FaultDict(TypedDict):
    """A fault in some input."""

    kind: str
    message: str
    data: dict[str, Any]


# The lobby.


class RoleDict(TypedDict):
    """A role as a lobby shows it."""

    id: str
    name: str
    team: str
    tags: list[str]
    wake: str | None
    box: str | None
    in_box: int | None
    text: str
    wins: str
    notes: list[str]
    author: str | None
    manners: str | None
    picture: str | None


class TokenDict(TypedDict):
    """A token as a lobby shows it."""

    id: str
    name: str
    family: str
    text: str


class FamilyDict(TypedDict):
    """A family of tokens as a lobby shows it."""

    id: str
    name: str
    tokens: list[str]
    starts_as: str | None
    in_sight: bool
    text: str


class OptionDict(TypedDict):
    """Whether an option is on, and what it does."""

    on: bool
    text: str


class RulesDict(TypedDict):
    """All that a lobby shows."""

    ruleset: str
    rulesets: dict[str, str]
    options: dict[str, OptionDict]
    players: list[int]
    decks: list[str]
    teams: dict[str, str]
    roles: list[RoleDict]
    tokens: list[TokenDict]
    families: list[FamilyDict]


# The night.


class CallDict(TypedDict):
    """A stretch of the night, as a narrator would call it."""

    index: int
    roles: list[str]
    tokens: list[str]
    copied: bool
    text: str
    turns: int
    steps: int


class ScriptLineDict(TypedDict):
    """One line of the narrator's script."""

    id: str
    arguments: dict[str, list[str]]
    text: str
    pause: int
    aside: bool
    call: int | None


class StepData(TypedDict):
    """A step of a role: its verb in the role language, and what it acts on."""

    verb: str
    what: str | None
    targets: list[str]
    about: list[str]
    label: str | None
    steps: "list[StepData]"


class PromptData(StepData):
    """What a choice does. `key` names the step that asks, and `then` has the steps that follow."""

    key: str
    optional: bool
    then: list[StepData]


class PromptDict(TypedDict):
    """A choice that one player has to make."""

    player: str
    kind: PromptKind
    id: str
    role: str | None
    call: int | None
    text: str
    options: list[list[str]]
    default: list[str]
    data: PromptData


class _EventOf(TypedDict, Generic[_Kind, _Data]):
    kind: _Kind
    player: str | None
    role: str | None
    call: int | None
    data: _Data
    text: str


EventDict = _EventOf[EventKind, dict[str, Any]]

TableDict = TypedDict(
    "TableDict",
    {"cards": dict[str, str], "tokens": dict[str, dict[str, str]], "face-up": list[str]},
)


# The end.


class DeathDict(TypedDict):
    """How one player died."""

    kind: DeathKind
    by: str | None
    source: str | None
    text: str


class ProtectionDict(TypedDict):
    """A player `by`, through the role or token `source`, kept somebody from dying."""

    kind: Literal["protected", "spared"]
    by: str
    source: str


class ChangeDict(TypedDict):
    """How a player came to be a `role`. `source` is a place, a card, a token or a power."""

    kind: Literal["moved", "became", "token", "vote"]
    role: str
    source: str


class FindingDict(TypedDict):
    """A condition of the vote, as a role's file writes it, and whether it held."""

    condition: dict[str, Any]
    holds: bool


class ReasonDict(TypedDict):
    """Why a player won or lost: by whose goal, or else by what."""

    kind: Literal["team", "role", "token", "situation", "overruled", "no-goal", "undecidable"]
    source: str | None
    by: str | None
    findings: list[FindingDict]


_WinningTeams = TypedDict("_WinningTeams", {"winning-teams": list[str]})


class OutcomeDict(_WinningTeams):
    """The end of a game."""

    dead: list[str]
    winners: list[str]
    votes: dict[str, str | None]
    tally: dict[str, int]
    roles: dict[str, str]
    teams: dict[str, str]
    tokens: dict[str, list[str]]
    situations: list[str]
    deaths: dict[str, DeathDict]
    protected: dict[str, list[ProtectionDict]]
    changes: dict[str, list[ChangeDict]]
    grounds: dict[str, ReasonDict]
    reasons: dict[str, str]
    text: str


# What a screen shows.


class PublicViewDict(event_data.NoticedData):
    """What everyone at the table knows."""

    players: list[str]
    names: dict[str, str]
    centre: list[str]
    deck: list[str]
    brought: dict[str, str]
    phase: Phase
    events: list[EventDict]
    announced: dict[str, list[str]]
    outcome: OutcomeDict | None
    text: str


class ViewDict(PublicViewDict):
    """All that one player may know."""

    player: str
    dealt: str
    prompt: PromptDict | None


class _NoteOf(TypedDict, Generic[_Kind, _Data]):
    to: str | None
    kind: _Kind
    data: _Data
    text: str


Note = (
    _NoteOf[Literal["dusk", "day", "after"], event_data.NoData]
    | _NoteOf[Literal["dealt"], event_data.RoleData]
    | _NoteOf[Literal["call"], CallDict]
    | _NoteOf[Literal["event"], EventDict]
    | _NoteOf[Literal["prompt"], PromptDict]
    | _NoteOf[Literal["held"], event_data.ChoiceData]
    | _NoteOf[Literal["timed-out"], event_data.TimedOutData]
    | _NoteOf[Literal["over"], OutcomeDict]
)


# Analysis.


class DeductionDict(TypedDict):
    """The odds, given some claims."""

    possible: bool | None
    exact: bool
    error: float
    dealt: dict[str, dict[str, float]]
    final: dict[str, dict[str, float]]
    teams: dict[str, dict[str, float]]
    lying: dict[str, float]
    conflicts: list[list[str]]
    reasons: list[str]
    advice: dict[str, str]


SimulationDict = TypedDict(
    "SimulationDict",
    {
        "games": int,
        "seed": int,
        "win-rate": dict[str, float],
        "interval": dict[str, list[float]],
        "role-win-rate": dict[str, float],
        "role-interval": dict[str, list[float]],
    },
)
ReportDict = TypedDict(
    "ReportDict",
    {
        "final": dict[str, str],
        "centre": list[str],
        "teams": dict[str, str],
        "saw": dict[str, list[list[str]]],
        "met": dict[str, list[str]],
        "aside": NotRequired[dict[str, str]],
        "announced": NotRequired[dict[str, list[str]]],
        "learnt": NotRequired[dict[str, list[event_data.LearntData]]],
        "sensed": NotRequired[dict[str, list[event_data.SensedData]]],
        "heard": NotRequired[dict[str, list[event_data.AnnouncedData]]],
        "detected": NotRequired[dict[str, list[event_data.DetectedData]]],
        "glimpsed": NotRequired[dict[str, list[list[str]]]],
        "told": NotRequired[dict[str, list[list[str]]]],
        "tapped": NotRequired[dict[str, list[dict[str, str | None]]]],
        "tokens": NotRequired[dict[str, dict[str, str]]],
        "saw-tokens": NotRequired[dict[str, list[list[str]]]],
        "face-up": NotRequired[list[str]],
        "dead": NotRequired[list[str]],
        "winners": NotRequired[list[str]],
    },
)
