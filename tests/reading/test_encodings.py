"""The encodings that files may come in."""

import codecs
import io

import pytest

from onuw_rules.errors import RulesError, Where
from onuw_rules.reading.documents import split

FIRST, SECOND = "name: Zoë\n", "---\nname: \u201cÅsa\u201d\n"
BOTH = FIRST + SECOND
UNMARKED = ["utf-8", "utf-16-le", "utf-16-be", "cp1252"]
MARKED = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
FILES = {
    **{code: BOTH.encode(code) for code in UNMARKED},
    **{f"{code} with a mark": f"\ufeff{BOTH}".encode(code) for code in MARKED},
    "cp1252 with a mark": codecs.BOM_UTF8 + BOTH.encode("cp1252"),
    "one for each document": FIRST.encode("cp1252") + SECOND.encode("utf-8-sig"),
}


def documents(data):
    return list(split(io.BytesIO(data), "file"))


@pytest.mark.parametrize("name", FILES)
def test_each_gives_the_same_text(name):
    assert documents(FILES[name]) == [(FIRST, Where("file", 1)), (SECOND, Where("file", 2))]


@pytest.mark.parametrize(
    ("data", "line", "says"),
    [
        (FIRST.encode() + FIRST.encode("cp1252"), 2, "neither UTF-8 nor Windows-1252"),
        (b"a: b\nc: \x81\n", 2, "neither UTF-8 nor Windows-1252"),
        (FIRST.encode("utf-16")[:-1], 1, "not valid UTF-16 text"),
        (FIRST.encode("utf-16-be")[:-1], 1, "not valid UTF-16-BE text"),
        (FIRST.encode("utf-32")[:-1], 1, "not valid UTF-32 text"),
    ],
)
def test_mixed_or_broken_text_is_refused_with_its_line(data, line, says):
    with pytest.raises(RulesError, match=says) as caught:
        documents(data)
    assert (caught.value.kind, caught.value.where.line) == ("bad-encoding", line)


def test_the_stream_is_left_open_for_its_owner():
    stream = io.BytesIO(BOTH.encode())
    list(split(stream, "file"))
    assert not stream.closed
