"""Saves. Those of released versions must open for good."""

import json
import pickle
from pathlib import Path

import pytest
from tabletop import names, play

from onuw_rules import Game, Rules, RulesError, deduce
from onuw_rules.game import saves

RELEASED = Path(__file__).parent.parent / "released"
SAVE = play("seer robber werewolf", A="B", B="C", votes="BAB").to_json()


def changed(signed=False, **keys):
    save = json.loads(SAVE) | keys
    if signed:
        del save["checksum"]
        save["checksum"] = saves._checksum(save)
    return json.dumps(save)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (SAVE[:-9], "cut short"),
        (b"\xff\xfe\xfd", "not valid JSON"),
        pytest.param("[" * 100_000, "not valid JSON", id="deep"),
        ("[]", "no format version"),
        (changed(format=True), "no format version"),
        (changed(players="ABC"), "keys or values"),
        (changed(extra=1), "keys or values"),
        (SAVE.replace('"robber"', '"tanner"'), "checksum"),
        (changed(signed=True, choices=[]), "do not fit"),
        (changed(signed=True, cards=["seer"]), "rules refuse"),
        (changed(signed=True, ruleset="../box.yaml"), "rules refuse"),
        (changed(signed=True, house=[["seer", "name: Seer\nteam: tanner"]]), "rules refuse"),
        (changed(signed=True, choices=[[["A"]], [], [["pass"]]]), "not her own"),
        (changed(signed=True, choices=[[], [], [["A"], ["A"], ["A"]]]), "rules refuse"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_damaged_or_tampered_save_is_refused(text, says):
    with pytest.raises(RulesError, match=says) as caught:
        Game.from_json(text)
    assert caught.value.kind == "damaged-save"


def test_a_newer_save_says_to_upgrade():
    with pytest.raises(RulesError, match="Upgrade") as caught:
        Game.from_json(changed(format=saves.FORMAT + 1, unheard_of=1))
    assert caught.value.kind == "newer-save"


def test_a_save_may_be_reformatted():
    pretty = json.dumps(json.loads(SAVE), indent=2, sort_keys=True)
    assert Game.from_json(pretty.encode("utf-16")) == Game.from_json("\ufeff" + SAVE)


def test_a_save_opens_where_its_house_files_are_absent(tmp_path):
    file = tmp_path / "peeper.yaml"
    file.write_text("name: Peeper\nteam: village\nwake: 3\nnight: [view: neighbour]")
    text = Game.deal(names(3), ["peeper"] * 6, rules=Rules.load(roles=tmp_path)).to_json()
    file.unlink()
    assert Game.from_json(text).act("A", "B").report()["saw"] == {"A": [["B", "peeper"]]}
    assert tmp_path.name not in text


def test_there_is_a_released_save_of_every_format():
    formats = {json.loads(path.read_bytes())["format"] for path in RELEASED.glob("saves/*.json")}
    assert formats == set(range(1, saves.FORMAT + 1))


@pytest.mark.parametrize("path", sorted(RELEASED.glob("saves/*.json")), ids=lambda path: path.stem)
def test_a_released_save_opens_and_plays_on_to_the_same_end(path):
    expected = json.loads((RELEASED / "results.json").read_bytes())[path.stem]
    game = Game.from_json(path.read_bytes())
    assert [[p.player, p.id] for p in game.prompts] == expected["prompts"]
    while game.prompts:
        game = game.act(game.prompts[0].player, game.prompts[0].options[0])
    assert game.report().items() >= expected["report"].items()


@pytest.mark.parametrize("name", ["1-fear-over", "1-fear-mid-night"])
def test_a_game_in_which_the_wolves_saw_a_frightened_dream_wolf_stays_as_it_was_played(name):
    game = Game.from_json((RELEASED / "saves" / f"{name}.json").read_bytes())
    assert Game.from_json(game.to_json()) == pickle.loads(pickle.dumps(game)) == game
    assert deduce(game.view("Cleo")).dealt["Ben"] == {"dream-wolf": 1}
    deal = {player: game.dealt[player] for player in game.players}
    rematch = Game.arrange(deal, ["villager"] * 3, game.rules).act("Ada", "Eli").act("Ada", "Ben")
    assert "Cleo" not in rematch.report()["met"]


def as_of_format(number, game):
    save = json.loads(game.to_json()) | {"format": number}
    del save["checksum"], save["seed"], save["chance"]
    return json.dumps(save | {"checksum": saves._checksum(save)})


def test_a_game_in_which_a_pass_skipped_a_test_of_its_name_stays_as_it_was_played():
    game = Game.from_json((RELEASED / "saves" / "1-skipped-name.json").read_bytes())
    assert game.phase == "day"
    assert Game.from_json(game.to_json()) == game
    deal = {player: game.dealt[player] for player in game.players}
    assert Game.arrange(deal, ["villager"] * 3, game.rules).act("Ada", "pass").phase == "night"


def test_any_other_game_of_format_1_goes_on_under_todays_rules():
    deal = {"A": "count", "B": "dream-wolf", "C": "werewolf", "D": "seer"}
    game = Game.arrange(deal, ["villager"] * 3).act("A", "D")
    opened = Game.from_json(as_of_format(1, game))
    assert opened == game
    assert opened.act("A", "B").prompts[0].player == "C"
