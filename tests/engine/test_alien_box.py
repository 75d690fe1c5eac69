"""The Alien box, where the sample games do not reach."""

from collections import Counter
from random import Random

import pytest
from tabletop import BOX, final, house_rules, met, moments, play, result, saw, teams

from onuw_rules import Game
from onuw_rules.language.announcing import announceable

RIPPLING = BOX.variant(options={"ripple": True})


def told(cards, centre="villager villager villager", *, chance=None, night=None, **more):
    """Play with the instructions given as `role="some words"`."""
    kept = {key: more.pop(key) for key in ("votes", "rules") if key in more}
    announced = {role.replace("_", "-"): words for role, words in more.items()}
    file = {"announced": announced, "chance": chance or {}}
    return play(cards, centre, more=file, **kept, **(night or {}))


def heard(game, player):
    return [e for e in game.view(player).events if e.kind in ("instructed", "replied")]


def test_the_instructions_have_their_odds():
    def odds(role):
        shares = Counter()
        for words, share, _ in announceable(BOX._book.roles[role].announces):
            shares[words[0]] += share * 100
        return {word: round(share) for word, share in shares.items()}

    assert odds("exposer") == {"one": 75, "two": 20, "three": 5}
    assert odds("rascal") == {"swap-two": 40, "rob": 30, "view-and-give": 30}
    assert (odds("mortician")["both"], odds("mortician")["pretend"]) == (25, 5)
    assert odds("body-snatcher")["centre"] == 15
    assert [*odds("alien").values()] == [30, 30, 15, 10, 5, 5, 5, 0, 0]
    assert [*odds("oracle").values()] == [15, 15, 15, 10, 10, 10, 10, 10, 5]


def drawn(role, players=4, rules=BOX, games=300):
    """How often each instruction begins with each word, with the card in the centre."""
    deal = dict.fromkeys("ABCDEFGHIJ"[:players], "villager")
    centre = [role, "villager", "villager"]
    dealt = (Game.arrange(deal, centre, rules, seed=seed) for seed in range(games))
    return Counter(game.announced[role][0] for game in dealt)


def test_instructions_are_drawn_by_their_weights_wherever_the_card_lies():
    counts = drawn("exposer")
    assert 200 < counts["one"] < 250 and 5 < counts["three"] < 30
    assert {"new-alien", "helper"}.isdisjoint(drawn("alien"))


def test_a_ruleset_can_change_the_weights():
    ours = "kind: ruleset\nextends: box\nweights: {exposer: {one: 0, two: 0}}"
    assert set(drawn("exposer", rules=house_rules({"ours": ours}, "ours"), games=20)) == {"three"}


@pytest.mark.parametrize(
    ("players", "shapes"),
    [
        (4, "left-1 right-1"),
        (6, "left-2 right-2 each-1"),
        (7, "left-3 right-3"),
        (9, "left-4 right-4 each-2"),
    ],
)
def test_the_blobs_shape_suits_the_table(players, shapes):
    assert set(drawn("blob", players, games=40)) == set(shapes.split())


def test_the_oracle_is_not_asked_about_a_team_that_is_not_in_the_deck():
    assert not [word for word in drawn("oracle") if "join" in word or "aliens" in word]


@pytest.mark.parametrize(
    ("cards", "answer"),
    [("cow synthetic-alien mason mason", True), ("cow mason alien mason", False)],
)
def test_the_cow_learns_only_whether_and_the_aliens_learn_who_she_is(cards, answer):
    game = told(cards, alien="stare")
    assert [each["answer"] for each in game.report()["detected"]["A"]] == [answer]
    assert (met(game, "A"), met(game, "B" if answer else "C")) == ("", "A")


def test_an_alien_who_was_kept_asleep_does_not_tip_the_cow():
    game = told("cow alien count mason", alien="stare", night={"C": "D B"})
    assert game.report()["detected"]["A"][0]["answer"] is False


