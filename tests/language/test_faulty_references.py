"""A file that refers to something that is not there is refused, and the checks go on."""

import pytest
from tabletop import house_rules

from onuw_rules import Rules, RulesError

SENTRY = """
name: Sentry
team: village
vote:
  - if: {during: siege}
    then: {protect: self}
"""


def faults_of(ruleset="box", **files):
    with pytest.raises(RulesError) as caught:
        house_rules(files, ruleset)
    return caught.value.faults


def test_a_vote_step_may_not_ask_about_an_unknown_situation():
    assert [fault.kind for fault in faults_of(sentry=SENTRY)] == ["unknown-situation"]


def test_a_vote_step_may_ask_about_a_situation_that_has_its_own_fault():
    faults = faults_of(sentry=SENTRY, siege="{kind: situation, name: Siege}")
    assert "missing-key" in [fault.kind for fault in faults]


def test_weights_for_unknown_labels_are_refused_in_the_order_written():
    labels = ["one", "two", "three", "four", "five", "six"]
    weights = ", ".join(f"{label}: 1" for label in labels)
    faults = faults_of(ruleset="ours", ours=f"kind: ruleset\nweights:\n  seer: {{{weights}}}")
    assert len(faults) == len(labels)
    assert all(f"'{label}'" in str(fault) for label, fault in zip(labels, faults, strict=True))


def test_a_picture_that_is_a_link_to_itself_is_missing(tmp_path):
    (tmp_path / "loop.png").symlink_to("loop.png")
    (tmp_path / "sentry.yaml").write_text("{name: Sentry, team: village, picture: loop.png}")
    with pytest.raises(RulesError, match="There is no picture"):
        Rules.load(roles=tmp_path / "sentry.yaml")
