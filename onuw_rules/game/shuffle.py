"""Shuffles that a seed fixes for good. `random` promises no such thing across Python versions."""

import os
from collections.abc import Sequence
from hashlib import shake_256
from typing import TypeVar

T = TypeVar("T")


def shuffled(cards: Sequence[T], seed: int | str | None, pile: str = "") -> list[T]:
    """With no seed, the order comes from the system's secure source."""
    size = 16 + len(cards) * (1 + len(cards) // 256)  # Far more bits than there are orders.
    if seed is None:
        return ordered(cards, int.from_bytes(os.urandom(size)))
    return ordered(cards, _hashed(seed, pile, size))


def share(seed: str, purpose: str) -> float:
    """A number from 0 up to, but not including, 1."""
    return _hashed(seed, purpose, size=6) / 256**6


def _hashed(seed: int | str, purpose: str, size: int) -> int:
    """A number of so many bytes."""
    key = f"{seed}/{purpose}".encode(errors="surrogatepass")
    return int.from_bytes(shake_256(key).digest(size))


def ordered(cards: Sequence[T], number: int) -> list[T]:
    """Fisher and Yates's shuffle, with the digits of one large number for its dice."""
    order = list(cards)
    for last in range(len(order) - 1, 0, -1):
        number, other = divmod(number, last + 1)
        order[last], order[other] = order[other], order[last]
    return order
