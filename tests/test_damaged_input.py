"""Whatever is wrong with a file, it either works or gets a `RulesError`. Never a traceback."""

import json
from contextlib import suppress
from random import Random

import yaml
from authoring import RULE_FILES, onuw
from damage import misshapen, mistyped
from effort import examples
from hypothesis import given, note
from hypothesis import strategies as st
from tabletop import BOX, ROOT, house_rules, moments, names

from onuw_rules import Game, Host, RulesError, script
from onuw_rules.game import saves
from onuw_rules.language import sources
from onuw_rules.manual import reference

RELEASED = ROOT / "tests" / "released"
PACK = RELEASED / "1.1" / "pack.yaml"
SEEDS = st.integers(0, 2**64)


def documents(*paths):
    return [each for path in paths for each in yaml.safe_load_all(path.read_bytes())]


def json_lines(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def damaged_yaml(rng, samples):
    sample = rng.choice(samples)
    if rng.random() < 0.2:
        text = mistyped(rng, yaml.safe_dump(sample, sort_keys=False, default_flow_style=None))
    else:
        text = yaml.safe_dump(misshapen(rng, sample, samples), sort_keys=False)
    note(text)
    return text


RULES = [
    *(yaml.safe_load(source.text) for source in sources.official()),
    *map(yaml.safe_load, reference.example_files().values()),
    *documents(*RULE_FILES),
]
GAMES = [
    *documents(RELEASED / "1.1" / "games.yaml") * 20,
    *json_lines(RELEASED / "1.1" / "pack.games.jsonl"),
    *json_lines(ROOT / "tests/engine/cases/random.jsonl"),
]
CLAIMS = [
    *documents(RELEASED / "1.1" / "claims.yaml") * 10,
    *(case["question"] for case in json_lines(ROOT / "tests/cli/odds.jsonl")),
]
SAVES = [json.loads(path.read_bytes()) for path in sorted(RELEASED.glob("saves/*.json"))]
HOSTS = [json.loads(path.read_bytes()) for path in sorted(RELEASED.glob("host-*.json"))]


@examples(200)
@given(SEEDS)
def test_a_damaged_rule_file_plays_or_is_refused_at_a_line(seed):
    rng = Random(seed)
    text = damaged_yaml(rng, RULES)
    try:
        rules = house_rules({"stranger": text})
        rules = rules.variant("stranger") if "stranger" in rules.rulesets else rules
    except RulesError as error:
        assert all(fault.where and fault.message.isprintable() for fault in error.faults)
        return
    ours = [id_ for id_, role in rules.roles.items() if not role.box]
    deck = [*ours, *rng.choices([*BOX.roles], k=7 - len(ours))]
    if not rules.check_deck(deck, 4):
        over = moments(Game.deal(names(4), deck, seed, rules), rng)[-1]
        assert over.story() and script(deck, rules, seed=seed)
        assert Game.from_json(over.to_json()) == over


def is_an_answer_or_one_clear_error(run, file):
    return run.status in (0, 1) or (run.status == 2 and run.err.startswith(f"{file}:"))


@examples(100)
@given(seed=SEEDS)
def test_a_damaged_game_file_gets_an_answer_or_one_clear_error(seed, tmp_path_factory):
    file = tmp_path_factory.getbasetemp() / "damaged-game.yaml"
    file.write_text(damaged_yaml(Random(seed), GAMES), "utf-8")
    assert is_an_answer_or_one_clear_error(onuw("resolve", file, "--roles", PACK), file)


@examples(60)
@given(seed=SEEDS)
def test_a_damaged_claims_file_gets_an_answer_or_one_clear_error(seed, tmp_path_factory):
    file = tmp_path_factory.getbasetemp() / "damaged-claims.yaml"
    file.write_text(damaged_yaml(Random(seed), CLAIMS), "utf-8")
    assert is_an_answer_or_one_clear_error(onuw("deduce", file, "--budget", 2000), file)


@examples(200)
@given(SEEDS)
def test_a_damaged_save_with_a_forged_checksum_plays_on_or_is_refused(seed):
    rng = Random(seed)
    save = misshapen(rng, rng.choice(SAVES), SAVES)
    save.pop("checksum", None)
    note(text := json.dumps(save | {"checksum": saves._checksum(save)}))
    try:
        game = Game.from_json(text)
    except RulesError as error:
        assert error.kind in ("damaged-save", "newer-save")
        return
    # What a save fixes for chance may prove illegal only when it is drawn.
    with suppress(RulesError):
        game = moments(game, rng)[-1]
    assert Game.from_json(game.to_json()) == game


@examples(200)
@given(SEEDS)
def test_a_hosts_damaged_save_plays_on_or_is_refused(seed):
    rng = Random(seed)
    note(text := json.dumps(misshapen(rng, rng.choice(HOSTS), HOSTS)))
    try:
        host = Host.from_json(text)
    except RulesError as error:
        assert error.kind in ("damaged-save", "newer-save")
        return
    assert host.news()
    while host.stage != "over":
        host = host.advance(0)
    assert host.news()[-1]["kind"] == "over"
