"""Vampire, role by role and mark by mark. `result` is the dead, then the winners."""

import pytest
from tables import AWKWARD
from tabletop import final, house_rules, met, play, result, saw, teams

from onuw_rules import IllegalChoice


def marks(game):
    return " ".join(game.report()["tokens"]["mark"].values())


def marks_seen(game, player):
    return [tuple(look) for look in game.report()["saw-tokens"][player]]


def test_the_copycat_wakes_when_his_role_is_called():
    game = play("copycat seer werewolf", "robber seer seer", A="centre-1 C", B="A")
    assert (saw(game, "B"), final(game)) == ([("A", "copycat")], "werewolf seer copycat")


def test_a_doppelganger_who_copies_the_copycat_becomes_what_he_saw_and_does_not_act():
    game = play("copycat doppelganger minion", "werewolf seer seer", A="centre-1", B="A")
    assert (teams(game), met(game, "B")) == ("werewolf werewolf werewolf", "")
    assert "saw a Werewolf" not in game.view("B").text
    assert "became" not in [event.kind for event in game.view("B").events]


def test_a_copycat_who_copies_the_doppelganger_copies_again():
    game = play("copycat tanner seer", "doppelganger seer seer", A="centre-1 B")
    assert teams(game) == "tanner tanner village"


def test_copiers_who_copy_each_other_come_to_an_end():
    game = play("doppelganger doppelganger copycat", "copycat " * 3, A="B", B="A", C="centre-1")
    assert teams(game) == "village village village"


def test_the_first_vampire_bites_for_all_and_never_one_of_them():
    game = play("seer master vampire", B="A")
    assert (marks(game), met(game, "C")) == ("vampire clarity clarity", "B")
    assert "B gave A the Mark of the Vampire." in game.view("C").text
    with pytest.raises(IllegalChoice, match="C is ruled out"):
        play("seer master vampire", B="C")


def test_vampires_win_if_no_vampire_and_no_tanner_dies():
    cards = "vampire seer tanner seer"
    assert result(play(cards, A="B", votes="DDDA")) == ("D", "AB")
    assert result(play(cards, A="B", votes="BABB")) == ("B", "D")
    assert result(play(cards, A="B", votes="CCAC")) == ("C", "C")


def test_another_vampire_protects_the_master():
    assert result(play("master seer seer seer", A="B", votes="CAAA")) == ("", "AB")
    assert result(play("master seer seer seer", A="B", votes="CDAA")) == ("A", "CD")


def test_the_count_frightens_neither_a_vampire_nor_the_bitten():
    assert marks(play("count seer seer", A="B C")) == "clarity vampire fear"
    with pytest.raises(IllegalChoice, match="B is ruled out"):
        play("count seer seer", A="B B")
    with pytest.raises(IllegalChoice, match="D is ruled out"):
        play("count seer seer master", A="B D")


def test_the_frightened_see_their_artifact_at_dawn():
    game = play("count curator seer", A="B C", B="C", pile="void-of-nothingness")
    assert marks_seen(game, "C") == [("C", "fear"), ("C", "void-of-nothingness")]


def test_the_frightened_do_not_see_what_their_group_chooses():
    game = play("count choir choir seer", A="D C", B="centre-1", rules=AWKWARD)
    assert (saw(game, "B"), saw(game, "C")) == ([("centre-1", "villager")], [])


def test_fear_keeps_its_first_holder_asleep_wherever_the_mark_goes():
    cards = "count gremlin insomniac"
    game = play(cards, A="B C", B="marks A C")
    assert (marks(game), saw(game, "C")) == ("fear vampire clarity", [])


def test_the_pack_misses_a_frightened_wolf_and_the_minion_does_not():
    game = play("count werewolf werewolf minion seer", A="E B", C="centre-1")
    assert (met(game, "B"), met(game, "C"), met(game, "D")) == ("", "", "BC")


@pytest.mark.parametrize(("dreamer", "copies"), [("dream-wolf", ""), ("doppelganger", "E")])
def test_the_pack_misses_a_frightened_wolf_who_would_not_have_woken(dreamer, copies):
    fifth = "dream-wolf" if copies else "seer"
    game = play(f"count {dreamer} werewolf squire {fifth}", A="E B", B=copies)
    assert (met(game, "C"), met(game, "D")) == (("E", "BCE") if copies else ("", "BC"))


def test_a_wolf_who_misses_the_dream_wolf_is_alone_and_may_turn_him():
    game = play("count dream-wolf alpha-wolf seer", A="D B", C="centre-1 B")
    assert (saw(game, "C"), game.report()["final"]["B"]) == ([("centre-1", "villager")], "werewolf")


def test_any_group_misses_a_sleeper_of_its_own_kind_who_never_wakes_and_no_other():
    rules = house_rules(
        {
            "monk": "{name: Monk, team: village, tags: holy, wake: 4, together: true, "
            "night: {meet: [holy, tanner]}}",
            "hermit": "{name: Hermit, team: village, tags: holy}",
            "friar": "{name: Friar, team: village, tags: holy, wake: 1, night: {view: self}}",
        }
    )
    assert met(play("count hermit tanner monk seer", A="E B", rules=rules), "D") == "C"
    assert met(play("count hermit tanner monk seer", A="E C", rules=rules), "D") == "BC"
    # Fear takes the Friar's own wake from him, and not his thumb.
    assert met(play("count friar tanner monk seer", A="E B", rules=rules), "D") == "BC"


