"""The narrator's script as data."""

import json
import re

import pytest
from tables import FAN_ROLES
from tabletop import BOX, ROOT, house_rules, names

from onuw_rules import Game, script
from onuw_rules.cli import main


def test_a_call_has_its_thumbs_its_rule_and_its_pause():
    lines = [line for line in script(["werewolf", "minion", "robber"]) if line.call == 1]
    assert [(line.id, line.arguments, line.pause) for line in lines] == [
        ("thumb", {"who": ["werewolf"]}, 1),
        ("wake", {"who": ["minion"]}, 1),
        ("rule", {"source": ["minion"], "words": []}, 5),
        ("close-eyes", {"who": ["minion"]}, 1),
        ("hands-back", {}, 1),
    ]


@pytest.mark.parametrize("name", BOX.deck_names)
def test_the_lines_are_the_printed_script_and_follow_the_games_calls(name, capsys):
    game = Game.deal(names(10), name, seed=5)
    lines = script(game.deck, seed=5)
    main(["script", *game.deck, "--seed", "5", "--json"])
    assert json.loads(capsys.readouterr().out) == [line.to_dict() for line in lines]
    main(["script", *game.deck, "--seed", "5"])
    printed = re.sub(r"\[Pause\.\]|[][]", "", capsys.readouterr().out)
    assert printed.split() == " ".join(line.text for line in lines).split()

    calls = [-1 if line.call is None else line.call for line in lines]
    assert calls == sorted(calls) and calls[-1] == len(game.calls)
    assert all(line.aside for line in lines if line.call is None)
    for line in lines:
        if line.id == "rule" and line.call < len(game.calls):
            call = game.calls[line.call]
            assert line.arguments["source"][0] in call.roles + call.tokens or call.index == 0


@pytest.mark.no_cover
def test_every_id_is_in_the_manual():
    rules, page = house_rules(FAN_ROLES), (ROOT / "docs/python.md").read_text("utf-8")
    decks = [[role, "werewolf", "doppelganger", "count", "alien"] for role in rules.roles]
    spoken = {line.id for deck in decks for line in script(deck, rules, seed=1) if not line.aside}
    assert {id_ for id_ in spoken if f"`{id_.partition('/')[0]}`" not in page} == set()
