"""The playground in Chromium, with the wheel under Pyodide. Each visit takes some seconds."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urlencode

import pytest
from authoring import HOUSE, onuw
from needs import need, need_file
from tabletop import ROOT

need("playwright")  # Before the site is built for nothing.
from playwright.sync_api import expect  # noqa: E402

# A voice that notes each line, and a clock on which any wait of over 200 ms takes 20.
# While there are buttons to tap, no such wait ends.
VOICE = """
window.said = [];
window.waits = [];
speechSynthesis.speak = (line) => (said.push(line.text), queueMicrotask(() => line.onend()));
const later = setTimeout;
const has = (selector) => document.querySelector(selector);
const inTime = (act) => (has(".replies button") && !has(".shown") ? later(inTime, 20, act) : act());
window.hurry = () => {
  window.setTimeout = (act, delay) => {
    waits.push(delay);
    return delay > 200 ? later(inTime, 20, act) : later(act, delay);
  };
};
"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def address(request):
    need_file(ROOT / "docs/playground/node_modules", "run npm install --prefix docs/playground")
    handler = partial(Quiet, directory=request.getfixturevalue("site"))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/playground.html"
        server.shutdown()


@pytest.fixture
def page(browser, address):
    with browser.new_context(viewport={"width": 360, "height": 740}) as context:
        page, errors, asked = context.new_page(), [], []
        page.set_default_timeout(90_000)
        page.on("pageerror", lambda error: errors.append(error))
        context.on("request", lambda request: asked.append(request.url))
        page.add_init_script(VOICE)
        yield page
        assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert errors == []
    assert [url for url in asked if not url.startswith((address.rpartition("/")[0], "data:"))] == []


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def text_of(page):
    return "\n".join(page.locator(".cm-line").all_text_contents())


def write(page, text):
    page.get_by_role("textbox", name="The role's file").fill(text)


def test_a_role_is_written_played_downloaded_and_shared(page, address, tmp_path):
    page.goto(address)
    page.locator(".card").wait_for()
    page.get_by_label("Start from").select_option(label="Robber")
    expect(page.locator(".card")).to_contain_text("You may swap your card")
    expect(page.locator(".narration")).to_contain_text("My Robber, wake up.")

    cat = "name: Cat\nteam: village\nwake: 1\nnight:\n  - swap: [self, nieghbour]"
    write(page, cat)
    expect(page.locator(".remark.error")).to_contain_text("Did you mean 'neighbour'?")
    expect(page.locator(".cm-line:has(.cm-lintRange-error)")).to_contain_text("nieghbour")
    cat = cat.replace("nieghbour", "neighbour")
    write(page, cat)
    expect(page.locator(".card")).to_contain_text("You must swap your card with a neighbour's")
    expect(page.locator(".remark.error")).to_have_count(0)

    press(page, "Play a night")
    for question in ("swap your card", "Vote for"):
        expect(page.locator(".question")).to_contain_text(question, ignore_case=True)
        page.locator(".question button").first.click()
    picture = page.get_by_alt_text("Where each card went")
    expect(picture).to_have_js_property("naturalWidth", 360)
    expect(page.locator(".moment")).to_contain_text("Cat: Mara swapped")

    with page.expect_download() as download:
        press(page, "Download")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    assert (file.name, file.read_text()) == ("cat.yaml", cat)
    assert onuw("check", file).status == 0

    press(page, "Share")
    link = page.get_by_label("The link").input_value()
    page.get_by_label("Open").set_input_files([HOUSE / "hex-wolf.yaml", HOUSE / "hex.yaml"])
    expect(page.locator(".card")).to_contain_text("Hex Wolf")
    page.goto(link)
    expect(page.locator(".card")).to_contain_text("Cat")
    assert text_of(page) == cat
    press(page, "Undo")
    expect(page.locator(".card")).to_contain_text("Hex Wolf")


def test_what_comes_from_a_link_stays_text_and_its_work_can_be_stopped(page, address):
    name = "<img src=x onerror=window.ran=1>"
    text = f"id: odd\nname: {name}\nteam: village\nwake: 1\nnight: {{swap: [self, other-player]}}"
    page.goto(f"{address}#{urlencode({'role': text, 'end': 1})}")
    page.locator(".card").wait_for()
    expect(page.locator(".card strong")).to_have_text(name)
    press(page, "Play a night")
    expect(page.locator(".moment")).to_contain_text(name)
    assert page.evaluate("[window.ran, localStorage.length]") == [None, 0]
    assert page.locator("img[src=x]").count() == 0

    # The worker is given work that has no end, so that the test need not race it.
    (worker,) = page.workers
    worker.evaluate("onmessage = () => { for (;;); }; null")
    press(page, "Check it in random games")
    with worker.expect_event("close", timeout=60_000):
        press(page, "Stop")
    assert text_of(page) == text
    press(page, "Start again")
    write(page, text := text.replace("village", "tanner"))
    page.locator(".notes", has_text="You win if you die").wait_for()

    page.goto(f"{address}#role=name%3A+Hal")
    expect(page.locator(".remark").first).to_contain_text("cut short")
    assert text_of(page) == text


