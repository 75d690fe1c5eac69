"""An event as a type checker sees it: a test of its `kind` settles the keys of its `data`."""

from typing import Literal

from onuw_rules import event_data as data
from onuw_rules.game.events import Event

AnyEvent = (
    Event[Literal["chose"], data.ChoiceData]
    | Event[Literal["saw", "glimpsed", "revealed", "copied"], data.CardData]
    | Event[Literal["saw-token", "drew", "shown"], data.TokenData]
    | Event[Literal["met"], data.MetData]
    | Event[Literal["detected"], data.DetectedData]
    | Event[Literal["learnt"], data.LearntData]
    | Event[Literal["sensed"], data.SensedData]
    | Event[Literal["heard"], data.HeardData]
    | Event[Literal["instructed"], data.InstructedData]
    | Event[Literal["replied"], data.RepliedData]
    | Event[Literal["timed"], data.TimedData]
    | Event[Literal["rolled"], data.RolledData]
    | Event[Literal["swapped"], data.SwappedData]
    | Event[Literal["rotated", "undone", "picked", "lulled"], data.PlacesData]
    | Event[Literal["tapped"], data.TappedData]
    | Event[Literal["told"], data.ToldData]
    | Event[Literal["roused"], data.SourceData]
    | Event[Literal["gave"], data.GaveData]
    | Event[Literal["became", "acted"], data.RoleData]
    | Event[Literal["converted", "disguised"], data.CardsData]
    | Event[Literal["slept"], data.NoData]
    | Event[Literal["noticed"], data.NoticedData]
    | Event[Literal["voted"], data.VotedData]
)
