"""The whole language at random: sound roles play, and the schema agrees with the parser."""

import re
from random import Random

import pytest
import yaml
from authoring import RULE_FILES
from damage import misshapen
from effort import examples
from house_strategies import STRANGER, rules_with, sound_roles
from hypothesis import given, note
from hypothesis import strategies as st
from jsonschema import Draft7Validator
from pack_strategies import GIVER, RULESET, SITUATION, sound_packs
from tabletop import BOX, house_rules

from onuw_rules import RulesError
from onuw_rules.author.trials import try_out
from onuw_rules.engine.instructions.choices import Choice
from onuw_rules.errors import Where
from onuw_rules.language import sources
from onuw_rules.language.steps import walk
from onuw_rules.language.wording.rules import goal_of, prompt_of, rule_of, situation_rule, step_rule
from onuw_rules.manual import reference
from onuw_rules.manual.passages import as_text
from onuw_rules.manual.schema import schema
from onuw_rules.manual.script import passages
from onuw_rules.text import say

SCHEMA = Draft7Validator(schema(BOX._book))
FILES = {
    **{f"{source.kind}/{source.id}": source.text for source in sources.official()},
    **{f.stem: f.read_text("utf-8") for f in RULE_FILES},
    **reference.example_files(),
}
# The schema knows shapes. It leaves blank text, control characters and fractions to the parser.
MISFITS = [None, [], {}, 7, -1, "?!", "wolf", ["self"], [[]], {"view": "self"}, {"what": "ever"}]


def is_english(phrase):
    text = say(phrase)
    return re.fullmatch(r"[A-Z][^{}_\[\]]*", text) and not re.search(r"  | [,.;)]|None", text)


@examples(60)
@given(sound_roles(), st.sampled_from(["box", "box", "table-party"]))
def test_a_sound_role_keeps_the_invariants_and_can_be_told(text, ruleset):
    rules = rules_with(text, ruleset)
    book, role = rules._book, rules._role(STRANGER)
    assert SCHEMA.is_valid(yaml.safe_load(text))
    assert try_out(rules, role, 5).breach is None
    assert is_english(rule_of(book, role))
    assert is_english(goal_of(book, role))
    for step in walk(role.night + role.jointly):
        if isinstance(step.instruction, Choice):
            assert is_english(prompt_of(book, role, step))
            assert is_english(step_rule(book, role, step))
    deck = [role, *map(book.roles.get, ["doppelganger", "copycat", "werewolf"])]
    assert "It is dawn." in as_text(passages(book, deck))


@examples(40)
@given(sound_packs())
def test_a_sound_pack_keeps_the_invariants_and_can_be_told(pack):
    rules = house_rules(pack, RULESET)
    book, deck = rules._book, [rules._role(GIVER), rules._role(STRANGER)]
    assert all(SCHEMA.is_valid(yaml.safe_load(text)) for text in pack.values())
    assert [try_out(rules, role, 5).breach for role in deck] == [None, None]
    assert all(is_english(goal_of(book, role)) for role in deck)
    assert all(is_english(token.text) for token in rules.tokens.values())
    assert is_english(situation_rule(book, book.situations[SITUATION]))
    assert "It is dawn." in as_text(passages(book, deck))


def test_the_schema_accepts_every_file_that_we_ship():
    Draft7Validator.check_schema(SCHEMA.schema)
    assert [name for name, text in FILES.items() if not SCHEMA.is_valid(yaml.safe_load(text))] == []


@pytest.mark.parametrize(
    ("target", "is_for_all"), [("players", True), ("centre-2", True), ("neighbours", False)]
)
def test_the_schema_knows_what_can_be_announced_at_every_dawn(target, is_for_all):
    role = {"name": "Owl", "team": "village", "at-dawn": [{"announce": "who-woke", "of": target}]}
    assert SCHEMA.is_valid(role) == is_for_all


@pytest.mark.parametrize("keys", [{"team": "-village"}, {"wake": 1, "night": [{"day-lasts": 5}]}])
def test_the_schema_refuses_a_misspelt_id_and_a_length_with_no_unit(keys):
    assert not SCHEMA.is_valid({"name": "Owl", "team": "village"} | keys)


def test_the_references_ruleset_plays():
    assert try_out(reference.example_rules().variant("quick"), None, 10).breach is None


def faults_of_shape(text):
    try:
        return sources.from_text(STRANGER, text, Where("file", 1)).faults
    except RulesError as error:
        return error.faults


@examples(300)
@given(st.integers(0, 2**64))
def test_the_schema_and_the_parser_agree(seed):
    rng = Random(seed)
    data = misshapen(rng, yaml.safe_load(FILES[rng.choice(sorted(FILES))]), odd_values=MISFITS)
    # People leave a value out. To the parser, the word "null" may be a name.
    note(text := yaml.safe_dump(data, sort_keys=False).replace(" null\n", "\n"))
    if faults_of_shape(text):
        assert not SCHEMA.is_valid(data)
    elif not SCHEMA.is_valid(data):
        # A key may come by `like`, so the parser misses it only when the files are joined.
        with pytest.raises(RulesError, match=r"is missing|gives its new"):
            rules_with(text)
