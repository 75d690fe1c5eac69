"""Each phone has its own language."""

import json
import re
from contextlib import closing
from http.client import HTTPConnection

import pytest
from own_catalogues import english_in
from page_kit import button, expect, inspect, point, sees
from room_kit import MARA, MARA_CENTRE

from onuw_rules import in_language
from onuw_rules.rooms.screens import private
from onuw_rules.text import message, say

PLAYERS = ["甲", "乙", "丙", "丁", "戊"]
# All that a page shows or has read aloud, but for the room's own code and link.
ALL_TEXT = """() => {
  const copy = document.documentElement.cloneNode(true);
  copy.querySelectorAll("script, .code, .link").forEach((each) => each.remove());
  const labelled = [...copy.querySelectorAll("[aria-label], [alt], [placeholder]")];
  const labels = labelled.map((each) => each.ariaLabel ?? each.alt ?? each.placeholder);
  const hints = ["--more", "--slide"].map((name) => document.body.style.getPropertyValue(name));
  return [copy.textContent, ...labels, ...hints];
}"""


def asking_for(header):
    return {"additional_headers": {"Accept-Language": header}}


def language_of_the_page(server, path="/", header=""):
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request("GET", path, headers={"Accept-Language": header})
        response = connection.getresponse()
        assert response.headers["Vary"] == "Accept-Language"
        return re.search('<html lang="(.*?)"', response.read().decode())[1]


def test_the_page_is_in_the_first_language_that_is_known(server):
    wanted = {
        "": "en",
        "de-CH": "de",
        "fr-FR,fr;q=0.9,zh-CN;q=0.8,de;q=0.7": "zh",
        "de;q=0.2, en-US;q=0.5": "en",
        "de;q=0": "en",
        "*;q=x,,;": "en",
    }
    assert {header: language_of_the_page(server, header=header) for header in wanted} == wanted
    assert language_of_the_page(server, "/?lang=zh", "de") == "zh"
    assert language_of_the_page(server, "/?lang=%22%3E", "de") == "de"


@pytest.mark.no_cover
def test_the_servers_own_language_is_for_browsers_that_ask_for_no_known_one(command):
    server = command("--lang", "de")
    assert [language_of_the_page(server, header=each) for each in ("fr", "en")] == ["de", "en"]


def test_phones_in_one_room_each_hear_their_own(server, stack_deck):
    stack_deck()
    mara = server.phone(**asking_for("de")).do("create", name="Mara")
    code = mara["seated"]["code"]
    ben = server.phone(**asking_for("zh")).do("join", code=code, name="Ben")
    others = [server.phone().do("join", code=code, name=name) for name in [*MARA][2:]]
    ben.attempt("deal")
    assert ben["refused"]["message"] == "只有房主Mara可以这样做。"
    mara.do("times", discussion=300, call=120).do("deal")
    for phone in (mara, ben, *others):
        phone.do("ready")
    assert mara.catch_up()["you"]["prompt"]["text"].startswith("Du darfst deine Karte")
    assert ben.catch_up()["you"]["prompt"]["text"] == "你可以查看一张底牌。"
    assert others[0].catch_up()["you"]["prompt"]["text"].startswith("You may swap")
    assert mara["room"]["word-names"]["pass"] == "passen"

    server.until_over(mara)
    titles = [
        phone.catch_up()["reveal"]["chapters"][-1]["title"] for phone in (mara, ben, others[0])
    ]
    assert titles == ["Die Abstimmung", "投票", "The vote"]
    assert "1号底牌：狼人" in ben["reveal"]["chapters"][2]["lines"]  # noqa: RUF001
    for phone in (mara, ben):
        secret = [text for text in phone.heard if json.loads(text)["type"] in ("you", "refused")]
        sizes = {len(text.encode()) for text in secret if "stage" in text or "kind" in text}
        assert sizes == {private.SECRET_BYTES * private.TRANSLATED_TIMES}

    mara.do("again").do("remove", name="Ben")
    assert ben.until("unseated")["message"] == "房主把你移出了房间。"


def test_a_table_plays_with_a_phone_in_each_language(serve, visit, stack_deck, pseudo):
    server = serve(roles=())
    stack_deck(dict(zip(PLAYERS, MARA.values(), strict=True)), MARA_CENTRE)
    codes, shown = {"甲": pseudo, "乙": "de-DE", "丙": "zh-CN"}, []
    pages = {name: visit(server.url, locale=code) for name, code in codes.items()}
    host = pages["甲"]

    def word(name, id_, **arguments):
        with in_language(codes[name]):
            return say(message(f"phone.{id_}", **arguments))

    def tap(name, id_):
        button(pages[name], word(name, id_)).tap()

    def look(screen):
        for name, page in pages.items():
            inspect(page, f"{screen}-{codes[name]}")
        shown.extend(host.evaluate(ALL_TEXT))

    def hold(screen):
        for page in pages.values():
            page.locator(".hold").dispatch_event("keydown", {"key": " "})
        look(screen)
        for page in pages.values():
            page.locator(".hold").dispatch_event("keyup", {"key": " "})

    look("door")
    for name, page in pages.items():
        page.get_by_label(word(name, "your-name")).fill(name)
        if page is host:
            tap(name, "start-a-room")
            code = page.locator("h1 .code").inner_text()
        else:
            page.get_by_label(word(name, "room-code")).fill(code)
            tap(name, "join")
        sees(page, code)
    bare = [server.phone().do("join", code=code, name=name) for name in PLAYERS[3:]]
    expect(host.locator("ol.seats li")).to_have_count(5)
    look("lobby")
    for opener in ("change-the-cards", "rules"):
        tap("甲", opener)
        shown.extend(host.evaluate(ALL_TEXT))
        tap("甲", "close")
    host.get_by_role("combobox", name=word("甲", "each-step")).select_option("120")
    bare[0].until("room", night=120)
    tap("甲", "deal")
    for name, page in pages.items():
        sees(page, word(name, "your-card"))
    hold("card")
    for phone in bare:
        phone.do("ready")
    for name in pages:
        tap(name, "ready")

    for name, page in pages.items():
        sees(page, word(name, "night"))
    point(host, "乙")
    point(pages["乙"], "Mitte 2")
    point(pages["丙"], "甲", "丁")
    look("night")
    for name, page in pages.items():
        tap(name, "confirm")
        expect(page.locator(".spot[aria-pressed=true]")).to_have_count(0)
    server.dawn(bare[0])
    for name, page in pages.items():
        sees(page, word(name, "day"))
    hold("notes")
    for phone in bare:
        phone.do("vote", word="乙")
    for page in pages.values():
        point(page, "丁")
    look("vote")
    for name in pages:
        tap(name, "confirm-vote")
    sees(pages["乙"], "Du hast gewonnen")
    sees(pages["丙"], "你赢了")
    expect(pages["乙"].get_by_text("丁 starb mit 3 Stimmen.").first).to_be_visible()
    sees(host, word("甲", "you-won"))
    look("reveal")
    assert english_in(shown) == []
