"""Cards and tokens to cut out."""

from collections import Counter

import pytest
from authoring import HOSTILE, HOUSE, onuw
from tabletop import BOX, house_rules

from onuw_rules import Rules
from onuw_rules.manual.components import cards_for, tokens_for
from onuw_rules.manual.cutouts import cutouts
from onuw_rules.manual.sheet import sheet

MILLIMETRE = 96 / 25.4  # In CSS pixels.


def deck(cards, rules=BOX):
    return [rules._role(card) for card in cards.split()]


def test_there_are_enough_cards_and_tokens():
    cards = deck("alpha-wolf cupid curator sentinel sentinel villager villager")
    assert [role.id for role in cards_for(BOX._book, cards)[len(cards) :]] == ["werewolf"]
    tokens = Counter(token.id for token in tokens_for(BOX._book, cards))
    assert [tokens[id_] for id_ in ("clarity", "love", "shield", "mask-of-muting")] == [4, 2, 2, 1]


def test_names_stay_text_and_a_rule_that_cannot_fit_is_left_to_the_sheet():
    steps = ", ".join(["{view: centre}"] * 90)
    odd = (
        f"{{name: '{HOSTILE}', author: '{HOSTILE}', notes: '{HOSTILE}', "
        f"team: village, wake: 1, night: [{steps}]}}"
    )
    rules = house_rules({"odd": odd})
    page = cutouts(rules._book, deck("odd", rules))
    assert "<script" not in page
    assert "See the sheet" in page
    assert "<script" not in sheet(rules._book, deck("odd", rules))


def test_the_sheet_has_a_house_roles_notes_and_explains_every_token():
    rules = house_rules({"odd": "{name: Odd, like: cupid, notes: Best with seven.}"})
    page = sheet(rules._book, deck("odd", rules))
    for text in ("Best with seven.", "<b>Mark of Love.", "starts with the Mark of Clarity"):
        assert text in page


@pytest.mark.parametrize("size", ["57", "0x0", "300x300", "5.7x7.8"])
def test_a_size_that_will_not_do_is_refused(size):
    with pytest.raises(SystemExit):
        onuw("cards", "seer", "--size", size)


@pytest.mark.parametrize(("flags", "size"), [((), (57, 78)), (("--size", "63x88"), (63, 88))])
def test_in_a_browser_every_card_has_its_size_and_its_back_and_holds_its_text(browser, flags, size):
    roles = Rules.load(roles=HOUSE).roles
    page = browser.new_page()
    page.set_content(onuw("cards", *roles, "--roles", HOUSE, *flags).out)
    boxes = "all => all.map(each => each.getBoundingClientRect())"
    fronts, backs = (
        page.locator(f".{side} > *").evaluate_all(boxes) for side in ("fronts", "backs")
    )
    assert (fronts[0]["width"], fronts[0]["height"]) == pytest.approx(
        [MILLIMETRE * side for side in size], abs=0.1
    )
    across = page.evaluate("document.body.clientWidth")
    assert [across - box["right"] for box in backs] == pytest.approx(
        [box["left"] for box in fronts], abs=0.1
    )
    spilling = "all => all.filter(it => it.scrollHeight > it.clientHeight).map(it => it.innerText)"
    assert page.locator(".card, .token").evaluate_all(spilling) == []
    assert "See the sheet" not in page.content()
