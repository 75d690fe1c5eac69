"""Nobody is locked out."""

from page_kit import (
    button,
    double_tap,
    expect,
    from_the_menu,
    held,
    inspect,
    join,
    seat_names,
    sees,
)
from room_kit import MARA


def test_one_browser_keeps_a_seat_in_each_room(server, page_of):
    first, *_ = server.nightfall("Ann", "Bob", "Cy")
    (elsewhere,) = server.seat("Di")
    page = page_of(first)
    page.goto(elsewhere["seated"]["link"])
    join(page, "Annie")
    sees(page, elsewhere["seated"]["code"])
    page.goto(first["seated"]["link"])
    sees(page, "Night")
    page.goto(elsewhere["seated"]["link"])
    expect(seat_names(page)).to_have_text(["Di", "Annie"])


def test_a_browser_whose_storage_is_full_forgets_what_it_is_told_to(server, visit):
    (host,) = server.seat("Ann")
    full = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
    page = visit(host["seated"]["link"], full)
    join(page, "Bob")
    expect(seat_names(page)).to_have_text(["Ann", "Bob"])
    kept_seat = "import('./static/storage.js').then(({ keptSeat }) => keptSeat(''))"
    assert page.evaluate(kept_seat)
    button(page, "Leave").tap()
    button(page, "Leave the room").tap()
    page.get_by_label("Room code").wait_for()
    assert page.evaluate(kept_seat) is None


def test_a_lost_seat_comes_back_with_consent_and_everyone_is_told(server, page_of, stack_deck):
    stack_deck()
    mara, ben, cleo, dev, _ = server.nightfall(*MARA)
    host, page, bystander = map(page_of, (mara, ben, cleo))
    page.evaluate("localStorage.clear()")
    page.reload()
    join(page, "ben")
    button(page, "Ask for my seat").tap()
    sees(page, "Asking")
    page.reload()
    expect(page.get_by_label("Room code")).to_have_value(ben["seated"]["code"])
    expect(page.get_by_role("alert")).to_have_text("")
    for answer in ("Refuse", "Allow"):
        join(page, "ben")
        button(page, "Ask for my seat").tap()
        sees(page, "Asking for Ben's seat")
        expect(host.locator(".banner")).to_contain_text(page.locator(".code").inner_text())
        expect(bystander.locator(".banner")).to_have_count(0)
        button(host, answer).tap()
        if answer == "Refuse":
            expect(page.get_by_role("alert")).to_have_text("You were not given that seat.")
    sees(page, "Night")
    assert "Werewolf" in held(page)
    told = "Ben's seat has moved to another phone, as Mara allowed."
    expect(bystander.locator(".banner")).to_contain_text(told)
    button(bystander, "OK").tap()
    expect(bystander.locator(".banner")).to_have_count(0)
    server.until_over(dev)
    expect(bystander.locator("main .warning")).to_have_text(told)


def test_neither_a_second_tap_nor_a_lost_answer_leaves_a_ghost(server, visit):
    (host,) = server.seat("Mara")
    page = visit(host["seated"]["link"], slow=True)
    page.get_by_label("Your name").fill("Ben")
    double_tap(page, button(page, "Join"), gap=150)
    expect(seat_names(page)).to_have_text(["Mara", "Ben"])

    page = visit(host["seated"]["link"], slow=True)
    page.evaluate("window.deaf = true")
    join(page, "Cleo")
    while "Cleo" not in host.seats():
        page.wait_for_timeout(50)
    page.reload()
    expect(seat_names(page)).to_have_text(["Mara", "Ben", "Cleo"])
    assert host.seats() == ["Mara", "Ben", "Cleo"]


def test_a_late_friend_watches_and_takes_a_bots_place(server, visit):
    (host,) = server.seat("Mara")
    host.do("add-bot").do("add-bot").do("deck", deck=["seer"] * 6).do("deal").do("ready")
    page = visit(host["seated"]["link"])
    join(page, "Ben")
    expect(page.get_by_role("status")).to_contain_text("A game is under way")
    server.dawn(host)
    expect(page.locator(".talk li")).to_have_count(2)
    host.send("vote", word="Ash")
    sees(page, "The game is over")
    host.do("again")
    button(page, "To the lobby").tap()
    expect(seat_names(page)).to_have_text(["Mara", "Ash", "Ben"])


def test_one_who_leaves_at_the_reveal_can_come_back(server, page_of):
    host, guest, _ = server.nightfall("Mara", "Ben", "Cleo")
    server.until_over(host)
    page = page_of(guest)
    button(page, "Leave").tap()
    button(page, "Leave the room").tap()
    join(page, "Ben")
    sees(page, "The game is over")
    expect(page.locator(".warning")).to_contain_text("Ben has left, and a bot plays on")
    host.do("again")
    button(page, "To the lobby").tap()
    expect(page.locator(".seats .who")).to_have_text(["Marahost", "Cleo", "Benyou"])


def test_a_host_gets_the_room_back_hands_it_over_and_changes_name(serve, page_of):
    server = serve(host_away=0.2)
    mara, ben = server.seat("Mara", "Ben")
    page = page_of(mara.do("add-bot"))
    link = page.url
    page.evaluate("location = 'about:blank'")
    assert ben.until("room", host="Ben")["remarks"] == ["Ben is host until Mara is back."]
    page.goto(link)
    button(page, "Change your name").tap()
    page.get_by_label("Your name", exact=True).fill("ash")
    button(page, "Change it").tap()
    expect(page.locator(".seats .who")).to_have_text(["ashyou · host", "Ben", "Bramblebot"])
    button(page, "Deal").tap()
    from_the_menu(page, "Hand over", "Ben")
    ben.until("room", host="Ben", stage="dusk")


def test_fourteen_sit_down(serve, crowd, page_of):
    server = serve(roles=crowd)
    (host,) = server.seat("Mara")
    page = page_of(host.do("ruleset", ruleset="crowd").do("deck", deck=["seer"] * 17))
    for _ in range(13):
        button(page, "Add a bot").tap()
    expect(seat_names(page)).to_have_count(14)
    inspect(page, "fourteen")
    button(page, "Deal").tap()
    sees(page, "Your card")