def tap_in(page, player, **choices):
    for label, choice in choices.items():
        seat = page.get_by_role("group", name=player, exact=True)
        seat.get_by_label(label.replace("_", " "), exact=True).select_option(label=choice)


def test_a_real_table_is_narrated_timed_and_judged(page, address):
    page.goto(address)
    write(page, (HOUSE / "mayor.yaml").read_text())
    page.locator(".card", has_text="Mayor").wait_for()
    press(page, "At the table")
    page.get_by_label("Players", exact=True).select_option("4")
    expect(page.locator(".deck button")).to_have_count(7)
    page.get_by_label("Take out Seer").dblclick()
    for card in ("Werewolf", "Robber", "Troublemaker", "Villager"):
        page.get_by_label(f"Take out {card}").first.click()
    press(page, "Set up the night")
    expect(page.locator(".table .remark.error")).to_contain_text("Add 5.")
    for card in ("Mayor", "Doppelgänger", "Nostradamus", "Psychic", "Cupid"):
        page.get_by_label("Add a card").select_option(label=card)
    page.get_by_text("Names", exact=True).click()
    page.get_by_label("Player 1").fill("<b>Ann")
    press(page, "Set up the night")
    expect(page.locator(".table")).to_contain_text("Give every player the Mark of Clarity")

    page.evaluate("hurry()")
    press(page, "Begin the night")
    for call in ("Nostradamus, wake up", "Doppelgänger, if you copied"):
        page.wait_for_function("(call) => said.at(-3)?.startsWith(call)", arg=call)
        page.locator(".replies").get_by_role("button", name="Werewolves").click()
    page.get_by_role("timer").wait_for()
    said = page.evaluate("said")
    assert said[0] == "Everyone, close your eyes." and "Everyone, wake up." in said
    assert "Nostradamus: the reply is Werewolves." in said
    instruction = said[said.index("Psychic, wake up.") + 1]
    assert "number" in instruction
    expect(page.locator(".table")).to_contain_text(f"Psychic: {instruction}")
    assert {1000, 5000} <= set(page.evaluate("waits"))

    page.evaluate("() => { const now = Date.now; Date.now = () => now() + 250_000; }")
    page.wait_for_function("said.at(-1) === 'One minute is left.'")
    page.evaluate("() => { const now = Date.now; Date.now = () => now() + 60_000; }")
    page.wait_for_function("said.at(-1).endsWith('vote!')")

    tap_in(page, "<b>Ann", Card="Mayor", Voted_for="Player 2")
    page.reload()
    expect(page.locator(".table")).to_contain_text("Still needed: Player 2's card.")
    tap_in(page, "Player 2", Card="Doppelgänger", Voted_for="Player 3", The_card_became="Werewolf")
    tap_in(page, "Player 3", Card="Nostradamus", Voted_for="Player 4")
    tap_in(page, "Player 4", Card="Cupid", Voted_for="<b>Ann")
    page.locator(".verdict").wait_for()
    expect(page.locator(".verdict h2")).to_have_text("<b>Ann and Player 4 won")
    page.get_by_label("Reply: Nostradamus").select_option(label="Village")
    expect(page.locator(".verdict h2")).to_have_text("<b>Ann, Player 3 and Player 4 won")
    expect(page.locator(".verdict")).to_contain_text("Player 2 died with 2 votes.")
    expect(page.locator(".results li").first).to_contain_text("Because a wolf died.")
    tap_in(page, "Player 2", Mark="Mark of Love")
    tap_in(page, "Player 4", Mark="Mark of Love")
    expect(page.locator(".verdict")).to_contain_text("Player 4 was killed by the Mark of Love.")
    tap_in(page, "Player 4", Card="Mayor")
    expect(page.locator(".table .remark.error")).to_contain_text("The deck has 1 of the Mayor")


def test_from_disk_the_page_says_that_it_needs_a_server(site, browser, address):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((site / "playground.html").as_uri())
        expect(page.locator("#playground-app")).to_contain_text("python3 -m http.server")
