"""The PettingZoo environment: PettingZoo's own tests, and what an agent can observe."""

import copy
import random

import pytest
from adapter_cases import HOUSE, TABLES
from junk import escapes
from needs import need
from tabletop import house_rules

from onuw_rules import Game, IllegalChoice, Rules, RulesError

need("pettingzoo")

from gymnasium import spaces  # noqa: E402
from pettingzoo.test import api_test, seed_test  # noqa: E402

from onuw_rules.adapters.pettingzoo import env  # noqa: E402


def table(name, **settings):
    players, deck, rules = TABLES[name]
    return env(players, deck, Rules.load(**rules), **settings)


def say(game, *words):
    for word in words:
        game.step(game.words.index(word))


def legal(game, agent):
    mask = game.observe(agent)["action_mask"]
    return [word for word, on in zip(game.words, mask, strict=True) if on]


def seen(game, agent):
    observation = game.observe(agent)
    return observation["observation"].tobytes(), observation["text"], tuple(legal(game, agent))


@pytest.mark.filterwarnings("ignore:(Observation space for each|Action mask numpy array is all)")
@pytest.mark.parametrize("name", TABLES)
def test_it_passes_pettingzoos_own_tests(name):
    for text in (False, True):
        api_test(table(name, text=text))
    seed_test(lambda: table(name, text=True))


def test_a_seed_deals_as_the_library_does_and_fixes_the_later_deals():
    def deals(seed):
        game, dealt = env(), []
        for each in (seed, None, None, seed, None):
            game.reset(seed=each)
            dealt.append(game.game)
        return dealt

    first, second, third, *again = deals(7)
    assert first == Game.deal(first.players, seed=7)
    assert len({first, second, third}) == 3
    assert again == [first, second]
    assert deals(7)[2] == third


def test_a_game_is_played_word_by_word_and_pays_at_the_end():
    game = env(3, text=True, render_mode="ansi")
    game.reset(seed=1)  # The Seer, a lone Werewolf and the Troublemaker.
    say(game, "pass")
    assert legal(game, "player_0") == ["player_1", "player_2", "centre-1", "centre-2", "pass"]
    say(game, "centre-1")
    text = game.observe("player_0")["text"]
    assert text.endswith("said: centre-1\nSay one of: centre-2, centre-3")
    say(game, "centre-3", "pass", "player_1", "player_0")
    assert set(game.rewards.values()) == {0}
    say(game, "player_1")
    assert game.game.outcome.dead == ("player_1",)
    assert game.rewards == {"player_0": 1, "player_1": -1, "player_2": 1}
    assert game.render() == game.game.story()


def test_done_is_offered_only_where_a_choice_may_stop_or_go_on():
    game = env(3, ["snoop"] * 6, Rules.load(roles=HOUSE))
    game.reset(seed=0)
    say(game, "centre-2")
    assert legal(game, "player_0") == ["centre-3", "(done)"]
    say(game, "(done)", "centre-3", "centre-1", "centre-2")
    assert [len(looks) for looks in game.game.report()["saw"].values()] == [1, 1, 2]


@pytest.mark.parametrize("action", [0, -1, 99, None, "pass"])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    game = env(3, text=True)
    game.reset(seed=2)
    before = seen(game, "player_0")
    with pytest.raises(IllegalChoice, match="legal actions are"):
        game.step(action)
    assert seen(game, "player_0") == before


def test_bad_settings_are_refused_at_once():
    with pytest.raises(RulesError, match="need 8 cards"):
        env(5, ["seer"])
    with pytest.raises(RulesError, match="render mode"):
        env(render_mode="rgb_array")


def test_nothing_is_observed_before_a_reset():
    table = env(players=3)
    assert str(table) == "onuw_v0"
    with pytest.raises(AttributeError, match="before reset"):
        table.last()


def test_a_copy_plays_on_alone():
    game = env(3, text=True)
    game.reset(seed=2)
    before, branch = seen(game, "player_0"), copy.deepcopy(game)
    say(branch, "pass")
    assert seen(game, "player_0") == before != seen(branch, "player_0")


@pytest.mark.parametrize("name", TABLES)
def test_an_observation_changes_only_with_the_view_or_ones_own_words(name):
    """Equal views look alike across deals, whoever is to move and whatever they have said."""
    game, rng, looks, repeats = table(name, text=True), random.Random(0), {}, 0
    for seed in range(6):
        game.reset(seed=seed)
        began = None  # The game before the last word. If it is unchanged, a choice is half said.
        while not game.game.outcome:
            for agent in game.agents:
                if began is not game.game or agent != game.agent_selection:
                    view, look = game.game.view(agent), seen(game, agent)
                    repeats += view in looks
                    assert looks.setdefault(view, look) == look
            began = game.game
            say(game, rng.choice(legal(game, game.agent_selection)))
    assert repeats


def test_no_argument_gives_a_bare_exception():
    assert list(escapes(env, ["players", "deck", "rules", "text", "render_mode"])) == []
    assert list(escapes(env().reset, ["seed", "options"])) == []


def test_an_observation_with_text_in_any_script_can_be_flattened():
    rules = house_rules({"odd": "name: Räuber 🐺\nteam: village"})
    table = env(3, ["odd"] * 6, rules, text=True)
    table.reset(seed=1)
    space, seen = table.observation_space("player_0"), table.observe("player_0")
    flat = spaces.flatten(space, seen)
    assert flat in spaces.flatten_space(space)
    assert spaces.unflatten(space, flat)["text"] == seen["text"]
    assert "Räuber 🐺" in seen["text"]