@pytest.mark.parametrize(
    ("instruction", "dead", "winners"), [("new-alien", "C", "B"), ("helper", "C", "AC")]
)
def test_the_aliens_recruit(instruction, dead, winners):
    game = told(
        "alien mason hunter",
        alien=f"{instruction} odd",
        night={"A": "C"},
        votes="CC-",
        rules=BOX.variant(options={"abstain": True}),
    )
    assert teams(game) == "alien village alien"
    assert game.report()["told"].keys() == {"C"}
    assert result(game) == (dead, winners)


def test_the_mark_of_the_vampire_outranks_the_aliens_tap():
    game = told("alien vampire mason", alien="new-alien any", night={"B": "C", "A": "C"})
    assert teams(game) == "alien vampire vampire"


def test_the_alien_artifact_comes_on_request():
    usual = Game.deal(list("ABC"), ["curator", *["mason"] * 5])
    assert "alien-artifact" not in usual.piles["artifacts"]
    on_request = play("curator mason mason", A="B", pile="alien-artifact")
    assert teams(on_request) == "village alien village"


@pytest.mark.parametrize(
    ("luck", "team", "reply"),
    [("granted", "werewolf", "granted"), ("refused", "village", "refused")],
)
def test_the_oracle_joins_the_wolves_unseen_only_if_her_wish_is_granted(luck, team, reply):
    game = told(
        "oracle werewolf mason", oracle="join-werewolves", night={"A": "yes"}, chance={"A": luck}
    )
    assert game.view("C").announced == {"oracle": ["join-werewolves", reply]}
    assert (teams(game).split()[0], met(game, "B")) == (team, "")


def test_nobody_can_tell_that_the_oracle_lies_in_the_centre():
    dealt = told("oracle mason villager", oracle="even-or-odd", night={"A": "odd"})
    aside = told("villager mason villager", "oracle villager villager", oracle="even-or-odd odd")
    for call in (0, 1, None):
        assert dealt.view("B", call) == aside.view("B", call)
    assert dealt.view("B", 0).announced == {"oracle": ["even-or-odd"]}


@pytest.mark.parametrize(("answer", "passes"), [("yes", True), ("pass", False)])
def test_the_oracle_settles_whether_the_aliens_exchange(answer, passes):
    for seed in range(30):
        fixed = {"announced": {"oracle": ["aliens-exchange"]}, "chance": {"A": ["granted"]}}
        deal = {"A": "oracle", "B": "alien", "C": "groob"}
        game = Game.arrange(deal, ["mason"] * 3, seed=seed, **fixed).act("A", answer)
        assert game.announced["alien"][0].startswith("pass") == passes


def test_a_right_number_lets_the_oracle_watch_without_seeing_faces():
    game = told("oracle robber tanner", oracle="number right", night={"B": "C"})
    news = [(each["question"], each["places"]) for each in game.report()["heard"]["A"]]
    assert news == [("where-they-pointed", ["C"]), ("who-woke", ["B"])]
    assert saw(game, "A") == []


@pytest.mark.parametrize(("votes", "wanted"), [("BAA", ("A", "BC")), ("CCA", ("C", "A"))])
def test_a_wrong_number_starts_the_hunt(votes, wanted):
    game = told("oracle werewolf tanner", oracle="number wrong", votes=votes)
    assert (result(game), game.outcome.situations) == (wanted, ("hunt",))


def test_the_hunt_is_for_her_card_whatever_its_holder_has_become():
    game = told("oracle vampire mason", oracle="number wrong", night={"B": "A"}, votes="BAA")
    assert result(game) == ("A", "BC")


def test_the_leaders_trap_is_given_as_the_reason():
    game = told("alien leader mason", alien="stare", votes="BAA")
    assert set(game.outcome.reasons.values()) == {"it was a Leader's Trap"}


def test_an_oracle_brings_no_team_that_the_deck_lacks():
    game = Game.deal(list("ABC"), ["oracle", "werewolf", *["mason"] * 4], 1)
    assert "Epic Battle" not in game.roles["mason"].wins


