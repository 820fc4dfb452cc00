"""Tournaments that are played online."""

import re

from playwright.sync_api import expect

from tests.browser.axe import expect_finished
from tests.browser.events import AT_BOARD, create, join, now, ranking, region, resign, view
from tests.browser.test_notices import set_hidden
from tests.support.api import start_game
from tests.support.clocks import set_deadline
from tests.support.tournaments import Event
from tests.support.waiting import until

# Then a result stays until the test has read it.
NO_COUNTDOWN = (
    "{ const every = setInterval; setInterval = (f, ms) => ms === 1000 ? 0 : every(f, ms) }"
)


def test_a_swiss_on_phones_from_the_form_to_the_podium(phone):
    director, ann, bob = phone(), phone(), phone()
    ann.page.add_init_script(NO_COUNTDOWN)
    address = create(director, "Thursday club")
    director.page.go_back()
    expect(region(director, "Your tournaments")).to_contain_text("Thursday club You direct")
    director.page.go_forward()
    expect(director.page.get_by_role("textbox")).to_have_value(re.compile(f"{address}$"))
    expect_finished(director.page.get_by_text("cookie is your only key"))
    join(director, address, "Cleo")
    join(ann, address, "Ann")
    join(bob, address, "Bob")
    bob.page.goto("/how-to-play")
    tabs = {"Ann": ann, "Bob": bob, "Cleo": director}
    view(director, "Director")
    director.press("Change the rules")
    director.dialog.get_by_label("Break between rounds").select_option("10 min")
    director.dialog.get_by_label("Rounds", exact=False).first.select_option("2")
    director.confirm("Save")
    director.press("Preview the pairings")

    for number, (winner, loser) in enumerate([("Ann", "Bob"), ("Ann", "Cleo")], 1):
        draft = region(director, f"Next: round {number}")
        [free] = tabs.keys() - {winner, loser}
        draft.get_by_role("button", name=free).click()
        director.press("Give the bye")
        expect(now(tabs[winner])).to_contain_text(f"against {loser}.")
        expect(director.button("Give the bye")).to_be_hidden()
        director.press("Start the tournament" if number == 1 else "Begin round 2")
        for name in (winner, loser):
            expect(tabs[name].page).to_have_url(AT_BOARD)
            expect(tabs[name].status).to_contain_text(re.compile("you lose|they lose"))
        expect_finished(ann.link("Thursday club"))
        expect(ann.page.locator(".actions .button")).to_have_text(
            ["Resign", "Chat", "Thursday club"]
        )
        resign(tabs[loser])
        if loser == "Bob":
            bob.page.get_by_role("button", name="Stay here").click()
        expect(ann.result).to_contain_text(f"{loser} resigned.")
        expect(ann.button("Rematch")).to_have_count(0)
        ann.link("Back to the standings").click()
        if number == 1:
            expect(now(ann).get_by_role("timer")).to_contain_text("Round 2 starts in")

    expect(director.page).to_have_url(re.compile(f"{address}$"))  # by itself
    expect(bob.result).to_be_visible()
    podium = ann.page.get_by_role("list", name="Podium")
    expect(podium.get_by_role("listitem").first).to_contain_text("Ann 2 points")
    expect(region(ann, "Standings").locator("[aria-current]")).to_contain_text("Ann")
    expect_finished(podium)
    with ann.page.expect_download() as download:
        ann.press("Games (PGN)")
    assert download.value.path().read_text().count('[Event "Thursday club"]') == 2


def test_an_arena_pairs_again_until_its_player_pauses(phone, site):
    tab, rival = phone(), site.player()
    event = Event(site.player(), "arena", needs_approval=True)
    tab.page.goto(f"/t/{event.id}")
    tab.press("Ask to join")
    tab.submit("Join", {"Name": "Ann"})
    expect(now(tab)).to_contain_text("Waiting for the director")
    event.join(rival)
    for entrant in event.get()["applicants"]:
        event.do("entrants", entrant=entrant)
    event.do("start")

    [first] = event.running()
    expect(tab.page).to_have_url(re.compile(first["room"]))
    rival.do({"id": first["room"]}, "resign")
    second = event.wait(lambda it: len(it["rounds"][0]) == 2)["rounds"][0][1]
    expect(tab.page).to_have_url(re.compile(second["room"]))
    event.do("pause")  # so that no third game comes first
    rival.do({"id": second["room"]}, "resign")
    tab.press("Pause")
    expect(now(tab)).to_contain_text("You are paused")
    own = region(tab, "Standings").locator("[aria-current]")
    expect(own.get_by_role("img", name="Points in the latest games: 2, 2")).to_be_visible()
    event.do("resume")
    expect_finished(now(tab).get_by_role("timer"))
    tab.press("Come back")
    expect(tab.page).to_have_url(AT_BOARD)


