"""A newcomer can follow the game from the screen alone, and a neighbour learns nothing from it."""

import re

import pytest
from authoring import unwrapped
from page_kit import (
    button,
    confirm,
    expect,
    from_the_menu,
    held,
    inspect,
    point,
    sees,
    spot,
    vote,
)

NOBODY_SPECIAL = ["villager"] * 3


@pytest.fixture
def night_of(server, stack_deck):
    def deal(cards, centre=NOBODY_SPECIAL, **fixed):
        stack_deck(cards, centre, **fixed)
        return server.nightfall(*cards, ruleset="box")

    return deal


def act(server, phone, role, *words):
    server.until_called(phone, role)
    phone.choose(*words)


def test_a_mark_is_explained_where_it_is_seen_and_changes_the_goal(server, night_of, page_of):
    cards = {"Ann": "assassin", "Bob": "vampire", "Cy": "instigator", "Di": "villager"}
    ann, bob, cy, di = night_of(cards)
    act(server, bob, "vampire", "Ann")
    act(server, cy, "instigator", "Di")
    act(server, ann, "assassin", "Cy")
    assassin, traitor = page_of(ann), page_of(di)
    assert "Your goal You win if a holder of the Mark of the Assassin" in unwrapped(held(assassin))
    server.time_out()

    expect(assassin.locator(".seen")).to_contain_text(re.compile("Mark of the Vampire.*You are a"))
    inspect(assassin, "mark")
    card = unwrapped(held(assassin, "bitten"))
    assert "As far as you know, you are a Vampire. You win if there is a vampire" in card
    card = unwrapped(held(traitor))
    assert "Your goal If you have a teammate, you win if a teammate dies." in card
    assert 'The Assassin is told: "You win if a holder' in held(page_of(cy))

    button(traitor, "Deck").tap()
    rules = traitor.get_by_role("dialog").text_content()
    assert "Mark of the Traitor. If you have a teammate" in rules
    assert not re.search("Fear|Werewolf|Alien|Tanner|Scientist|Epic", rules)


def test_an_investigator_sees_the_card_and_then_the_next_question(server, night_of, page_of):
    cards = {"Ann": "paranormal-investigator", "Bob": "sentinel", "Cy": "seer", "Di": "werewolf"}
    ann, bob, *_ = night_of(cards)
    act(server, bob, "sentinel", "Di")
    server.until_called(ann, "paranormal-investigator")
    assert ann["room"]["length"] == 2 * 120
    page = page_of(ann)
    box = page.locator(".prompt")
    expect(box).to_have_text(re.compile("^You may look at another player's card"))
    expect(spot(page, "Di").locator(".token svg")).to_be_visible()

    for place, why in (("Di", "Di's card is shielded"), ("centre-1", "Centre 1 is not a player")):
        spot(page, place).tap(force=True)
        expect(box).to_contain_text(why)
    inspect(page, "refused")
    point(page, "Cy")
    confirm(page)
    expect(box.locator(".seen")).to_have_text("CySeer")
    expect(box.locator("p")).to_have_text(re.compile(r"^You may look .* \(not the first player"))
    inspect(page, "second-step")
    assert box.evaluate("box => box.scrollHeight <= box.clientHeight")

    server.time_out()
    sees(page, "Day")
    assert "Time ran out, so your answer was: pass." in held(page)


def test_the_question_comes_first_and_the_instruction_stays(server, night_of, page_of):
    cards = {"Ann": "empath", "Bob": "vampire", "Cy": "werewolf", "Di": "villager"}
    ann, bob, *_ = night_of(cards, seed=1)
    server.until_called(ann, "empath")
    while "dream" in bob.catch_up()["you"]["prompt"]["id"] and bob.stage() == "night":
        server.time_out()
    page = page_of(bob)
    expect(page.locator(".prompt p").last).to_contain_text("the instruction for the Empath")
    expect(page.locator(".question")).to_contain_text("Pick another player")
    expect(page.locator(".question")).to_be_in_viewport(ratio=1)
    inspect(page, "empath")
    button(page, "Deck").tap()
    expect(page.get_by_role("dialog")).to_contain_text("It is an Epic Battle if")


def test_a_card_that_lies_face_up_is_named_at_night(server, night_of, page_of):
    ann, bob, _ = night_of({"Ann": "curator", "Bob": "revealer", "Cy": "mason"})
    act(server, bob, "revealer", "Cy")
    server.until_called(ann, "curator")
    expect(spot(page_of(ann), "Cy").locator(".face-up")).to_have_text("Mason")


def test_long_notes_follow_the_finger_that_holds_them(server, night_of, page_of):
    ann, *_ = night_of({"Ann": "rascal", "Bob": "oracle", "Cy": "alien"}, ["psychic"] * 3, seed=1)
    server.dawn(ann)
    page = page_of(ann)
    page.get_by_role("button", name="Hold to look").hover()
    page.mouse.down()
    expect(page.locator(".face[data-more]")).to_be_visible()
    page.mouse.move(100, 100, steps=4)
    expect(page.locator(".face:not([data-more])")).to_be_visible()
    page.mouse.up()
    expect(page.locator(".face")).to_have_count(0)


