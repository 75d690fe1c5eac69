"""The page that narrates at a real table, less its buttons."""

import ast
from pathlib import Path
from random import Random

import pytest
from tabletop import BOX, house_rules

import onuw_rules
from onuw_rules import Game, RulesError, script
from onuw_rules.playground import narration, table

PLAYERS = {f"seat-{n}": name for n, name in enumerate(["Ann", "Bob", "Cy", "Di", "Ed"], 1)}
ORACLE = ["oracle", "alien", "alien", "werewolf", "seer", "robber", "villager", "villager"]


def night(deck, seed=0, rules=BOX, **replies):
    return narration.night(rules, PLAYERS, deck, seed, replies)


def seed_for(deck, role, *words, rules=BOX):
    drawn = (night(deck, seed, rules)["announced"].get(role, []) for seed in range(500))
    return next(seed for seed, each in enumerate(drawn) if tuple(each[: len(words)]) == words)


def buttons(read):
    return [button for cue in read["cues"] for button in cue["buttons"]]


def test_it_uses_the_public_api_alone():
    knowing_no_rules = ("onuw_rules.text", "onuw_rules.types")
    for module in (narration, table):
        for node in ast.walk(ast.parse(Path(module.__file__).read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module == "onuw_rules":
                assert {alias.name for alias in node.names} <= set(onuw_rules.__all__)
            elif isinstance(node, ast.ImportFrom) and node.module.startswith("onuw_rules"):
                assert node.module in knowing_no_rules
            elif isinstance(node, ast.Attribute):
                assert not node.attr.startswith("_")


def test_a_plain_deck_is_read_as_its_script_has_it():
    deck = list(BOX.suggested_deck(5))
    read = night(deck)
    assert [(cue["text"], cue["pause"]) for cue in read["cues"]] == [
        (line.text, line.pause) for line in script(deck)
    ]
    assert not read["needs_a_narrator"] and not read["beforehand"]


def test_a_wish_is_drawn_by_the_page_and_decides_what_the_aliens_hear():
    seed = seed_for(ORACLE, "oracle", "aliens-exchange")
    ask, decline = buttons(night(ORACLE, seed))
    assert (ask["text"], decline["word"]) == ("Ask", "no") and ask["word"] in ("granted", "refused")
    granted, refused = (night(ORACLE, seed, oracle=reply) for reply in ("granted", "refused"))
    assert granted["announced"]["alien"][0].startswith("pass-")
    assert refused["announced"]["alien"] != granted["announced"]["alien"]
    spoken = [cue["text"] for cue in granted["cues"]]
    assert "Oracle: the reply is granted." in spoken and spoken.count("Aliens, wake up.") == 1
    assert not granted["needs_a_narrator"]
    tapped_at = spoken.index("Use the screen.")
    assert granted["cues"][: tapped_at + 1] == refused["cues"][: tapped_at + 1]


def test_a_wish_is_granted_as_often_as_its_rule_says():
    genie = "{name: Genie, team: village, wake: 1, night: {wish: {view: centre}, granted: 80}}"
    rules, deck = house_rules({"genie": genie}), ["genie", *ORACLE[3:], "mason", "mason"]
    drawn = [buttons(night(deck, seed, rules))[0]["word"] for seed in range(200)]
    assert 140 < drawn.count("granted") < 180


def test_a_reply_is_a_player_or_a_team_as_the_role_has_it():
    seed = seed_for(ORACLE, "oracle", "view-player")
    assert [each["text"] for each in buttons(night(ORACLE, seed))] == [*PLAYERS.values()]
    deck = ["nostradamus", "tanner", *ORACLE[3:], "mason"]
    assert {each["word"] for each in buttons(night(deck))} >= {"tanner", "werewolf", "village"}
    assert night(deck, nostradamus="tanner")["announced"] == {"nostradamus": ["tanner"]}


def test_what_the_page_cannot_do_is_shown_to_a_narrator():
    read = night(["body-snatcher", *ORACLE[1:]], seed_for(ORACLE, "alien", "stare"))
    assert read["needs_a_narrator"]
    assert "Note which cards" in next(cue["text"] for cue in read["cues"] if cue["duty"])


def test_a_ripple_shortens_the_day_and_gives_its_tokens():
    rules = BOX.variant(options={"ripple": True})
    short = seed_for(ORACLE, "ripple", "one-minute", rules=rules)
    assert table.layout(rules, PLAYERS, ORACLE, short, 300)["seconds"] == 60
    doubled = seed_for(ORACLE, "ripple", "two-votes", "even", rules=rules)
    given = table.layout(rules, PLAYERS, ORACLE, doubled, 300)["given"]
    assert [player for player in given if given[player]] == ["seat-2", "seat-4"]


def played(rules, deck, seed):
    dice, game = Random(seed), Game.deal([*PLAYERS], deck, seed, rules)
    while game.prompts:
        game = game.act(game.prompts[0].player, dice.choice(game.prompts[0].options))
    return game


def tapped_in(game, layout):
    """What the players would tap in, who have only the page's choices."""
    outcome, final = game.outcome, game.report()["final"]
    held = {}
    for player in PLAYERS:
        changes = [c["role"] for c in outcome.changes.get(player, ()) if c["kind"] == "became"]
        became = changes[-1] if changes and changes[-1] != final[player] else ""
        assert became in ("", *layout["may_become"].get(final[player], ()))
        tokens = {
            game.rules.tokens[token].family: token for token in outcome.tokens.get(player, ())
        }
        assert all(
            token in layout["families"][family]["tokens"] for family, token in tokens.items()
        )
        vote = outcome.votes[player]
        held[player] = {"card": final[player], "became": became, "tokens": tokens, "vote": vote}
    return held


@pytest.mark.parametrize("seed", range(40))
def test_the_page_names_the_winners_that_the_engine_does(seed):
    dice, rules = Random(seed), BOX.variant(options={"ripple": seed % 3 == 0})
    deck = [*dice.sample([*rules.roles], 7), "alien" if seed % 2 else "werewolf"]
    game = played(rules, deck, seed)
    replied = (event.data for event in game.events if event.kind == "replied")
    replies = {d["source"]: d.get("label") or d.get("team") or d["place"] for d in replied}
    announced = narration.night(rules, PLAYERS, deck, seed, replies)["announced"]
    layout = table.layout(rules, PLAYERS, deck, seed, 300)
    held = tapped_in(game, layout)
    told = table.verdict(rules, PLAYERS, layout["cards"], seed, held, [], announced, {})
    winners = [each["player"] for each in told["results"] if each["won"]]
    assert winners == [PLAYERS[player] for player in game.outcome.winners]


def test_two_players_may_not_share_a_name():
    with pytest.raises(RulesError, match="Ann"):
        table.layout(BOX, {**PLAYERS, "seat-2": "Ann"}, ORACLE, 0, 300)


def test_a_card_that_is_tapped_in_too_often_is_refused():
    held = {player: {"card": "seer", "became": "", "tokens": {}, "vote": ""} for player in PLAYERS}
    with pytest.raises(RulesError, match="The deck has 1 of the Seer, and 5 are on the table"):
        table.verdict(BOX, PLAYERS, ORACLE, 0, held, [], {}, {})
