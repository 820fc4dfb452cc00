"""Challenges, between two browsers."""

from playwright.sync_api import expect

from tests.browser.axe import expect_finished
from tests.browser.test_notices import NO_POLLING, set_hidden
from tests.support.api import ok, start_game
from tests.support.link import Link
from tests.support.waiting import until


def heading(tab):
    return tab.page.get_by_role("heading", level=1)


def choose(tab, *names):
    for name in names:
        tab.dialog.get_by_role("radio", name=name, exact=True).check()


def inbox(tab):
    return tab.header.get_by_role("button", name="Challenges")


def challenge_from_profile(tab, other, *choices):
    tab.page.goto(f"/p/{other.id}")
    tab.press("Challenge")
    choose(tab, *choices)
    tab.confirm("Send the challenge")
    expect(heading(tab)).to_have_text(f"Waiting for {other.name}")
    return {"id": tab.page.url.rpartition("/")[2]}


def expect_in(tab, room):
    until(lambda: tab.page.evaluate("location.pathname") == f"/r/{room['id']}")


def test_a_rated_challenge_on_a_slow_link_finds_both_on_other_pages(site, phone):
    with Link(site.port, round_trip=0.3) as slow:
        ann_tab, bob_tab = phone(url=slow.url, network_fails=True), phone()
        ann, bob = ann_tab.player().sign_up(), bob_tab.player().sign_up()
        bob_tab.open(bob.create("local"))
        ann_tab.page.goto(f"/p/{bob.id}")
        ann_tab.press("Challenge")
        choose(ann_tab, "3+2", "Rated")
        expect_finished(ann_tab.dialog.get_by_text("It counts in the Blitz pool"))
        ann_tab.dialog.get_by_role("button", name="Send the challenge").dblclick()
        expect(heading(ann_tab)).to_have_text(f"Waiting for {bob.name}")
        expect(bob_tab.announcements).to_contain_text(f"{ann.name} challenges you: 3+2")
        ann_tab.menu().get_by_role("link", name="How to play").click()

        expect(inbox(bob_tab)).to_have_text("1")
        inbox(bob_tab).click()
        expect_finished(bob_tab.dialog.get_by_role("link", name="Rated (Blitz)"))
        bob_tab.confirm("Accept")
        (room,) = until(lambda: ann.fetch("/me/rooms")["rooms"])
        for tab in (ann_tab, bob_tab):
            expect_in(tab, room)
        expect(bob_tab.dialog).to_have_count(0)


def test_a_link_is_accepted_in_one_click_while_its_maker_is_in_another_app(visitor, phone):
    maker, friend = phone(), phone()
    me = maker.player()
    maker.page.goto("/friends")
    maker.press("Challenge by link")
    choose(maker, "White")
    maker.confirm("Make the link")
    expect_finished(maker.page.get_by_role("img", name="QR code of the challenge link"))
    address = maker.page.get_by_label("Challenge link", exact=True).input_value()
    maker.page.reload()
    expect(inbox(maker)).to_be_visible()
    set_hidden(maker, True)

    friend.page.goto(address)
    expect(heading(friend)).to_have_text(f"{me.name} challenges you")
    expect_finished(friend.button("Accept"))
    friend.press("Accept")
    (room,) = until(lambda: me.fetch("/me/rooms")["rooms"])
    assert {it["id"]: it["colour"] for it in room["game"]["players"]}[me.id] == "white"
    for tab in (maker, friend):
        expect_in(tab, room)

    latecomer = visitor()
    latecomer.page.goto(address)
    expect(latecomer.link("Watch the game")).to_have_attribute("href", f"/r/{room['id']}")


def test_a_maker_whose_line_was_down_is_taken_to_the_game_once_it_is_back(visitor, site, link):
    tab, bob = visitor(link.url, network_fails=True), site.player()
    tab.page.add_init_script(NO_POLLING)
    challenge = challenge_from_profile(tab, bob)
    expect(inbox(tab)).to_be_visible()
    link.cut()
    room = ok(bob.answer(challenge, "accept"))
    expect(tab.page.get_by_text("Outflank can’t be reached")).to_be_visible()  # noqa: RUF001
    link.mend()
    expect_in(tab, room)
    tab.page.go_back()
    expect(heading(tab)).to_have_text(bob.name)


