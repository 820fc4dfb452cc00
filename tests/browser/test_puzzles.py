"""Puzzles, and a solver's progress."""

from playwright.sync_api import expect

from outflank_engine import Searcher
from outflank_engine.learning import puzzles
from outflank_engine.records import Record
from tests.browser.axe import expect_finished
from tests.support.api import PASSWORD


def figure(tab, label):
    return tab.page.locator(f"dt:text-is('{label}') + dd")


def solve(tab, puzzle):
    moves, score = puzzles.solution(Searcher(), puzzle.position)
    for move in Record(moves, puzzle.position).replay():
        if move.colour is puzzle.position.to_move:
            tab.play(move.square)
    expect(tab.page.locator(".comment")).to_contain_text(f"You win by {score}")


def test_a_puzzle_whose_answer_was_shown_is_not_counted_as_solved(visitor):
    tab, puzzle = visitor(), puzzles.shipped()[0]
    tab.page.goto("/puzzles/1")
    expect(tab.link("Give up and analyse")).to_be_visible()
    tab.press("Show the answer")
    expect(tab.link("Open in analysis")).to_be_visible()
    expect(tab.page.locator(".comment")).to_contain_text(f"The answer is {puzzle.solution}")
    expect(tab.moves.first).to_have_text(puzzle.solution)
    tab.page.reload()
    tab.press("Play it again")
    solve(tab, puzzle)
    expect(tab.page.locator(".comment")).to_contain_text("count as solved")
    tab.link("All puzzles").click()
    expect(figure(tab, "Solved")).to_have_text("0")


def test_a_puzzle_refutes_a_wrong_move_and_is_remembered_once_solved(phone):
    tab = phone()
    page, comment = tab.page, tab.page.locator(".comment")
    puzzle = puzzles.shipped()[0]
    page.goto("/puzzles/1")
    tab.play(min(set(puzzle.position.legal_moves) - {puzzle.solution}))
    expect(comment).to_contain_text("With perfect play, that move")
    expect(tab.moves.nth(1)).to_be_visible()
    expect_finished(comment)
    page.reload()
    tab.press("Try again")
    solve(tab, puzzle)
    page.goto("/puzzles")
    page.goto("/puzzles/1")
    expect(comment.locator(".tag")).to_have_text("Solved")


def test_a_rating_and_a_streak_follow_the_solver_to_another_device(visitor):
    tab, other = visitor(), visitor()
    me = tab.player().sign_up()
    tab.page.goto("/puzzles")
    tab.page.get_by_role("button", name="Midgames").click()
    tab.page.wait_for_url("**/puzzles/*?theme=midgame")
    number = int(tab.page.url.rpartition("/")[2].partition("?")[0])
    tab.play(puzzles.numbered()[number].solution)
    expect(tab.page.locator(".comment")).to_contain_text("Streak 1")
    rating = me.fetch("/me/training")["solver"]["rating"]["value"]
    expect(tab.page.locator(".comment")).to_contain_text(f"Rating {rating} (+")

    other.page.request.post("/api/v1/sign-in", data={"name": me.name, "password": PASSWORD})
    other.page.goto("/puzzles")
    expect(figure(other, "Rating")).to_have_text(f"{rating}?")
    expect(figure(other, "Streak")).to_have_text("1")


def test_progress_that_a_browser_kept_moves_to_the_server(visitor):
    tab = visitor()
    me = tab.player()
    tab.page.goto("/nowhere")
    tab.page.evaluate("localStorage['outflank.solved'] = '2 nonsense'")
    tab.page.goto("/puzzles/2")
    expect(tab.page.locator(".comment .tag")).to_have_text("Solved")
    assert [each["puzzle"] for each in me.fetch("/me/training")["attempts"]] == ["2"]
