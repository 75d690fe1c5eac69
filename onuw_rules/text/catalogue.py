"""The templates, by id. The part of an id before its first dot names its file in `en/`.

A key `id/form` is a variant of the template `id`.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import yaml

FOLDER = Path(__file__).parent / "en"
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # It takes every value for text.


@cache
def section(name: str) -> Mapping[str, str]:
    """The templates of one file, which is read when the first of them is needed."""
    templates: dict[str, str] = yaml.load((FOLDER / f"{name}.yaml").read_bytes(), _LOADER)
    return templates


def template(id_: str, asked: str = "", own: str = "") -> str:
    """The variant that best fits the form that is `asked` for, and the message's `own` form."""
    name = id_.partition(".")[0]
    templates = section(name)
    for key in (f"{id_}/{asked}/{own}", f"{id_}/{asked}", f"{id_}/{own}", id_):
        if key in templates:
            return templates[key]
    raise LookupError(f"No message has the id {id_!r}. Add it to text/en/{name}.yaml.")
