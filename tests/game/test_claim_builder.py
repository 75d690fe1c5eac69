"""Telling a story by prompts, and putting a claim into words."""

from random import Random

import pytest
from effort import examples
from hypothesis import given
from tables import FAN_ROLES, tables
from tabletop import BOX, house_rules, moments, names, play

from onuw_rules import Claim, ClaimBuilder, Game, IllegalChoice, Rules, deduce
from onuw_rules.deduction.answers import question

BOXES = ["base", "daybreak", "bonus", "vampire", "alien", "villains", "battle"]
MARA = ("robber werewolf troublemaker villager seer", "werewolf villager villager")


def day_of(box, seed, players=10):
    game = Game.deal(names(players), BOX.suggested_deck(players, box), seed)
    return next(each for each in moments(game, Random(seed)) if each.phase == "day")


def fitting(builder, truth):
    """The options that may lead to a claim. Players are named in seat order."""
    prompt, last = builder.prompt, builder.answers[-1]
    asked = str(prompt.data) if prompt.role is None else ""
    if "recall.met" in asked or "recall.tapped" in asked:
        players = (truth.met if "recall.met" in asked else truth.tapped) or ()
        words = {"pass", *(each for each in players if ".more" not in asked or (each,) > last)}
    elif "recall.told" in asked:
        words = {"pass", *(truth.told or ())}
    else:
        looks = (*truth.saw, *(truth.saw_tokens or ()))
        words = {*truth.chose, *(truth.learnt or ()), *(seen for _, seen in looks)}
    return [option for option in prompt.options if words.issuperset(option)]


def stories(builder, truth):
    if not builder.prompt:
        yield builder.claim
    for option in fitting(builder, truth) if builder.prompt else ():
        yield from stories(builder.answer(option), truth)


def unordered(claim):
    parts = claim.to_dict().items()
    return {key: sorted(said) if key in ("saw", "saw-tokens") else said for key, said in parts}


@pytest.mark.parametrize("box", BOXES)
def test_the_true_night_is_among_the_stories(box):
    for game in (day_of(box, seed) for seed in (1, 3)):
        for view in map(game.view, game.players):
            truth = Claim.of(view)
            told = stories(ClaimBuilder.begin(view, [truth.dealt]), truth)
            # Only the first of a group is asked for its choice, so the others tell a part.
            is_in_a_group = game.roles[truth.dealt].team in ("vampire", "alien")
            assert any(
                unordered(each) == unordered(truth) or (each.partial and is_in_a_group)
                for each in told
            ), truth


def test_a_wolf_tells_a_robbers_story_by_the_robbers_prompts():
    game = play(*MARA, A="D", C="A D", E="B")
    builder = ClaimBuilder.begin(game.view("B")).answer("Robber")
    assert builder.prompt.text == game.roles["robber"].text
    with pytest.raises(IllegalChoice, match="not his own"):
        builder.answer("B")
    done = builder.answer("E").answer("seer")
    assert done.claim == Claim(dealt="robber", chose=["E"], saw=[["B", "seer"]], met=[])
    assert done.back().back() == builder
    assert ClaimBuilder.begin(game.view("B"), done.answers) == done
    assert deduce(game.players, {"B": done.claim}).final["E"]["robber"] > 0.5
    with pytest.raises(IllegalChoice):
        done.answer("A")


def test_the_prompts_tell_nothing_of_the_true_night():
    def prompts(game):
        builder, rng, asked = ClaimBuilder.begin(game.view("A")), Random(1), []
        for card in builder.prompt.options:
            story = builder.answer(card)
            while story.prompt:
                asked.append(story.prompt.to_dict())
                story = story.answer(rng.choice(story.prompt.options))
        return asked

    assert prompts(day_of("vampire", 1, 7)) == prompts(day_of("vampire", 2, 7))


def test_a_story_cannot_point_at_a_card_under_the_shield():
    game = play("sentinel werewolf villager", "robber seer villager", A="C", B="pass")
    assert ClaimBuilder.begin(game.view("B"), ["robber"]).prompt.options == (("A",), ("pass",))


def test_a_sleeper_can_tell_a_story_where_there_is_news_at_dawn():
    rules = house_rules({"wolf-king": FAN_ROLES["wolf-king"]})
    game = play("wolf-king villager villager", rules=rules)
    told = ClaimBuilder.begin(game.view("B"), ["villager"]).claim
    assert told == Claim.of(game.view("B"))


@examples(40)
@given(tables())
def test_any_answers_make_a_claim_that_can_be_read_and_spoken(table):
    game, rng = table.deal()
    game = next(each for each in moments(game, rng) if each.phase == "day")
    for player in game.players:
        builder = ClaimBuilder.begin(game.view(player))
        while builder.prompt:
            assert builder.prompt.text
            builder = builder.answer(Random.choice(rng, builder.prompt.options))
        for claim in (builder.claim, Claim.of(game.view(player))):
            assert question(game._seating, {player: claim}, "all").claims.popitem()[1] == claim
            assert claim.text(game.rules, speaker=player).startswith("I was ")


@pytest.mark.parametrize(
    ("claim", "speech"),
    [
        (
            {"dealt": "robber", "chose": ["Fern"], "saw": [["Ada", "villager"]]},
            "I was the Robber. I robbed Fern, and now I am a Villager.",
        ),
        (
            {"dealt": "troublemaker", "chose": ["pass"]},
            "I was the Troublemaker. I chose to do nothing.",
        ),
        (
            {"dealt": "insomniac", "saw": [["Ada", "insomniac"]]},
            "I was the Insomniac. I am still the Insomniac.",
        ),
        (
            {"dealt": "marksman", "chose": ["pass", "Ada"], "saw-tokens": [["Ada", "fear"]] * 2},
            "I was the Marksman. I had the Mark of Fear. "
            "I looked at my mark and saw the Mark of Fear.",
        ),
        (
            {"dealt": ["seer", "witch"], "saw": [["centre", "tanner"]], "partial": True},
            "I was the Seer or the Witch. I saw a Tanner in the centre.",
        ),
        ({}, "I have nothing to tell."),
    ],
)
def test_a_claim_is_spoken_as_people_speak(claim, speech):
    assert Claim.from_dict(claim).text(BOX, speaker="Ada") == speech


def test_a_name_that_begins_with_centre_is_still_a_players():
    claim = Claim(dealt="robber", chose=["Ben"], saw=[("centreback", "seer")])
    assert claim.text(Rules.load()) == "I was the Robber. I robbed Ben, and now I am a Seer."
