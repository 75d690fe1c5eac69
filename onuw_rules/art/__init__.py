"""The pictures that the rooms and the rules pages share."""

from pathlib import Path

SCENERY = Path(__file__).parent / "scenery"
