import html
import re

import httpx
import pytest

from tests.support.api import play, rewards, start_game
from tests.support.data import EDGE_GAMES


@pytest.mark.parametrize(
    "path", ["/", "/r/aaaaaaaaaaaaaaaa", "/r/pasted.with-a-dot", "/no/such/page"]
)
def test_every_page_is_the_site_which_is_never_cached_or_framed(site, path):
    page = httpx.get(site.url + path)
    assert page.headers["content-type"].startswith("text/html")
    assert page.headers["cache-control"] == "no-cache"
    assert "frame-ancestors 'none'" in page.headers["content-security-policy"]


def test_assets_are_compressed_and_cached_for_good_and_a_missing_one_is_not_a_page(site):
    script = httpx.get(
        site.url + re.search(r'"(/assets/site-[^"]+js)"', httpx.get(site.url).text)[1]
    )
    assert script.headers["content-encoding"] == "gzip"
    smaller = httpx.head(script.url, headers={"Accept-Encoding": "gzip, deflate, br"}).headers
    assert (smaller["content-encoding"], smaller["vary"]) == ("br", "Accept-Encoding")
    assert smaller["content-type"] == script.headers["content-type"]
    assert int(smaller["content-length"]) < int(script.headers["content-length"])
    assert "immutable" in script.headers["cache-control"]
    plain = httpx.get(script.url, headers={"Accept-Encoding": "identity"})
    assert (plain.headers.get("content-encoding"), plain.content) == (None, script.content)
    assert httpx.get(f"{site.url}/assets/gone.js").status_code == 404


@pytest.mark.parametrize(
    ("accepted", "language"),
    [("ja-JP,ja;q=0.9,en;q=0.8", "ja"), ("fr, ja;q=0.5", "ja"), ("en-GB,ja", "en"), ('"><', "en")],
)
def test_a_page_asks_at_once_for_the_words_that_its_browser_will_want(site, accepted, language):
    page = httpx.get(site.url, headers={"Accept-Language": accepted})
    assert re.findall(r'modulepreload" href="/assets/(\w\w)-', page.text) == [language]
    assert page.headers["vary"].startswith("Accept-Language")


def preview(url, **headers):
    page = httpx.get(url, headers=headers).text
    tags = re.findall(r'<meta property="og:([\w:]+)" content="([^"<>]*)" />', page)
    return {name: html.unescape(value) for name, value in tags}


def test_a_rooms_link_unfurls_with_its_host_and_a_picture(site, ann):
    name = '"><b>アン & co'
    room = ann.sign_up(name).create(turn_seconds=15)
    shown = preview(f"{site.url}/r/{room['id']}")
    assert shown["title"] == f"{name} invites you to play Reversi"
    assert shown["description"].startswith("15 seconds a turn")
    picture = httpx.get(shown["image"])
    assert picture.headers["content-type"] == "image/jpeg"
    assert len(picture.content) < 300_000


def test_a_browser_waits_for_no_preview_unless_it_crawls(site, ann):
    link, browser = f"{site.url}/r/{ann.create()['id']}", {"Upgrade-Insecure-Requests": "1"}
    assert preview(link, **browser)["title"] == "Play Reversi on Outflank"
    imessage = {"User-Agent": "Mozilla/5.0 Safari/601.2.4 facebookexternalhit/1.1 Facebot"}
    assert preview(link, **browser, **imessage)["title"].startswith(ann.name)


def test_a_games_link_unfurls_with_its_players_and_then_its_result(site, ann, bob):
    room = start_game(ann, bob)
    assert preview(f"{site.url}/r/{room['id']}")["title"] == f"{ann.name} vs {bob.name}"
    rewards(ann, play(room, [ann, bob], EDGE_GAMES["shortest"]["moves"]))
    shown = preview(f"{site.url}/g/{room['game']['id']}")
    assert shown["description"].startswith("Black won, 13\N{EN DASH}0.")


def test_any_other_link_unfurls_as_the_site_at_the_address_that_was_shared(site):
    behind_proxy = {"Host": "reversi.example", "X-Forwarded-Proto": "https"}
    shown = preview(f"{site.url}/r/aaaaaaaaaaaaaaaa", **behind_proxy)
    assert shown["title"] == "Play Reversi on Outflank"
    assert shown["image"] == "https://reversi.example/preview.jpg"
