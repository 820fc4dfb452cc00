"""A page follows what happens to its player elsewhere, without asking again and again."""

from playwright.sync_api import expect

from tests.browser.tab import LAN_HOST
from tests.browser.test_sessions import end_sessions, notice
from tests.support.api import PASSWORD, ok, start_game
from tests.support.waiting import until

NO_POLLING = "window.setInterval = () => 0"


def set_hidden(tab, hidden):
    tab.page.evaluate(
        """hidden => {
            Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
            document.dispatchEvent(new Event("visibilitychange", {bubbles: true}));
        }""",
        hidden,
    )


def test_the_home_page_follows_a_game_on_another_device(visitor, site):
    tab, rival = visitor(), site.player()
    me = tab.player()
    tab.page.add_init_script(NO_POLLING)
    tab.page.goto("/")
    until(lambda: tab.open_sockets() == ["/me/live"])
    room = start_game(rival, me)
    card = tab.page.locator(f"a[href='/r/{room['id']}']")
    expect(card).to_contain_text("Resume")
    rival.move(room, "f5")
    expect(card).to_contain_text("Your turn")
    me.do(room, "resign")
    expect(card).to_have_count(0)


def test_a_new_name_and_an_ended_session_show_at_once(visitor, site):
    tab = visitor(refusals=True)
    me = tab.player()
    tab.page.add_init_script(NO_POLLING)
    tab.page.goto("/how-to-play")
    expect(tab.header).to_contain_text(me.name)
    expect(tab.header).to_contain_text(me.sign_up().name)
    end_sessions(site, me)
    expect(notice(tab)).to_be_visible()


def test_a_tab_holds_its_own_socket_while_in_view_but_not_in_a_live_game(visitor, site):
    tab = visitor()
    me = tab.player()
    room = start_game(me, site.player())
    tab.page.goto("/")
    until(lambda: tab.open_sockets() == ["/me/live"])
    set_hidden(tab, True)
    until(lambda: tab.open_sockets() == [])
    set_hidden(tab, False)
    until(lambda: tab.open_sockets() == ["/me/live"])
    tab.page.locator(f"a[href='/r/{room['id']}']").click()
    until(lambda: tab.open_sockets() == [f"/rooms/{room['id']}/live"])
    me.do(room, "resign")
    until(lambda: "/me/live" in tab.open_sockets())


def test_a_search_outlasts_a_cut_line_and_goes_on_out_of_view(visitor, site, link):
    tab, rival = visitor(link.url, network_fails=True), site.player().sign_up()
    tab.player().sign_up()
    tab.page.goto("/seek")
    status = tab.page.locator(".search [role=status]")
    expect(tab.searching).to_be_visible()
    link.stall()
    expect(status).to_have_class("search-problem")
    link.mend()
    expect(status).to_have_class("muted")
    link.cut()
    expect(status).to_have_class("search-problem")
    link.mend()
    expect(status).to_have_class("muted")
    set_hidden(tab, True)
    room = until(lambda: tab.open_sockets() and ok(rival.http.post("/queue"))["room"])
    expect(tab.page).to_have_url(f"{link.url}/r/{room['id']}")


def test_a_search_during_a_live_game_leads_to_that_game_and_does_not_begin_after_it(visitor, site):
    tab = visitor()
    me = tab.player().sign_up()
    room = start_game(me, site.player())
    tab.page.goto("/seek")
    expect(tab.link("Go to your game")).to_have_attribute("href", f"/r/{room['id']}")
    me.do(room, "resign")
    tab.press("Find an opponent")
    expect(tab.searching).to_be_visible()
    tab.cancel_search()


def test_a_sign_in_in_another_tab_starts_no_search(visitor, site):
    tab, account = visitor(), site.player().sign_up()
    tab.page.goto("/seek")
    expect(tab.page.get_by_text("Rated games need an account")).to_be_visible()
    other = tab.another()
    other.page.goto("/")
    other.menu().get_by_role("button", name="Sign in").click()
    other.submit("Sign in", {"Name": account.name, "Password": PASSWORD})
    expect(tab.button("Find an opponent")).to_be_visible()


def test_on_plain_http_a_sign_out_in_another_tab_is_no_ended_session(visitor, site):
    tab, account = visitor(f"http://{LAN_HOST}:{site.port}", refusals=True), site.player().sign_up()
    tab.page.goto("/")
    tab.menu().get_by_role("button", name="Sign in").click()
    tab.submit("Sign in", {"Name": account.name, "Password": PASSWORD})
    expect(tab.header).to_contain_text(account.name)
    other, held, asked = tab.another(), [], []
    other.page.goto("/how-to-play")
    until(lambda: other.open_sockets())
    other.page.on("response", lambda answer: asked.append((answer.url, answer.status)))
    other.page.clock.install()

    tab.page.route("**/session", lambda request: held.append(request))
    tab.menu().get_by_role("button", name="Sign out").click()
    until(lambda: not other.open_sockets() and held)
    other.page.clock.run_for(2000)  # past its next try
    held[0].continue_()
    expect(other.toast).to_contain_text("You are now playing as")
    assert [url for url, status in asked if status == 401 and url.endswith("/session")] == []
