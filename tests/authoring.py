"""Running `onuw`, and the house files of the guide."""

import io
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple

from tabletop import ROOT

from onuw_rules.cli import main

HOUSE = ROOT / "docs" / "house"
RULE_FILES = sorted({*HOUSE.glob("*.yaml")} - {*HOUSE.glob("*.games.yaml")})
HOSTILE = "<script>alert(1)</script> *a* [b](c) | `d` {e} $f &amp;"


class Run(NamedTuple):
    status: int
    out: str
    err: str


def onuw(*words):
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err):
        status = main([str(word) for word in words])
    return Run(status, out.getvalue(), err.getvalue())


def unwrapped(text):
    return " ".join(text.split())
