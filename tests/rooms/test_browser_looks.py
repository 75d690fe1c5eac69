"""Every screen, with each box, fits the smallest phones."""

import math

import pytest
from page_kit import button, from_the_menu, held, inspect, join, point, sees, spot

from onuw_rules import Rules

TEN = [
    *("Mara", "Christopher A", "Christopher B", "🇧🇷 Bea", "WWWWWWWWWWWWWWWW"),
    *("Dev", "Eli", "Anne-Marie Li", "Jo", "Zoë"),
]
# For each box, a card whose screens have the most to show.
BUSIEST = {
    "base": "seer",
    "daybreak": "paranormal-investigator",
    "bonus": "beholder",
    "vampire": "marksman",
    "alien": "rascal",
    "villains": "voodoo-lou",
    "battle": "marksman",
}


@pytest.mark.parametrize("box", BUSIEST)
def test_a_game_of_ten(server, page_of, stack_deck, box):
    role, cards = BUSIEST[box], list(Rules.load().suggested_deck(10, box))
    cards.sort(key=lambda card: card != role)
    host, *guests = server.seat(*TEN)
    host.do("ruleset", ruleset="box").do("deck", deck=box).do("times", discussion=300, call=60)
    stack_deck(dict(zip(TEN, cards, strict=False)), cards[10:], seed=4)
    page = page_of(host)
    button(page, "Rules").tap()
    inspect(page, f"{box}-rules")
    page.keyboard.press("Escape")
    button(page, "Deal").tap()
    held(page, f"{box}-card")
    server.time_out()

    # The others use their powers, so that there is something to see.
    while guests[0].stage() == "night":
        for guest in guests:
            guest.answer_anyhow()
        call = guests[0]["room"]["call"]
        if role in call["roles"]:
            sees(page, f"Night {call['index'] + 1}/")
            inspect(page, f"{box}-asked")
            page.locator(".spot[aria-disabled=false], .label[aria-disabled=false]").first.tap()
            button(page, "Confirm").tap()
            page.locator("[aria-pressed=true]").wait_for(state="detached")
            inspect(page, f"{box}-answered")
        server.time_out()

    sees(page, "Day")
    point(page, "Christopher B")
    inspect(page, f"{box}-day")
    held(page, f"{box}-notes")
    button(page, "Confirm vote").tap()
    for guest in guests:
        guest.send("vote", word="Jo" if guest.name == "Dev" else "Dev")
    sees(page, "You")
    inspect(page, f"{box}-reveal")
    page.get_by_text("The whole story").tap()
    page.locator(".story h3").first.evaluate("heading => heading.scrollIntoView()")
    inspect(page, f"{box}-story")


def test_the_screens_between_games(server, visit, page_of):
    host, guest, _ = server.seat(*TEN[:3])
    page = page_of(host.do("ruleset", ruleset="box"))
    inspect(page, "lobby")
    page.get_by_role("heading", name="Deck").evaluate("heading => heading.scrollIntoView()")
    inspect(page, "lobby-deck")
    for opener in ("Change the cards", "Change your name", "Hand over", "Remove Christopher A"):
        button(page, opener).tap()
        inspect(page, opener.lower().replace(" ", "-"))
        page.keyboard.press("Escape")
    button(page, "Deal").tap()
    sees(page, "Your card")
    inspect(page, "dusk")
    from_the_menu(page)
    inspect(page, "menu")
    page.keyboard.press("Escape")

    late = visit(server.url)
    inspect(late, "door")
    join(late, guest.name, guest["seated"]["code"])
    button(late, "Ask for my seat").wait_for()
    inspect(late, "door-refused")
    button(late, "Ask for my seat").tap()
    sees(late, "Asking")
    inspect(late, "asking")
    button(page, "Allow").wait_for()
    inspect(page, "asked")
    button(late, "Cancel").tap()
    server.time_out()
    join(late, "Late", guest["seated"]["code"])
    sees(late, "Night")
    inspect(late, "watching")


@pytest.mark.parametrize("players", [3, 4, 5, 7, 14])
def test_any_number_sit_round_the_table_in_order(serve, page_of, crowd, players):
    server, names = serve(roles=crowd), [*TEN, *"KLMN"][:players]
    (host,) = server.seat(names[0])
    host.do("ruleset", ruleset="crowd").do("deck", deck=["alpha-wolf"] + ["seer"] * (players + 2))
    for name in names[1:]:
        server.enter(host, name)
    page = page_of(host.do("deal"))
    server.time_out()
    sees(page, "Night")
    inspect(page, f"table-of-{players}")
    middle = page.locator(".centre").bounding_box()
    boxes = [spot(page, name).bounding_box() for name in names]
    turned = [clockwise_from_below(middle, box) for box in boxes]
    assert turned[1:] == sorted(turned[1:])
    assert boxes[0]["y"] > middle["y"]


def clockwise_from_below(middle, box):
    x, y = (
        box[at] + box[size] / 2 - middle[at] - middle[size] / 2
        for at, size in (("x", "width"), ("y", "height"))
    )
    return math.atan2(-x, y) % math.tau
