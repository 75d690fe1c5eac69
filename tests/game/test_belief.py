"""What a player takes themselves for, and what the end of a game explains to them."""

import pytest
from tables import for_tables
from tabletop import house_rules, moments, names, play

from onuw_rules import Game

HOUSE = house_rules(
    {
        "sworn": "kind: tokens\nname: Oath\nwake: dawn\nnight: {view: self, what: sworn}\n"
        "tokens: {oath: {name: Oath, vote: {join: tanner}}}",
        "notary": "name: Notary\nteam: village\nwake: 3\nnight: {give: oath, to: other-player}",
        "sham": "name: Sham\nteam: village\nlooks-like: werewolf\nwake: 9\nnight: {view: self}",
    }
)


@pytest.mark.parametrize(
    ("cards", "night", "role", "tokens"),
    [
        ("robber tanner seer", {"A": "B"}, "tanner", ""),
        ("villager robber seer", {"B": "A"}, "villager", ""),  # Nobody has told them.
        ("insomniac robber seer", {"B": "A"}, "robber", ""),
        ("drunk seer seer", {"A": "centre-1"}, None, ""),
        ("witch seer seer", {"A": "centre-1 A"}, "villager", ""),
        ("doppelganger insomniac seer", {"A": "B"}, "insomniac", ""),
        ("doppelganger robber tanner", {"A": "B C"}, "tanner", ""),
        ("paranormal-investigator werewolf seer", {"A": "B"}, "werewolf", ""),
        ("assassin vampire seer", {"B": "A", "A": "C"}, "vampire", "vampire"),
        ("gremlin vampire seer", {"B": "A", "A": "marks A C"}, "gremlin", ""),
        ("villager sentinel seer", {"B": "A"}, "villager", "shield"),
        ("sham seer seer", {}, "sham", ""),
    ],
)
def test_a_player_follows_their_own_card_and_tokens(cards, night, role, tokens):
    belief = play(cards, rules=HOUSE, **night).view("A").belief
    assert (belief.role, " ".join(belief.tokens)) == (role, tokens)


@pytest.mark.parametrize(
    ("cards", "given", "begins"),
    [
        ("villager curator seer", {"B": "A", "pile": "cudgel-of-the-tanner"}, "You win if you die"),
        ("villager instigator seer", {"B": "A"}, "If you have a teammate, you win if a teammate"),
        ("villager notary seer", {"B": "A"}, "You win if you die"),
        (
            "blob seer seer",
            {"more": {"announced": {"blob": "left-1"}}},
            "You win if you survive and your left neighbour survives",
        ),
    ],
)
def test_the_goal_follows_tokens_and_instructions(cards, given, begins):
    assert play(cards, rules=HOUSE, **given).view("A").belief.wins.startswith(begins)


@for_tables(30)
def test_any_game_can_be_believed_and_explained(table):
    game = moments(*table.deal())[-1]
    for player in game.players:
        belief = game.view(player).belief
        assert belief.wins and set(belief.tokens) <= game.tokens.keys()
    deaths = {death.text for death in game.outcome.deaths.values()} or {"Nobody died."}
    closing_lines = max(1, len(game.outcome.dead))
    assert set(game.outcome.explanation[-closing_lines:]) == deaths


def test_the_explanation_gives_causes_before_effects():
    cards = "cupid paranormal-investigator tanner robber"
    game = play(cards, "werewolf seer seer", A="A C", B="C", D="B", votes="BAAA")
    assert game.outcome.explanation == (
        "A and C ended with the Mark of Love.",
        "B ended with the Robber's card, which had been dealt to D.",
        "D ended with the Paranormal Investigator's card, which had been dealt to B.",
        "D's card, the Paranormal Investigator, had become a Tanner in the night.",
        "B, C and D voted for A.",
        "A voted for B.",
        "No player was a wolf.",
        "A died with 3 votes.",
        "C was killed by the Mark of Love.",
    )


def test_a_death_with_few_votes_is_explained():
    game = play("seer werewolf vampire seer", C="D", votes="CCAC")
    assert game.outcome.explanation[-4:] == (
        "It was an Epic Battle.",
        "So the next most voted died too, until two were dead.",
        "C died with 3 votes.",
        "A died with 1 vote.",
    )


def test_texts_name_no_card_that_is_not_there():
    deck = ["mystic-wolf", "beholder", "seer", "revealer", "curator", "paranormal-investigator"]
    game = Game.arrange(dict(zip(names(3), deck, strict=False)), deck[3:])
    assert game.calls[0].text == "The wolves"
    assert "Tanner" not in game.roles["revealer"].text, (
        "an artifact makes one, but no card shows it"
    )
    assert "Apprentice" not in play("beholder seer seer").view("A").text
    assert "Apprentice" not in play("assassin seer seer", A="B").view("A").text
    assert "Werewolf" not in play("paranormal-investigator seer seer").view("A").text
