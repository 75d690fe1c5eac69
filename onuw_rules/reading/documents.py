"""Cutting a stream of bytes into the texts of its documents, one at a time."""

import codecs
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from onuw_rules.errors import RulesError, Where
from onuw_rules.text import message
from onuw_rules.text.quoting import printable

MAX_BYTES = 1_000_000

_ARCHIVES = (b"PK\x03\x04", b"PK\x05\x06", b"\x1f\x8b")  # Zip, empty zip and gzip.
_DIVIDER = re.compile(r"---(\s|$)")
_NOT_UTF8 = re.compile("[\udc80-\udcff]")


def open_file(path: Path) -> BinaryIO:
    try:
        return path.open("rb")
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        problem = message("reading.unreadable", path=printable(str(path)), cause=str(cause))
        raise RulesError("unreadable-file", problem, path=str(path)) from None


def split(stream: BinaryIO, file: str) -> Iterator[tuple[str, Where]]:
    """Each YAML document or JSON object, with its first line. Only one is ever in memory."""
    lines: list[str] = []
    start, size = Where(file, 1), 0
    first = last = ""  # The document's first and latest lines that say something.
    for number, line in enumerate(_lines(stream, file), 1):
        next_object = line.startswith("{") and first.startswith("{") and last.endswith("}")
        if next_object or (first and _DIVIDER.match(line)):
            yield _decoded("".join(lines), start), start
            lines, start, size, first = [], Where(file, number), 0, ""
        size += len(line.encode(errors="replace"))
        if size > MAX_BYTES:
            raise RulesError("too-large", message("reading.too-large"), start)
        lines.append(line)
        if (said := line.strip()) and said[0] not in "#%":
            first, last = first or said, said
    if first:
        yield _decoded("".join(lines), start), start


def _lines(stream: BinaryIO, file: str) -> Iterator[str]:
    buffered = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(stream)  # type: ignore[type-var]
    head = buffered.peek(4)[:4]
    if head.startswith(_ARCHIVES):
        raise RulesError("wrong-file", message("reading.archive"), Where(file, 1))
    encoding = _encoding(head)
    errors = "surrogateescape" if encoding == "utf-8" else "strict"
    text = io.TextIOWrapper(buffered, encoding, errors)
    try:
        while line := text.readline(MAX_BYTES + 1):
            # Files that were joined together have a byte-order mark at each seam.
            yield line.lstrip("\ufeff") or "\n"
    except UnicodeError:
        problem = message("reading.invalid-text", encoding=encoding.upper())
        raise RulesError("bad-encoding", problem, Where(file, 1)) from None
    finally:
        # The stream is the caller's to close, which a wrapper would do on being dropped.
        if not text.closed:
            text.detach()
            if buffered is not stream:
                buffered.detach()


def _encoding(head: bytes) -> str:
    """Without a byte-order mark, UTF-16 is known by the zero byte of its first character."""
    if head in (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE):
        return "utf-32"
    if head[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        return "utf-16"
    if head[:1] == b"\0":
        return "utf-16-be"
    return "utf-16-le" if head[1:2] == b"\0" else "utf-8"


def _decoded(text: str, start: Where) -> str:
    """Text that is not UTF-8 is Windows-1252, unless it cannot be or part of it is UTF-8."""
    stray = _NOT_UTF8.search(text)
    if not stray:
        return text
    if _NOT_UTF8.sub("", text).isascii():
        with suppress(UnicodeError):
            return text.encode(errors="surrogateescape").decode("cp1252")
    where = Where(start.file, start.line + text.count("\n", 0, stray.start()))
    raise RulesError("bad-encoding", message("reading.mixed-encodings"), where)
