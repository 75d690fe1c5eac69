"""Which language is in use, what never changes with it, and what may be typed in any."""

import asyncio
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random
from xml.etree import ElementTree

import pytest
from tabletop import BOX, ROOT, house_rules, moments, names, play, saw

from onuw_rules import Game, IllegalChoice, RulesError, in_language, script
from onuw_rules.adapters.pipe import Dispatcher
from onuw_rules.cli import COMMANDS, build_parser, main
from onuw_rules.text.columns import width_of, wrapped

SLEEPS = {
    "en": "You sleep through the night.",
    "de": "Du schläfst die ganze Nacht.",
    "zh": "你整夜沉睡。",
}
OWL = """
name: Owl
team: own
tags: [bird]
wake: 5D
night: [{meet: bird}, {pick: other-player, as: prey}, {remark: Hoot.}]
wins: {dead: prey}
"""
WORDING = {"text", "name", "wins", "notes", "manners", "reasons", "message"}


def sleeping():
    return BOX.roles["villager"].text


def test_a_block_has_its_own_language_and_english_comes_back():
    with in_language("de"):
        assert sleeping() == SLEEPS["de"]
        with in_language("zh"):
            assert sleeping() == SLEEPS["zh"]
        with in_language("en"):
            assert sleeping() == SLEEPS["en"]
        assert sleeping() == SLEEPS["de"]
    assert sleeping() == SLEEPS["en"]


def test_tasks_and_threads_do_not_share_a_language():
    async def speak(code):
        with in_language(code):
            await asyncio.sleep(0)
            return sleeping()

    async def all_at_once():
        return await asyncio.gather(*map(speak, SLEEPS))

    assert asyncio.run(all_at_once()) == [*SLEEPS.values()]
    with ThreadPoolExecutor(1) as pool:
        pool.submit(int).result()
        with in_language("de"):
            assert pool.submit(sleeping).result() == SLEEPS["en"]


@pytest.mark.parametrize("code", ["de", "DE", "de-AT", "de_CH", " de "])
def test_a_code_may_name_a_region(code):
    with in_language(code):
        assert sleeping() == SLEEPS["de"]


@pytest.mark.parametrize("code", ["fr", "", "../de", "template", None])
def test_an_unknown_language_is_refused_with_the_known_ones(code):
    with pytest.raises(RulesError, match="Use en, de or zh") as refusal:
        in_language(code)
    assert refusal.value.kind == "unknown-language"


def without_wording(data):
    if isinstance(data, list):
        return [*map(without_wording, data)]
    if isinstance(data, dict):
        return {k: None if k in WORDING else without_wording(v) for k, v in data.items()}
    return data


@pytest.mark.parametrize("deck", ["daybreak", "vampire", "alien"])
def test_ids_keys_and_saves_are_the_same_in_every_language(deck):
    def told(code):
        with in_language(code):
            games = moments(Game.deal(names(6), deck, seed=1), Random(1))
            views = [game.view("A").to_dict() for game in games]
            lines = [line.to_dict() for line in script(games[0].deck, seed=1)]
            last = games[-1]
            data = [without_wording([*views, *lines]), last.to_json(), last.report()]
            return [*data, last.to_yaml(), last.outcome, last.events], views[-1]["text"]

    (english, text), *others = map(told, SLEEPS)
    for data, other_text in others:
        assert data == english
        assert other_text != text


def test_a_game_file_takes_translated_names_and_words():
    game = play(
        "Seherin 白痴 Raeuber", "狼人 Gerber Hexe", A="Mitte 1 2号底牌", B="向左", C="passen"
    )
    assert game.dealt["B"] == "village-idiot"
    assert saw(game, "A") == [("centre-1", "werewolf"), ("centre-2", "tanner")]


