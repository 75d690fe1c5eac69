"""Whole games in Chromium at phone size, with one browser context for each player."""

import io
import re
import socket
import subprocess
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest
from needs import need
from page_kit import (
    button,
    confirm,
    expect,
    held,
    inspect,
    join,
    point,
    sees,
    spot,
    vote,
)
from room_kit import MARA, MARA_NIGHT, MARA_VOTES, PATIENCE

MANUAL = (Path(__file__).parents[2] / "docs/rooms.md").read_text(encoding="utf-8")
NGINX = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
    uwsgi_temp_path .; scgi_temp_path .;
    server {{
        listen 127.0.0.1:{port} ssl;
        ssl_certificate cert.pem;
        ssl_certificate_key key.pem;
        {location}
    }}
}}
"""


@pytest.fixture
def proxy(server, tmp_path):
    """The address of nginx, with a certificate and the manual's own configuration."""
    need("nginx", program=True)
    need("openssl", program=True)
    certify = (
        "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key.pem -out cert.pem"
    )
    subprocess.run(certify.split(), cwd=tmp_path, check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    (location,) = re.findall(r"```nginx\n(.*?)```", MANUAL, re.DOTALL)
    location = location.replace(":8000", f":{server.port}")
    (tmp_path / "nginx.conf").write_text(NGINX.format(port=port, location=location))
    command = ["nginx", "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
    with subprocess.Popen(command) as nginx, ExitStack() as stack:
        stack.callback(nginx.terminate)
        for _ in range(20 * PATIENCE):
            with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
                break
            assert nginx.poll() is None
            time.sleep(0.05)
        yield f"https://127.0.0.1:{port}/"


def scan(page):
    """What a camera reads from the screen."""
    need("zxingcpp")
    import zxingcpp
    from PIL import Image

    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.screenshot())))
    return code.text


def gather(visit, url, host_name, *guests):
    """The guests come by the code and by the link in turn."""
    host = visit(url)
    host.get_by_label("Your name").fill(host_name)
    button(host, "Start a room").tap()
    pages = {host_name: host}
    code = host.locator(".code").inner_text()
    for index, name in enumerate(guests):
        by_link = index % 2
        page = pages[name] = visit(host.url if by_link else url)
        join(page, name, None if by_link else code.lower())
        sees(page, code)
    return pages


def get_ready(pages):
    for page in pages.values():
        button(page, "Ready").tap()


def test_the_mara_example_with_a_reload_at_night(visit, server, stack_deck):
    stack_deck()
    pages = gather(visit, server.url, *MARA)
    mara, cleo = pages["Mara"], pages["Cleo"]
    mara.get_by_label("Each step of the night").select_option("120")
    expect(cleo.get_by_text("the night lasts 2:00")).to_be_visible()
    button(cleo, "Rules").tap()
    expect(cleo.get_by_role("dialog")).to_contain_text("swap")
    button(mara, "Deal").tap()
    assert "Robber" in held(mara, photo="mara-card")
    assert "Robber" not in mara.content()
    get_ready(pages)

    point(cleo, "Mara")
    cleo.reload()
    point(cleo, "Dev")
    inspect(cleo, "mara-night")
    confirm(cleo)
    for name in ("Mara", "Ben", "Dev", "Eli"):
        point(pages[name], *MARA_NIGHT.get(name, ["Eli"]))
        confirm(pages[name])
    server.time_out()

    sees(mara, "Day")
    assert "saw a Werewolf" in held(mara)
    assert "Werewolf" not in held(pages["Dev"])
    vote(mara, "Eli")
    for name, target in MARA_VOTES.items():
        vote(pages[name], target)
    for name, page in pages.items():
        sees(page, "You lost" if name == "Dev" else "You won")
    expect(mara.locator(".explanation")).to_contain_text("Dev died with 3 votes.")
    assert mara.locator(".picture").evaluate(
        "image => image.decode().then(() => image.naturalWidth)"
    )
    inspect(mara, "mara-reveal")
    button(mara, "Play again").tap()
    expect(mara.locator(".seats li")).to_have_count(5)


def test_a_restart_by_day_with_names_that_look_like_markup(visit, command):
    server, odd = command(), "<img src=x>&amp;"
    pages = gather(visit, server.url, "Mara", odd)
    mara = pages["Mara"]
    button(mara, "Add a bot").tap()
    mara.get_by_label("Each step of the night").select_option("5")
    expect(mara.get_by_text("the night lasts 0:05")).to_be_visible()
    button(mara, "Deal").tap()
    get_ready(pages)
    sees(mara, "Day")
    vote(mara, odd)
    expect(mara.get_by_role("status")).to_contain_text("Your vote")
    notes = held(mara)

    server.stop()
    expect(mara.get_by_role("alert")).to_have_text("Reconnecting…")
    server.start()
    for page in pages.values():
        expect(page.get_by_role("alert")).to_have_text("")
    assert held(mara) == notes
    expect(mara.locator(".talk li")).to_contain_text("Ash")
    vote(pages[odd], "Ash")
    expect(mara.locator(".fates li", has_text=f"voted {odd}").first).to_be_visible()
    expect(mara.locator("img")).to_have_count(1)


