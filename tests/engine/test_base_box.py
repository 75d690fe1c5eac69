"""The base box, role by role. `result` is the dead, then the winners."""

import pytest
from tabletop import BOX, final, met, play, result, saw, teams

from onuw_rules import IllegalChoice


def option(name, on=True):
    return BOX.variant(options={name: on})


def test_the_most_votes_dies():
    assert result(play("werewolf villager villager", votes="BAA")) == ("A", "BC")


def test_all_who_tie_die_and_the_dead_share_the_win():
    assert result(play("werewolf villager villager villager", votes="BAAB")) == ("AB", "BCD")


def test_one_vote_each_kills_nobody():
    assert result(play("werewolf villager villager", votes="BCA")) == ("", "A")


def test_with_no_wolf_the_village_wins_only_if_nobody_dies():
    assert result(play("villager villager villager", votes="BCA")) == ("", "ABC")
    assert result(play("villager villager villager", votes="BAA")) == ("A", "")


def test_abstaining_is_an_option():
    cards = "werewolf villager villager"
    assert result(play(cards, votes="-AA", rules=option("abstain"))) == ("A", "BC")
    with pytest.raises(IllegalChoice, match="may not pass"):
        play(cards, votes="-AA")


def test_werewolves_meet_and_then_look_at_nothing():
    game = play("werewolf werewolf seer")
    assert (met(game, "A"), met(game, "B"), met(game, "C")) == ("B", "A", "")
    with pytest.raises(IllegalChoice):
        play("werewolf werewolf seer", A="centre-1")


@pytest.mark.parametrize("ruleset", ["box", "table-party"])
def test_a_lone_wolf_may_look_at_the_centre_unless_the_option_is_off(ruleset):
    rules = BOX.variant(ruleset)
    game = play("werewolf seer robber", A="centre-1", rules=rules)
    assert saw(game, "A") == [("centre-1", "villager")]
    with pytest.raises(IllegalChoice):
        play("werewolf seer robber", A="centre-1", rules=rules.variant(None, {"lone-wolf": False}))


def test_the_minion_learns_the_wolves_who_do_not_learn_of_him():
    game = play("minion werewolf seer")
    assert (met(game, "A"), met(game, "B")) == ("B", "")


def test_the_minion_shares_the_result_of_the_wolves():
    assert result(play("minion werewolf seer", votes="BAA")) == ("A", "AB")
    assert result(play("minion werewolf seer", votes="BAB")) == ("B", "C")


def test_with_no_wolf_the_minion_needs_any_other_death():
    assert result(play("minion tanner seer", votes="BAB")) == ("B", "AB")
    assert result(play("minion tanner seer", votes="BAA")) == ("A", "")
    assert result(play("minion tanner seer", votes="BCA")) == ("", "C")


def test_by_an_option_a_minion_with_no_wolf_must_also_survive():
    cards = "minion seer seer seer"
    assert result(play(cards, votes="BAAB")) == ("AB", "A")
    assert result(play(cards, votes="BAAB", rules=option("minion-must-survive"))) == ("AB", "")
    assert result(play(cards, votes="BCBB", rules=option("minion-must-survive"))) == ("B", "A")


def test_by_an_option_the_minion_stands_in_for_a_missing_wolf():
    rules = option("minion-stands-in")
    assert result(play("minion seer seer", votes="BAA", rules=rules)) == ("A", "BC")
    assert result(play("minion seer seer", votes="BCA", rules=rules)) == ("", "A")
    assert result(play("minion werewolf seer", votes="BAA", rules=rules)) == ("A", "AB")


def test_masons_meet():
    game = play("mason seer mason")
    assert (met(game, "A"), met(game, "C")) == ("C", "A")


def test_the_seer_looks_at_a_player_or_two_centre_cards():
    assert saw(play("seer tanner mason", A="B"), "A") == [("B", "tanner")]
    game = play("seer tanner mason", "hunter drunk robber", A="centre-3 centre-1")
    assert saw(game, "A") == [("centre-1", "hunter"), ("centre-3", "robber")]


def test_the_robber_sees_his_new_card_and_does_not_act_it():
    game = play("robber troublemaker werewolf", A="B", B="A C")
    assert saw(game, "A") == [("A", "troublemaker")]
    assert final(game) == "werewolf robber troublemaker"
    assert teams(game) == "werewolf village village"


def test_the_troublemaker_swaps_two_others_unseen():
    game = play("troublemaker tanner werewolf", A="B C")
    assert (final(game), saw(game, "A")) == ("troublemaker werewolf tanner", [])


def test_the_drunk_must_swap_unseen():
    game = play("drunk seer mason", "villager werewolf villager", A="centre-2")
    assert (final(game), saw(game, "A")) == ("werewolf seer mason", [])
    with pytest.raises(IllegalChoice, match="has to choose"):
        play("drunk seer mason")


def test_the_insomniac_sees_her_final_card():
    game = play("insomniac drunk troublemaker", B="centre-1", C="A B")
    assert saw(game, "A") == [("A", "drunk")]


def test_the_villager_does_nothing():
    assert play("villager werewolf seer", C="A").view("A").events == ()


def test_the_hunter_shoots_only_if_he_dies():
    assert result(play("hunter werewolf seer", votes="BAA")) == ("AB", "AC")
    assert result(play("hunter werewolf seer", votes="CCB")) == ("C", "B")
    assert result(play("hunter werewolf seer seer", votes="BCDC")) == ("C", "B")


def test_the_shots_of_hunters_chain():
    assert result(play("hunter hunter werewolf seer", votes="BCAA")) == ("ABC", "ABD")


def test_the_tanner_wins_by_dying_and_stops_the_wolves():
    assert result(play("tanner werewolf seer", votes="BAA")) == ("A", "A")
    assert result(play("tanner werewolf seer", votes="CCA")) == ("C", "B")


def test_of_two_tanners_each_needs_his_own_death():
    assert result(play("tanner tanner seer", votes="BAA")) == ("A", "A")


@pytest.mark.parametrize(("ruleset", "winners"), [("box", "ACD"), ("table-party", "A")])
def test_the_tanner_and_a_wolf_both_die(ruleset, winners):
    game = play("tanner werewolf seer seer", votes="BAAB", rules=BOX.variant(ruleset))
    assert result(game) == ("AB", winners)


def test_the_doppelganger_acts_at_once_and_not_again():
    game = play("doppelganger robber werewolf seer", A="B C", D="A")
    assert saw(game, "D") == [("A", "werewolf")]
    assert teams(game) == "werewolf village village village"


def test_a_doppelganger_wolf_wakes_with_the_pack_and_looks_like_a_doppelganger():
    game = play("doppelganger werewolf minion seer", A="B", D="A")
    assert (met(game, "A"), met(game, "B"), met(game, "C")) == ("B", "A", "AB")
    assert saw(game, "D") == [("A", "doppelganger")]


def test_the_copy_belongs_to_the_card():
    assert teams(play("doppelganger tanner robber", A="B", C="A")) == "village tanner tanner"


def test_a_doppelganger_from_the_centre_is_on_the_village_team():
    game = play("drunk werewolf seer", "doppelganger seer seer", A="centre-1", votes="BAB")
    assert result(game) == ("B", "AC")


def test_a_copied_action_stays_mandatory():
    with pytest.raises(IllegalChoice, match="has to choose"):
        play("doppelganger drunk seer", A="B", B="centre-1")


def test_the_doppelganger_wakes_before_the_sentinel():
    assert saw(play("doppelganger sentinel tanner", A="C", B="C"), "A") == [("C", "tanner")]
