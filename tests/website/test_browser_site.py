"""The site in Chromium, opened from disk on a phone."""

import pytest
from needs import need
from tabletop import BOX

need("playwright")  # Before the site is built for nothing.
from playwright.sync_api import expect  # noqa: E402

BACKGROUND = "getComputedStyle(document.body).backgroundColor"


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 360, "height": 740}, offline=True) as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
    assert errors == []


def test_no_kind_of_page_is_wider_than_a_phone(site, page):
    some = ["roles/oracle", "roles/paranormal-investigator", "meetings/sentinel/robber"]
    paths = [*site.glob("*.html"), *site.glob("rules/*.html"), *site.glob("rules/boxes/*.html")]
    for path in [*paths, *(site / f"rules/{name}.html" for name in some)]:
        if path.name != "playground.html":
            page.goto(path.as_uri())
            assert page.evaluate("document.documentElement.scrollWidth") == 360, path


def test_the_gallery_is_filtered_by_box_team_and_wake(site, page):
    page.goto((site / "rules/index.html").as_uri())
    cards = page.locator(".cards tbody tr:visible a")
    expect(cards).to_have_count(len(BOX.roles))
    page.get_by_label("Box").select_option("Daybreak")
    page.get_by_label("Team").select_option("Werewolves")
    expect(cards).to_have_text(["Alpha Wolf", "Dream Wolf", "Mystic Wolf"])
    page.get_by_label("Wake").select_option("2")
    expect(cards).to_have_text(["Alpha Wolf", "Mystic Wolf"])
    page.get_by_label("Wake").select_option("never")
    page.locator(".cards tbody tr:visible").click()
    expect(page.locator("h1")).to_have_text("Dream Wolf")


def test_the_menu_and_the_search_lead_to_a_role(site, page):
    page.goto((site / "index.html").as_uri())
    page.get_by_role("link", name="Menu").click()
    page.get_by_role("navigation").get_by_role("link", name="Wake order").click()
    expect(page.get_by_role("navigation")).to_be_hidden()
    page.get_by_role("link", name="Search").click()
    page.get_by_role("searchbox").fill("doppelganger")
    page.locator("#results a").first.click()
    expect(page.locator("h1")).to_have_text("Doppelgänger")


def test_dark_follows_the_system_until_chosen_and_prints_light(site, page):
    page.goto((site / "index.html").as_uri())
    light = page.evaluate(BACKGROUND)
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).not_to_have_css("background-color", light)
    page.emulate_media(media="print")
    assert page.evaluate(BACKGROUND) == "rgb(255, 255, 255)"
    expect(page.get_by_role("banner")).to_be_hidden()
    page.emulate_media(media="screen")
    page.get_by_role("button", name="Light or dark").click()
    page.reload()
    assert page.evaluate(BACKGROUND) == light
