"""axe-core, for a page that was opened with `AXE` as an init script."""

from playwright.sync_api import expect

from tests.support.data import ROOT

AXE = ROOT / "web/node_modules/axe-core/axe.min.js"
_RUN = """async () => (await axe.run({ preload: false, resultTypes: ["violations"] })).violations
  .flatMap(({ id, nodes }) => nodes.map(({ html }) => [id, html]))"""
_SPLIT_NUMBERS = r"""() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), split = [];
  for (let node; (node = texts.nextNode()); ) {
    for (const { 0: number, index } of node.data.matchAll(/\u2212?\b\d{1,4}\b/g)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + number.length);
      const rows = [...range.getClientRects()].filter((it) => it.width).map((it) => it.top);
      if (new Set(rows).size > 1) split.push(node.data);
    }
  }
  return split;
}"""


def expect_accessible(ready):
    expect(ready).to_be_visible()
    assert ready.page.evaluate(_RUN) == []


def expect_finished(ready):
    """Accessible in both themes, no wider than the window, and with each number on one line."""
    for theme in ("dark", "light"):
        ready.page.emulate_media(color_scheme=theme)
        expect(ready.page.locator("html")).to_have_attribute("data-theme", theme)
        expect_accessible(ready)
    width = ready.page.evaluate("document.documentElement.scrollWidth")
    assert width == ready.page.viewport_size["width"]
    assert ready.page.evaluate(_SPLIT_NUMBERS) == []
