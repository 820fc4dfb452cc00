"""Whole games, and what happens along the way."""

import re

from playwright.sync_api import expect

from tests.support.api import play, start_game
from tests.support.data import EDGE_GAMES, squares
from tests.support.waiting import until

TO_FIRST_PASS = "f5f6d3g5h5h4g7"


def play_by_keys(tab, to, key="Enter"):
    at = tab.page.locator("[role=gridcell]:focus").get_attribute("data-square")
    for axis, (back, on) in enumerate([("ArrowLeft", "ArrowRight"), ("ArrowUp", "ArrowDown")]):
        steps = ord(to[axis]) - ord(at[axis])
        for _ in range(abs(steps)):
            tab.page.keyboard.press(on if steps > 0 else back)
    tab.page.keyboard.press(key)


def test_two_browsers_play_a_whole_game_by_link(visitor):
    host, friend = visitor(), visitor()
    host.page.goto("/")
    host.page.get_by_role("button", name="Play a friend").click()
    friend.page.goto(host.page.get_by_label("Room link", exact=True).input_value())
    friend.press("Take a seat")
    expect(host.page).to_have_title(re.compile("sat down"))
    host.press("Start the game")

    expect(host.status).to_contain_text("You play")
    black, white = (host, friend) if "Black." in host.status.inner_text() else (friend, host)
    game = EDGE_GAMES["five_passes"]
    mover, waiter = black, white
    for number, square in enumerate(squares(game["moves"]), 1):
        mover.play(square)
        if number not in game["passes_after_move"]:
            mover, waiter = waiter, mover

    expect(black.result).to_contain_text("You win!")
    expect(white.result).to_contain_text("Black won by 42 discs.")
    for tab in (black, white):
        expect(tab.result.get_by_role("img")).to_have_accessible_name("Black 53, White 11.")
        expect(tab.moves).to_have_text(squares(game["moves"]))

    host.button("Rematch").dblclick(delay=100)
    friend.press("Accept rematch")
    for tab in (black, white):
        expect(tab.status).to_contain_text("You play")
        expect(tab.moves).to_have_count(0)


def test_a_game_against_the_computer_by_keyboard_alone(visitor):
    tab = visitor()
    page, keys = tab.page, tab.page.keyboard

    def tab_to(target):
        expect(target).to_be_visible()
        for _ in range(40):
            if target.evaluate("element => element === document.activeElement"):
                return
            keys.press("Tab")
        raise AssertionError(f"Tab never reached {target}")

    page.goto("/")
    tab_to(page.get_by_role("button", name="Play the computer"))
    keys.press("Enter")
    tab_to(page.get_by_role("radio", name="Normal"))
    keys.press("ArrowUp")
    keys.press("ArrowUp")
    tab_to(tab.button("Start the game"))
    keys.press("Enter")
    expect(page.get_by_role("group", name="Score")).to_contain_text("Beginner")
    tab_to(tab.square("d4"))

    heard = set()
    while True:
        expect(tab.dots.or_(tab.result).first).to_be_visible()
        heard |= set(re.findall(r"played (\w\d)", tab.announcements.inner_text()))
        if tab.result.is_visible():
            break
        to = tab.dots.first.get_attribute("data-square")
        play_by_keys(tab, to, "Enter" if len(heard) % 4 else "Space")
        expect(tab.square(to)).to_have_accessible_name(re.compile("black|white"))

    assert heard == set(tab.moves.all_inner_texts())
    expect(tab.announcements).to_contain_text(tab.result.get_by_role("heading").inner_text())
    tab_to(tab.button("Rematch"))
    keys.press("Enter")
    expect(tab.dots).to_have_count(4)
    until(lambda: keys.press("ArrowDown") or page.locator("[role=gridcell]:focus").count())


def test_every_move_and_pass_and_the_result_reach_the_live_region(visitor):
    tab, game = visitor(), EDGE_GAMES["five_passes"]
    tab.open(tab.player().create("local"))
    focused = tab.page.locator("[role=gridcell]:focus")
    until(lambda: tab.page.keyboard.press("ArrowDown") or focused.count())
    mover, waiter = "Black", "White"
    for number, square in enumerate(squares(game["moves"]), 1):
        play_by_keys(tab, square)
        line = tab.announcements.get_by_text(f"{mover} played {square}, flipping")
        passes = number in game["passes_after_move"]
        assert line.text_content().endswith(f"{waiter} has no move and passes.") == passes
        if not passes:
            mover, waiter = waiter, mover
    expect(tab.announcements).to_contain_text("Black won by 42 discs. Black 53, White 11.")


