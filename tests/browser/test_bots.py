"""The page of the bots that are online."""

from playwright.sync_api import expect

from tests.browser.axe import expect_finished
from tests.support.bots import NBOARD, Bridge


def test_a_newcomer_finds_a_bot_and_plays_it(site, phone):
    tab, bot = phone(), site.player().sign_up().become_bot()
    tab.page.goto("/bots")
    expect(tab.page.locator("pre")).to_contain_text(f"--site {site.url}")
    with Bridge(site.url, bot.token, NBOARD):
        challenge = tab.page.get_by_role("group", name=bot.name).get_by_role("button")
        expect_finished(challenge)
        challenge.click()
        tab.confirm("Send the challenge")
        tab.dots.first.click()
        expect(tab.moves.nth(1)).to_be_attached()
