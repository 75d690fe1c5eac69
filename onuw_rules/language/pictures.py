"""The pictures of a pack. They are plain images in its own folder, so none can run a script."""

import re
from pathlib import Path
from typing import NamedTuple

from onuw_rules.errors import RulesError, Where
from onuw_rules.text import message

MAX_BYTES = 500_000
_SIGNATURES = {
    "png": re.compile(rb"\x89PNG\r\n\x1a\n"),
    "jpeg": re.compile(rb"\xff\xd8\xff"),
    "webp": re.compile(rb"RIFF....WEBP", re.DOTALL),
}


class Image(NamedTuple):
    type: str  # As in `image/png`.
    data: bytes


class Picture(NamedTuple):
    """The name of an image's file, and the line that gives it."""

    file: str
    where: Where

    def read(self) -> Image:
        """Its type goes by what it holds, and not by its name."""
        folder = Path(self.where.file).resolve().parent
        try:
            path = (folder / self.file).resolve()
            if not path.is_relative_to(folder):
                raise self._unusable("outside")
            if not path.is_file():
                raise self._unusable("missing")
            with path.open("rb") as stream:
                data = stream.read(MAX_BYTES + 1)
        except (OSError, RuntimeError):  # Before Python 3.13, a loop of links is the latter.
            raise self._unusable("missing") from None
        if len(data) > MAX_BYTES:
            raise self._unusable("too-large")
        for type_, signature in _SIGNATURES.items():
            if signature.match(data):
                return Image(type_, data)
        raise self._unusable("wrong-type")

    def _unusable(self, why: str) -> RulesError:
        problem = message(f"linking.picture.{why}", file=self.file, most=MAX_BYTES)
        return RulesError("bad-picture", problem, self.where)
