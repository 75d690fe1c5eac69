"""The figures that the search and the survey both give."""

from typing import Literal, NamedTuple

from onuw_rules.engine.places import Place

# What a figure is about, at some place: the card that began there, the card that ends there, the
# team that its player ends on, or whether their claim is false.
Aspect = Literal["dealt", "final", "teams", "lying"]
Cell = tuple[Aspect, Place, str]  # The last is a role or a team, or is empty for "lying".
Cells = dict[Cell, float]


class Odds(NamedTuple):
    cells: Cells  # Empty if no night was found.
    error: float  # It is 0 if every night was counted.
