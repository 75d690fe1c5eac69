from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from itertools import permutations

import pytest
from attrs import evolve
from needs import need
from tabletop import house_rules, nights, play

from onuw_rules import (
    Claim,
    ClaimBuilder,
    Game,
    RandomBot,
    RulesError,
    TalkingBot,
    deduce,
    simulate,
)

MARA = ("robber werewolf troublemaker villager seer", "werewolf villager villager")


def test_a_villager_tells_the_truth_and_a_wolf_a_story_that_fits_the_deck():
    game = play(*MARA, A="B", C="A D", E="B")
    assert TalkingBot(0).claim(game.view("E"), {}) == Claim.of(game.view("E"))
    for liar in "AB":  # A has seen a wolf card in her own seat.
        for seed in range(5):
            story = TalkingBot(seed).claim(game.view(liar), {})
            assert story != Claim.of(game.view(liar))
            assert story.dealt != "werewolf"
            assert deduce(game.players, {liar: story}).possible


@pytest.mark.parametrize("shielded", ["C", "pass"])
def test_a_lie_fits_what_everybody_can_see(shielded):
    game = play("sentinel werewolf villager", "sentinel robber revealer", A=shielded, B="pass")
    stories = [TalkingBot(seed).claim(game.view("B"), {}) for seed in range(12)]
    assert len({story.dealt for story in stories}) > 2
    for story in stories:
        in_sight = evolve(story, tokens=game.public().tokens, face_up={})
        assert deduce(game.players, {"B": in_sight}, deck=game.deck).possible


def test_a_bot_weighs_a_whole_story():
    game = play("robber werewolf villager villager", "seer villager troublemaker", A="C", B="pass")
    told = ClaimBuilder.begin(game.view("A"), ["seer", "B", "werewolf"]).claim
    assert {TalkingBot(seed).choose(game.view("D"), {"A": told}) for seed in range(3)} == {("B",)}


def test_a_bot_follows_the_wolf_card_through_what_is_claimed():
    game = play(*MARA, C="B D", E="B")
    claims = {player: Claim.of(game.view(player)) for player in "AC"}
    assert TalkingBot(0).choose(game.view("E"), claims) == ("D",)
    assert TalkingBot(0).choose(
        game.view("E"), {"C": Claim(dealt="troublemaker", chose="pass")}
    ) == ("B",)


def test_a_bot_that_knows_of_no_wolf_votes_round_the_table():
    game = play("villager seer mason mason", "werewolf werewolf villager", B="centre-1 centre-2")
    assert TalkingBot(0).choose(game.view("B"), {}) == ("C",)


def test_a_bot_still_votes_when_the_claims_cannot_hold():
    game = play("seer werewolf villager", "villager villager villager", A="B")
    assert TalkingBot(0).choose(game.view("A"), {"C": Claim(dealt="seer")}) == ("B",)


def test_random_play_has_the_win_rate_of_every_game_counted_out():
    deck = ["werewolf", "robber", "tanner", "villager"]
    rules = house_rules({"one": "kind: ruleset\nextends: box\ncentre: 1"}, "one")
    exact = dict.fromkeys(["village", "werewolf", "tanner"], 0.0)
    for cards in permutations(deck):
        dawns = list(nights(Game.arrange(dict(zip("ABC", cards, strict=False)), cards[3:], rules)))
        for dawn in dawns:
            ends = [
                dawn.act("A", a).act("B", b).act("C", c) for a in "BC" for b in "AC" for c in "AB"
            ]
            for outcome in (end.outcome for end in ends):
                for team in {outcome.teams[winner] for winner in outcome.winners}:
                    exact[team] += 1 / (24 * len(dawns) * 8)
    found = simulate(3, 20_000, deck=deck, rules=rules, seed=0)
    assert {team: rate.share for team, rate in found.teams.items()} == pytest.approx(
        exact, abs=0.01
    )
    assert all(0.005 < rate.high - rate.low < 0.02 for rate in found.roles.values())


def test_a_role_that_always_wins_has_a_rate_of_one():
    rules = house_rules({"smug": "name: Smug\nteam: own\nwins: {somebody: self}"})
    found = simulate(3, 500, deck=["smug"] * 2 + ["villager"] * 4, rules=rules, seed=0)
    assert found.roles["smug"].share == found.roles["smug"].high == 1
    assert found.teams["smug"].share == pytest.approx(0.8, abs=0.06)


@pytest.mark.parametrize(("bots", "games"), [(RandomBot, 4500), (TalkingBot, 12)])
@pytest.mark.no_cover
@pytest.mark.slow
def test_a_seed_gives_the_same_figures_on_any_executor(bots, games):
    alone = simulate(4, games, bots=bots, seed=3)
    assert alone != simulate(4, games, bots=bots, seed=4)
    for pool in (ThreadPoolExecutor(3), ProcessPoolExecutor(2)):
        with pool:
            assert simulate(4, games, bots=bots, seed=3, executor=pool) == alone


@pytest.mark.no_cover
def test_a_dask_cluster_is_such_an_executor():
    need("distributed")
    import distributed

    rules = house_rules({"idler": "name: Idler\nteam: village"})
    table = {"deck": ["idler"] * 4 + ["werewolf"] * 2, "rules": rules, "seed": 1}
    cluster = distributed.LocalCluster(1, host="127.0.0.1", dashboard_address=None)
    with cluster, distributed.Client(cluster) as client:
        assert simulate(3, 5000, executor=client.get_executor(), **table) == simulate(
            3, 5000, **table
        )


@pytest.mark.no_cover
def test_a_talking_village_wins_more_often():
    talking = simulate(4, 80, bots={"village": TalkingBot}, seed=0).teams["village"]
    assert talking.low > simulate(4, 2000, seed=0).teams["village"].high


def test_progress_adds_up_to_the_games_played():
    steps = []
    simulate(3, 4100, seed=0, progress=steps.append)
    assert sum(steps) == 4100 and len(steps) > 1


@pytest.mark.parametrize("wrong", [{"games": 0}, {"players": 31}, {"bots": {"wolves": RandomBot}}])
def test_a_simulation_that_cannot_be_run_is_refused(wrong):
    with pytest.raises(RulesError):
        simulate(**{"players": 5, **wrong})
