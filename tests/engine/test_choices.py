"""How many nights each role can have, counted from its rule, and the quieter steps."""

import pytest
from tabletop import BOX, house_rules, nights, play, teams

from onuw_rules import Game

# With three Villagers at the table and three in the centre. Any other role has one night.
NIGHTS = {
    2: "diseased annoying-lad psychic mortician oracle",
    3: "doppelganger drunk village-idiot thing copycat vampire master mirror-man body-snatcher",
    4: "werewolf robber troublemaker sentinel apprentice-seer revealer priest assassin "
    "apprentice-assassin pickpocket temptress dr-peeker rapscallion role-retriever switcheroo "
    "flipper exposer rascal",
    5: "curator instigator",
    3 * 2: "count",
    1 + 6: "seer cupid detector",
    1 + 3 * 3: "paranormal-investigator",
    1 + 12: "witch gremlin voodoo-lou",
    5 * 3: "alpha-wolf",
    4 * 4: "mystic-wolf nostradamus",
    3 * 3: "empath",
    5 + 4 * 4: "marksman",
}
ANNOUNCED = {
    "oracle": ["even-or-odd"],
    "alien": ["stare"],
    "body-snatcher": ["centre"],
    "psychic": ["odd"],
    "rascal": ["rob", "any"],
    "exposer": ["two"],
    "empath": ["even"],
    "mortician": ["both"],
}


@pytest.mark.parametrize("role", BOX.roles)
def test_the_number_of_nights(role):
    wanted = next((number for number, roles in NIGHTS.items() if role in roles.split()), 1)
    hosts = {host.id for host in BOX._book.hosts(BOX._book.roles[role])}
    announced = {id_: words for id_, words in ANNOUNCED.items() if id_ in hosts}
    deal = {"A": role, **dict.fromkeys("BCD", "villager")}
    game = Game.arrange(deal, ["villager"] * 3, announced=announced)
    assert len(list(nights(game))) == wanted


@pytest.mark.parametrize("card", ["dream-wolf", "vampire", "tanner"])
@pytest.mark.parametrize("looks", ["C", "B C"])
def test_the_investigator_stops_and_turns_at_either_look(card, looks):
    bite = {"C": "B"} if card == "vampire" else {}
    game = play(f"paranormal-investigator villager {card}", A=looks, **bite)
    assert teams(game).split()[0] == BOX.roles[card].team
    assert len([e for e in game.view("A").events if e.kind == "chose"]) == len(looks.split())


def test_only_the_host_learns_what_the_copier_of_a_copier_became():
    game = play("doppelganger copycat villager", "tanner seer mason", A="B", B="centre-1")
    assert [e.data for e in game.events if e.kind == "became"] == [{"role": "tanner"}]
    assert "tanner" not in str([event.data for event in game.view("A").events])


def odd(night):
    return house_rules({"odd": f"name: Odd\nteam: village\nwake: 3\nnight: {night}"})


def test_a_pick_is_in_the_pickers_view():
    game = play("odd seer mason", rules=odd("[pick: left-neighbour]"))
    assert [(e.kind, e.data) for e in game.view("A").events] == [("picked", {"places": ["B"]})]


@pytest.mark.no_cover
def test_the_report_has_what_was_learnt_and_who_felt_a_tap():
    rules = odd("[{learn: how-many, of: neighbours, is: wolf}, {tap: other-player}]")
    report = play("odd dream-wolf thing seer", rules=rules, A="C", C="B").report()
    asked = {"question": "how-many", "is": ["wolf"], "places": ["B", "D"]}
    assert report["learnt"] == {"A": [{**asked, "answer": 1}]}
    assert report["tapped"] == {
        "C": [{"by": "A", "side": None}],
        "B": [{"by": "C", "side": "left"}],
    }


def test_a_revealed_card_has_been_seen():
    night = (
        "[reveal: left-neighbour, {if: {card: left-neighbour, is: seer}, then: [become: tanner]}]"
    )
    assert teams(play("odd seer mason", rules=odd(night))) == "tanner village village"


def test_a_copier_remembers_whom_she_copied():
    game = play("doppelganger odd mason", rules=odd("[view: copied]"), A="B")
    assert game.report()["saw"] == {"A": [["B", "odd"], ["B", "odd"]]}


def test_a_joint_choice_is_asked_once_even_if_it_needs_no_name():
    rules = odd("[meet: odd]\ntogether: true\njointly: [view: centre]")
    looks = play("odd odd mason", rules=rules, A="centre-2").report()["saw"]
    assert looks == {player: [["centre-2", "villager"]] for player in "AB"}
