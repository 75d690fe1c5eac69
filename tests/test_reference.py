"""The reference page names all that is promised. MkDocs fills it in from the docstrings."""

import re

from tabletop import ROOT

import onuw_rules

PAGE = (ROOT / "docs/reference.md").read_text("utf-8")
LISTED = set(re.findall(r"^::: onuw_rules\.(\S+)$", PAGE, re.MULTILINE))


def test_every_public_name_is_in_the_reference():
    assert {*onuw_rules.__all__, "types"} - LISTED == set()


def test_every_promised_adapter_is_in_the_reference():
    promises = (ROOT / "docs/promises.md").read_text("utf-8")
    row = next(line for line in promises.splitlines() if line.startswith("| Adapters |"))
    promised = {f"adapters.{name}" for name in re.findall(r"`(?!onuw_rules)(\w+\.\w+)`", row)}
    assert promised and promised - LISTED == set()
