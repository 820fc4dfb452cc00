"""The operator's terms, privacy notice and contact."""

from playwright.sync_api import expect

from tests.browser.axe import AXE, expect_finished
from tests.support.served import QUICK, Served

TERMS = """# House rules

Be kind, and read [our notice](/privacy). <script>alert(1)</script>

| Offence | Days |
|---|--:|
| Cheating | 30 |
"""


def test_the_operators_pages_are_linked_and_shown_in_the_readers_language(visitor, tmp_path):
    (tmp_path / "pages").mkdir()
    for name, text in {"terms": TERMS, "terms.ja": "# 会則", "privacy": "We keep little."}.items():
        (tmp_path / f"pages/{name}.md").write_text(text, encoding="utf-8")
    with Served(tmp_path / "data", env=QUICK | {"OUTFLANK_PAGES_DIR": "pages"}) as site:
        tab = visitor(site.url, viewport={"width": 320, "height": 568})
        page = tab.page
        page.add_init_script(path=AXE)
        page.goto("/")
        expect(page.locator(".operator-links a")).to_have_text(["Terms", "Privacy"])
        page.get_by_role("link", name="Terms").click()
        expect(page.get_by_role("article")).to_contain_text("<script>alert(1)</script>")
        expect(page.get_by_role("cell", name="30")).to_have_css("text-align", "end")
        expect_finished(page.get_by_role("heading", name="House rules"))
        page.get_by_role("link", name="our notice").click()
        expect(page.get_by_role("article")).to_have_text("We keep little.")
        expect(page.get_by_role("heading", level=1)).to_have_text("Privacy")

        tab.menu()
        expect(page.get_by_role("dialog").get_by_role("link", name="Terms")).to_be_visible()
        page.get_by_role("dialog").get_by_role("button", name="Sign up").click()
        signing_up = page.get_by_role("dialog", name="Create your account")
        expect(signing_up.get_by_role("link", name="Terms")).to_have_attribute("target", "_blank")
        page.close()

        japanese = visitor(site.url, locale="ja-JP").page
        japanese.goto("/terms")
        expect(japanese.get_by_role("heading", level=1)).to_have_text("会則")
        japanese.close()


def test_a_site_that_supplies_none_shows_none(visitor):
    page = visitor(refusals=True).page
    page.goto("/terms")
    expect(page.get_by_role("heading", name="Nothing on this square")).to_be_visible()
    page.get_by_role("link", name="Back to the home page").last.click()
    expect(page.get_by_role("button", name="Play a friend")).to_be_visible()
    expect(page.locator(".operator-links")).to_have_count(0)
