"""What must hold of every word. A new one is found without being listed."""

import pytest
from conformance import play_the_example, watching
from tabletop import play

from onuw_rules import Claim, Game, deduce
from onuw_rules.engine import targets
from onuw_rules.engine.effects import NO_EFFECTS
from onuw_rules.engine.instructions.sensing import Finding
from onuw_rules.engine.instructions.things import Look, Shift
from onuw_rules.language import grammar
from onuw_rules.language.words import learn
from onuw_rules.manual.reference import VERBS, example_id, example_rules

WORDS = [(section, verb) for section, words in VERBS.items() for verb in sorted(words.forms)]


@pytest.mark.parametrize(("section", "verb"), WORDS)
@pytest.mark.no_cover
@pytest.mark.slow
def test_a_word_does_no_more_than_it_declares(section, verb):
    assert all(game.outcome.text for game in play_the_example(section, verb))


@pytest.mark.parametrize("verb", sorted(VERBS["night steps"].forms))
@pytest.mark.no_cover
def test_deduction_believes_the_truth_about_a_word(verb):
    deal = {"A": example_id("night steps", verb), "B": "seer", "C": "werewolf"}
    # Telling what happened in the night keeps the search from merging nights, so there are fewer.
    spare = "villager" if verb == "announce" else "robber"
    game = Game.arrange(deal, [spare, "villager", "villager"], example_rules(), seed=0)
    while game.phase == "night":
        game = game.act(game.prompts[0].player, game.prompts[0].options[0])
    view = game.view("A")
    odds = deduce(view, {"A": Claim.of(view)})
    assert all(odds.final[place][card] > 0 for place, card in game.report()["final"].items())


@pytest.mark.parametrize(("instruction", "effect"), [(Shift, "moves"), (Look, "looks_at")])
def test_an_effect_that_is_left_out_is_found(instruction, effect, monkeypatch):
    monkeypatch.setattr(instruction, "effects", lambda self: NO_EFFECTS)
    with watching(), pytest.raises(AssertionError, match=f"does not declare .*{effect}"):
        play("robber seer mason", A="B")


def test_a_word_that_tells_less_than_it_detects_is_found(monkeypatch):
    monkeypatch.setattr(learn, "sense", lambda *question: Finding())
    with pytest.raises(AssertionError, match="does not detect"):
        play_the_example("night steps", "learn")


def test_every_target_has_a_meaning_in_the_language():
    assert {*targets.TARGETS, targets.FACE_UP} == {*grammar.TARGETS, *targets.BY_SEAT}
    assert {word.split(":")[0] for word in targets.BY_SEAT} == set(grammar.SEATED)
