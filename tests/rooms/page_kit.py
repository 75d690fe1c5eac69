"""Pages in Chromium at phone size, and what a thumb does with them."""

import os
import re
from contextlib import contextmanager
from pathlib import Path

try:
    from playwright.sync_api import expect
except ImportError:  # The `browser` fixture says what is lacking.
    expect = None

SMALL, TALL = {"width": 360, "height": 560}, {"width": 360, "height": 740}

# Every message takes 120 ms each way, unless the page is `deaf`, when none arrives.
SLOW_LINK = """
window.WebSocket = class extends WebSocket {
  send(text) { setTimeout(() => this.readyState === 1 && super.send(text), 120); }
  set onmessage(hear) {
    super.onmessage = hear && ((event) => setTimeout(() => window.deaf || hear(event), 120));
  }
};
"""

HOLD_TIME = """(milliseconds) => {
  const [later, now] = [setTimeout, performance.now()];
  const { promise, resolve } = Promise.withResolvers();
  window.setTimeout = (act, delay) =>
    later(delay > milliseconds ? () => promise.then(act) : act, delay);
  performance.now = () => now;
  window.goOn = () => {
    window.setTimeout = later;
    delete performance.now;
    resolve();
  };
}"""

# What is wrong with the part of a page that can be reached, in words.
BLEMISHES = """() => {
  const top = document.querySelector("dialog[open]") ?? document.body;
  const all = (selector) => [...top.querySelectorAll(selector)].filter((e) => e.checkVisibility());
  const box = (element) => element.getBoundingClientRect();
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const overlapping = (elements) =>
    elements.filter((a) => elements.some((b) => a !== b && overlap(box(a), box(b))));
  const isOnTop = (e) => {
    const { x, y, width, height } = box(e);
    const there = document.elementsFromPoint(x + width / 2, y + height / 2);
    return e.contains(there.find((each) => !each.matches(".catcher")));
  };
  const controls = all("button:not(.unseen), select, summary, input:not([type=checkbox]), .option");
  const faults = {
    small: controls.filter((e) => Math.min(box(e).width, box(e).height) < 43.9),
    "too wide": all("*").filter((e) => box(e).right > innerWidth + 0.5 || box(e).left < -0.5),
    "cut short": all("bdi, button:not(.spot), h1").filter((e) => e.scrollWidth > e.clientWidth + 1),
    overlapping: overlapping(all(".spot")),
    covered: all(".dock button").filter((e) => !isOnTop(e)),
  };
  return Object.entries(faults).flatMap(([fault, found]) =>
    found.map((element) => `${fault}: ${element.outerHTML.slice(0, 150)}`));
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def spot(page, place):
    name = re.compile(f"^{re.escape(place.replace('centre-', 'Centre '))}(,|$)".replace("/", r"\/"))
    return page.get_by_role("group").get_by_role("button", name=name)


def seat_names(page):
    return page.locator("ol.seats bdi")


def sees(page, heading):
    expect(page.get_by_role("heading", level=1)).to_contain_text(heading)


def inspect(page, name):
    """Check the layout at both sizes. With ONUW_SCREENSHOTS=DIR, keep a picture of each."""
    for size in (TALL, SMALL):
        page.set_viewport_size(size)
        if folder := os.environ.get("ONUW_SCREENSHOTS"):
            page.evaluate("dispatchEvent(new Event('scroll'))")
            page.screenshot(path=Path(folder) / f"{name}-{size['height']}.png")
        blemishes = page.evaluate(BLEMISHES)
        assert not blemishes, (name, size, blemishes)
    assert not re.search(r"centre-\d|undefined|\[object", page.locator("body").inner_text()), name


def join(page, name, code=None):
    page.get_by_label("Your name").fill(name)
    if code:
        page.get_by_label("Room code").fill(code)
    button(page, "Join").tap()


@contextmanager
def taking_only(page, milliseconds):
    """However slow this machine is, the page's longer timers wait for the end of the block."""
    page.evaluate(HOLD_TIME, milliseconds)
    yield
    page.evaluate("goOn()")


def double_tap(page, control, gap=300):
    """Two taps at one point, whatever has come to lie there in between."""
    control.tap(trial=True)
    box = control.bounding_box()
    point = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    with taking_only(page, gap):
        page.touchscreen.tap(*point)
        page.wait_for_timeout(gap)
        page.touchscreen.tap(*point)


def held(page, photo=None):
    """What the page shows while the card is held, and only then."""
    face = page.locator(".face")
    expect(face).to_have_count(0)
    page.get_by_role("button", name="Hold to look").focus()
    page.keyboard.down("Space")
    text = face.inner_text()
    if photo:
        inspect(page, photo)
    page.keyboard.up("Space")
    expect(face).to_have_count(0)
    return text


def point(page, *places):
    for place in places:
        spot(page, place).tap()
        expect(spot(page, place)).to_have_attribute("aria-pressed", "true")


def confirm(page):
    button(page, "Confirm").tap()
    expect(page.locator(".spot[aria-pressed=true]")).to_have_count(0)


def vote(page, place):
    point(page, place)
    button(page, "Confirm vote").tap()


def from_the_menu(page, *names):
    for name in ("Menu", *names):
        button(page, name).tap()