def test_renfield_learns_the_vampires_and_the_bitten_and_takes_the_bat():
    game = play("renfield vampire seer seer", B="C", votes="BAAA")
    assert (met(game, "A"), marks(game)) == ("BC", "bat clarity vampire clarity")
    assert result(game) == ("A", "ABC")


def test_with_no_vampire_renfield_is_on_the_village_team():
    assert result(play("renfield werewolf seer", votes="BAB")) == ("B", "AC")


def test_whoever_votes_for_the_diseased_or_her_mark_cannot_win():
    game = play("diseased seer werewolf seer seer", A="B", votes="CCDAB")
    assert result(game) == ("C", "AB")


def test_lovers_meet_and_die_together_through_any_protection():
    game = play("cupid werewolf seer bodyguard", A="B C", votes="BABC")
    assert (met(game, "B"), met(game, "C"), result(game)) == ("C", "B", ("BC", "ACD"))


def test_a_traitor_wins_by_the_death_of_a_teammate_and_only_so():
    cards = "instigator seer werewolf"
    assert result(play(cards, A="B", votes="BAA")) == ("A", "BC")
    assert result(play(cards, A="B", votes="CCA")) == ("C", "A")


def test_a_traitor_with_no_teammate_wins_as_usual():
    assert result(play("instigator seer werewolf", A="C", votes="BAA")) == ("A", "C")


def test_the_priest_clears_himself_and_perhaps_another():
    assert marks(play("priest count seer", B="A C")) == "clarity clarity fear"
    assert marks(play("priest count seer", B="A C", A="C")) == "clarity clarity clarity"


def test_the_assassin_wins_by_the_death_of_his_mark_beside_others():
    assert result(play("assassin werewolf seer", A="B", votes="BAB")) == ("B", "AC")
    assert result(play("assassin werewolf seer", A="C", votes="BAB")) == ("B", "C")


def test_an_assassin_whose_mark_is_gone_is_on_the_village_team():
    game = play("drunk werewolf seer", "assassin seer seer", A="centre-1", votes="BAB")
    assert (teams(game), result(game)) == ("village werewolf village", ("B", "AC"))


def test_the_apprentice_assassin_wins_by_the_death_of_the_assassin():
    game = play("apprentice-assassin assassin seer", B="C", votes="BAB")
    assert (met(game, "A"), met(game, "B"), result(game)) == ("B", "A", ("B", "A"))


def test_with_no_assassin_the_apprentice_is_one():
    assert result(play("apprentice-assassin seer seer", A="B", votes="BAB")) == ("B", "A")


def test_the_marksman_looks_at_a_card_and_at_the_mark_of_someone_else():
    game = play("marksman vampire seer", A="B C", B="C")
    assert (saw(game, "A"), marks_seen(game, "A")[1]) == ([("B", "vampire")], ("C", "vampire"))
    assert marks_seen(play("marksman seer seer", A="pass B"), "A")[1] == ("B", "clarity")
    with pytest.raises(IllegalChoice, match="B is ruled out"):
        play("marksman seer seer", A="B B")


def test_the_pickpocket_takes_a_mark_and_looks_at_it():
    game = play("pickpocket vampire seer", A="C", B="C")
    assert marks_seen(game, "A") == [("A", "clarity"), ("A", "vampire")]
    assert teams(game) == "vampire vampire village"


def test_the_gremlin_swaps_cards_or_marks_and_the_other_stays():
    cards, marked = (play("gremlin renfield seer", A=f"{what} A B") for what in ("cards", "marks"))
    assert (final(cards), marks(cards)) == ("renfield gremlin seer", "clarity bat clarity")
    assert (final(marked), marks(marked)) == ("gremlin renfield seer", "bat clarity clarity")


def test_the_bitten_keep_their_power_in_the_vote_but_not_their_goal():
    assert result(play("vampire hunter seer", A="B", votes="BCB")) == ("BC", "C")
    assert result(play("vampire tanner seer", A="B", votes="BCB")) == ("B", "C")


def test_a_bitten_cursed_does_not_turn():
    assert teams(play("vampire cursed werewolf", A="B", votes="CCB")) == "vampire vampire werewolf"


def test_an_artifact_overrides_the_bite():
    game = play("vampire seer curator", A="B", C="B", pile="brand-of-the-villager")
    assert teams(game) == "vampire village village"


@pytest.mark.parametrize(
    ("votes", "expected"),
    [
        ("BAAAAA", ("AB", "CDEF")),  # One vote is enough for second place.
        ("CAAAAA", ("AC", "B")),
        ("BCBBBB", ("BC", "A")),
        ("BAAABC", ("AB", "CDEF")),
        ("BAAAAC", ("ABC", "CDEF")),  # All who tie for second die.
        ("CCDBFD", ("CD", "")),  # When several tie for most, only they die.
        ("BCDEFA", ("", "")),
    ],
)
def test_an_epic_battle(votes, expected):
    game = play("werewolf vampire seer seer seer priest", B="F", votes=votes)
    assert (game.outcome.situations, result(game)) == (("epic-battle",), expected)


def test_the_death_of_a_tanner_stops_both_packs_in_an_epic_battle():
    cards = "werewolf vampire tanner priest"
    assert result(play(cards, B="D", votes="CCAC")) == ("AC", "C")
    assert result(play(cards, B="D", votes="CCBC")) == ("BC", "C")


def test_there_is_no_epic_battle_without_the_village():
    assert result(play("werewolf vampire seer", B="C", votes="BAA")) == ("A", "BC")
