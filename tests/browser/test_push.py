"""Notifications. No test can reach Chromium's push service, so the test's own stands in for it."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import LAUNCH
from tests.browser.tab import LAN_HOST, Tab
from tests.support.api import ok
from tests.support.waiting import until

SUBSCRIBES_AS = """given => {
    const held = () => localStorage.key_bytes ? {
        ...given,
        options: { applicationServerKey: Uint8Array.from(JSON.parse(localStorage.key_bytes)) },
        toJSON: () => given,
        unsubscribe: async () => delete localStorage.key_bytes,
    } : null;
    PushManager.prototype.getSubscription = async () => held();
    PushManager.prototype.subscribe = async ({ applicationServerKey: key }) => {
        if (!given) throw new DOMException("No push service", "AbortError");
        const bytes = atob(key.replaceAll("-", "+").replaceAll("_", "/"));
        localStorage.key_bytes = JSON.stringify([...bytes].map(each => each.charCodeAt(0)));
        return held();
    };
}"""
NOTIFICATIONS = {"service": "notifications"}
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map(({ title, body, tag }) => [title, body, tag])"""
# Only a real click may open a window.
CLICK = """() => new Promise(async opened => {
    clients.openWindow = opened;
    const [notification] = await registration.getNotifications();
    const click = new NotificationEvent("notificationclick", { notification });
    dispatchEvent(Object.assign(click, { waitUntil() {} }));
})"""


@pytest.fixture
def allowed(browser, site, tmp_path):
    """A tab that may show notifications, which one in a private window may not."""
    options = {"base_url": site.url, "permissions": ["notifications"], **LAUNCH}
    with browser.browser_type.launch_persistent_context(tmp_path, **options) as profile:
        yield Tab(profile.new_page(), site)


def open_switch(tab, subscription):
    tab.page.add_init_script(f"({SUBSCRIBES_AS})({json.dumps(subscription)})")
    tab.page.goto("/account")
    switch = tab.page.get_by_role("switch")
    expect(switch).to_have_attribute("aria-busy", "false")
    return switch


def test_what_the_site_pushes_is_shown_once_for_each_game(allowed, site, push_service):
    page, device, bob = allowed.page, push_service.device(), site.player().sign_up()
    me = allowed.player().sign_up()
    devtools, workers = page.context.new_cdp_session(page), []
    devtools.on("ServiceWorker.workerRegistrationUpdated", workers.append)
    devtools.send("ServiceWorker.enable")
    devtools.send("BackgroundService.setRecording", {"shouldRecord": True, **NOTIFICATIONS})
    devtools.send("BackgroundService.startObserving", NOTIFICATIONS)
    displays = []
    devtools.on("BackgroundService.backgroundServiceEventReceived", lambda it: displays.append(it))
    switch = open_switch(allowed, device.subscription)
    switch.click()
    expect(switch).to_be_checked()
    challenge = ok(bob.challenge(me, days=3))
    (message,) = until(device.messages)

    worker = next(it["registrationId"] for each in workers for it in each["registrations"])
    for changes, title, body in [
        ({}, "A challenge", f"{bob.name} challenges you to a game."),
        ({"language": "ja"}, "対局の申し込み", f"{bob.name}さんから対局の申し込みです。"),
    ]:
        push = {"origin": site.url, "registrationId": worker, "data": json.dumps(message | changes)}
        devtools.send("ServiceWorker.deliverPushMessage", push)
        # Asking for the list while one is on its way makes Chromium forget that one.
        until(lambda: page.evaluate("true") and displays and displays.pop())
        assert page.evaluate(SHOWN) == [[title, body, f"/c/{challenge['id']}"]]

    assert page.context.service_workers[0].evaluate(CLICK) == f"/c/{challenge['id']}"

    page.reload()
    expect(switch).to_be_checked()
    switch.click()
    expect(switch).not_to_be_checked()
    assert me.fetch("/me/push")["subscription"] is None


def test_the_switch_stays_off_and_says_why(allowed, visitor, site):
    allowed.player().sign_up()
    switch = open_switch(allowed, None)
    switch.click()
    expect(switch).to_have_accessible_description(re.compile("its push service"))
    expect(switch).not_to_be_checked()

    for url, reason in [(site.url, "blocks"), (f"http://{LAN_HOST}:{site.port}", "https")]:
        tab = visitor(url, permissions=[])
        token = site.player().sign_up().token
        tab.page.context.add_cookies([{"name": "outflank", "value": token, "url": url}])
        tab.page.goto("/account")
        expect(tab.page.get_by_role("switch")).to_have_accessible_description(re.compile(reason))
