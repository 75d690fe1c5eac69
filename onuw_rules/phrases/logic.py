"""And, or and not."""

from collections.abc import Callable

from onuw_rules.language.syntax import Condition, Junction, Not
from onuw_rules.spelling import listed


def compound(
    test: Condition, holds: bool, simple: Callable[[Condition, bool], str], nested: bool = False
) -> str:
    """That a condition holds, or fails. A "not" is carried down to the simple conditions."""
    if isinstance(test, Not):
        return compound(test.part, not holds, simple, nested)
    if not isinstance(test, Junction):
        return simple(test, holds)
    parts = (compound(part, holds, simple, nested=True) for part in test.parts)
    text = listed(parts, "or" if test.either == holds else "and")
    return f"({text})" if nested else text