def test_a_players_name_and_an_id_prevail_over_a_translation():
    game = Game.arrange({"A": "seer", "passen": "tanner", "C": "mason"}, ["mason"] * 3)
    assert saw(game.act("A", "passen"), "A") == [("passen", "tanner")]
    assert house_rules({"hexe": "name: Hag\nteam: village"})._role("Hexe").id == "hexe"


def test_a_misspelt_name_is_put_right_from_the_language_in_use():
    with in_language("de"):
        (fault,) = BOX.check_deck(["Unruhestiftern", *["seer"] * 5], 3)
    assert fault.message == "Rolle „Unruhestiftern“ ist unbekannt. Meinst du „troublemaker“?"


def test_a_refusal_keeps_the_language_in_which_it_was_raised():
    game = Game.arrange({"A": "robber", "B": "tanner", "C": "mason"}, ["mason"] * 3)
    with pytest.raises(IllegalChoice) as refusal, in_language("de"):
        game.act("A", "centre-1")
    assert "und Mitte 1 ist kein Spieler. Erlaubt: B; C; passen." in refusal.value.message
    assert refusal.value.data["place"] == "centre-1"


def test_an_english_house_role_is_told_in_german_by_its_pronoun():
    rules = house_rules({"owl": OWL + "pronoun: she"})
    with in_language("de"):
        assert rules.roles["owl"].text.startswith(
            "Du bist ein Bird. Du erfährst, wer die anderen Bird-Spieler sind. "
            "Dann musst du einen anderen Spieler als deinen Prey wählen. Hoot."
        )
        assert Game.deal(names(3), ["owl"] * 6, 1, rules).calls[0].text == "Die Owl"


def test_a_house_file_gives_its_name_with_gender_and_forms():
    translations = """translations:
      zh: 猫头鹰
      fr: Chouette
      de: {name: Kauz, gender: m, forms: {gen: Kauzes, plural: Käuze}, texts: {Hoot.: "{Huhu}!"}}
    """
    rules = house_rules({"owl": OWL + translations})
    assert {rules._role(name).id for name in ("猫头鹰", "Chouette", "kauz")} == {"owl"}
    with in_language("de"):
        said = " ".join(line.text for line in script(["owl", "owl"], rules))
        assert "Käuze, wacht auf. Seht nach," in said
        assert "{Huhu}!" in said
        assert rules.teams["owl"] == "Kauz"
    assert rules.roles["owl"].name == "Owl"


def test_a_file_in_german_is_narrated_in_german_and_may_give_its_english():
    text = """
    name: Räuberin
    team: village
    wake: 6A
    night: {view: self}
    narration: Du darfst spicken.
    translations:
      de: {gender: f}
      en: {name: Thiefess, forms: {plural: Thieves}, texts: {Du darfst spicken.: Have a peek.}}
    """
    rules = house_rules({"rauberin": text})

    def call(cards):
        return [line.text for line in script(["Räuberin"] * cards, rules)[1:3]]

    assert call(1) == ["Thiefess, wake up.", "Have a peek."]
    assert call(2)[0] == "Thieves, wake up."
    with in_language("de"):
        assert call(1) == ["Räuberin, wach auf.", "Du darfst spicken."]
        assert Game.deal(names(3), ["rauberin"] * 6, 1, rules).calls[0].text == "Die Räuberin"


def test_the_checker_warns_of_translations_that_nothing_uses(tmp_path, capsys):
    unused = "{german: Eule, de: {forms: {plurals: Eulen}, texts: {Hooting.: Huhu., prey: Beute}}}"
    (tmp_path / "owl.yaml").write_text(f"{OWL}translations: {unused}", "utf-8")
    assert main(["check", str(tmp_path / "owl.yaml"), "--lang", "de"]) == 0
    warnings = [line for line in capsys.readouterr().out.splitlines() if "warning" in line]
    assert len(warnings) == 3
    assert all(f"'{word}'" in " ".join(warnings) for word in ("german", "plurals", "Hooting."))


