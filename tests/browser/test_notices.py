"""A page follows what happens to its player elsewhere, without asking again and again."""

from playwright.sync_api import expect

from tests.browser.test_sessions import end_sessions, notice
from tests.support.api import ok, start_game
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


def test_a_tab_holds_one_socket_and_out_of_view_none(visitor):
    tab = visitor()
    room = tab.player().create("local")
    tab.page.goto("/")
    until(lambda: tab.open_sockets() == ["/me/live"])
    set_hidden(tab, True)
    until(lambda: tab.open_sockets() == [])
    set_hidden(tab, False)
    until(lambda: tab.open_sockets() == ["/me/live"])
    tab.page.locator(f"a[href='/r/{room['id']}']").click()
    until(lambda: tab.open_sockets() == [f"/rooms/{room['id']}/live"])


def test_a_search_outlasts_a_cut_line_and_goes_on_out_of_view(visitor, site, link):
    tab, rival = visitor(link.url, network_fails=True), site.player().sign_up()
    tab.player().sign_up()
    tab.page.goto("/ranked")
    status = tab.page.locator(".search [role=status]")
    expect(tab.button("Play the computer (unrated)")).to_be_visible()
    link.cut()
    expect(status).to_have_class("search-problem")
    link.mend()
    expect(status).to_have_class("muted")
    set_hidden(tab, True)
    room = until(lambda: tab.open_sockets() and ok(rival.http.post("/queue"))["room"])
    expect(tab.page).to_have_url(f"{link.url}/r/{room['id']}")
