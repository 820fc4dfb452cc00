"""How the site reaches a browser: installed, across a deploy, and under its security policy."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import LAUNCH


def gone(route):
    route.fulfill(status=404)


def test_a_tab_whose_files_are_gone_after_a_deploy_goes_on(visitor):
    tab = visitor(refusals=True)
    tab.page.goto("/")
    tab.page.route("**/assets/*", gone)
    tab.press("Sign up")
    expect(tab.field("Name")).to_be_visible()
    tab.page.keyboard.press("Escape")
    tab.page.unroute("**/assets/*")
    tab.page.route("**/assets/RoomPage-*.js", gone, times=1)
    tab.page.get_by_role("button", name="Play a friend").click()
    expect(tab.page.get_by_role("heading", name="Your room")).to_be_visible()


@pytest.mark.parametrize(("name", "kind"), [("site", "js"), ("site", "css"), ("en", "js")])
def test_a_page_that_got_its_files_from_another_version_loads_again(visitor, name, kind):
    page = visitor(refusals=True).page
    page.route(f"**/assets/{name}-*.{kind}", gone)
    with page.expect_response(lambda answer: answer.url.endswith(kind) and answer.status == 404):
        page.goto("/", wait_until="commit")
    page.wait_for_event("request", lambda request: request.is_navigation_request())
    page.unroute_all()
    expect(page.get_by_role("button", name="Play a friend")).to_be_visible()


def test_chromium_would_install_the_site(browser, site, tmp_path):
    # It installs nothing from a private window, which is what other tests get.
    profile = browser.browser_type.launch_persistent_context(tmp_path, **LAUNCH)
    with profile:
        page = profile.new_page()
        page.goto(site.url)
        devtools = profile.new_cdp_session(page)
        assert devtools.send("Page.getAppManifest")["errors"] == []
        assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}


def test_the_policy_stops_a_script_that_was_slipped_into_the_page(browser, site):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(site.url)
        refused = page.evaluate("""() => new Promise(done => {
            window.ran = done;
            addEventListener("securitypolicyviolation", event => done(event.effectiveDirective));
            document.body.append(Object.assign(document.createElement("script"), {text: "ran()"}));
        })""")
        assert refused == "script-src-elem"
