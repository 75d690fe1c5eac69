"""The OpenSpiel game: OpenSpiel's own test, a published equilibrium, and perfect recall."""

import pickle
import random
import shutil
from collections import Counter

import pytest
from adapter_cases import EXAMPLES, HOUSE, TABLES, example
from junk import escapes
from needs import need

from onuw_rules import IllegalChoice, RulesError

need("pyspiel")

import numpy as np  # noqa: E402
import pyspiel  # noqa: E402
from open_spiel.python.algorithms import generate_playthrough  # noqa: E402
from open_spiel.python.algorithms.exploitability import nash_conv  # noqa: E402
from open_spiel.python.algorithms.ismcts import ISMCTSBot  # noqa: E402
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator  # noqa: E402
from open_spiel.python.observation import make_observation  # noqa: E402
from open_spiel.python.policy import UniformRandomPolicy  # noqa: E402

from onuw_rules.adapters.openspiel import load_game  # noqa: E402


def table(name):
    players, deck, rules = TABLES[name]
    return load_game(players, deck, **rules)


def played(game, words):
    state = game.new_initial_state()
    for word in words.split():
        state.apply_action(state.string_to_action(word))
    return state


def odds(state):
    return {state.action_to_string(action): p for action, p in state.chance_outcomes()}


def knows(state, player):
    return state.information_state_string(player), tuple(state.information_state_tensor(player))


@pytest.mark.parametrize("name", TABLES)
def test_it_passes_random_sim_test(name):
    pyspiel.random_sim_test(table(name), num_sims=1, serialize=True, verbose=False)


def test_the_equilibrium_of_jin_et_al_cannot_be_exploited():
    game = table("no-centre")
    policy = example("equilibrium").Equilibrium(game)
    assert nash_conv(game, policy) == pytest.approx(0, abs=1e-12)

    def values(state):
        if state.is_terminal():
            return state.returns()
        moves = policy.action_probabilities(state).items()
        each = [[p * value for value in values(state.child(action))] for action, p in moves]
        return [sum(column) for column in zip(*each, strict=True)]

    assert values(played(game, "robber werewolf werewolf")) == [1, 0, 0]
    assert values(played(game, "werewolf robber werewolf")) == [0, 1, 0]
    assert values(played(game, "werewolf werewolf robber")) == [0, 0, 1]


def test_uniform_play_in_the_game_of_jin_et_al_is_exploited_by_a_half():
    game = table("no-centre")
    assert nash_conv(game, UniformRandomPolicy(game)) == pytest.approx(0.5)


@pytest.mark.parametrize("name", TABLES)
def test_information_states_have_perfect_recall(name):
    """A string and a tensor fix each other, the legal actions, and all of one's own past."""
    game, rng = table(name), random.Random(0)
    meanings, strings, repeats = {}, {}, 0
    for _ in range(3):
        dealt = game.new_initial_state()
        while dealt.is_chance_node():
            dealt.apply_action(rng.choice(dealt.legal_actions()))
        for _ in range(12):
            state, pasts = dealt.clone(), [()] * game.num_players()
            while not state.is_terminal():
                player, action = state.current_player(), rng.choice(state.legal_actions())
                if player >= 0:
                    string, tensor = knows(state, player)
                    meaning = (hash(tensor), state.legal_actions(), pasts[player])
                    repeats += string in meanings
                    assert meanings.setdefault(string, meaning) == meaning
                    assert strings.setdefault(hash(tensor), string) == string
                    pasts[player] += ((string, action),)
                state.apply_action(action)
    assert repeats


def test_a_night_longer_than_the_tensors_rows_is_remembered_from_its_start():
    game = load_game(3, ["gossip", *["villager"] * 5], roles=HOUSE)
    deal = "gossip" + " villager" * 5
    nights = [f"centre-{a} centre-1 centre-{b} centre-1" for a in "123" for b in "123"]
    states = [played(game, f"{deal} {night}") for night in nights]
    assert len(states[0].game.view("player_0").events) > 16
    assert len({knows(state, 0)[1] for state in states}) == len(nights)


def test_a_night_too_long_for_a_tensor_is_refused_and_never_forgotten(tmp_path):
    night = "  - view: others\n" * 50
    (tmp_path / "bore.yaml").write_text(f"name: Bore\nteam: village\nwake: 5\nnight:\n{night}")
    state = played(load_game(10, ["bore"] * 13, roles=tmp_path), "bore " * 13)
    with pytest.raises(RulesError, match="A tensor holds 368 entries"):
        state.information_state_tensor(0)


def test_votes_stay_hidden_until_the_last():
    game, night = table("no-centre"), "robber werewolf werewolf pass"
    states = [played(game, f"{night} {votes}") for votes in ("", "player_1", "player_2 player_0")]
    assert len({(knows(state, 2), state.observation_string(2)) for state in states}) == 1
    assert len({knows(state, 0) for state in states}) == 3


