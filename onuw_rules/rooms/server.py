"""Running the rooms under uvicorn."""

import os
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import uvicorn
import websockets  # noqa: F401  Uvicorn would miss it only when the first phone connects.

from onuw_rules import Rules, RulesError
from onuw_rules.rooms.app import HEADERS, create_app
from onuw_rules.rooms.hall import Hall
from onuw_rules.rooms.limits import MESSAGE_BYTES, Limits
from onuw_rules.rooms.store import Store
from onuw_rules.text import Message, message, say

FATAL_SIGNALS = ("SIGTERM", "SIGHUP", "SIGBREAK")  # Ctrl-C raises, and so closes the store anyway.
SPARE_CONNECTIONS = 500  # For pages, and for telling a phone that the server is full.


def serve(rules: Rules, data: Path, host: str, port: int) -> None:
    limits = Limits()
    _allow_open_files(limits.connections + 2 * SPARE_CONNECTIONS)
    with listen(host, port) as listener, closing(Store(data)) as store:
        server = server_for(Hall(store, rules, limits))
        with _stopping_on_signals(server) as caught:
            print(say(_greeting(listener)), flush=True)
            server.run([listener])
    # Closing the store has moved every room into the one file. Now the signal can have its way.
    for number in caught:
        signal.raise_signal(number)


@contextmanager
def _stopping_on_signals(server: uvicorn.Server) -> Iterator[list[int]]:
    """Hold back the signals that would end the process at once, and stop the server instead."""
    caught: list[int] = []

    def stop(number: int, frame: object) -> None:
        caught.append(number)
        server.should_exit = True

    numbers = [getattr(signal, name) for name in FATAL_SIGNALS if hasattr(signal, name)]
    fatal = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, stop)
    try:
        yield caught
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)


def server_for(hall: Hall) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(hall),
        ws="websockets-sansio",
        ws_max_size=8 * MESSAGE_BYTES,  # Up to here a long message is refused in words.
        ws_ping_interval=hall.limits.ping_every,
        ws_ping_timeout=hall.limits.pong_within,
        ws_per_message_deflate=False,  # Compression would undo the padding of secrets.
        limit_concurrency=hall.limits.connections + SPARE_CONNECTIONS,
        headers=list(HEADERS.items()),
        server_header=False,
        log_level="warning",
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        both = family == socket.AF_INET6 and socket.has_dualstack_ipv6()
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=both)
    except (OSError, OverflowError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        if number > 0:
            cause = os.strerror(number)
            problem = message("rooms.cannot-listen", host=host, port=port, cause=cause)
        else:
            problem = message("rooms.no-such-address", host=host, port=port)
        raise RulesError("cannot-listen", problem, host=host, port=port) from None
    # Asyncio sets this only on sockets that it made. Without it, a second frame waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _greeting(listener: socket.socket) -> Message:
    host, port = listener.getsockname()[:2]
    if host == "0.0.0.0":
        return message("rooms.open-to-ipv4", port=port)
    if host == "::" and socket.has_dualstack_ipv6():
        return message("rooms.open-to-all", port=port)
    if host == "::":
        return message("rooms.open-to-ipv6", port=port)
    return message("rooms.open-at", host=f"[{host}]" if ":" in host else host, port=port)


def _allow_open_files(wanted: int) -> None:
    """Each phone takes a file descriptor, and many systems start a process with few."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if 0 <= soft < most:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
