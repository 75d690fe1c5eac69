"""What the commands show beside their answers: warnings, and the progress of long work."""

from itertools import count
from types import SimpleNamespace

from onuw_rules import RulesError
from onuw_rules.cli import progress
from onuw_rules.cli.streams import warn
from onuw_rules.errors import Where


def test_a_tally_in_wide_characters_is_wiped_out_whole(monkeypatch, capsys):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    monkeypatch.setattr(progress, "time", SimpleNamespace(monotonic=count().__next__))
    with progress.progress(lambda done: f"{done}局") as advance:
        advance(7)
    assert capsys.readouterr().err == "\r7局\r   \r"


def test_a_warning_has_nothing_that_a_terminal_would_obey(capsys):
    warn(RulesError("odd", "It is odd.")._at(Where("a\x1b[2J.yaml", 4)))
    assert capsys.readouterr().err == "a\\x1b[2J.yaml:4: warning: It is odd.\n"