def test_a_token_is_drawn_when_it_is_given_and_only_its_holder_learns_which():
    game = load_game(3, ["curator", "curator", *["villager"] * 4])
    deal = "curator curator" + " villager" * 4
    assert not played(game, f"{deal} pass pass").is_chance_node()
    first = odds(played(game, f"{deal} player_2"))
    assert Counter(first.values()) == {1 / 6: 6}
    second = odds(played(game, f"{deal} player_2 mask-of-muting player_0"))
    assert second == dict.fromkeys(first.keys() - {"mask-of-muting"}, 1 / 5)
    claw, void = (
        played(game, f"{deal} player_2 {token} pass")
        for token in ("claw-of-the-werewolf", "void-of-nothingness")
    )
    assert claw.game.report()["teams"]["player_2"] == "werewolf"
    assert [player for player in range(3) if knows(claw, player) != knows(void, player)] == [2]


def test_cards_are_dealt_at_their_odds_and_no_others():
    game = table("no-centre")
    assert odds(played(game, "")) == {"robber": 1 / 3, "werewolf": 2 / 3}
    assert odds(played(game, "robber")) == {"werewolf": 1}
    with pytest.raises(IllegalChoice):
        played(game, "robber").apply_action(0)


def test_it_loads_from_openspiels_own_text():
    game = pyspiel.load_game("onuw(players=4,deck=daybreak,options=abstain:true+lone-wolf:false)")
    state = game.new_initial_state()
    while state.is_chance_node():
        state.apply_action(state.legal_actions()[0])
    assert (len(state.game.players), "witch" in state.game.deck) == (4, True)
    assert state.game.rules.options["abstain"] and not state.game.rules.options["lone-wolf"]
    with pytest.raises(RulesError, match="true or false"):
        pyspiel.load_game("onuw(options=abstain:maybe)")


def test_games_and_states_pickle_whatever_their_paths_hold(tmp_path):
    folder = shutil.copytree(HOUSE, tmp_path / "a,b (c=d)+é")
    ruleset = shutil.copy(EXAMPLES / "three-player.yaml", folder)
    game = load_game(3, ["snoop", "robber", "werewolf"], ruleset=ruleset, roles=folder)
    words = "snoop robber werewolf player_0"
    state = played(game, words)
    for twin in (
        pickle.loads(pickle.dumps(state)),
        played(pickle.loads(pickle.dumps(game)), words),
        played(pyspiel.load_game(str(game)), words),
    ):
        assert (twin.game, knows(twin, 1)) == (state.game, knows(state, 1))


def test_an_observer_names_its_pieces_and_serves_one_player_only():
    game = table("no-centre")
    observer = make_observation(game)
    observer.set_from(played(game, "robber werewolf werewolf pass player_1 player_2 player_1"), 2)
    assert list(observer.dict) == ["player", "dealt", "phase", "night", "votes", "dead", "winners"]
    assert observer.dict["votes"].argmax(axis=1).tolist() == [1, 2, 1]
    assert [observer.dict[name].argmax() for name in ("player", "dead", "winners")] == [2, 1, 0]
    public = pyspiel.IIGObservationType(True, False, pyspiel.PrivateInfoType.NONE)
    assert make_observation(game, public) is make_observation(game, params={"x": 1}) is None


def test_openspiel_can_write_a_playthrough():
    text = generate_playthrough.playthrough("onuw", action_sequence=None, seed=1)
    assert "IsTerminal() = True" in text


# At ten seats with an expansion, `sample` can take minutes.
@pytest.mark.no_cover
@pytest.mark.parametrize("name", [name for name in TABLES if name not in ("ten", "mixed-10")])
def test_a_resampled_state_is_one_that_its_player_cannot_tell_apart(name):
    game, rng = table(name), random.Random(1)
    state = game.new_initial_state()
    while not state.is_terminal():
        mover = state.current_player()
        if mover >= 0 or rng.random() < 0.2:
            player = mover if mover >= 0 and rng.random() < 0.7 else rng.randrange(3)
            other = state.resample_from_infostate(player, rng.random)
            assert knows(other, player) == knows(state, player)
            if player == mover:
                assert other.current_player() == player
                assert other.legal_actions() == state.legal_actions()
        state.apply_action(rng.choice(state.legal_actions()))


def test_resampling_draws_the_secrets_afresh_from_the_players_view_alone():
    game = load_game(3, ["seer", "werewolf", "robber", "villager", "villager", "tanner"])
    states = [
        played(game, "seer tanner villager villager robber werewolf player_1"),
        played(game, "seer tanner robber werewolf villager villager player_1 pass"),
    ]
    one, other = (
        [state.resample_from_infostate(0, random.Random(seed).random) for seed in range(40)]
        for state in states
    )
    assert [state.history() for state in one] == [state.history() for state in other]
    assert {state.game.dealt["player_1"] for state in one} == {"tanner"}
    assert {state.game.dealt["player_2"] for state in one} == {"villager", "robber", "werewolf"}


def test_information_set_mcts_votes_for_the_wolf_that_it_saw():
    game = load_game(3, ["seer", "werewolf", *["villager"] * 4], options={"lone-wolf": False})
    state = played(game, "seer villager werewolf villager villager villager player_2")
    luck = np.random.RandomState(0)
    bot = ISMCTSBot(game, RandomRolloutEvaluator(1, luck), 2.0, 200, random_state=luck)
    assert state.action_to_string(bot.step(state)) == "player_2"


def test_no_argument_gives_a_bare_exception():
    assert list(escapes(load_game, ["players", "deck", "ruleset", "roles", "options"])) == []