def test_a_game_on_one_screen_by_touch(visitor):
    tab = visitor(viewport={"width": 320, "height": 568}, has_touch=True, is_mobile=True)
    tab.page.goto("/")
    tab.page.get_by_role("button", name="Two on one screen").tap()
    tab.page.get_by_label(re.compile("Black.s name")).fill("<b>さくら</b>")
    tab.page.get_by_label(re.compile("White.s name")).fill(" <B>さくら</B>")
    tab.button("Start the game").tap()
    expect(tab.page.get_by_role("alert")).to_have_text("Give the two players different names.")
    tab.page.get_by_label(re.compile("White.s name")).clear()
    tab.button("Start the game").tap()
    for square in squares(EDGE_GAMES["shortest"]["moves"]):
        tab.square(square).and_(tab.dots).tap(position={"x": 2, "y": 2})
    expect(tab.result.get_by_role("heading")).to_have_text("<b>さくら</b> wins")
    expect(tab.page.locator(".side small")).to_have_text(["Black", ""])


def test_a_forced_pass_is_announced_to_both_players(visitor):
    black, white = visitor(), visitor()
    players = [black.player(), white.player()]
    room = play(start_game(*players), players, TO_FIRST_PASS)
    black.open(room)
    white.open(room).play("h6")
    for tab in (black, white):
        expect(tab.status).to_contain_text("Black has no move and passes.")
        expect(tab.announcements).to_contain_text("Black has no move and passes.")
    expect(white.dots).to_have_count(3)
    expect(white.page).to_have_title(re.compile("Your turn"))
    expect(black.dots).to_have_count(0)


def test_a_reload_mid_game_loses_nothing(visitor, site):
    tab, rival = visitor(), site.player()
    me, room = tab.host(rival)
    room = play(room, [me, rival], "f5f6d3g5")
    tab.page.reload()
    tab.expect_board(room)
    expect(tab.moves).to_have_text(["f5", "f6", "d3", "g5"])
    expect(tab.page.get_by_role("banner")).to_contain_text(me.name)
    tab.play("h5")
    rival.wait(room, lambda now: now["game"]["moves"][-1] == "h5")


def test_a_square_that_is_no_move_says_why(visitor, site):
    tab = visitor()
    tab.host(site.player())
    tab.square("a1").click()
    expect(tab.toast).to_have_text("A disc on a1 would not flip anything.")
    tab.square("d4").click()
    expect(tab.toast).to_have_text("There is already a disc on d4.")
    tab.play("f5")
    expect(tab.announcements).to_contain_text("Black played f5")
    tab.square("f6").click()
    expect(tab.toast).to_have_text("It is not your turn.")
    expect(tab.moves).to_have_text(["f5"])


def test_help_against_the_computer_warns_once_about_rewards(visitor):
    tab = visitor()
    me = tab.player()
    room = me.create("computer", level="easy")
    tab.open(room).press("Hint")
    expect(tab.dialog).to_contain_text("earns no experience")
    tab.confirm("Cancel")
    assert not me.get(room)["game"]["assisted"]

    tab.press("Hint")
    tab.confirm("Show the hint")
    tab.page.get_by_role("gridcell", name="legal move, hint").click()
    expect(tab.moves).to_have_count(2)
    tab.press("Undo")
    expect(tab.moves).to_have_count(0)
    expect(tab.announcements).to_contain_text("2 moves taken back.")
    expect(tab.status).to_contain_text("no rewards")


def test_resigning_is_confirmed(visitor, site):
    tab, rival = visitor(), site.player()
    me, room = tab.host(rival)
    play(room, [me, rival], "f5f6")
    tab.press("Resign")
    tab.confirm("Keep playing")
    expect(tab.button("Resign")).to_be_focused()
    assert me.get(room)["game"]["result"] is None
    tab.press("Resign")
    tab.confirm("Resign")
    expect(tab.result).to_contain_text(f"{rival.name} wins")
    expect(tab.result).to_contain_text("You resigned.")


def test_an_unfinished_solo_game_is_discarded_from_the_home_page(visitor):
    tab = visitor()
    me = tab.player()
    room = play(me.create("local"), [me], "f5f6")
    tab.page.goto("/")
    shelf = tab.page.get_by_role("region", name="Back to your game")
    expect(shelf).to_contain_text("move 2")
    tab.press("Discard")
    tab.confirm("Discard")
    expect(shelf).to_be_hidden()
    assert me.get(room)["game"]["result"]["reason"] == "resigned"


def test_discs_turn_over_outward_from_the_move(visitor):
    tab = visitor(reduced_motion="no-preference")
    me = tab.player()
    room = play(me.create("local"), [me], "e6f4e3f6g5d6e7f5")
    tab.open(room).expect_board(room)
    delays = tab.square("c5").evaluate(
        """async square => {
            square.click();
            await null; // Preact draws in a microtask
            return ["d5", "e5", "f5"]
                .map(name => document.querySelector(`[data-square=${name}] .disc`))
                .map(disc => disc.getAnimations()[0].effect.getTiming().delay);
        }"""
    )
    assert delays[0] < delays[1] < delays[2]


def test_a_double_click_leaves_the_dialog_that_it_opened_open(visitor):
    tab = visitor()
    tab.open(tab.player().create("computer"))
    tab.button("Resign").dblclick()
    tab.confirm("Resign")
    expect(tab.result).to_be_visible()
