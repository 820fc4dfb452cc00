"""Ranked play, rewards, leaderboards, profiles and replays."""

import re

from playwright.sync_api import expect

from tests.support.api import PASSWORD, ok, play, rewards, start_game, start_ranked
from tests.support.data import EDGE_GAMES, WIPE_OUT, squares
from tests.support.waiting import until

SHORTEST = EDGE_GAMES["shortest"]["moves"]


def test_a_guest_signs_up_plays_ranked_and_puts_new_equipment_on_the_board(visitor, site):
    tab, rival = visitor(), site.player().sign_up()
    page, me = tab.page, tab.player()
    page.goto("/ranked")  # as bookmarks have it
    page.get_by_role("main").get_by_role("button", name="Sign up").click()
    held = []  # as on a slow link, where the new profile comes after the dialog has gone
    page.route("**/api/v1/me", lambda route: held.append(route))
    tab.submit("Create account", {"Name": "Newcomer", "Password": PASSWORD})
    tab.confirm("I have saved it")
    expect(page.get_by_role("dialog")).to_have_count(0)
    for route in held:
        route.continue_()
    page.unroute("**/api/v1/me")
    expect(tab.searching).to_be_visible()

    room = until(lambda: ok(rival.http.post("/queue"))["room"])
    expect(page.get_by_role("group", name="Score")).to_contain_text("You · 1500?")
    expect(tab.timer).to_be_visible()
    expect(tab.button("Take back")).to_have_count(0)
    won = room["game"]["active_player"] == me.id
    for count, square in enumerate(squares(WIPE_OUT), 1):
        if room["game"]["active_player"] == me.id:
            tab.play(square)
        else:
            rival.move(room, square)
        room = rival.wait(room, lambda now, count=count: len(now["game"]["moves"]) == count)

    rating = rewards(me, room)["black" if won else "white"]["rating"]["after"]
    change = f"+{rating - 1500}" if won else f"\N{MINUS SIGN}{1500 - rating}"
    for earned in (
        f"{rating}? {change}",
        "+50 XP" if won else "+20 XP",
        "Provisional rating",
        "First Flip",
        "Ocean board",
    ):
        expect(tab.result).to_contain_text(earned)
    expect(tab.announcements).to_contain_text(f"Your rating is {rating}, {change}.")
    expect(tab.link("New opponent")).to_be_visible()

    tab.link("Leaderboards").click()
    mine = page.get_by_role("row", name="Newcomer")
    expect(mine).to_contain_text(f"{rating}? Provisional")
    expect(mine).to_be_in_viewport()
    tab.menu().get_by_role("link", name="Profile").click()
    low, high = sorted([1500, rating])
    expect(page.get_by_role("img", name=f"between {low} and {high}")).to_be_visible()
    tab.menu().get_by_role("link", name="Equipment").click()
    page.get_by_role("radio", name="Ocean").check()
    until(lambda: me.me()["equipped"]["surface"] == "ocean")
    page.get_by_role("radio", name="Twilight").check()
    expect(page.get_by_role("figure")).to_contain_text("Twilight unlocks at account level 8.")
    paint = "board => getComputedStyle(board).getPropertyValue('--board-surface')"
    ocean = page.locator("label [data-surface=ocean] .squares").evaluate(paint)
    assert ocean != page.locator("label [data-surface=felt] .squares").evaluate(paint)
    assert tab.open(room).page.get_by_role("grid").evaluate(paint) == ocean

    # With the server's answer held back, only what the browser remembers can be right.
    page.route("**/session", lambda route: None)
    page.goto("/")
    assert page.locator(".showcase .squares").evaluate(paint) == ocean


def test_the_search_widens_until_it_is_cancelled_for_every_tab_and_for_good(visitor):
    tab = visitor()
    tab.player().sign_up()
    other = tab.another()
    for each in (other, tab):
        each.page.goto("/seek")
        expect(each.link("Cancel")).to_be_visible()
    expect(tab.page.get_by_role("definition").last).to_have_text(
        re.compile(r"^1([0-2]\d|3[0-4])\d\D")
    )
    tab.cancel_search()
    tab.page.go_back()
    for each in (other, tab):
        expect(each.button("Find an opponent")).to_be_visible()


def test_a_page_past_the_end_of_a_list_leads_to_the_last_one(visitor):
    page = visitor().page
    page.goto("/leaderboards?board=wins_expert&page=9")
    expect(page).to_have_url(re.compile("page=1$"))


def test_the_replay_of_a_team_game_names_whoever_moved(visitor, site):
    ann, _, cat, _ = players = [site.player().sign_up() for _ in range(4)]
    room = ann.do(play(start_game(*players), players, SHORTEST[:4]), "leave")
    rewards(cat, play(room, players, SHORTEST[4:]))
    tab = visitor()
    tab.page.goto(f"/g/{room['game']['id']}")
    score = tab.page.get_by_role("group", name="Score")
    expect(score).to_contain_text(cat.name)
    expect(tab.page.get_by_role("listitem").filter(has_text="dropped out")).to_contain_text(
        ann.name
    )
    tab.page.keyboard.press("Home")
    expect(score).to_contain_text(ann.name)