def test_each_request_on_the_pipe_has_its_own_language():
    with in_language("de"):  # As `onuw pipe --lang de` has it.
        dispatcher = Dispatcher(BOX)

        def call(method, **params):
            request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
            return json.loads(dispatcher.answer(json.dumps(request)))

        call("arrange", deal=dict.fromkeys("ABC", "villager"), centre=["seer"] * 3)
        for code, sentence in {**SLEEPS, None: SLEEPS["de"]}.items():
            assert sentence in call("view", game=1, player="A", lang=code)["result"]["text"]
        assert call("setup", game=1, lang="zh")["result"]["word-names"]["pass"] == "跳过"
        assert call("view", game=1, player="A", lang="xx")["error"]["data"]["kind"] == (
            "unknown-language"
        )


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_for_people_takes_lang(command, capsys):
    with pytest.raises(SystemExit):
        build_parser([command]).parse_args([command, "--help"])
    assert ("--lang" in capsys.readouterr().out) == (command != "types")


def test_a_command_refuses_an_unknown_language(capsys):
    assert main(["roles", "--lang", "klingon"]) == 2
    assert capsys.readouterr().err == "Unknown language 'klingon'. Use en, de or zh.\n"


def test_a_game_at_the_terminal_is_played_in_german_words(monkeypatch, capsys):
    typed = iter(["Hilfe", "Mitte 1", "zurück", "Mitte 2, Mitte 3", "Wahrheit", "1"])
    monkeypatch.setattr("builtins.input", lambda _: next(typed))
    assert main(["play", "--deck", ",".join(["Seherin"] * 6), "--seed", "1", "--lang", "de"]) == 0
    shown = " ".join(capsys.readouterr().out.split())
    assert "3 Mitte 1, 4 Mitte 2, 5 Mitte 3, 6 passen" in shown
    assert "Mara: „Ich war die Seherin. Ich habe Mittelkarte 2 und Mittelkarte 3 angesehen" in shown


def test_english_opens_no_catalogue():
    program = """
import sys
sys.addaudithook(lambda event, args: event == "open" and ".mo" in str(args[0]) and print(args[0]))
from onuw_rules.cli import main
main(["resolve", "docs/mara.yaml"])
"""
    run = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True)
    assert "Dev died" in run.stdout
    assert "catalogues" not in run.stdout


def test_columns_line_up_with_wide_characters(capsys):
    main(["roles", "--lang", "zh"])
    rows = capsys.readouterr().out.splitlines()[1:]
    assert len({width_of(row[: row.index(row.split()[1])]) for row in rows}) == 1
    game = Game.arrange({"甲乙丙": "seer", "B": "seer", "C": "seer"}, ["seer"] * 3)
    with in_language("zh"):
        lines = [line for line in game.story().splitlines() if line.endswith("预言家")]
    assert len(lines) == 6
    assert len({*map(width_of, lines)}) == 1


def test_chinese_is_wrapped_by_its_width_and_never_before_a_stop():
    with in_language("zh"):
        rule = BOX.roles["oracle"].text
    for width in range(10, 81):
        lines = wrapped(rule, width).split("\n")
        assert "".join(lines) == rule
        assert max(map(width_of, lines)) <= width
        assert not any(line[0] in "，。）”" or line[-1] in "（“" for line in lines)  # noqa: RUF001


def test_a_picture_wraps_a_chinese_caption_and_cuts_none_of_it():
    deal = {"甲" * 8: "troublemaker", "乙" * 8: "mason", "丙" * 8: "mason"}
    game = Game.arrange(deal, ["seer"] * 3).act("甲" * 8, ["乙" * 8, "丙" * 8])
    with in_language("zh"):
        picture = ElementTree.fromstring(game.to_svg())
        caption = game.events[-1].text
    texts = [each.text for each in picture.iter("{http://www.w3.org/2000/svg}text")]
    assert caption in "".join(texts)
    assert not any(caption in text for text in texts)
