"""The attributes of a public value, for JSON."""

from typing import Any

from attrs import AttrsInstance, asdict


def public_fields(value: AttrsInstance) -> Any:
    """Its type is the one in `onuw_rules.types` for that class, as the pipe's tests hold."""
    found = asdict(value, filter=lambda attribute, _: not attribute.name.startswith("_"))
    return {
        name.replace("_", "-"): list(each) if isinstance(each, tuple) else each
        for name, each in found.items()
    }
