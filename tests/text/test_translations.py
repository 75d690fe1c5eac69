"""The shipped catalogues are whole, and no English gets past them."""

import re
import runpy
from random import Random

import polib
import pytest
from all_said import PLAYERS, of_a_game, of_a_page, of_every_role, of_html
from effort import examples
from house_strategies import STRANGER, rules_with, sound_roles
from hypothesis import given
from own_catalogues import english_in
from tabletop import BOX, ROOT

from onuw_rules import deduce, in_language, languages, script, simulate
from onuw_rules.author.proofreading import proofread
from onuw_rules.locales import SHIPPED
from onuw_rules.manual import examples as example_games
from onuw_rules.manual.cutouts import cutouts
from onuw_rules.manual.pages import pages
from onuw_rules.manual.sheet import sheet
from onuw_rules.text import speaker

CODES = sorted(path.stem for path in SHIPPED.glob("*.po"))
UPDATE = runpy.run_path(str(ROOT / ".ci" / "catalogues.py"))
STALE = "Run `python .ci/catalogues.py`."
EDITIONS = {
    "werewolf": ("Werwolf", "狼人"),
    "villager": ("Dorfbewohner", "村民"),
    "seer": ("Seherin", "预言家"),
    "robber": ("Räuber", "强盗"),
    "troublemaker": ("Unruhestifterin", "捣蛋鬼"),
    "drunk": ("Betrunkener", "酒鬼"),
    "insomniac": ("Schlaflose", "失眠者"),
    "mason": ("Freimaurer", "守夜人"),
    "minion": ("Günstling", "爪牙"),
    "hunter": ("Jäger", "猎人"),
    "tanner": ("Gerber", "皮匠"),
    "doppelganger": ("Doppelgängerin", "化身幽灵"),
}


def entries(file):
    return {(entry.msgctxt, entry.msgid): entry.msgstr for entry in file}


def test_the_template_has_all_the_english():
    assert entries(polib.pofile(SHIPPED / "template.pot")) == entries(UPDATE["template"]()), STALE


@pytest.mark.parametrize("code", CODES)
def test_a_shipped_catalogue_is_compiled_and_lacks_no_message_or_argument(code):
    source = polib.pofile(SHIPPED / f"{code}.po")
    assert entries(source.translated_entries()) == entries(polib.mofile(SHIPPED / f"{code}.mo")), (
        STALE
    )
    assert "entries are sound" in proofread(SHIPPED / f"{code}.mo")


def test_every_compiled_catalogue_has_its_source():
    assert [*languages()] == ["en", *CODES]


def test_the_roles_have_the_editions_names():
    for column, code in enumerate(["de", "zh"]):
        with in_language(code):
            assert [BOX.roles[id_].name for id_ in EDITIONS] == [
                names[column] for names in EDITIONS.values()
            ]


@pytest.mark.parametrize("code", CODES)
def test_each_name_finds_its_own_role(code):
    with in_language(code):
        names = {role.name: id_ for id_, role in BOX.roles.items()}
    assert len(names) == len(BOX.roles)
    assert {name: BOX._role(name).id for name in names} == names


@pytest.fixture
def fallbacks(monkeypatch):
    """The ids of the messages that are told in English, from now on."""
    ids, tell = set(), speaker.IN_ENGLISH.message

    def noting(message, *forms):
        ids.add(message.id)
        return tell(message, *forms)

    monkeypatch.setattr(speaker.IN_ENGLISH, "message", noting)
    return ids


@pytest.mark.no_cover
@pytest.mark.slow
def test_no_english_bypasses_the_catalogue_in_a_game(pseudo):
    with in_language(pseudo):
        said = [*of_every_role(BOX.variant(options={"ripple": True}))]
        claims = {"甲": {"dealt": "seer", "saw": [["centre-1", "seer"]]}, "乙": {"dealt": "seer"}}
        said += [deduce(PLAYERS, claims).text, deduce(PLAYERS, {}).text]
        said += [simulate(5, 10, seed=1).text]
        said += [fault.message for fault in BOX.variant("table-party").check_deck(["cow"], 2)]
    assert len(said) > 3000
    assert english_in(re.sub("`.*?`", "", text) for text in said) == []


@pytest.mark.no_cover
@pytest.mark.slow
def test_no_english_bypasses_the_catalogue_on_a_page(pseudo, monkeypatch):
    monkeypatch.setattr(example_games, "_NAMES", tuple("甲乙丙丁戊己庚辛壬癸"))
    deck = BOX._book.allowed()
    with in_language(pseudo):
        made = pages(BOX)
        said = [of_html(cutouts(BOX._book, deck)), of_html(sheet(BOX._book, deck))]
    del made["language.md"]  # It is for those who write the English keys.
    said += [of_a_page(text) for name, text in made.items() if name.endswith(".md")]
    lines = (line for text in said for line in text.splitlines())
    # The pages that show how two roles meet have players of their own.
    assert english_in(re.sub("Mara|Ben|Cleo|Dev|Eli|Fay", "", line) for line in lines) == []


def test_the_pseudo_language_would_show_english(own_language):
    own_language({"rules.sleeps": "жж"})
    with in_language("xx"):
        assert english_in([BOX.roles["villager"].text]) == []
        assert english_in([BOX.roles["hunter"].text]) != []


@pytest.mark.no_cover
@pytest.mark.parametrize("code", CODES)
def test_a_shipped_language_tells_every_role_by_itself(code, fallbacks):
    with in_language(code):
        said = [*of_every_role(BOX)]
    assert fallbacks == set()
    assert [text for text in said if re.search(r"[{}\ufffe]|,[,.)]| [,.]", text)] == []


@examples(50)
@given(sound_roles())
def test_any_house_role_is_told_in_every_language(text):
    rules = rules_with(text)
    deck = [STRANGER, STRANGER, "werewolf", "seer", "robber", "vampire", "tanner", "villager"]
    english = [(line.id, line.arguments) for line in script(deck, rules, seed=1)]
    for code in CODES:
        with pytest.MonkeyPatch.context() as patch, in_language(code):
            patch.setattr(speaker.IN_ENGLISH, "message", pytest.fail)
            assert [(line.id, line.arguments) for line in script(deck, rules, seed=1)] == english
            said = " ".join(of_a_game(rules, deck, Random(1)))
        assert not re.search(r"\b(you|the|and|card)\b", said)
        # After a word that leads a German sentence, the verb comes before its subject.
        leads = "[Dd]ann|Sonst|Später|[Dd]anach|(?<!jeder )[Dd]avon"
        assert not re.search(rf"\b({leads}) (du|ihr) ", said)
