"""Refusing arguments of the wrong type, as the `RulesError` that all bad input gets."""

import operator
import sys
from collections.abc import Callable, Iterable, Mapping
from random import Random
from typing import SupportsIndex, TypeVar, cast

from onuw_rules.errors import RulesError
from onuw_rules.text import Phrase, message

T = TypeVar("T")
_UNPRINTABLE = 10**4300  # Python will not write out a number this long.
_MOST_SECONDS = 1e15


def wrong_shape(what: str, wanted: Phrase, value: object) -> RulesError:
    found = type(value).__name__
    problem = message("arguments.wrong-type", argument=what, wanted=wanted, found=found)
    return RulesError("wrong-shape", problem, argument=what)


def instance(value: object, kind: type[T], what: str, wanted: Phrase) -> T:
    if not isinstance(value, kind):
        raise wrong_shape(what, wanted, value)
    return value


def strings(value: object, what: str) -> tuple[str, ...]:
    # A set has no order, so it could not give a seed its one deal.
    if isinstance(value, str | bytes | set | frozenset) or not isinstance(value, Iterable):
        raise wrong_shape(what, message("arguments.a-list-of-strings"), value)
    words = tuple(value)
    for word in words:
        if not isinstance(word, str):
            raise wrong_shape(what, message("arguments.a-list-of-strings"), word)
    return words


def mapping(value: Mapping[str, T], what: str) -> Mapping[str, T]:
    if not isinstance(value, Mapping):
        raise wrong_shape(what, message("arguments.a-dict"), value)
    for key in value:
        if not isinstance(key, str):
            raise wrong_shape(what, message("arguments.keyed-by-strings"), key)
    return value


def optional_mapping(value: Mapping[str, T] | None, what: str) -> Mapping[str, T]:
    return {} if value is None else mapping(value, what)


def whole_number(value: object, what: str, below: float = _UNPRINTABLE) -> int:
    try:
        number = operator.index(cast(SupportsIndex, value))
    except TypeError:
        raise wrong_shape(what, message("arguments.a-whole-number"), value) from None
    if abs(number) >= below:
        problem = message("arguments.too-large", argument=what)
        raise RulesError("wrong-shape", problem, argument=what)
    return number


def amount(value: object, what: str) -> int:
    """A whole number that is going to be divided."""
    return whole_number(value, what, below=sys.float_info.max)


def seconds(value: object, what: str, least: float = -_MOST_SECONDS) -> float:
    """A time, or a length of time."""
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise wrong_shape(what, message("arguments.a-number"), value)
    if not least <= value <= _MOST_SECONDS:  # Nor does NaN lie between them.
        problem = message("arguments.bad-seconds", argument=what, least=str(max(least, 0)))
        raise RulesError("wrong-shape", problem, argument=what)
    return value


def seeded(seed: object) -> Random:
    """The luck that a seed gives. With None, it is new each time."""
    if seed is None or isinstance(seed, int | float | str | bytes | bytearray):
        return Random(seed.encode(errors="surrogatepass") if isinstance(seed, str) else seed)
    return Random(whole_number(seed, "seed"))


def reporter(progress: Callable[[int], None] | None) -> Callable[[int], None] | None:
    if progress and not callable(progress):
        raise wrong_shape("progress", message("arguments.a-function-of-a-number"), progress)
    return progress or None