def test_a_house_role_by_keyboard(visit, server, stack_deck):
    def press(control):
        expect(control).to_be_enabled()
        for _ in range(200):
            if control.evaluate("element => element === document.activeElement"):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError(f"The Tab key never reaches {control}")

    page = visit(server.url)
    page.get_by_label("Your name").press_sequentially("Mara")
    press(button(page, "Start a room"))
    page.get_by_label("Edition").select_option("box")
    page.get_by_label("Each step of the night").select_option("120")
    for seats in (2, 3):
        press(button(page, "Add a bot"))
        expect(page.locator(".seats li")).to_have_count(seats)
    press(button(page, "Change the cards"))
    press(button(page, "Put in Fence"))
    expect(page.get_by_role("dialog")).to_contain_text("a deck for 4 players")
    press(button(page, "Take out Seer"))
    expect(page.get_by_role("dialog")).to_contain_text("just right")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Fence").locator("svg")).to_be_visible()

    stack_deck({"Mara": "fence", "Ash": "villager", "Bramble": "tanner"}, ["villager"] * 3)
    press(button(page, "Deal"))
    page.get_by_role("button", name="Hold to look").focus()
    page.keyboard.down("Space")
    expect(page.locator(".face h2")).to_have_text("Fence")
    page.keyboard.up("Space")
    for shown in (1, 0):
        button(page, "Read my card").dispatch_event("click")
        expect(page.locator(".face")).to_have_count(shown)
    press(button(page, "Ready"))
    for place, told in (("centre-2", "Villager"), ("Bramble", "You swapped")):
        press(spot(page, place))
        press(button(page, "Confirm"))
        expect(page.locator(".prompt")).to_contain_text(told)
    server.time_out()
    sees(page, "Day")
    press(spot(page, "Ash"))
    press(button(page, "Confirm vote"))
    expect(page.locator(".fates li", has_text="Bramble").filter(has_text="Tanner")).to_contain_text(
        "Villager, dealt Tanner"
    )


def test_the_qr_code_leads_to_a_game_behind_nginx(visit, server, proxy, stack_deck):
    stack_deck({"Mara": "seer", "Ben": "werewolf", "Ash": "villager"}, ["villager"] * 3)
    mara = gather(visit, proxy, "Mara")["Mara"]
    link = scan(mara)
    assert link == f"{proxy}#{mara.locator('.code').inner_text()}"
    ben = visit(link)
    join(ben, "Ben")
    sees(ben, "Room")
    button(mara, "Add a bot").tap()
    mara.get_by_label("Each step of the night").select_option("120")
    button(mara, "Deal").tap()
    get_ready({"Mara": mara, "Ben": ben})
    point(mara, "Ben")
    confirm(mara)
    server.time_out()
    sees(mara, "Day")
    assert "saw a Werewolf" in held(mara)
    vote(mara, "Ben")
    vote(ben, "Ash")
    expect(ben.locator(".explanation")).to_contain_text("Ben voted for Ash")


def test_a_choice_after_the_count_is_confirmed(server, page_of, stack_deck):
    stack_deck({"Mara": "avenger", "Ben": "villager", "Cleo": "villager"}, ["villager"] * 3)
    mara, ben, cleo = server.nightfall("Mara", "Ben", "Cleo")
    mara.do("vote", word="Ben")
    ben.do("vote", word="Mara")
    page = page_of(mara)
    cleo.send("vote", word="Mara")
    sees(page, "Last choice")
    expect(page.get_by_role("status")).to_contain_text("as your victim")
    point(page, "Ben", "Cleo")
    inspect(page, "after")
    button(page, "Confirm").tap()
    expect(page.locator(".explanation")).to_contain_text("Cleo was killed by Mara")


def test_an_announcement_reaches_every_phone_and_can_shorten_the_day(server, page_of, stack_deck):
    deal = {"Mara": "rascal", "Ben": "alien", "Cleo": "temptress"}
    stack_deck(
        deal, ["villager"] * 3, announced={"alien": ["half-time"], "rascal": ["rob", "left"]}
    )
    *phones, cleo = server.nightfall(*deal, ruleset="box")
    server.until_called(cleo, "rascal")
    mara, ben = map(page_of, phones)
    expect(ben.locator(".prompt")).to_contain_text('the instruction for the Rascal: "You may swap')
    expect(ben.locator(".seat-number")).to_have_text(["2", "3", "1"])
    inspect(ben, "announcement")
    expect(button(mara, "Spare")).to_have_count(0)
    button(mara, "Yes").tap()
    confirm(mara)
    server.time_out()
    sees(mara, "Day")
    expect(mara.get_by_role("timer")).to_have_text(re.compile("^2:[0-3]"))  # Half of five minutes.
    assert "saw an Alien" in held(mara)
