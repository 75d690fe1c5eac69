"""Refusing arguments of the wrong type, as the `RulesError` that all bad input gets."""

import operator
from collections.abc import Iterable, Mapping
from typing import Any

from onuw_rules.errors import RulesError
from onuw_rules.spelling import quoted


def wrong_shape(what: str, wanted: str, value: object) -> RulesError:
    message = f"{quoted(what)} must be {wanted}, not {type(value).__name__}."
    return RulesError("wrong-shape", message, argument=what)


def strings(value: Any, what: str) -> tuple[str, ...]:
    # A set has no order, so it could not give a seed its one deal.
    if isinstance(value, str | bytes | set | frozenset) or not isinstance(value, Iterable):
        raise wrong_shape(what, "a list of strings", value)
    words = tuple(value)
    for word in words:
        if not isinstance(word, str):
            raise wrong_shape(what, "a list of strings", word)
    return words


def mapping(value: Any, what: str) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise wrong_shape(what, "a dict", value)
    for key in value:
        if not isinstance(key, str):
            raise wrong_shape(what, "keyed by strings", key)
    return value


def whole_number(value: Any, what: str) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise wrong_shape(what, "a whole number", value) from None
