"""What commands read, and what they write to standard output and standard error."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, TextIO

from onuw_rules.errors import RulesError
from onuw_rules.reading.documents import open_file
from onuw_rules.text import message, say
from onuw_rules.text.quoting import printable


def standard_input() -> TextIO:
    if sys.stdin is None:
        raise RulesError("closed-stream", message("commands.input-closed"))
    return sys.stdin


@contextmanager
def opened(file: str) -> Iterator[tuple[BinaryIO, str]]:
    """A file, or standard input for `-`, with the name that errors call it by."""
    if file == "-":
        yield standard_input().buffer, "<stdin>"
    else:
        with open_file(Path(file)) as stream:
            yield stream, file


def print_markup(markup: str, end: str = "") -> None:
    """Character references keep HTML or SVG valid UTF-8, whatever the terminal's encoding."""
    print(markup.encode("ascii", "xmlcharrefreplace").decode(), end=end)


def print_where_the_pages_are(index: Path) -> None:
    print(printable(say(message("commands.wrote-pages", index=str(index)))))


def complain(text: str) -> None:
    """Write one line to standard error."""
    print(printable(text), file=sys.stderr)


def warn(warning: RulesError) -> None:
    where = f"{warning.where}: " if warning.where else ""
    complain(where + say(message("commands.warning", problem=warning._phrase)))


class Unmet:
    """Reports each expectation of a game file that fails.

    The command goes on, and then exits with `status`.
    """

    status = 0

    def tell(self, difference: RulesError) -> None:
        self.status = 1
        complain(str(difference))
