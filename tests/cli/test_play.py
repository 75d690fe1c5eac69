"""`onuw play`, with a stand-in at the keyboard."""

import io

import pytest
from authoring import HOUSE

from onuw_rules.cli import main


def typist(monkeypatch, capsys):
    """Answers each question by its first number. Gives the screens as they were shown."""
    shown = []

    def answer(prompt):
        shown.append(capsys.readouterr().out + prompt)
        assert len(shown) < 1000, "The game does not move on."
        return "1" if prompt.endswith("> ") else ""

    monkeypatch.setattr("builtins.input", answer)
    return shown


@pytest.mark.parametrize("seed", range(6))
def test_one_person_plays_a_game_through(seed, monkeypatch, capsys):
    shown = typist(monkeypatch, capsys)
    assert main(["play", "Zoë", "--seed", str(seed)]) == 0
    assert 'Zoë: "I ' in "".join(shown)
    assert "Where the cards finished" in capsys.readouterr().out


def test_at_a_shared_keyboard_no_screen_holds_two_secrets_and_turns_tell_nothing(
    monkeypatch, capsys
):
    handovers = set()
    for seed in range(4):
        shown = typist(monkeypatch, capsys)
        deck = "witch,werewolf,robber,seer,minion,insomniac"
        assert main(["play", "A", "B", "C", "--deck", deck, "--seed", str(seed)]) == 0
        for screen in "".join(shown).split("\x1b[2J"):
            assert screen.count("your card:") + screen.count("take the keyboard") <= 1
        handovers.add("".join(shown).count("take the keyboard"))
        assert "Where the cards finished" in capsys.readouterr().out
    assert len(handovers) == 1


def test_a_wrong_word_is_explained_and_the_end_of_input_is_no_crash(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("Mara\nBenn\n"))
    assert main(["play", "--deck", "seer,seer,seer,seer,seer,seer"]) == 2
    out, error = capsys.readouterr()
    out = " ".join(out.split())
    assert "not her own" in out and "Did you mean 'Ben'" in out
    assert "input ended" in error


@pytest.mark.parametrize("people", [["A", "B"], ["A", "B", "C", "D"]])
def test_a_choice_after_the_count_is_put_to_people_and_to_bots(people, monkeypatch, capsys):
    typist(monkeypatch, capsys)
    words = ["play", *people, "--roles", str(HOUSE), "--deck", "werewolf" + ",straw-doll" * 6]
    endings = []
    for seed in "123456":  # In some games the vote kills nobody.
        assert main([*words, "--players", "4", "--seed", seed]) == 0
        endings.append(capsys.readouterr().out)
    assert any("was killed by" in ending for ending in endings)


@pytest.mark.parametrize("people", [["A"], ["A", "B", "C"]])
def test_a_power_by_day_is_put_to_people_and_to_bots(people, monkeypatch, capsys, tmp_path):
    (tmp_path / "spy.yaml").write_text("name: Spy\nteam: village\nday: {view: other-player}")
    typist(monkeypatch, capsys)
    deck = ["--roles", str(tmp_path), "--deck", "spy,spy,spy,spy,spy,spy"]
    assert main(["play", *people, *deck, "--players", "3", "--seed", "1"]) == 0
    assert capsys.readouterr().out.partition("The day")[2].count("Spy: ") == 3


def test_a_story_is_told_by_numbers_with_help_and_a_way_back(monkeypatch, capsys):
    typed = ["story", "seer", "back", "robber", "help", "2", "seer", "back", "villager", "", "1"]
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(typed)))
    assert main(["play", "Zoë", "--seed", "3"]) == 0
    out = " ".join(capsys.readouterr().out.split())
    assert "Type a word or its number." in out
    assert 'Zoë: "I was the Robber. I robbed Ben, and now I am a Villager."' in out