def test_the_reveal_gives_causes_first_and_outlasts_the_game(server, night_of, stack_deck, page_of):
    cards = {"Ann": "master", "Bob": "vampire", "Cy": "cupid", "Di": "werewolf", "Eli": "mason"}
    phones = ann, _, cy, _, eli = night_of(cards, ["alien", "mason", "mason"], seed=1)
    act(server, ann, "vampire", "Eli")
    act(server, cy, "cupid", "Cy", "Di")
    server.dawn(ann)
    for phone, target in zip(phones[:4], ("Di", "Ann", "Ann", "Ann"), strict=True):
        phone.do("vote", word=target)
    page = page_of(eli)
    server.until_over(ann)
    expect(page.locator(".explanation li")).to_have_text(
        [
            "Time ran out for Eli, so their vote went to Ann.",
            "Cy and Di ended with the Mark of Love.",
            "Eli ended with the Mark of the Vampire.",
            "The Mark of the Vampire made Eli a Vampire.",
            "Bob, Cy, Di and Eli voted for Ann.",
            "Ann voted for Di.",
            "No player was an alien.",
            "It was an Epic Battle.",
            "Ann was protected (Master).",
            "It takes two votes to die, and nobody else had them.",
            "Nobody died.",
        ]
    )
    expect(page.locator(".fates li", has_text="Eli").first).to_contain_text(
        "time ran out; counted for Ann"
    )

    ann.do("again").do("ruleset", ruleset="table-party")
    expect(button(page, "To the lobby")).to_be_visible()
    expect(page.locator(".fates").first).to_contain_text(re.compile("Master|Cupid"))
    stack_deck({})
    ann.do("deal")
    sees(page, "Your card")
    page.reload()
    from_the_menu(page, "Last game")
    expect(page.get_by_role("dialog")).to_contain_text("Ann was protected (Master).")
    inspect(page, "last-game")


def test_with_bots_a_person_tells_a_story_reads_theirs_and_confirms(serve, stack_deck, page_of):
    stack_deck({"Mara": "werewolf", "Ash": "seer", "Bramble": "robber"}, ["troublemaker"] * 3)
    server = serve(musing=1)
    (mara,) = server.seat("Mara")
    page = page_of(mara.do("add-bot").do("add-bot").do("deal").do("ready"))
    server.time_out()
    point(page, "Ash")
    button(page, "Tell your story").tap()
    sheet = page.get_by_role("dialog")
    button(sheet, "Just tell the truth").tap()
    expect(sheet).to_contain_text("I was the Werewolf.")
    button(sheet, "Back").tap()
    expect(button(sheet, "Seer")).to_be_visible()
    inspect(page, "story-card")
    for answer in ("Seer", "Centre 1", "Back", "Centre 3", "Centre 1", "Werewolf", "Robber"):
        button(sheet, answer).tap()
    expect(button(sheet, "Say it")).to_be_visible()
    inspect(page, "story-whole")
    button(sheet, "Say it").tap()

    claims = page.locator(".talk li")
    expect(claims).to_have_count(3)
    expect(claims.filter(has_text=re.compile("^Mara I was the Seer.*Centre 3"))).to_have_count(1)
    inspect(page, "table-talk")
    sees(page, "Day")
    button(page, "Confirm vote").tap()
    sees(page, "You")


def on_show(page):
    """All that the open screen says, whatever the clock and the seat, and where its parts lie."""
    parts = page.locator("main > :not(.peek), .dock button")
    text = page.locator("main").inner_text().splitlines()
    lines = sorted(re.sub(r"^(\d+:\d\d|You|Ann|Bob|Cy|Di)$", "*", line) for line in text)
    return lines, [part.bounding_box() for part in parts.all()]


def test_by_day_every_phone_shows_the_same(server, night_of, page_of):
    cards = {"Ann": "sentinel", "Bob": "curator", "Cy": "villager", "Di": "revealer"}
    phones = ann, bob, _, di = night_of(cards, piles={"artifacts": ["mask-of-muting"]})
    act(server, ann, "sentinel", "Di")
    act(server, di, "revealer", "Bob")
    act(server, bob, "curator", "Cy")
    server.dawn(ann)
    pages = [*map(page_of, phones)]
    for page in pages:
        expect(page.locator(".remark")).to_have_count(0)
    first, *others = map(on_show, pages)
    assert others == [first] * 3
    assert {"Curator", 'Cy has the Mask of Muting: "You may not speak."'} <= set(first[0])
    assert "Nobody can look at or move your card" in held(pages[3])


def test_a_power_by_day_shows_only_on_the_held_card(server, night_of, page_of):
    ann, bob, cy = night_of({"Ann": "duellist", "Bob": "villager", "Cy": "villager"})
    duellist, villager = page_of(ann), page_of(bob)
    for page in (duellist, villager):
        expect(page.locator(".remark")).to_have_count(0)
        spot(page, "centre-1").tap(force=True)
    assert "as your foe" in held(duellist, "power")
    assert "no power" in held(villager)
    point(duellist, "Bob")
    spot(villager, "centre-1").tap()
    point(villager, "Cy")
    assert on_show(duellist) == on_show(villager)
    for page in (duellist, villager):
        confirm(page)
        vote(page, "Cy")
    cy.send("vote", word="Ann")
    expect(villager.locator(".explanation")).to_contain_text("Bob was killed by Ann")
