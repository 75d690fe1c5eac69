"""Commands in a real shell, with closed streams and huge numbers."""

import subprocess
import sys

import pytest
from tabletop import ROOT


def in_a_shell(words):
    command = f"'{sys.executable}' -m onuw_rules {words}"
    return subprocess.run(command, shell=True, cwd=ROOT, capture_output=True, text=True, input="")


@pytest.mark.parametrize(
    ("words", "says"),
    [
        ("roles >&-", "Standard output is closed"),
        ("resolve - <&-", "Standard input is closed"),
        ("pipe <&-", "Standard input is closed"),
        ("play <&-", "Standard input is closed"),
        (f"deduce docs/claims.yaml --budget {'9' * 400}", "'budget' is too large"),
        (f"simulate --games {'9' * 400}", "'games' is too large"),
    ],
    ids=lambda value: value[:12],
)
def test_a_command_says_what_is_wrong_in_one_line(words, says):
    run = in_a_shell(words)
    assert (run.returncode, run.stderr.count("\n")) == (2, 1)
    assert says in run.stderr


def test_with_standard_error_closed_only_the_answer_is_printed():
    assert in_a_shell("deduce docs/claims.yaml --json 2>&-").stdout.startswith('{"possible": true')
    run = in_a_shell("roles nobody 2>&-")
    assert (run.returncode, run.stdout) == (2, "")
