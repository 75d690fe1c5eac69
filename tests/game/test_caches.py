"""What is remembered across games never changes one."""

import multiprocessing

import yaml
from effort import examples
from hypothesis import given
from pack_strategies import DECKS, RULESET, sound_packs
from replays import Setup, all_that_is_told
from tabletop import house_rules, names

from onuw_rules import Game, Rules

DECK_LINES = [
    "  calm: [[villager, villager, villager, villager, villager, werewolf]]",
    "  wild: [[werewolf, werewolf, seer, robber, drunk, tanner]]",
]


def test_after_an_edit_to_the_order_of_the_decks_the_new_default_is_dealt(tmp_path):
    file, loaded = tmp_path / "ours.yaml", []
    for lines in (DECK_LINES, DECK_LINES[::-1]):
        file.write_text("\n".join(["kind: ruleset", "extends: box", "decks:", *lines]))
        loaded.append(Rules.load(file))
    assert ["seer" in Game.deal(names(3), rules=rules).deck for rules in loaded] == [False, True]
    assert loaded[0] != loaded[1]
    assert loaded[0].variant("box") != loaded[1].variant("box")


def test_a_game_has_the_very_rules_that_it_was_given():
    texts = ["name: Odd\nteam: village", "# As we play it.\nteam: village\nname: Odd"]
    first, second = (house_rules({"odd": text}) for text in texts)
    assert first == second
    for rules in (first, second):
        assert Game.deal(names(3), rules=rules).rules is rules
        assert Game.arrange(dict.fromkeys("ABC", "odd"), ["odd"] * 3, rules).rules is rules


def backwards(value):
    """The same YAML, with the keys of every mapping in the opposite order."""
    if isinstance(value, dict):
        return {key: backwards(item) for key, item in reversed(value.items())}
    return [backwards(item) for item in value] if isinstance(value, list) else value


@examples(10)
@given(sound_packs())
def test_a_warm_process_and_a_fresh_one_agree(pack):
    """The fresh one plays the games in the opposite order, so each has another past."""
    edited = {
        id_: yaml.safe_dump(backwards(yaml.safe_load(text)), sort_keys=False)
        for id_, text in pack.items()
    }
    setups = [Setup(pack, RULESET, deck, seed) for deck in DECKS for seed in range(40)]
    setups += [Setup(files, RULESET, None, 0) for files in (pack, edited)]
    numbered = list(enumerate(setups))
    with multiprocessing.get_context("spawn").Pool(1) as fresh:
        answer = fresh.apply_async(all_that_is_told, [numbered[::-1]])
        assert all_that_is_told(numbered) == answer.get()
