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
    "GroundsDict",
    "Note",
    "OptionDict",
    "OutcomeDict",
    "Phase",
    "PromptData",
    "PromptDict",
    "PromptKind",
    "ProtectionDict",
    "PublicViewDict",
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
"""How far a game has come."""
Stage = Literal["dusk", "night", "day", "after", "over"]
"""How far a host has come."""
PromptKind = Literal["night", "day", "vote", "after"]
"""What sort of choice a prompt asks for."""
DeathKind = Literal["vote", "killed"]
"""How a player died."""
EventKind = Literal[
    "acted",
    "became",
    "chose",
    "converted",
    "copied",
    "detected",
    "disguised",
    "drew",
    "gave",
    "glimpsed",
    "heard",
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
"""What sort of thing an event was. Here is each kind, with the keys of its `data`.

- `chose` (`choice`): any answer but a vote.
- `saw` (`place`, `role`): a look at a card.
- `saw-token` (`place`, `token`): a look at a token.
- `met` (`group`, `players`): who was found. `group` lists roles, tags and pairs such as
  `{"holding": "love"}`.
- `glimpsed` (`place`, `role`): a look at a card, which may be made up.
- `detected` (`group`, `players`, `answer`): whether any of those players is in the group.
- `learnt` (`question`, `is`, `places`, `answer`): a count, or a yes or no.
- `sensed` (`question`, `is`, `roles`, `places`): the answer to `which-roles` or `where`.
- `heard` (`source`, `question`, `is`, and `roles`, `places` or `answer`): what is told at dawn,
  by the rule of the role or token `source`. If it is private, there is one for each hearer, with
  their name as `to`. If it is of where a player pointed, they are `about`.
- `instructed` (`source`, `words`): everyone heard the instruction for a role.
- `replied` (`source`, and `label`, `place` or `team`): everyone heard the reply for a role. It
  comes with the next call.
- `timed` (`percent` or `seconds`): everyone heard that the day is cut to that share, or to that at
  most.
- `rolled` (`label`, `places` or both): what chance gave.
- `swapped` (`what`, `places`): `what` is `card` or a family of tokens.
- `rotated` (`places`): each card moved to the next place, and the last to the first.
- `undone` (`places`): a move was taken back, as a rotation of these, or one card's conversion. It
  is in no view.
- `revealed` (`place`, `role`): a card was turned face up.
- `picked` (`places`): places were pointed at, and nothing touched.
- `tapped` (`place`, `side`): `side` is where the tapper sits, for the tapped: `left`, `right` or
  None.
- `told` (`source`, `label`, `place`): a word was given to a player, who is not told by whom.
- `roused` (`source`): the player was woken, to take steps for that role or token.
- `gave` (`place`, `family`, `token`): `token` is None if it came unseen from a pile.
- `drew` (`place`, `token`): what came from the pile. It is in no view.
- `copied` (`place`, `role`): a card was copied.
- `became` (`role`): the dealt card changed. A copier of a copier is not told.
- `converted` (`places`, `role`): the cards there now count as that role.
- `disguised` (`places`, `role`): the cards there now look like that role.
- `acted` (`role`): a role's steps were taken up, and the player stayed what they were.
- `slept` (no keys): the player wakes no more.
- `lulled` (`places`): those players wake no more.
- `noticed` (`tokens`, `face-up`): what lay in plain sight, at night if it is news, and at dawn to
  everyone.
- `shown` (`place`, `token`): at dawn, a token that cannot be hidden, such as a mask.
- `voted` (`for`): None for an abstention.
"""

_Kind = TypeVar("_Kind")
_Data = TypeVar("_Data")


class FaultDict(TypedDict):
    """A fault in some input."""

    kind: str
    message: str
    data: dict[str, Any]


# The lobby.


# A key with a hyphen cannot be written in a class.
_InBox = TypedDict("_InBox", {"in-box": int | None})
_HowHeld = TypedDict("_HowHeld", {"starts-as": str | None, "in-sight": bool})


class RoleDict(_InBox):
    """A role as a lobby shows it, with how many of its cards are `in-box`."""

    id: str
    name: str
    team: str
    tags: list[str]
    wake: str | None
    box: str | None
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


class FamilyDict(_HowHeld):
    """A family of tokens as a lobby shows it, with `starts-as` and `in-sight`."""

    id: str
    name: str
    tokens: list[str]
    text: str


class OptionDict(TypedDict):
    """Whether an option is on, and what it does."""

    on: bool
    text: str


class RulesDict(TypedDict):
    """All that a lobby shows. `players` has the fewest and the most that may play."""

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
    """A word of the role language, `vote`, or `recall` in a `ClaimBuilder`'s story."""
    what: str | None
    """What it acts on: `card`, a family of tokens, or None for neither."""
    targets: list[str]
    """Where it points."""
    about: list[str]
    """The roles, tags, teams and tokens that it names."""
    label: str | None
    """The word that picks it in a `one-of`."""
    steps: "list[StepData]"
    """The steps that it holds."""


class PromptData(StepData):
    """What a choice does. `key` names the step that asks, and `then` has the steps that follow."""

    key: str
    """It names the step that asks, for as long as the role's file is unchanged."""
    optional: bool
    """Whether `pass` is an option."""
    then: list[StepData]
    """The steps that follow from the same choice."""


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
"""An event, with the keys `kind`, `player`, `role`, `call`, `data` and `text`."""

TableDict = TypedDict(
    "TableDict",
    {"cards": dict[str, str], "tokens": dict[str, dict[str, str]], "face-up": list[str]},
)
"""The table: `cards` by place, `tokens` by family and player, and the `face-up` places."""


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
    """Why they came to be it, and so what `source` is.

    - `moved`: that card came to them. `source` is the place that it was dealt to.
    - `became`: the card had turned into it at night. `source` is the card as printed.
    - `token`: a token makes them so. `source` is the token.
    - `vote`: a power changed them at the vote. `source` is its role or token.
    """
    role: str
    source: str


class FindingDict(TypedDict):
    """A condition of the vote, as a role's file writes it, and whether it held."""

    condition: dict[str, Any]
    holds: bool


class GroundsDict(TypedDict):
    """Why a player won or lost: by whose goal, or else by what."""

    kind: Literal["team", "role", "token", "situation", "overruled", "no-goal", "undecidable"]
    """Whose goal decided: that of a `team`, a `role`, a `token` or a `situation`.

    Where none did, it is `overruled`, `no-goal` or `undecidable`.
    """
    source: str | None
    """The id of whatever has that goal, or of the role or token that overruled."""
    by: str | None
    """The player who overruled, if one did."""
    findings: list[FindingDict]
    """The conditions that settled it."""


_WinningTeams = TypedDict("_WinningTeams", {"winning-teams": list[str]})


class OutcomeDict(_WinningTeams):
    """The end of a game, with its `winning-teams`."""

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
    grounds: dict[str, GroundsDict]
    reasons: dict[str, str]
    text: str


# What a screen shows.


class PublicViewDict(event_data.NoticedData):
    """What everyone at the table knows, with the `tokens` in sight and the cards `face-up`."""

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
    """All that one player may know, with the `tokens` in sight and the cards `face-up`."""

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
"""What a host has to send: a dict with `to`, `kind`, `text` and `data`.

`to` is a player, or None for everyone. `data` goes by `kind`:

- `dusk`, `day`, `after`: it is empty.
- `dealt`: the `role`.
- `call`, `event`, `prompt`, `over`: the `to_dict()` of the call, the event, the prompt or the
  outcome.
- `held`: the `choice` that now stands.
- `timed-out`: the `player`, and the `choice` made for them. It comes in place of that choice's
  event.

What a player's own turn makes public goes to them at once, and to everyone when the turn ends.
"""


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
"""Win rates and their intervals, by team and by role, as `onuw simulate --json` prints them."""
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
        "heard": NotRequired[dict[str, list[event_data.HeardData]]],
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
"""The referee's report, as `onuw resolve --json` prints it."""
