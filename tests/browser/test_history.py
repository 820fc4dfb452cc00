from pathlib import Path
from random import Random

from playwright.sync_api import expect

from tests.browser.axe import expect_finished
from tests.support.generated import BLACK, WHITE, archive_games, game_between

DAY = 24 * 3600 * 1000
NOON = 1_790_078_400_000  # of 22 September 2026, in UTC


def archive(site, *games):
    """Each is Black, White, the winner and a day."""
    random, made = Random(), []
    for black, white, winner, day in games:
        made.append(game_between(random, [black.id], [white.id], NOON + day * DAY))
        made[-1].result.winner = winner
    archive_games(site, made)


def test_a_history_is_filtered_downloaded_and_found_again_after_back(visitor, site):
    tab = visitor(timezone_id="Pacific/Kiritimati")  # where noon in UTC is in the next day
    page, me, bob, cy = tab.page, tab.player(), site.player().sign_up(), site.player()
    archive(site, (me, bob, BLACK, 0), (bob, me, BLACK, 1), (me, bob, 0, 2))
    archive(site, *[(cy, me, WHITE, 5)] * 22)
    page.goto(f"/p/{me.id}?page=2")
    summary, entries = page.locator(".history-summary p"), page.locator(".history a")
    expect(summary).to_have_text("25 games 23 won, 1 lost, 1 drawn")
    page.get_by_role("combobox", name="Opponent").select_option(label=bob.name)
    expect(summary).to_have_text("3 games 1 won, 1 lost, 1 drawn")
    page.get_by_label("From").fill("2026-09-24")
    expect(entries).to_have_count(2)
    page.get_by_label("To", exact=True).fill("2026-09-24")
    expect(entries).to_have_count(1)
    expect(entries).to_contain_text(["24 Sept 2026"])

    with page.expect_download() as saved:
        tab.press("Download PGN")
    pgn = Path(saved.value.path()).read_text()
    assert (pgn.count("[Site"), f'[Black "{bob.name}"]' in pgn) == (1, True)
    entries.click()
    expect(page.get_by_role("grid")).to_be_visible()
    page.go_back()
    expect(summary).to_have_text("1 game 0 won, 1 lost, 0 drawn")
    page.get_by_role("combobox", name="Result").select_option("win")
    expect(page.get_by_text("No games match")).to_be_visible()
    tab.press("Clear")
    expect(entries).to_have_count(20)


def test_a_rivals_profile_shows_the_score_between_you(phone, site):
    tab = phone()
    page, me, bob = tab.page, tab.player(), site.player().sign_up()
    archive(site, (me, bob, BLACK, 0), (bob, me, WHITE, 1), (me, bob, WHITE, 2))
    archive(site, (bob, site.player(), BLACK, 3))
    page.goto(f"/p/{bob.id}")
    expect(page.locator(".rivalry")).to_contain_text("2 won, 1 lost, 0 drawn")
    expect(page.get_by_role("combobox", name="Opponent")).to_be_hidden()
    tab.press("See these games")
    expect(page.locator(".history a")).to_have_count(3)
    expect_finished(page.get_by_role("combobox", name="Opponent"))


def test_an_outage_of_the_archive_is_not_shown_as_an_empty_history(visitor, site):
    tab = visitor(refusals=True)
    page, me = tab.page, tab.player()
    archive(site, (me, site.player(), BLACK, 0))
    problem = '{"title": "", "status": 409, "code": "unavailable", "detail": "Down."}'
    refuse = {"status": 409, "content_type": "application/problem+json", "body": problem}
    page.route("**/games?*", lambda route: route.fulfill(**refuse), times=1)
    page.goto(f"/p/{me.id}")
    expect(page.get_by_text("None is lost.")).to_be_visible()
    tab.press("Try again")
    expect(page.locator(".history a")).to_have_count(1)