def test_a_game_that_outlasts_its_tournament_says_so_and_can_be_found(visitor, site):
    tab, event = visitor(), Event(site.player().sign_up(), "arena", rated=True)
    event.join(tab.player().sign_up(), site.player().sign_up())
    event.do("start")
    [board] = event.running()
    room = {"id": board["room"]}
    for colour, square in (("black", "f5"), ("white", "d6")):
        mover = event.players[board[colour]]
        mover.move(mover.get(room), square)
    event.do("end")
    event.wait(lambda it: it["finished"])
    tab.open(room)
    expect(tab.toast).to_contain_text("You can play on")
    tab.link("Club night").click()
    view(tab, "Games")
    expect(tab.link("Not counted")).to_have_attribute("href", f"/r/{room['id']}")


def test_a_player_is_called_but_not_pulled_from_a_live_game_nor_trapped(visitor, site):
    tab, friend = visitor(), site.player()
    me, event = tab.player(), Event(site.player())
    event.join(site.player())
    join(tab, f"/t/{event.id}", "Ann")
    room = start_game(me, friend)
    tab.open(room)
    expect(tab.button("Resign")).to_be_visible()
    event.do("start")
    [board] = event.running()
    expect(tab.page.get_by_role("alert")).to_contain_text("Club night Your game has begun.")
    assert room["id"] in tab.page.url

    friend.do(room, "resign")
    expect(tab.page).to_have_url(re.compile(board["room"]))
    expect(tab.link("Club night")).to_be_visible()
    tab.page.go_back()
    expect(tab.link("Your live game")).to_be_visible()
    tab.page.reload()
    expect(tab.link("Go to your board")).to_be_visible()
    assert room["id"] in tab.page.url


def test_someone_who_entered_on_another_device_is_called_from_a_game_that_they_watch(visitor, site):
    tab, event = visitor(), Event(site.player())
    event.join(tab.player(), site.player())
    with tab.page.expect_websocket(lambda socket: socket.url.endswith("/me/live")) as own:
        tab.open(start_game(site.player(), site.player()))
    own.value.wait_for_event("framereceived")
    event.do("start")
    [board] = event.running()
    expect(tab.page).to_have_url(re.compile(board["room"]))


def test_someone_who_missed_their_game_is_told_and_comes_back(visitor, site):
    tab, event = visitor(), Event(site.player(), "arena")
    event.join(me := tab.player(), rival := site.player())
    event.do("start")
    [board] = event.running()
    room = {"id": board["room"]}
    if event.players[board["black"]] is rival:
        rival.move(rival.get(room), "f5")
    set_deadline(site, rival.get(room), 0)
    until(lambda: event.get(me)["you"]["status"] == "absent")
    tab.page.goto(f"/t/{event.id}")
    expect(now(tab)).to_contain_text("You were withdrawn for missing games.")
    tab.press("Come back")
    expect(tab.page).to_have_url(AT_BOARD)


def test_a_dropped_connection_loses_neither_the_standings_nor_the_call(visitor, site, link):
    tab, event = visitor(link.url, network_fails=True), Event(site.player())
    join(tab, f"/t/{event.id}", "Ann")
    expect(ranking(tab)).to_have_text(["Ann"])
    link.cut()
    expect(tab.trouble).to_contain_text("What you see may be out of date.")
    event.join(site.player(), name="Bob")
    link.mend()
    expect(ranking(tab)).to_have_count(2)
    expect(tab.trouble).to_be_hidden()

    tab.header.get_by_role("link", name="Outflank").click()
    expect(region(tab, "Tournaments")).to_contain_text("Club night")
    until(lambda: tab.open_sockets() == ["/me/live"])
    set_hidden(tab, True)
    link.cut()
    event.do("start")
    [board] = event.running()
    link.mend()
    expect(tab.page).to_have_url(re.compile(board["room"]))


