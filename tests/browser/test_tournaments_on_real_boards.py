"""A club night on real boards, directed from a phone."""

import re

from playwright.sync_api import expect

from tests.browser.axe import expect_finished
from tests.browser.events import create, now, ranking, region, view
from tests.browser.test_languages import BORROWED, WORDS
from tests.support.tournaments import Event, column

PASTE = """(field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
}"""


def discs(tab, name):
    return tab.page.get_by_label(f"Discs of {name}")


def test_names_pairings_and_results_by_hand(phone):
    tab = phone(refusals=True)
    create(tab, "Library night", "On real boards")
    field = tab.page.get_by_label("Add a player")
    field.fill("Ann")
    field.press("Enter")
    field.evaluate(PASTE, "Bob\r\n\r\nann\r\nCleo\r\nDev\r\nEmi\r\n")
    expect(now(tab)).to_contain_text("5 players")
    expect(tab.page.get_by_role("alert")).to_contain_text("ann · Someone in this tournament has")

    tab.press("Pair round 1")
    draft = region(tab, "Next: round 1")
    seats = draft.get_by_role("listitem").locator("bdi")
    expect(seats).to_have_count(5)
    a, b, c, d, e = seats.all_inner_texts()
    tab.press("Swap the colours at table 1")
    expect(seats).to_have_text([b, a, c, d, e])
    tab.press(a)
    expect_finished(draft)
    tab.press(c)
    expect(seats).to_have_text([b, c, a, d, e])
    tab.press("Begin round 1")
    tab.press("Take back round 1")
    tab.confirm("Take it back")
    tab.press("Pair round 1")
    expect(seats).to_have_count(5)
    a, b, c, d, e = seats.all_inner_texts()
    tab.press(a)
    tab.press("Sit out")
    expect(seats).to_have_text([e, b, c, d])
    tab.press("Begin round 1")

    discs(tab, b).fill("65")
    expect_finished(tab.page.get_by_text("A score is a whole number from 0 to 64."))
    expect(tab.button("Save")).to_have_count(0)
    discs(tab, b).fill("50")
    expect(discs(tab, e)).to_have_value("14")
    discs(tab, b).press("Enter")
    expect(discs(tab, c)).to_be_focused()
    tab.press("Clear")
    expect(discs(tab, b)).to_have_value("")
    for name, count in ((e, "40"), (d, "33"), (d, "60")):
        discs(tab, name).fill(count)
        tab.press("Save")
        expect(tab.button("Save")).to_have_count(0)
    expect(tab.button("Pair round 2")).to_be_visible()
    tab.press("End the tournament")
    tab.confirm("End the tournament")
    expect(now(tab)).to_contain_text("Finished")
    view(tab, "Standings")
    expect(ranking(tab).first).to_have_text(d)
    view(tab, "Log")
    expect(region(tab, "Log")).to_contain_text(
        re.compile(f"{c} vs {d} in round 1 from 31.33 to 4.60")
    )


def test_an_order_whose_answer_was_lost_is_carried_out_once(visitor):
    tab = visitor(network_fails=True)
    event = Event(tab.player(), over_the_board=True)
    tab.page.goto(f"/t/{event.id}/director")

    def lose_answer(route):
        route.fetch()
        route.abort()

    tab.page.route("**/entrants*", lose_answer, times=1)
    tab.page.get_by_label("Add a player").fill("Ann")
    tab.press("Add")
    expect(tab.announcements).to_contain_text("Ann is entered.")
    assert column(event.get(), "name") == ["Ann"]


def test_a_large_event_is_paged_and_pins_the_viewers_row(visitor, site):
    tab, event = visitor(), Event(site.player(), over_the_board=True)
    event.enter(*(f"Player {n}" for n in range(1, 60)))
    event.join(me := tab.player(), name="Zoe")
    event.do("rounds")
    own = event.get(me)["you"]
    tab.page.goto(f"/t/{event.id}?page={1 if own['place'] > 50 else 2}")
    expect(ranking(tab)).to_have_count(51 if own["place"] > 50 else 11)
    expect(region(tab, "Standings").locator("[aria-current]")).to_contain_text("Zoe")
    table = re.search(r"Table \d+", now(tab).inner_text())[0]

    tab.page.clock.install()
    tab.page.goto(f"/t/{event.id}/projector")
    seats = region(tab, "Round 1").get_by_role("listitem")
    expect(seats.first).to_contain_text("Player 1")
    expect(seats.last).to_be_in_viewport(ratio=0.9)
    expect(seats.filter(has_text="Zoe")).to_have_count(0)
    for page in ("2 / 3", "3 / 3"):
        tab.page.clock.fast_forward(8000)
        expect(region(tab, "Round 1")).to_contain_text(page)
    expect(seats.last).to_have_text(re.compile(rf"^{table.split()[1]}\s*Zoe"))


def test_long_japanese_names_fit_a_phone_with_no_english_left(phone):
    tab = phone(locale="ja-JP", refusals=True)
    director = tab.player().sign_up("市民リバーシ同好会の長谷川")
    event = Event(director, over_the_board=True, name="第三十八回全日本市民リバーシ選手権大会" * 3)
    event.enter(*(f"{'寿限無五劫の擦り切れ' * 3}{n}" for n in "一二三四五"))
    [first, second, _] = event.do("rounds")["rounds"][0]
    for board in (first, second):
        event.do("results", round=1, black=board["black"], black_discs=40)
    event.do("pairings")
    for page in ("", "/rounds", "/crosstable", "/log", "/projector", "/director"):
        tab.page.goto(f"/t/{event.id}{page}")
        expect_finished(tab.page.get_by_text("寿限無").first)
        assert re.findall(r"[A-Za-z]{4,}", BORROWED.sub("", tab.page.evaluate(WORDS))) == [], page
    tab.page.get_by_label("参加者を追加").fill("・・")
    tab.press("追加")
    expect(tab.page.get_by_role("alert")).to_contain_text("参加者名は40文字まで")
    tab.page.goto("/tournaments")
    expect_finished(region(tab, "あなたの大会"))
    tab.press("大会を作る")
    tab.dialog.get_by_text("詳細設定").click()
    expect_finished(tab.dialog.get_by_text("定員"))


def test_a_long_desk_has_its_next_step_in_view_and_fetches_the_past_only_when_asked(phone):
    tab = phone()
    event = Event(tab.player(), over_the_board=True)
    event.enter(*(f"Player {n}" for n in range(21)))
    tab.page.goto(f"/t/{event.id}/director")
    for step in ("Pair round 1", "Begin round 1"):
        expect(tab.button(step)).to_be_in_viewport(ratio=1)
        tab.press(step)
    expect(region(tab, "Results").get_by_role("listitem").last).to_contain_text("Bye")
    for count in range(10):
        for board in event.get()["rounds"][0][:10]:
            event.do("results", round=1, black=board["black"], black_discs=40 + count)
    tab.press("Pair round 2")
    with tab.page.expect_response(re.compile("/rounds")) as begun:
        tab.press("Begin round 2")
    assert (begun.value.json()["rounds"][0], begun.value.json()["log"]) == ([], [])
    tab.link("Round 1").click()
    expect(region(tab, "Results · Round 1").get_by_role("textbox").first).to_have_value("49")

    view(tab, "Log")
    lines = region(tab, "Log").get_by_role("listitem")
    expect(lines).to_have_count(100)
    tab.press("Show earlier entries")
    expect(lines).to_have_count(len(event.get()["log"]))
    expect(tab.button("Show earlier entries")).to_be_hidden()