def test_someone_whose_acceptance_got_no_answer_is_taken_to_the_game(visitor, site):
    tab, bob = visitor(network_fails=True), site.player()
    challenge = ok(bob.challenge(tab.player()))
    tab.page.route("**/accept", lambda request: (request.fetch(), request.abort()))
    tab.page.goto(f"/c/{challenge['id']}")
    expect(inbox(tab)).to_be_visible()
    tab.press("Accept")
    expect(tab.page.get_by_role("grid")).to_be_visible()


def test_a_maker_is_taken_to_a_game_that_began_before_the_page_had_all_its_code(visitor, site):
    tab, bob, held = visitor(), site.player(), []
    tab.page.route("**/assets/Inbox-*.js", lambda request: held.append(request))
    challenge = challenge_from_profile(tab, bob)
    with tab.page.expect_response(
        lambda it: it.url.endswith("/challenges") and it.json() == {"challenges": []}
    ):
        room = ok(bob.answer(challenge, "accept"))
    expect(tab.link("Go to the game")).to_be_visible()
    (request,) = held
    request.continue_()
    expect_in(tab, room)


def test_a_correspondence_game_leaves_its_maker_where_they_are_even_in_a_queue(visitor, site):
    tab, bob = visitor(), site.player().sign_up()
    me = tab.player().sign_up()
    challenge = challenge_from_profile(tab, bob, "Days")
    tab.page.goto("/seek")
    until(lambda: me.fetch("/queue")["waiting"])
    expect(inbox(tab)).to_be_visible()
    address = tab.page.url
    ok(bob.answer(challenge, "accept"))
    expect(tab.toast).to_have_text(f"{bob.name} accepted the challenge.")
    expect(tab.page).to_have_url(address)
    assert me.fetch("/queue")["waiting"]
    tab.page.goto("/")
    until(lambda: not me.fetch("/queue")["waiting"])


def test_a_small_header_holds_a_search_and_a_challenge(phone, site):
    tab = phone()
    me = tab.player().sign_up()
    ok(site.player().sign_up().challenge(me, days=3))
    tab.page.goto("/seek?pool=rapid")
    tab.page.get_by_role("main").get_by_role("link", name="Puzzles").click()
    expect(heading(tab)).to_have_text("Puzzles")
    expect(tab.header.locator("a[href='/seek?pool=rapid']")).to_be_visible()
    expect_finished(inbox(tab))


def test_each_ending_is_worded_and_a_challenge_outlasts_a_reload_but_not_its_tab(visitor, site):
    tab, bob = visitor(refusals=True), site.player()
    ok(bob.answer(challenge_from_profile(tab, bob), "decline"))
    expect(tab.page.get_by_text(f"{bob.name} declined the challenge.")).to_be_visible()
    tab.press("Challenge again")
    tab.confirm("Send the challenge")
    tab.press("Withdraw")
    expect(heading(tab)).to_have_text("Challenge withdrawn")

    challenge = challenge_from_profile(tab, bob)
    expect(inbox(tab)).to_be_visible()
    with bob.own_socket() as own:
        own.next("catch_up")
        tab.page.reload()
        own.next("challenged", challenge=challenge["id"])
    expect(heading(tab)).to_have_text(f"Waiting for {bob.name}")
    expect(inbox(tab)).to_be_visible()
    path = f"/challenges/{challenge['id']}"
    assert bob.fetch(path)["state"] == "open"
    tab.page.goto("about:blank")
    until(lambda: bob.fetch(path)["state"] == "maker_away")
    assert bob.answer(challenge, "accept").json()["code"] == "challenger_away"

    ok(bob.http.patch("/me/friends", json={"challengers": "nobody"}))
    tab.page.goto(f"/p/{bob.id}")
    tab.press("Challenge")
    tab.confirm("Send the challenge")
    expect(tab.dialog.get_by_role("alert")).to_have_text("This player isn't taking challenges.")


def test_a_challenge_waits_until_a_live_game_is_over(visitor, site):
    tab, bob = visitor(), site.player().sign_up()
    me = tab.player().sign_up()
    room = start_game(me, site.player())
    ok(bob.challenge(me, days=3))
    tab.page.goto("/")
    expect(inbox(tab)).to_be_visible()
    tab.page.locator(f"a[href='/r/{room['id']}']").click()
    expect(inbox(tab)).to_have_count(0)
    me.do(room, "resign")
    inbox(tab).click()
    tab.confirm("Decline")
    expect(tab.dialog).to_contain_text("No challenge is waiting.")
