"""What is remembered across games never changes one."""

import multiprocessing
from itertools import permutations
from random import Random

import pytest
import yaml
from hypothesis import Phase, given, settings
from pack_strategies import DECKS, RULESET, sound_packs
from replays import Setup, all_that_is_told
from tabletop import house_rules, moments, names, play, result

from onuw_rules import Game, Rules

RULES = house_rules(
    {
        "grudge": "name: Grudge\nteam: own\nwins: {dead: left-neighbour}",
        "martyr": "name: Martyr\nteam: own\nwins: {somebody: voters}",
        "loner": "name: Loner\nteam: own\nwins: {alive: teammates, dead: others}",
    }
)


@pytest.mark.parametrize(
    "extra", ["tanner", "hunter", "minion", "grudge", "martyr", "loner", "doppelganger", "curator"]
)
def test_judging_a_team_at_once_by_what_the_deck_allows_is_judging_each_by_the_files(extra):
    deck = ["werewolf", "robber", "villager", "villager", "villager", extra, extra]
    for seed in range(300):
        outcome = moments(Game.deal(names(4), deck, seed, RULES), Random(seed))[-1].outcome
        assert outcome.winners == winners_by_the_files(outcome)


def winners_by_the_files(outcome):
    """Each player judged alone, by every line that the files give."""
    book, ballot, winners = outcome._seating.book, outcome._ballot(), []
    for seat, player in enumerate(outcome._seating.players):
        ballot.you = seat
        held = [book.tokens[token] for holder, token in ballot.tokens[::-1] if holder == seat]
        sources = [*held, book.roles[ballot.roles[seat]], book.teams[ballot.teams[seat]]]
        cases = (case for source in sources for case in source.wins)
        case = next((c for c in cases if c.when is None or c.when.holds(ballot)), None)
        if case and case.needs.holds(ballot) and all(use.target != seat for use in ballot.barred):
            winners.append(player)
    return tuple(winners)


def test_a_situation_holds_in_a_second_game_too():
    rules = house_rules({"feud": "kind: situation\nname: Feud\nwhen: {somebody: mason}\ndeaths: 2"})
    for _ in range(2):
        game = Game.arrange(dict.fromkeys("ABC", "mason"), ["mason"] * 3, rules)
        assert game.act("A", "B").act("B", "A").act("C", "A").outcome.dead == ("A", "B")


@pytest.mark.parametrize("seats", ["others", "self", "teammates", "left-neighbour", "voters"])
def test_a_situation_is_judged_from_the_first_seat_whatever_was_played_before(seats):
    ambush = f"kind: situation\nname: Ambush\nwhen: {{somebody: {seats}, is: wolf}}\ndeaths: 2"
    rules = house_rules({"ambush": ambush, "friend": "name: Friend\nteam: werewolf"})
    for cards in [*permutations(["werewolf", "friend", "villager"])] * 2:
        game = play(" ".join(cards), votes="CCA", rules=rules)
        wolf = "ABC"[cards.index("werewolf")]
        group = {"others": "BC", "self": "A", "left-neighbour": "B", "voters": "C"}
        group["teammates"] = "BC" if cards[0] == "friend" else ""
        assert result(game)[0] == ("AC" if wolf in group[seats] else "C")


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


@settings(max_examples=10, phases=[Phase.generate])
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
