"""House files that use an id which an official file took after 1.0."""

from random import Random

import pytest
from authoring import onuw
from tabletop import BOX, house_rules, met, moments, play, result, saw, teams

from onuw_rules import Game
from onuw_rules.language import later_ids
from onuw_rules.language.soundness import faults_of

LATER = sorted(set(later_ids._later_ids().values()))
ORACLE = "name: Oracle\nteam: village\nwake: 5\nnight: {view: centre-1}"


def test_the_first_release_had_44_roles_which_are_all_still_there():
    first = later_ids.first_release()
    assert len(first.roles) == 44
    assert first.roles <= set(BOX.roles) and first.tokens <= set(BOX.tokens)


def test_a_house_role_takes_the_place_of_the_official_one():
    rules = house_rules({"oracle": ORACLE})
    game = play("Oracle mason mason", rules=rules)
    assert saw(game, "A") == [("centre-1", "villager")]
    assert (rules.roles["oracle"].box, rules.roles["official-oracle"].name) == (
        None,
        "Official Oracle",
    )
    assert Game.from_json(game.to_json()) == game


def test_a_house_role_keeps_a_name_that_is_now_an_official_id():
    assert play("oracle mason mason", rules=house_rules({"sibyl": ORACLE})).dealt["A"] == "sibyl"


def test_a_house_alien_is_no_alien_to_the_official_roles():
    rules = house_rules({"alien": "name: Alien\nteam: village"})
    more = {"announced": {"official-alien": ["stare"]}}
    game = play("alien groob official-alien leader", rules=rules, more=more, votes="DAAA")
    assert (met(game, "B"), met(game, "D")) == ("C", "BC")
    assert teams(game) == "village official-alien official-alien village"
    assert result(game) == ("A", "BC")


def test_a_house_tag_starts_no_evil_team():
    rules = house_rules({"crook": "name: Crook\nteam: village\ntags: [villain]"})
    assert result(play("crook mason mason", rules=rules, votes="BCA")) == ("", "ABC")


def test_a_house_role_can_still_join_the_official_aliens():
    grey = "name: Grey\nteam: alien\ntags: [alien]\nwakes-with: alien"
    more = {"announced": {"alien": ["stare"]}}
    assert met(play("grey alien mason", rules=house_rules({"grey": grey}), more=more), "A") == "B"


@pytest.mark.parametrize(
    "files",
    [
        {id_: f"name: Ours {n}\nteam: own\nwins: always" for n, id_ in enumerate(LATER)},
        dict.fromkeys(LATER, "kind: team\nname: Ours\nwins: always"),
        {"ours": f"kind: tokens\nname: Ours\ntokens: { {id_: {'name': 'Ours'} for id_ in LATER} }"},
    ],
    ids=["roles", "teams", "tokens"],
)
def test_the_official_roles_work_with_every_later_id_taken(files):
    rules = house_rules(files, options={"ripple": True})
    assert not [*faults_of(rules._book, ())]
    for name in ("alien", "villains", "battle"):
        game = moments(Game.deal(list("ABCDEFGHIJ"), name, 1, rules), Random(1))[-1]
        assert game.story() and "official-" in " ".join(game.deck)


@pytest.mark.no_cover
def test_the_checker_warns_of_an_id_that_is_also_official(tmp_path):
    (tmp_path / "oracle.yaml").write_text(ORACLE, "utf-8")
    run = onuw("check", tmp_path)
    assert run.status == 0
    assert "warning: 'oracle' is also an official id" in run.out
