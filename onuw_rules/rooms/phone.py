"""One connection: who is at the other end, and what is waiting to be sent there."""

import asyncio
import time
from collections.abc import AsyncIterator

from onuw_rules import in_language
from onuw_rules.rooms.screens import door
from onuw_rules.rooms.screens.door import Parting
from onuw_rules.rooms.screens.frame import Frame


class Phone:
    """A frame replaces an unsent one of its type, so a slow phone costs no memory or waiting."""

    def __init__(self, address: str, page: str, language: str) -> None:
        self.address, self.language = address, language
        self.page = page  # The URL by which it came, from which invitations are made.
        self.code = ""  # That of the room in which it has a seat, or has asked for one.
        self.secret = self.lock = ""  # Those of the seat.
        self.is_open = True
        self.last_heard = time.time()
        self._outbox: dict[str, str] = {}  # By type, in the order in which they are to go.
        self._shown: dict[str, Frame] = {}  # By type, the last public frame.
        self._has_mail = asyncio.Event()

    def send(self, frame: Frame) -> None:
        if self.is_open:
            self._outbox.pop(frame.type, None)
            self._outbox[frame.type] = frame.text
            self._has_mail.set()

    def show(self, frame: Frame) -> None:
        """Send a public frame, unless the phone has it already."""
        if self._shown.get(frame.type) != frame:
            self._shown[frame.type] = frame
            self.send(frame)

    def dismiss(self, why: Parting) -> None:
        with in_language(self.language):
            self.send(door.unseated(why))
        self.is_open = False

    async def outgoing(self) -> AsyncIterator[str]:
        while self.is_open or self._outbox:
            await self._has_mail.wait()
            self._has_mail.clear()
            while self._outbox:
                yield self._outbox.pop(next(iter(self._outbox)))