def test_a_game_on_one_screen_says_that_it_earns_nothing_and_has_a_replay(visitor):
    tab = visitor()
    me = tab.player()
    room = play(me.create("local"), [me], SHORTEST)
    expect(tab.open(room).result).to_contain_text("Games on one screen earn no rewards.")
    rewards(me, room)
    tab.link("Review").click()
    tab.press("End")
    tab.expect_board(room)


def test_a_ranked_game_is_listed_and_its_rematch_is_unrated(visitor, site):
    tab, watcher, rival = visitor(), visitor(), site.player().sign_up()
    me = tab.player().sign_up()
    room, *pair = start_ranked(me, rival)
    play(room, pair, "f5f6")
    until(lambda: room["id"] in me.http.get("/rooms").text)
    watcher.page.goto("/")
    live = watcher.page.get_by_role("region", name="Live rated games")
    expect(live.get_by_role("link", name=me.name)).to_contain_text(f"{rival.name} 1500?")
    expect(live).to_contain_text("A question mark shows a provisional rating")

    rival.do(room, "resign")
    expect(tab.open(room).result).to_contain_text("Very short games")
    tab.press("Unrated rematch")
    rival.do(room, "rematch")
    expect(tab.button("Take back")).to_be_visible()
    expect(tab.page.get_by_role("group", name="Score")).not_to_contain_text("?")


def test_a_profile_leads_to_a_replay_that_can_be_stepped_through(visitor, site):
    tab, players = visitor(), [site.player(), site.player()]

    def lose():
        room = players[0].do(play(start_game(*players), players, "f5f6"), "resign")
        rewards(players[0], room)
        return room

    first, *_ = [lose() for _ in range(21)]
    tab.page.goto(f"/p/{players[0].id}")
    games = tab.page.get_by_role("region", name="Games").get_by_role("link")
    expect(games).to_have_count(20)
    tab.press("Next")
    expect(games).to_have_count(1)
    expect(games).to_contain_text("Lost by resignation")
    games.click()

    expect(tab.page).to_have_url(f"/g/{first['game']['id']}")
    tab.expect_board(first)
    tab.page.keyboard.press("Home")
    expect(tab.square("f5")).to_have_accessible_name("f5, empty")
    tab.page.keyboard.press("ArrowRight")
    expect(tab.announcements).to_contain_text("Move 1. Black played f5")
    tab.press("Forward")
    tab.expect_board(first)
    tab.moves.first.click()
    expect(tab.square("f5")).to_have_accessible_name("f5, black, last move")
    tab.link(players[1].name).click()
    expect(tab.page.get_by_role("heading", level=1)).to_have_text(players[1].name)


def test_each_choice_of_a_leaderboard_stays_marked_when_another_appears(visitor):
    page = visitor().page
    page.goto("/leaderboards")
    for name in ("Experience", "Wins", "Hard", "This week"):
        page.get_by_role("radio", name=name).click()
    for name in ("Wins", "Hard", "This week"):
        expect(page.get_by_role("radio", name=name)).to_be_checked()


def test_the_leaderboards_open_on_the_viewers_pool_or_else_on_one_with_players(visitor, site):
    player, stranger = visitor(), visitor()
    me = player.player().sign_up()
    room, *sides = start_ranked(me, site.player().sign_up(), pool="bullet")
    rewards(me, play(room, sides, WIPE_OUT))
    player.page.goto("/leaderboards")
    expect(player.page.get_by_role("radio", name="Bullet")).to_be_checked()
    expect(player.page.get_by_role("row", name=me.name)).to_be_visible()

    # Other tests have filled the site's other boards.
    empty = {"places": [], "pages": 1, "me": None}
    others = re.compile("/leaderboards/rating(?!_bullet)")
    stranger.page.route(others, lambda request: request.fulfill(json=empty))
    stranger.page.goto("/leaderboards")
    expect(stranger.page.get_by_role("radio", name="Bullet")).to_be_checked()
    stranger.page.get_by_role("radio", name="Rapid").click()
    expect(stranger.page.locator(".standings .empty")).to_be_visible()


def test_back_from_a_game_returns_to_its_place_in_the_history(visitor):
    tab = visitor(viewport={"width": 390, "height": 600})
    page, me = tab.page, tab.player()
    room = play(me.create("local"), [me], "f5f6")
    rewards(me, me.do(room, "resign"))
    page.goto(f"/p/{me.id}")
    entry = page.get_by_role("link", name="White won by resignation")
    entry.click()
    expect(tab.status).to_contain_text("resigned")
    page.go_back()
    expect(entry).to_be_in_viewport()
