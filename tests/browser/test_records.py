"""The analysis board's variations, imports and exports."""

import re

from playwright.sync_api import expect

from tests.browser.axe import expect_finished
from tests.support.data import EDGE_GAMES, squares
from tests.support.records import wthor, wthor_names

GAME = EDGE_GAMES["draw"]["moves"]


def test_variations_have_values_and_survive_a_reload(phone):
    tab = phone()
    page = tab.page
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
    expect_finished(page.locator(".comment"))
    tab.press("Delete from here")
    expect(page.locator(".variations b")).to_have_text(["f5", "d6"])
    tab.press("Undo delete")
    expect(page.locator(".variations b")).to_have_text(["f5", "f6", "d6"])
    page.keyboard.press("Shift+ArrowRight")
    tab.press("Export")
    with page.expect_download() as saved:
        tab.confirm("Download")
    assert "1. f5 f6 (1... d6) *" in saved.value.path().read_text()


def test_a_list_outlives_a_reload_and_its_game_is_exported_as_it_came(phone):
    tab = phone()
    page = tab.page
    files = {
        "WTH_2023.wtb": wthor(GAME),
        "WTHOR.JOU": wthor_names(20, "???", "L\u00e9vy", "Voss"),
        "club.ggf": b"(;GM[Othello]PC[Club]PB[Ann]PW[Bob]RE[-64.000:t]B[f5//1.5]W[d6];)",
    }
    page.goto("/analysis")
    tab.press("Import")
    tab.dialog.locator("[type=file]").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": files[name]} for name in files]
    )
    tab.dialog.get_by_role("button", name="L\u00e9vy").click()
    expect(page).to_have_url(re.compile("Voss"))
    page.reload()
    tab.press("Import")
    tab.dialog.get_by_role("button", name="White won on time").click()
    tab.press("Export")
    expect(tab.dialog.get_by_role("textbox")).to_have_value(
        re.compile(r'"Club".*"Ann".*"0-64".*"time forfeit".*0:00:01\.5', re.DOTALL)
    )
    tab.dialog.get_by_role("radio", name="Transcript").check()
    expect(tab.dialog.get_by_role("status")).to_contain_text("the event, the result or move times")
    expect_finished(tab.dialog)


def test_an_import_names_its_bad_game_and_keeps_the_text(phone):
    tab, pasted = phone(), f"{GAME}\nf5d6a1\n"
    tab.page.goto("/analysis")
    tab.press("Import")
    huge = {"name": "huge.txt", "mimeType": "text/plain", "buffer": bytes(6 * 2**20 + 1)}
    tab.dialog.locator("[type=file]").set_input_files(huge)
    expect(tab.dialog.get_by_role("alert")).to_contain_text("over 6 MiB")
    tab.dialog.get_by_role("textbox").fill(pasted)
    tab.confirm("Import the text")
    expect(tab.dialog.get_by_role("alert")).to_contain_text(re.compile("Game 2, line 2.*a1"))
    expect(tab.dialog.get_by_role("textbox")).to_have_value(pasted)
    expect_finished(tab.dialog)
    tab.dialog.get_by_role("button", name="Game 1").click()
    expect(tab.page.locator(".variations b")).to_have_text(squares(GAME))
