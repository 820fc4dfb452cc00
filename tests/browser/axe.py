"""axe-core, for a page that was opened with `AXE` as an init script."""

from playwright.sync_api import expect

from tests.support.data import ROOT

AXE = ROOT / "web/node_modules/axe-core/axe.min.js"
_RUN = """async () => (await axe.run({ preload: false, resultTypes: ["violations"] })).violations
  .flatMap(({ id, nodes }) => nodes.map(({ html }) => [id, html]))"""


def expect_accessible(ready):
    expect(ready).to_be_visible()
    assert ready.page.evaluate(_RUN) == []
