"""A catalogue of one's own: its syntax, its faults, and that it is only data."""

import re

import pytest
from own_catalogues import pseudo_entries
from tabletop import BOX, ROOT

from onuw_rules import RulesError, in_language, languages
from onuw_rules.author.proofreading import proofread
from onuw_rules.cli import main
from onuw_rules.text import Noun, all_of, message, say

MANUAL = (ROOT / "docs" / "translating.md").read_text("utf-8")
MAKES = message("rules.makes", role=Noun("Robber", kind="role"))
MAKES_IN_ENGLISH = "you are a Robber, whatever your card"


def said(phrase, form=""):
    with in_language("xx"):
        return say(phrase, form)


def test_the_manuals_entries_do_what_it_says(own_language):
    place, terms, name = re.findall(r"(?s)```text\n(.*?)```", MANUAL)
    entries = {"places.other-player": place, "grammar.terms": terms, ("name", "Robber"): name}
    own_language({**entries, "events.card": "{@card:*}"})
    other = message("places.other-player", noun=message("events.card"))
    assert said(other, "dat") == "einem anderen Spieler"
    assert said(other.in_form("holding"), "dat") == "der Karte eines anderen Spielers"
    assert said(Noun("Robber", kind="role"), "gen") == "Räubers"


def test_a_missing_message_is_english_throughout_and_the_rest_is_not(own_language):
    own_language({"rules.sleeps": "zzz", ("name", "Robber"): "Voleur", "grammar.language": "Ix"})
    with in_language("xx"):
        assert BOX.roles["hunter"].text == "Zzz. If you die, the player you vote for dies too."
        assert (BOX.roles["robber"].name, BOX.roles["seer"].name) == ("Voleur", "Seer")
    assert said(MAKES) == MAKES_IN_ENGLISH
    assert languages()["xx"] == "Ix"


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("{role", "It cannot be read"),
        ("{role}\nno label", "It cannot be read"),
        ("{role} {rule}", "There is no argument {rule}"),
        ("{role} {}", "There is no argument {}"),
        ("{role} {role.__class__}", "There is no argument {role.__class__}"),
        ("{role} {role[0]}", "There is no argument {role[0]}"),
        ("{role} {@nothing}", "There is no term {@nothing}"),
    ],
)
@pytest.mark.slow
def test_a_faulty_message_is_told_in_english_and_reported(own_language, text, fault):
    path = own_language({**pseudo_entries(), "rules.makes": text})
    assert said(MAKES) == MAKES_IN_ENGLISH
    with pytest.raises(RulesError, match=re.escape(f"'rules.makes': {fault}")):
        proofread(path)


@pytest.mark.parametrize(
    ("id_", "text", "fault"),
    [
        ("rules.makes", "", "It has no translation"),
        ("rules.makes", "жж", "A line lacks the argument {role}"),
        ("rules.makes", "{role}\n[inverted] жж", "A line lacks the argument {role}"),
        ("places.neighbour", "жж", "A line lacks the argument {noun}"),
        ("grammar.terms", "[a] {@b}\n[b] {@a}", "@a and @b can use only the terms above"),
        ("grammar.terms", "[ ] ", "It cannot be read"),
    ],
)
@pytest.mark.slow
def test_the_checker_names_what_an_entry_lacks(own_language, id_, text, fault, capsys):
    assert main(["check", str(own_language({**pseudo_entries(), id_: text}))]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert f"xx.mo: '{id_}': {fault}" in line


def test_terms_that_use_each_other_do_not_loop(own_language):
    own_language({"grammar.terms": "[a] {@b}\n[b] {@a}", "rules.makes": "{@a} {role}"})
    assert said(MAKES) == MAKES_IN_ENGLISH


def test_a_language_may_have_three_plural_forms(own_language):
    rule = "nplurals=3; plural=n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 ? 1 : 2;"
    forms = "{number} голосов\n[number=plural0] {number} голос\n[number=plural1] {number} голоса"
    own_language({"refusals.players": forms}, **{"Plural-Forms": rule})
    told = [said(message("refusals.players", number=number)) for number in (21, 3, 5)]
    assert told == ["21 голос", "3 голоса", "5 голосов"]


def test_a_verb_can_agree_with_a_series(own_language):
    verb = "{players} hat\n[players=many] {players} haben"
    own_language({"story.did-not-vote": verb, "series.and": "{first} & {next}\n[is] many"})
    told = [said(message("story.did-not-vote", players=all_of(who))) for who in ("A", "AB")]
    assert told == ["A hat", "A & B haben"]


def test_a_plural_rule_cannot_hold_python(own_language, tmp_path):
    own_language({}, **{"Plural-Forms": f"nplurals=1; plural=open('{tmp_path}/ran','w');"})
    with pytest.raises(RulesError, match="not a compiled gettext catalogue"):
        in_language("xx")
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("content", [b"", b'msgid ""\nmsgstr ""\n', b"\xde\x12\x04\x95\0\0"])
def test_a_file_that_is_no_catalogue_gets_one_error(own_language, content, capsys):
    own_language({}).write_bytes(content)
    assert main(["roles", "--lang", "xx"]) == 2
    assert "xx.mo is not a compiled gettext catalogue" in capsys.readouterr().err


def test_a_source_file_has_to_be_compiled_first(capsys):
    assert main(["check", "fr.po"]) == 2
    assert "msgfmt fr.po -o fr.mo" in capsys.readouterr().err
