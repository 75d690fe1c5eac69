"""The attributes of a public value, for JSON."""

from attrs import AttrsInstance, asdict


def public_fields(value: AttrsInstance) -> dict[str, object]:
    found = asdict(value, filter=lambda attribute, _: not attribute.name.startswith("_"))
    return {name: list(each) if isinstance(each, tuple) else each for name, each in found.items()}
