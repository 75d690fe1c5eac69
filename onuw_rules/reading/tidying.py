"""Undoing what web pages, phones and JSON writers do to a text, so that YAML can read it."""

import json
import re

# JSON writes an emoji as two escapes, which YAML does not allow.
_ESCAPES = re.compile(r"\\\\|\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)
_INDENT = re.compile(r"^[ \xa0]+", re.MULTILINE)
# A whole key or value between curly quotes, double or single, in the English or German way.
_CURLY_QUOTED = re.compile(
    r"""
    (?P<before> (?: ^ | [\[{,:-] ) [ \t]*+ )
    (?: [\u201c\u201e] (?P<double> [^\u201c-\u201e\n]+ ) [\u201c\u201d]
      | [\u2018\u201a] (?P<single> [^\u2018\u201a\n]+? ) [\u2018\u2019] )
    (?= [ \t]*+ (?: $ | [\]},:\#] ) )
    """,
    re.MULTILINE | re.VERBOSE,
)


def tidied(text: str) -> str:
    if text.lstrip().startswith("{"):
        text = _ESCAPES.sub(_unescaped, text)
    if "\xa0" in text:  # As pasted from a web page.
        text = _INDENT.sub(lambda match: " " * len(match[0]), text).replace(":\xa0", ": ")
    return text


def _unescaped(match: re.Match[str]) -> str:
    """An escaped backslash is left alone. It is matched only so that it starts no escape."""
    return match[0] if match[0] == "\\\\" else str(json.loads(f'"{match[0]}"'))


def with_straight_quotes(text: str) -> str:
    def straighten(match: re.Match[str]) -> str:
        inside = match["double"] or match["single"]
        if inside.isspace():
            return match[0]
        return match["before"] + json.dumps(inside, ensure_ascii=False)

    return text if text.isascii() else _CURLY_QUOTED.sub(straighten, text)