def test_a_spectator_follows_the_boards_the_crosstable_and_the_projector(visitor, phone, site):
    event = Event(site.player(), "round_robin", break_seconds=600, listed=True, name="Open final")
    for name in ("Ann", "Bob", "Cleo", "Dev"):
        event.join(site.player(), name=name)
    event.do("start")
    first, second = event.running(2)
    tab, screen = phone(), visitor()
    until(lambda: event.id in event.director.http.get("/tournaments").text)  # a second old
    tab.page.goto("/tournaments")
    expect_finished(region(tab, "Under way"))
    tab.page.locator(f"a[href='/t/{event.id}']").click()
    view(tab, "Live boards")
    screen.page.goto(f"/t/{event.id}/projector")
    mover = event.players[first["black"]]
    mover.move(mover.get({"id": first["room"]}), "f5")
    for each in (tab, screen):
        board = each.page.locator(f"a[href='/r/{first['room']}']")
        expect(board).to_contain_text("Black: 4 discs")
        expect(board).to_contain_text("10:00")
    expect(screen.header).to_be_hidden()
    expect_finished(tab.page.locator(".event-boards"))

    event.resign(first)
    event.resign(second, "black")
    expect(region(screen, "Round 2, provisional").get_by_role("listitem")).to_have_count(2)
    expect(screen.timer).to_contain_text("Round 2 starts in")
    view(tab, "Crosstable")
    expect(tab.page.get_by_role("link", name="Won with 64 discs")).to_have_count(2)
    expect_finished(region(tab, "Crosstable"))
    tab.page.go_back()
    region(tab, "Live boards").get_by_role("link", name=re.compile("64.0")).click()
    tab.link("Tournament").click()
    expect(ranking(tab)).to_have_count(4)


def test_the_director_admits_a_player_and_decides_a_running_game(visitor, site):
    tab, ann = visitor(), visitor()
    event = Event(tab.player(), needs_approval=True)
    ann.page.goto(f"/t/{event.id}")
    ann.press("Ask to join")
    ann.submit("Join", {"Name": "Ann"})
    event.join(site.player(), name="Bob")
    tab.page.goto(f"/t/{event.id}")
    tab.link("2 players waiting to be admitted").click()
    for name in ("Ann", "Bob"):
        row = region(tab, "Players").get_by_role("listitem").filter(has_text=name)
        row.get_by_role("button", name="Admit").click()
    tab.press("Start the tournament")
    expect(ann.page).to_have_url(AT_BOARD)
    tab.page.get_by_label("Discs of Ann").fill("40")
    tab.press("Save")
    tab.confirm("Decide it")
    expect(ann.result).to_contain_text("It was stopped.")
    view(tab, "Log")
    expect(region(tab, "Log")).to_contain_text(re.compile("decided .* as (40.24|24.40)"))


def test_the_home_page_does_without_tournaments_while_they_are_down(visitor):
    tab = visitor(network_fails=True)
    tab.page.route(re.compile("/api/v1/(me/)?tournaments"), lambda route: route.abort())
    with tab.page.expect_event("requestfailed"):
        tab.page.goto("/")
    expect(tab.page.get_by_text("Public rooms", exact=True)).to_be_visible()
    expect(region(tab, "Tournaments")).to_have_count(0)
    expect(tab.toast).to_have_count(0)
    tab.link("Tournaments").click()
    expect(tab.page.get_by_text("be reached")).to_be_visible()
    tab.page.unroute_all()
    tab.press("Try again")
    expect(region(tab, "Finished")).to_be_visible()


def test_ten_letter_names_and_ratings_fit_beside_the_clocks_on_a_small_phone(phone, site):
    tab, event = phone(), Event(site.player().sign_up(), rated=True)
    event.join(tab.player().sign_up(), name="Alexandria")
    event.join(site.player().sign_up(), name="Christophe")
    event.do("start")
    tab.open({"id": event.running()[0]["room"]})
    expect(tab.page.get_by_role("group", name="Score")).to_contain_text("You · 1500?")
    fits = "it => it.scrollWidth <= it.clientWidth && it.offsetHeight < 20"
    for words in ("Alexandria", "Christophe", "You · 1500?"):
        assert tab.page.locator(".side").get_by_text(words).evaluate(fits), words
