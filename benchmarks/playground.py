"""How soon the playground is ready in Chromium, and how soon it answers an edit.

Build the site with its playground, and run `python benchmarks/playground.py site`.
"""

import shutil
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from statistics import median
from threading import Thread

from playwright.sync_api import sync_playwright

LOADS, EDITS = 5, 10
STARTS = ("A short example", "Doppelgänger", "Oracle")

# It notes, by the page's own clock, each keystroke and each change to the card or the faults.
WATCH = """
window.changes = [];
addEventListener("keydown", () => (window.typed = performance.now()), true);
let before = "";
new MutationObserver(() => {
  const shown = [...document.querySelectorAll(".card, .remark.error")].map((e) => e.textContent);
  if (String(shown) !== before) changes.push(performance.now());
  before = String(shown);
}).observe(document, { subtree: true, childList: true, characterData: true });
"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def answered(page, act):
    """The page's time at the first change after an act."""
    so_far = page.evaluate("changes.length")
    act()
    page.wait_for_function("(n) => changes.length > n", arg=so_far)
    return page.evaluate("(n) => changes[n]", so_far)


def edits(page, line):
    """Milliseconds for each letter that is typed at the end of a line."""
    page.locator(".cm-line", has_text=line).first.click()
    page.keyboard.press("End")
    for _ in range(EDITS):
        yield answered(page, lambda: page.keyboard.press("x")) - page.evaluate("typed")


def report(what, times):
    print(f"{what:<36} median {median(times):5.0f} ms, worst {max(times):5.0f} ms")


def main(site):
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=site))
    Thread(target=server.serve_forever, daemon=True).start()
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with sync_playwright() as playwright:
        loads = []
        for load in range(LOADS):
            browser = playwright.chromium.launch(executable_path=program)
            page = browser.new_page()
            page.add_init_script(WATCH)
            page.goto(f"http://127.0.0.1:{server.server_port}/playground.html")
            page.wait_for_function("changes.length")
            loads.append(page.evaluate("changes[0]"))
            if load < LOADS - 1:
                browser.close()
        report("Ready, in a new browser", loads)
        for start in STARTS:
            if start != STARTS[0]:
                answered(page, partial(page.get_by_label("Start from").select_option, label=start))
            report(f"An edit to: {start}", [*edits(page, "name:")])
        report("An edit that makes a fault", [*edits(page, "team:")])


if __name__ == "__main__":
    main(sys.argv[1])
