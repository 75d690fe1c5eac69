"""Lines that are shown to a person at a terminal, and lines that they type."""

import shutil

from onuw_rules.errors import RulesError
from onuw_rules.text import Phrase, message, say
from onuw_rules.text.columns import wrapped
from onuw_rules.text.quoting import printable

_WIDEST = 100


def show_item(phrase: Phrase) -> None:
    show("  " + say(phrase))


def show(phrase: Phrase) -> None:
    width = min(shutil.get_terminal_size().columns, _WIDEST) - 1
    for line in say(phrase).split("\n"):
        indent = "    " if line.startswith(" ") else ""
        print(wrapped(printable(line), width, indent=indent))


def read(prompt: Phrase, before: str = "") -> str:
    try:
        return input(f"{before}{say(prompt)} ").strip()
    except (EOFError, UnicodeError):
        raise RulesError("no-input", message("commands.no-input")) from None
