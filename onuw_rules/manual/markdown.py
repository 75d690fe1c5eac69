"""Just enough Markdown. Whatever comes from a file goes through `text`, `code` or `fenced`."""

import re
from collections.abc import Iterable, Sequence

from onuw_rules.text.quoting import printable

# These have no backslash escape that every renderer knows.
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", "~": "&#126;", "|": "&#124;"}
_SPECIAL = re.compile(r"[\\`*_\[\]{}#&<>~|]|^[-+](?![0-9])")


def text(words: str) -> str:
    escaped = _SPECIAL.sub(lambda match: _ENTITIES.get(match[0], f"\\{match[0]}"), printable(words))
    return re.sub(r"^([0-9]+)([.)])(?= |$)", r"\1\\\2", escaped)


def code(word: str) -> str:
    """An id, a number, or one of our own examples. None can hold a backtick."""
    return f"`{word}`"


def link(words: str, target: str) -> str:
    return f"[{text(words)}]({target})"


def fenced(lines: str, language: str = "text") -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", lines))])
    body = "\n".join(map(printable, lines.expandtabs().strip("\n").split("\n")))
    return f"{fence}{language}\n{body}\n{fence}"


def bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *rows))


def section(title: str, *blocks: str) -> str:
    """A heading and its blocks, or nothing if they are all empty."""
    return "\n\n".join([title, *filter(None, blocks)]) if any(blocks) else ""


def page(title: str, *blocks: str) -> str:
    return section(f"# {text(title)}", *blocks) + "\n"