def test_in_a_hunt_with_no_oracle_all_win_if_nobody_dies():
    game = told("mason werewolf tanner", "oracle mason mason", oracle="number wrong", votes="BCA")
    assert result(game) == ("", "ABC")


def test_a_copier_of_the_oracle_takes_no_turn():
    game = told("doppelganger oracle mason", oracle="view-player", night={"A": "B", "B": "C"})
    assert not [event for event in game.events if (event.player, event.role) == ("A", "oracle")]


def test_only_the_empath_sees_the_answers():
    game = told("empath mason tanner hunter", empath="even trust", night={"B": "C", "D": "A"})
    seen = {p: [e.player for e in game.view(p).events if e.kind == "picked"] for p in game.players}
    assert seen == {"A": ["B", "D"], "B": ["B"], "C": [], "D": ["D"]}


def test_nobody_can_tell_whether_nostradamus_looked():
    looked = told("nostradamus mason tanner", night={"A": "C"})
    passed = told("nostradamus mason tanner", nostradamus="tanner")
    assert looked.view("B") == passed.view("B")
    assert heard(passed, "B")[0].text.endswith("Nostradamus: the Tanner team.")


def test_there_is_a_ripple_only_on_request_and_with_an_alien():
    def has_one(rules, card):
        return "ripple" in Game.arrange(dict.fromkeys("ABC", "mason"), [card] * 3, rules).announced

    assert has_one(RIPPLING, "zerb")
    assert not has_one(RIPPLING, "seer")
    assert not has_one(BOX, "zerb")


@pytest.mark.parametrize(
    "words", [each.words for each in announceable(BOX._book.families["ripple"].announces)]
)
def test_every_ripple_is_played_and_saved(words):
    deal = {"A": "alien", "B": "mason", "C": "tanner", "D": "hunter"}
    start = Game.arrange(deal, ["seer"] * 3, RIPPLING, seed=1, announced={"ripple": words})
    game = moments(start, Random(1))[-1]
    assert all(game.view(player).announced["ripple"] == list(words) for player in deal)
    assert Game.from_json(game.to_json()) == game and game.story()


def test_a_ripple_names_its_player_to_all():
    game = told(
        "alien mason tanner", alien="stare", ripple="rob C", night={"C": "A"}, rules=RIPPLING
    )
    assert final(game) == "tanner mason alien"
    assert "Everyone heard that chance picked C." in game.view("B").text


def test_a_ripple_can_double_some_votes():
    game = told(
        "alien mason hunter", alien="stare", ripple="two-votes even", votes="BCA", rules=RIPPLING
    )
    assert game.outcome.tally == {"A": 1, "B": 1, "C": 2}


def test_the_spare_card_is_no_centre_card():
    start = Game.arrange({"A": "temptress", "B": "seer", "C": "mason"}, ["villager"] * 3)
    game = start.act("A", "C")
    assert "spare" not in game.prompts[0].next_words() + game.view("B").centre
    report = game.act("B", "pass").report()
    assert (report["final"]["C"], report["aside"], len(report["centre"])) == (
        "henchman-7",
        {"spare": "mason"},
        3,
    )


def test_a_renamed_role_is_a_role_of_its_own():
    game = play("beholder detector minion henchman-7")
    assert (met(game, "A"), met(game, "C")) == ("", "")


def test_each_box_says_how_many_cards_it_holds():
    several = {role.id: role.in_box for role in BOX.roles.values() if role.in_box != 1}
    assert several == {"alien": 2, "werewolf": 2, "mason": 2, "villager": 3}
    assert BOX.check_deck(["seer"] * 6, 3) == ()


@pytest.mark.parametrize("name", BOX.deck_names)
def test_every_suggested_deck_fits_the_boxes_up_to_twelve(name):
    twelve = BOX.variant("twelve")
    for players in range(3, 13):
        deck = twelve.suggested_deck(players, name)
        assert not twelve.check_deck(deck, players)
        assert all(number <= BOX.roles[role].in_box for role, number in Counter(deck).items())
