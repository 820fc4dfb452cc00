"""The guide, reviews, and when the engine may help."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import expect_finished
from tests.support.api import play, rewards, start_game
from tests.system.test_learning import SLIP


def test_a_beginner_is_told_why_a_try_fails_and_goes_on_to_a_first_game(phone):
    tab = phone()
    page = tab.page
    page.goto("/how-to-play")

    def answer(lesson, square):
        card = page.locator(f"[data-lesson={lesson}]")
        card.locator(f"[data-square={square}]").click()
        return card.get_by_role("status")

    expect(answer("placing", "a1")).to_contain_text("touches no white disc")
    expect(answer("placing", "e3")).to_contain_text("no black disc closes the line")
    expect(answer("chains", "f3")).to_contain_text("so it stays white")
    expect(answer("beside", "g2")).to_contain_text("takes the corner at h1")
    expect(answer("counting", "c8")).to_contain_text("you win 35\u201329")

    first = page.get_by_role("region", name="Trap a disc")
    first.get_by_role("gridcell", name="d4").press("ArrowUp")
    page.keyboard.press("Enter")
    expect(first.get_by_role("gridcell", name="d4, black")).to_be_visible()
    expect_finished(page.get_by_text("You have solved 2 of 9"))
    first.get_by_role("button", name="Start again").press("Enter")
    expect(first.get_by_role("gridcell", name="d3, empty, legal move")).to_be_focused()

    page.reload()
    expect(page.get_by_text("You have solved 2 of 9")).to_be_visible()
    tab.button("Play your first game").last.click()
    expect(tab.status).to_contain_text("Your turn")


def test_a_loser_reviews_the_game_by_keyboard_and_retries_a_mistake(phone, site):
    # The review may be opened before the game is stored.
    tab, rival = phone(refusals=True), site.player()
    page, comment = tab.page, tab.page.locator(".comment")
    me, room = tab.host(rival, turn_seconds=120)
    play(room, [me, rival], SLIP)
    tab.result.get_by_role("link", name="Review").click()
    expect(tab.announcements).to_contain_text("The review is ready.", timeout=90_000)
    review = me.fetch(f"/games/{room['game']['id']}/review")

    graph = page.get_by_role("slider", name="Evaluation")
    expect(graph).to_have_attribute("aria-valuenow", "0")
    expect(graph).to_be_in_viewport(ratio=1)
    mistakes = [move for move in review["moves"] if move["advice"]]
    for colour in ("black", "white"):
        count = sum(move["colour"] == colour for move in mistakes)
        expect(page.get_by_role("button", name=f"{colour} {count} mistake")).to_be_visible()
    for move in mistakes:
        page.keyboard.press("Shift+ArrowRight")
        expect(graph).to_have_attribute("aria-valuenow", str(move["number"]))
        said = comment.inner_text()
        assert f"Best was {move['best']}" not in said
        assert move["colour"] == "black" or not re.search(r"\b[Yy]our?\b", said)
    last = mistakes[-1]
    expect(page.locator("[data-hint]")).to_have_count(0)
    expect_finished(graph)

    tab.press("Try again from here")
    tab.play(last["square"])
    expect(comment).to_contain_text(f"No, {last['square']} is a mistake")
    tab.press("Try another")
    tab.play(last["best"])
    expect(comment).to_contain_text(f"Yes, {last['best']} is best")
    expect(comment.locator(".button")).to_have_text(["Next mistake", "Go on in analysis"])
    expect(tab.button("Next mistake")).to_be_in_viewport()
    tab.link("Go on in analysis").click()
    expect(page.locator(".variation b").first).to_have_text(last["best"])
    page.go_back()
    expect(graph).to_have_attribute("aria-valuenow", str(last["number"]))

    page.goto("/puzzles")
    own = page.get_by_role("region", name="From your own lost games").get_by_role("link")
    expect(own).to_contain_text("Black to play")
    expect_finished(own)


def test_a_reader_starts_at_their_own_mistake_and_playing_it_again_is_still_one(visitor, site):
    tab, rival = visitor(), site.player()
    me, comment = tab.player(), tab.page.locator(".comment")
    room = rival.do(play(start_game(rival, me), [me, rival], "f5f6f7g7h7"), "resign")
    rewards(me, room)

    def judged(number, colour, square, best, loss):
        scores = {best: 0, square: -loss}
        values = [{"square": each, "score": scores[each], "exact": False} for each in scores]
        advice = {"cause": "unclear", "square": best, "played": -4, "best": 0}
        move = {"number": number, "colour": colour, "square": square, "best": best, "loss": loss}
        verdict = {"grade": "mistake", "chance": 0.5, "chance_lost": 0.2, "explanation": None}
        return move | verdict | {"lead": 0, "exact": False, "values": values, "advice": advice}

    # A search can't be relied on for a loss that is less than a mistake's usual size.
    moves = [judged(3, "black", "f7", "e6", 9), judged(4, "white", "g7", "f4", 3.6)]
    review = {"complete": True, "moves": [*moves, judged(5, "black", "h7", "d3", 5)]}
    tab.page.route("**/games/*/review", lambda route: route.fulfill(json=review))
    tab.page.goto(f"/g/{room['game']['id']}?review")
    tab.press("Go to your first mistake")
    expect(comment).to_contain_text(
        "It costs about 4 discs. White\u2019s chance falls from 70% to 50%."
    )
    tab.press("Try again from here")
    tab.play("g7")
    expect(comment).to_contain_text("No, g7 is a mistake")


@pytest.mark.parametrize("is_pasted", [False, True])
def test_a_reload_and_back_keep_the_move_and_steps_add_no_history(visitor, site, is_pasted):
    tab, ann, bob = visitor(), site.player(), site.player()
    page, shown = tab.page, tab.page.locator(".dial strong")
    room = ann.do(play(start_game(ann, bob), [ann, bob], "f5f6d3g5"), "resign")
    rewards(ann, room)
    page.goto("/review?moves=f5f6d3g5" if is_pasted else f"/g/{room['game']['id']}")
    entries = page.evaluate("history.length")
    tab.moves.first.click()
    tab.press("Forward")
    expect(page).to_have_url(re.compile("at=2$"))
    assert page.evaluate("history.length") == entries
    page.reload()
    expect(shown).to_have_text("2")

    # A dialog leaves an entry behind, from before the next step.
    tab.press("Export")
    tab.confirm("Close")
    tab.press("Forward")
    tab.press("Export")
    page.go_back()
    expect(page.locator("dialog[open]")).to_have_count(0)
    expect(page).to_have_url(re.compile("at=3$"))

    tab.press("Start")
    tab.link("Open in analysis").click()
    expect(page.locator(".variations")).to_be_visible()
    page.go_back()
    expect(page.locator(".overview")).to_be_visible()
    expect(shown).to_have_text("0")


@pytest.mark.parametrize(
    ("path", "help_"), [("/analysis", ".value"), ("/review?moves=f5", ".tally")]
)
def test_help_that_waits_for_a_live_game_leads_to_it_and_comes_when_it_ends(
    visitor, site, path, help_
):
    tab, rival = visitor(refusals=True), site.player()
    room = start_game(tab.player(), rival)
    tab.page.goto(path)
    expect(tab.link("Go to your game")).to_have_attribute("href", f"/r/{room['id']}")
    rival.do(room, "resign")
    expect(tab.page.locator(help_).first).to_be_visible()
    expect(tab.link("Go to your game")).to_have_count(0)


def test_nobody_is_to_move_at_the_end_of_a_resigned_game(visitor, site):
    tab, ann, bob = visitor(), site.player(), site.player()
    room = ann.do(play(start_game(ann, bob), [ann, bob], "f5f6"), "resign")
    rewards(ann, room)
    tab.page.goto(f"/g/{room['game']['id']}")
    expect(tab.status).to_contain_text("resigned")
    expect(tab.page.locator(".side[aria-current=true]")).to_have_count(0)
    tab.press("Back")
    expect(tab.page.locator(".side[aria-current=true]")).to_have_count(1)


def test_a_pasted_game_is_refused_and_then_reviewed_in_japanese(phone):
    tab = phone(locale="ja-JP", refusals=True)
    page = tab.page
    page.goto("/analysis")
    tab.press("読み込み")
    tab.dialog.get_by_role("textbox").fill("f5 d6 a1")
    tab.confirm("テキストを読み込む")
    expect(tab.dialog.get_by_role("alert")).to_contain_text(
        "3手目「a1」。そのマスでは石を返せません"
    )
    tab.dialog.get_by_role("textbox").fill("Ann vs Bob f5f6d3g5h5h4g7h6c5")
    tab.confirm("テキストを読み込む")
    expect(page.locator(".variations .passed")).to_contain_text("パス")
    busy = {"title": "Too Many Requests", "status": 429, "code": "engine_busy", "detail": "Busy."}
    page.route(
        "**/analysis/review",
        lambda route: route.fulfill(status=429, json=busy, content_type="application/problem+json"),
        times=1,
    )
    tab.link("この手順を振り返る").click()
    expect(page.locator(".tally")).to_contain_text("斜め取り", timeout=60_000)
    tab.press("最初の悪手へ")
    expect_finished(tab.button("ここから打ち直す"))


def test_analysis_asks_before_it_costs_a_games_rewards(visitor):
    tab = visitor(refusals=True)
    me = tab.player()
    room = me.create("computer", level="beginner", colour="black")
    tab.page.goto("/analysis")
    tab.press("Show values")
    assert not me.get(room)["game"]["assisted"]
    tab.confirm("Show values")
    expect(tab.page.locator(".value")).to_have_count(4)
    assert me.get(room)["game"]["assisted"]
