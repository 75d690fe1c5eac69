"""The `data` of each kind of event. `game/event_kinds.py` pairs each with its kinds."""

from typing import Literal, NotRequired, TypedDict

# Roles, tags and pairs such as `{"holding": "love"}`, as a role's file gives a group.
Group = list[str | dict[str, object]]


class NoData(TypedDict):
    pass


class ChoiceData(TypedDict):
    choice: list[str]


class TimedOutData(ChoiceData):
    player: str


class RoleData(TypedDict):
    role: str


class SourceData(TypedDict):
    source: str


class PlacesData(TypedDict):
    places: list[str]


class CardData(TypedDict):
    place: str
    role: str


class CardsData(TypedDict):
    places: list[str]
    role: str


class TokenData(TypedDict):
    place: str
    token: str


class GaveData(TypedDict):
    place: str
    family: str
    token: str | None


class SwappedData(TypedDict):
    what: str
    places: list[str]


class MetData(TypedDict):
    group: Group
    players: list[str]


class DetectedData(MetData):
    answer: bool


class TappedData(TypedDict):
    place: str
    side: Literal["left", "right"] | None


class ToldData(TypedDict):
    source: str
    label: str
    place: str


class InstructedData(TypedDict):
    source: str
    words: list[str]


class RepliedData(TypedDict):
    source: str
    label: NotRequired[str]
    place: NotRequired[str]
    team: NotRequired[str]


class RolledData(TypedDict, total=False):
    label: str
    places: list[str]


class TimedData(TypedDict, total=False):
    percent: int
    seconds: int


# A class cannot spell some of the keys of these.
_Question = TypedDict("_Question", {"question": str, "is": list[str]})
NoticedData = TypedDict("NoticedData", {"tokens": dict[str, list[str]], "face-up": dict[str, str]})
VotedData = TypedDict("VotedData", {"for": str | None})


class LearntData(_Question):
    places: list[str]
    answer: int | bool


class SensedData(_Question):
    roles: list[str]
    places: list[str]


class HeardData(_Question):
    source: str
    roles: NotRequired[list[str]]
    places: NotRequired[list[str]]
    answer: NotRequired[int | bool]
    to: NotRequired[str]
    about: NotRequired[str]
