"""A browser tab, in a player's terms."""

from playwright.sync_api import expect

from tests.support.api import start_game
from tests.support.data import squares
from tests.support.waiting import until

# Loopback is a secure context and a LAN address is not. This name stands in for one.
LAN_HOST = "outflank.test"


class Tab:
    def __init__(self, page, site):
        self.page, self.site = page, site
        self._sockets = []
        page.on("websocket", lambda socket: self._sockets.append(socket))
        self.header = page.get_by_role("banner")
        self.status = page.locator(".status")
        self.announcements = page.get_by_role("log")
        self.toast = page.locator(".messages .toast:visible")
        self.trouble = page.locator(".trouble")
        self.result = page.get_by_role("region", name="Result")
        self.dialog = page.get_by_role("dialog").last
        self.timer = page.get_by_role("timer")
        self.searching = page.get_by_text("Nobody else is waiting right now.")
        self.dots = page.locator("[data-legal]")
        self.moves = page.get_by_role("list", name="Moves").locator("b")

    def player(self):
        """Make this browser a new guest, and return the same guest as a client of the API."""
        guest = self.page.request.post("/api/v1/guests", data={}).json()
        return self.site.player(guest["token"])

    def another(self):
        return Tab(self.page.context.new_page(), self.site)

    def open(self, room):
        self.page.goto(f"/r/{room['id']}")
        expect(self.page.locator(":not(.loading) > h1")).to_be_attached()
        return self

    def host(self, *others, **settings):
        """Start a game as Black against players of the API."""
        me = self.player()
        room = start_game(me, *others, **settings)
        self.open(room)
        return me, room

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def confirm(self, name):
        self.dialog.get_by_role("button", name=name, exact=True).click()

    def square(self, name):
        return self.page.locator(f"[data-square={name}]")

    def play(self, transcript):
        for name in squares(transcript):
            self.page.locator(f"[data-square={name}][data-legal]").click()

    def submit(self, button, fields):
        """Fill in the dialog's form by its labels, and send it."""
        for label, value in fields.items():
            self.field(label).fill(value)
        self.confirm(button)

    def field(self, label):
        return self.dialog.get_by_label(label, exact=True)

    def menu(self):
        self.header.get_by_role("button", name="Playing as").click()
        return self.dialog

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    def open_sockets(self):
        """Their paths under the API."""
        self.page.evaluate("0")  # Playwright hears of events only during a call
        return [each.url.partition("/api/v1")[2] for each in self._sockets if not each.is_closed()]

    def lose_notices(self):
        """Then the page learns of a change only when it asks, which the test decides."""
        self.page.route_web_socket("**/me/live", lambda _: None)

    def cancel_search(self):
        """Leave the queue, and wait until the server agrees."""
        out = '{"type":"queue","waiting":null}'
        with self._sockets[-1].expect_event("framereceived", lambda frame: frame == out):
            self.link("Cancel").click()

    def seconds_left(self):
        expect(self.timer).not_to_have_text("")
        return int(self.timer.inner_text())

    def expect_board(self, room):
        marks = {"X": "black", "O": "white", "-": "empty"}
        wanted = [marks[mark] for mark in room["game"]["board"]]
        read = "cells => cells.map(cell => cell.ariaLabel.split(', ')[1])"
        until(lambda: self.page.get_by_role("gridcell").evaluate_all(read) == wanted)
