"""A tournament's pages, in a visitor's terms."""

import re

from playwright.sync_api import expect

AT_BOARD = re.compile(r"/r/\w+$")


def region(tab, name):
    return tab.page.get_by_role("region", name=name)


def now(tab):
    return region(tab, "Where things stand")


def view(tab, name):
    tab.page.get_by_role("navigation", name="Views").get_by_role("link", name=name).click()


def ranking(tab):
    return region(tab, "Standings").get_by_role("rowheader").locator("bdi")


def create(tab, name, *choices):
    """By the form. Returns the tournament's address."""
    tab.page.goto("/tournaments")
    tab.press("New tournament")
    for choice in choices:
        tab.dialog.get_by_role("radio", name=choice, exact=True).check()
    tab.submit("Create", {"Name": name})
    expect(tab.page.get_by_role("heading", name=name)).to_be_visible()
    return re.search(r"/t/\w+", tab.page.url)[0]


def join(tab, address, name):
    tab.page.goto(address)
    tab.press("Join")
    tab.submit("Join", {"Name": name})
    expect(now(tab)).to_contain_text(f"You are in, as {name}.")


def resign(tab):
    tab.press("Resign")
    tab.confirm("Resign")
