"""How a player who is looking elsewhere learns that it is their turn."""

from playwright.sync_api import expect

from tests.support.api import play
from tests.support.waiting import until

# Notes the pitch of each tone that is started.
LISTEN = """window.pitches = [];
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) {
  pitches.push(this.frequency.value);
  start.call(this, at);
};"""
# A headless tab is never hidden. This is what a page can tell of being so.
HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.hasFocus = () => false;
  window.requestAnimationFrame = () => 0;
}"""
SOFT_NOTE, CHIME = 784, 659


def test_the_title_and_a_sound_say_when_it_is_your_turn(visitor, site):
    tab, rival = visitor(), site.player()
    page = tab.page
    page.add_init_script(LISTEN)
    me, room = tab.host(rival)

    def heard_on(transcript, title):
        page.evaluate("pitches.length = 0")
        play(me.get(room), [me, rival], transcript)
        until(lambda: page.title() == f"{title} · Outflank")
        return set(page.evaluate("pitches")) & {SOFT_NOTE, CHIME}

    expect(page).to_have_title("Your turn · Outflank")
    tab.play("f5")
    expect(tab.announcements).to_contain_text("Black played f5")
    assert heard_on("f6", "Your turn") == {SOFT_NOTE}
    page.evaluate(HIDE)
    assert heard_on("d3", f"{rival.name} to move") == set()
    assert heard_on("g5", "Your turn") == {CHIME}

    tab.button("Sound").dispatch_event("click")
    heard_on("h5", f"{rival.name} to move")
    assert heard_on("h4", "Your turn") == set()
