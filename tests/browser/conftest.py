import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

pytest.register_assert_rewrite("tests.browser.axe", "tests.browser.countdown")

from tests.browser.axe import AXE  # noqa: E402
from tests.browser.tab import LAN_HOST, Tab  # noqa: E402
from tests.support.link import Link  # noqa: E402

FLAGS = ["--disable-gpu", "--disable-quic", f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1"]
LAUNCH = {
    "executable_path": shutil.which("chromium") or shutil.which("chromium-browser"),
    "args": FLAGS,
}
# What Chromium itself logs about a connection that a test has cut.
NETWORK_ERRORS = ("WebSocket connection to", "Failed to load resource: net::")
# And about any request that is refused.
REFUSALS = ("Failed to load resource: the server responded with a status of 4",)

expect.set_options(timeout=30_000)


# Playwright runs an event loop while it is open, which async tests elsewhere must not find.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**LAUNCH)


@pytest.fixture
def visitor(browser, site):
    """Opens a browser of its own for each call. Any console error fails the test."""
    contexts, errors = [], []

    def open_browser(url=site.url, network_fails=False, refusals=False, **options):
        expected = (NETWORK_ERRORS if network_fails else ()) + (REFUSALS if refusals else ())

        def note(line):
            if line.type == "error" and not line.text.startswith(expected):
                errors.append(f"{line.text} ({line.location['url']})")

        context = browser.new_context(base_url=url, **{"reduced_motion": "reduce"} | options)
        context.on("console", note)
        context.on("weberror", lambda uncaught: errors.append(str(uncaught.error)))
        contexts.append(context)
        return Tab(context.new_page(), site)

    yield open_browser
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def link(site):
    with Link(site.port) as link:
        yield link


@pytest.fixture
def phone(visitor):
    def open_phone(**options):
        tab = visitor(viewport={"width": 320, "height": 568}, **options)
        tab.page.add_init_script(path=AXE)
        return tab

    return open_phone
