"""Imports that are kept, and their pages."""

import re

from playwright.sync_api import expect

from tests.browser.axe import expect_finished
from tests.support.records import pgn

LONG = "W" * 200
CLUB = pgn(*((f"Lévy {n}", "<b>Voss</b>", "Club") for n in range(25)), (LONG, LONG, LONG))


def choose(tab, name, text):
    tab.press("Import")
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    tab.dialog.locator("[type=file]").set_input_files(file)


def test_an_import_is_kept_for_every_device_and_a_search_keeps_its_place(phone):
    tab = phone()
    tab.page.goto("/analysis")
    choose(tab, f"{LONG}.pgn", CLUB)
    expect(tab.dialog.locator(".kept")).to_contain_text(re.compile("Kept as W{100}.*31 days"))
    expect_finished(tab.dialog)
    tab.dialog.get_by_role("link", name="WWW").click()
    expect(tab.page.get_by_role("heading", level=1)).to_have_text(LONG[:100])
    expect(tab.page.get_by_role("dialog")).to_have_count(0)

    tab = phone(storage_state=tab.page.context.storage_state())
    page, rows = tab.page, tab.page.locator(".game-rows a")
    page.goto("/")
    tab.menu().get_by_role("link", name="Imported games").click()
    expect(rows).to_contain_text(["26 games"])
    expect_finished(rows)
    page.get_by_label("Search by player").fill("www")
    expect(rows).to_contain_text(["vs"])
    expect_finished(rows)
    page.get_by_label("Search by player").fill("")
    page.get_by_role("link", name="26 games").press("Enter")
    expect(rows).to_have_count(20)
    page.get_by_label("Search by player").fill("LEVY")
    expect(page.get_by_text("25 games found")).to_be_visible()
    tab.press("Next")
    expect(rows).to_have_count(5)
    expect_finished(rows.first)
    page.reload()
    page.get_by_role("link", name="Lévy 23 vs <b>Voss</b>").click()
    expect(page.locator(".variations b")).to_have_text(["f5", "d6", "c3"])
    expect(page.locator(".record-facts")).to_have_text("Club")
    page.go_back()
    expect(page.get_by_label("Search by player")).to_have_value("LEVY")
    expect(rows).to_have_count(5)


def test_a_collection_is_renamed_and_deleted(phone):
    tab = phone(refusals=True)
    page = tab.page
    page.goto("/imports")
    expect_finished(page.get_by_text("Nothing imported yet"))
    choose(tab, "club.pgn", CLUB)
    tab.dialog.get_by_role("link", name="club.pgn").click()
    tab.press("Rename")
    address = page.url
    expect_finished(tab.dialog)
    tab.submit("Save", {"Name": "Tuesdays"})
    expect(page.get_by_role("heading", level=1)).to_have_text("Tuesdays")
    tab.press("Delete")
    tab.confirm("Delete")
    expect(page.get_by_text("Nothing imported yet")).to_be_visible()
    page.go_back()
    assert page.url != address
    page.goto(address)
    expect(page.get_by_role("heading", level=1)).to_have_text("No such collection")


def test_an_import_that_cannot_be_kept_opens_all_the_same_and_says_so(phone):
    tab = phone(refusals=True, network_fails=True)
    page = tab.page
    page.goto("/analysis")
    choose(tab, "club.pgn", CLUB + pgn((LONG,) * 4) * 1300)
    expect(tab.dialog.get_by_role("alert")).to_contain_text("not kept. A guest may keep 2 MiB")
    tab.dialog.get_by_role("searchbox").fill("levy 24")
    expect(tab.dialog.get_by_text("1 game found")).to_be_visible()
    expect_finished(tab.dialog)
    tab.dialog.get_by_role("button", name="Lévy 24").click()
    expect(page).to_have_url(re.compile("Voss"))

    page.route("**/me/collections?*", lambda request: request.abort())
    choose(tab, "one.txt", "d3c5")
    expect(page.locator(".variations b")).to_have_text(["d3", "c5"])
    expect(page.get_by_role("alert")).to_contain_text("not kept. Saving is down")
