"""The coach's two lines, and a second try that plays on."""

import pytest
from playwright.sync_api import expect

from outflank_engine.records import Record, fields
from tests.browser.axe import expect_finished
from tests.support.data import EDGE_GAMES, squares
from tests.system.test_learning import finish, reviewed

GAME = EDGE_GAMES["shortest"]["moves"]


@pytest.fixture(scope="module")
def mistake(site):
    """A link to a move for which the coach has a reason, and that move's review."""
    ann = site.player()
    game_id = finish(ann, site.player(), GAME)
    explained = [move for move in reviewed(ann, game_id)["moves"] if move["explanation"]]
    move = next(move for move in explained if move["explanation"]["reasons"])
    return f"/g/{game_id}?at={move['number']}", move


def expect_position(tab, moves):
    tab.expect_board({"game": {"board": fields.diagram(Record(tuple(moves)).end, "X")[:64]}})


def test_a_reason_is_shown_on_the_board_in_both_lines(phone, mistake):
    tab, (link, move) = phone(), mistake
    page, explanation = tab.page, move["explanation"]
    earlier = squares(GAME)[: move["number"] - 1]
    page.goto(link)
    tab.press("Show why")
    for which, name in [("played", "Played"), ("instead", "Best")]:
        page.get_by_role("radio", name=name).check()
        evidence, line = explanation["reasons"][0][which], explanation[f"{which}_line"]
        expect_position(tab, earlier + line[: evidence["at"]])
        marked = page.locator(".square:has(.mark)").evaluate_all(
            "all => all.map(it => it.dataset.square)"
        )
        assert sorted(marked) == sorted(evidence["squares"])
    expect_finished(page.locator(".lines"))

    page.locator(".line-moves button").first.click()
    page.get_by_role("radio", name="Best").click()
    page.keyboard.press("ArrowRight")
    expect_position(tab, earlier + explanation["instead_line"][:2])
    tab.press("Close the lines")
    expect_position(tab, [*earlier, move["square"]])
    tab.button("Share").scroll_into_view_if_needed()
    for part in (page.get_by_role("grid"), tab.button("Forward")):
        expect(part).to_be_in_viewport(ratio=1)
    tab.press("Start")
    expect_position(tab, [])


def test_a_second_try_plays_on_against_the_engine(visitor, mistake):
    tab, (link, move) = visitor(), mistake
    comment, made = tab.page.locator(".comment"), tab.page.locator(".dial strong")
    tab.page.goto(link)
    tab.press("Try again from here")
    tab.play(move["best"])
    expect(comment).to_contain_text(f"Yes, {move['best']} is best")
    expect(comment).to_contain_text("Play on.")
    expect(made).to_have_text(str(move["number"] + 1))
    tab.dots.first.click()
    expect(made).to_have_text(str(move["number"] + 3))
    tab.press("Back to the game")
    expect(made).to_have_text(str(move["number"]))
