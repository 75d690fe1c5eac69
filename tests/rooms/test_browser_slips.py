"""Slips do no harm."""

import pytest
from page_kit import (
    button,
    double_tap,
    expect,
    from_the_menu,
    inspect,
    join,
    seat_names,
    sees,
    spot,
    taking_only,
)
from room_kit import HOUSE


@pytest.mark.parametrize("slow", [False, True])
def test_a_double_tap_counts_once(serve, page_of, slow):
    server = serve(thinking=0)
    host, guest = server.seat("Mara", "Ben")
    page = page_of(host.do("add-bot").do("add-bot").do("add-bot"), slow=slow)

    def twice(control):
        double_tap(page, control, gap=270 * slow)

    twice(button(page, "Remove Ash"))
    twice(button(page, "Move Clover up"))
    twice(button(page, "Remove Ben"))
    expect(page.get_by_role("dialog")).to_contain_text("Ben will lose their seat")
    button(page, "Close").tap()
    twice(button(page, "Deal"))
    expect(button(page, "Ready")).to_be_enabled()
    assert guest.seats() == ["Mara", "Ben", "Clover", "Bramble"]
    server.time_out()
    server.dawn(guest)
    twice(spot(page, "Ben"))
    expect(spot(page, "Ben")).to_have_attribute("aria-pressed", "true")
    server.until_over(guest)
    twice(button(page, "Play again"))
    sees(page, "Room")
    assert guest.stage() == "lobby"


def test_a_thumb_that_taps_on_does_not_answer_the_next_call(server, page_of, stack_deck):
    stack_deck({"Ann": "robber", "Bob": "seer", "Cy": "villager"}, ["villager"] * 3)
    ann, bob, _ = server.nightfall("Ann", "Bob", "Cy", ruleset="box")
    page = page_of(ann)
    box = spot(page, "Cy").bounding_box()
    with taking_only(page, 800):
        spot(page, "Bob").tap()
        server.time_out()
        sees(page, "Night 2/2")
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(page.locator(".catcher")).to_have_count(0)
    assert server.resume(ann)["you"]["prompt"]["pointed"] == []
    assert bob.stage() == "night"


def test_a_game_can_be_called_off(server, page_of):
    host, guest, _ = server.nightfall("Mara", "Ben", "Cleo")
    page = page_of(guest)
    from_the_menu(page_of(host), "Call the game off", "Call it off")
    expect(page.locator(".warning")).to_have_text("The last game was called off.")


def test_a_deck_is_built_quickly_before_anyone_comes_and_is_kept(server, page_of):
    (host,) = server.seat("Mara")
    page = page_of(host, slow=True)
    sheet, verdict = page.get_by_role("dialog"), page.locator(".verdict")
    page.get_by_role("checkbox").first.tap()
    options = page.locator(".option input")
    picked = [option.is_checked() for option in options.all()]
    button(page, "Change the cards").tap()
    sheet.get_by_label("Edition").select_option("box")
    sheet.get_by_label("Suggested deck").select_option("daybreak")
    sheet.get_by_label("Players").select_option("5")
    button(sheet, "Use").tap()
    expect(verdict).to_contain_text("8 cards: a deck for 5 players")
    sheet.get_by_label("Box").select_option("vampire")
    expect(sheet.locator(".shelf li")).to_have_count(14)
    sheet.get_by_label("Search").fill(" doppelga")
    expect(sheet.locator(".shelf li")).to_have_count(1)
    for step in ("Put in", "Put in", "Put in", "Take out"):
        button(sheet, f"{step} Doppelgänger").tap()
    expect(sheet.locator(".shelf li")).to_contain_text("(the box has 1)")
    expect(verdict).to_contain_text("10 cards")
    inspect(page, "search")
    button(sheet, "Close").tap()
    expect(page.locator(".dock")).to_contain_text("Waiting for 6 more")

    tiles = page.locator(".tile")
    own = tiles.all_inner_texts()
    page.get_by_label("Edition").select_option("table-party")
    page.get_by_label("Cards", exact=True).select_option("base")
    expect(tiles.filter(has_text="Doppel")).to_have_count(0)
    page.get_by_label("Edition").select_option("box")
    page.get_by_label("Cards", exact=True).select_option(label="Our own")
    expect(tiles).to_have_text(own, use_inner_text=True)
    assert [option.is_checked() for option in options.all()] == picked


def test_a_restart_without_the_house_files_says_so_and_loses_nothing(serve, crowd, page_of):
    server = serve(roles=[HOUSE, crowd])
    host, *_ = server.seat(*"ABC")
    host.do("ruleset", ruleset="crowd").do("put-in", role="fence").do("take-out", role="seer")
    server.stop()

    server = serve(roles=())
    page = page_of(server.resume(host).do("times", discussion=60, call=5))
    expect(page.locator(".warning")).to_contain_text(
        ["without the edition 'crowd'", "file for fence"]
    )
    expect(page.locator(".dock")).to_contain_text("lacks 1 of your roles")
    expect(button(page, "Deal")).to_be_disabled()
    inspect(page, "lacking")
    button(page, "Change the cards").tap()
    expect(page.locator(".shelf li").first).to_contain_text("Fence")
    page.close()
    server.stop()

    room = serve(roles=[HOUSE, crowd]).resume(host).do("deal")["room"]
    assert "fence" in room["deck"]


def test_the_link_is_copied_on_plain_http_and_can_be_pasted_for_the_code(server, visit):
    (host,) = server.seat("🇧🇷 Bea")
    page = visit(server.url, "delete Navigator.prototype.clipboard;")
    join(page, "Ben", f" {host['seated']['code'].lower()} ")
    expect(page.locator(".avatar").first).to_have_text("🇧🇷")
    with taking_only(page, 0):
        button(page, "Copy link").tap()
        expect(button(page, "Copied")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_text("")
    button(page, "Leave").tap()
    button(page, "Leave the room").tap()
    page.get_by_label("Room code").clear()
    page.get_by_label("Room code").press("Control+V")
    expect(page.get_by_label("Room code")).to_have_value(host["seated"]["link"])
    join(page, "Ben")
    expect(seat_names(page)).to_have_count(2)


@pytest.mark.parametrize("lacking", ["Object.hasOwn", "Intl.Segmenter"])
def test_an_old_browser_is_told_which_will_do(server, visit, lacking):
    page = visit(server.url, f"delete {lacking};")
    expect(page.get_by_text("This browser is too old")).to_be_visible()
    expect(page.get_by_role("button")).to_have_count(0)
