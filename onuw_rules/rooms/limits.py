"""How much the server takes, and how long it waits."""

from collections.abc import Hashable
from time import monotonic

from attrs import define, field, frozen

MOST_WAITING = 20
MOST_RECLAIMS = 5
SHORTEST_SECRET = 32
LONGEST_NAME = 16
MESSAGE_BYTES = 2048


@frozen
class Limits:
    """Times are in seconds. The shares of one address do not bind the server's own machine."""

    rooms: int = 500
    rooms_per_address: int = 20
    connections: int = 5000
    connections_per_address: int = 100
    messages_per_second: float = 10
    message_burst: int = 40
    wrong_codes_per_minute: int = 10
    unseated: float = 10  # How long a connection may go without asking for a seat.
    ping_every: float = 5
    pong_within: float = 10
    host_away: float = 20  # After so long, somebody stands in for the host.
    idle: float = 6 * 60 * 60  # A room in which nothing changes for so long is closed.
    thinking: float = 10  # What the bots have between them, to speak and again to vote.
    musing: float = 3  # Bots speak this long after dawn, so that a lie takes no longer to tell.


@define
class Allowance:
    """A token bucket for each key. A bucket that has filled up again is forgotten."""

    burst: float
    per_second: float
    # When each will be full again. The one that was used longest ago comes first.
    _full_at: dict[Hashable, float] = field(factory=dict, init=False)

    def is_spent(self, key: Hashable) -> bool:
        owed = (self._full_at.get(key, 0) - monotonic()) * self.per_second
        return owed > self.burst - 1

    def spend(self, key: Hashable) -> None:
        now = monotonic()
        was_full_at = max(self._full_at.pop(key, now), now)
        self._full_at[key] = was_full_at + 1 / self.per_second
        while self._full_at[oldest := next(iter(self._full_at))] < now:
            del self._full_at[oldest]
