"""Reviews, the analysis board, imports and puzzles."""

import re

from playwright.sync_api import expect

from outflank_engine import Searcher
from outflank_engine.learning import puzzles
from tests.browser.axe import AXE, expect_accessible
from tests.support.api import play
from tests.support.data import squares
from tests.system.test_learning import SLIP


def expect_accessible_in_both_themes(ready):
    for theme in ("dark", "light"):
        ready.page.emulate_media(color_scheme=theme)
        expect(ready.page.locator("html")).to_have_attribute("data-theme", theme)
        expect_accessible(ready)


def test_a_loser_reviews_the_game_by_keyboard_and_retries_a_mistake(visitor, site):
    # The review may be opened before the game is stored.
    tab, rival = visitor(refusals=True), site.player()
    page, comment = tab.page, tab.page.locator(".comment")
    page.add_init_script(path=AXE)
    me, room = tab.host(rival, turn_seconds=120)
    play(room, [me, rival], SLIP)
    tab.result.get_by_role("link", name="Review").click()
    expect(tab.announcements).to_contain_text("The review is ready.", timeout=90_000)
    review = me.fetch(f"/games/{room['game']['id']}/review")

    graph = page.get_by_role("slider")
    page.keyboard.press("Home")
    page.keyboard.press("ArrowRight")
    expect(graph).to_have_attribute("aria-valuenow", "1")
    mistakes = [move for move in review["moves"] if move["advice"]]
    for move in mistakes:
        page.keyboard.press("Shift+ArrowRight")
        expect(graph).to_have_attribute("aria-valuenow", str(move["number"]))
        if move["colour"] == "black":
            # An estimate that lies near a half may be rounded either way.
            sentence = move["advice"]["sentence"].partition("by about")[0]
            expect(comment).to_contain_text(sentence.replace("'", "\u2019"))
        else:
            expect(comment).not_to_contain_text(re.compile(r"\b[Yy]our?\b"))
    last = mistakes[-1]
    expect(tab.square(last["best"])).to_have_accessible_name(re.compile("best move"))
    expect_accessible_in_both_themes(graph)

    tab.press("Try again from here")
    tab.play(last["square"])
    expect(comment).to_contain_text(f"No, {last['square']} is a mistake")
    tab.press("Try another")
    tab.play(last["best"])
    expect(comment).to_contain_text(f"Yes, {last['best']} is best")
    tab.link("Go on in analysis").click()
    expect(page.locator(".variation [aria-current=true]")).to_contain_text(last["best"])

    page.goto("/puzzles")
    own = page.get_by_role("region", name="From your own lost games").get_by_role("link")
    expect(own).to_contain_text("Black to play")
    expect_accessible_in_both_themes(own)


def test_a_puzzle_refutes_a_wrong_move_and_is_remembered_once_solved(visitor):
    tab = visitor()
    page, comment = tab.page, tab.page.locator(".comment")
    page.add_init_script(path=AXE)
    me, puzzle = tab.player(), puzzles.shipped()[0]
    page.goto("/puzzles/1")
    tab.play(min(set(puzzle.position.legal_moves) - {puzzle.solution}))
    expect(comment).to_contain_text("With perfect play, that move")
    expect(tab.moves.nth(1)).to_be_visible()
    expect_accessible_in_both_themes(comment)
    tab.press("Try again")

    moves, position, answer = [], puzzle.position, {"solved": False}
    while not answer["solved"]:
        best = Searcher().values(position, seconds=0)[0].square
        tab.play(best)
        answer = me.http.post("/puzzles/1/moves", json={"moves": [*moves, best]}).json()
        for square in (best, *answer["line"]):
            moves.append(square)
            position = position.play(square).position
    expect(comment).to_contain_text("Solved!")
    page.reload()
    expect(comment.locator(".tag")).to_have_text("Solved")


def test_variations_have_values_and_survive_a_reload(visitor):
    tab = visitor(viewport={"width": 320, "height": 568})
    page = tab.page
    page.add_init_script(path=AXE)
    page.goto("/analysis")
    tab.play("f5d6")
    page.keyboard.press("ArrowLeft")
    tab.play("f6")
    tab.press("Make main line")
    expect(page).to_have_url(re.compile(r"\?moves=f5f6_f5d6$"))
    page.reload()
    expect(page.locator(".variation b")).to_have_text(["d6"])
    expect(page.locator(".value")).to_have_count(4)
    expect(page.locator(".comment")).to_contain_text("Diagonal")
    expect_accessible_in_both_themes(page.locator(".comment"))
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    tab.press("Delete from here")
    tab.press("Export")
    with page.expect_download() as saved:
        tab.confirm("Download")
    assert squares(saved.value.path().read_text()) == ["f5", "d6"]


def test_an_import_names_its_bad_game_and_keeps_the_text(visitor):
    tab, pasted = visitor(), f"{SLIP}\nf5d6a1\n"
    tab.page.add_init_script(path=AXE)
    tab.page.goto("/analysis")
    tab.press("Import")
    huge = {"name": "huge.txt", "mimeType": "text/plain", "buffer": bytes(2**20 + 1)}
    tab.dialog.locator("[type=file]").set_input_files(huge)
    expect(tab.dialog.get_by_role("alert")).to_contain_text("over 1 MiB")
    tab.dialog.get_by_role("textbox").fill(pasted)
    tab.confirm("Import the text")
    expect(tab.dialog.get_by_role("alert")).to_contain_text(re.compile("Game 2, line 2.*a1"))
    expect(tab.dialog.get_by_role("textbox")).to_have_value(pasted)
    expect_accessible_in_both_themes(tab.dialog)
    tab.dialog.get_by_role("button", name="Game 1").click()
    expect(tab.page.locator(".variations b")).to_have_text(squares(SLIP))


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
