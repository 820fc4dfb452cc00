"""axe-core, for a page that was opened with `AXE` as an init script."""

from playwright.sync_api import expect

from tests.support.data import ROOT

AXE = ROOT / "web/node_modules/axe-core/axe.min.js"
_RUN = """async () => (await axe.run({ preload: false, resultTypes: ["violations"] })).violations
  .flatMap(({ id, nodes }) => nodes.map(({ html }) => [id, html]))"""


def expect_accessible(ready):
    expect(ready).to_be_visible()
    assert ready.page.evaluate(_RUN) == []


def expect_finished(ready):
    """Accessible in both themes, and no wider than the window."""
    for theme in ("dark", "light"):
        ready.page.emulate_media(color_scheme=theme)
        expect(ready.page.locator("html")).to_have_attribute("data-theme", theme)
        expect_accessible(ready)
    width = ready.page.evaluate("document.documentElement.scrollWidth")
    assert width == ready.page.viewport_size["width"]
