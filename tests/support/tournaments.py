"""A tournament through the public API, as its director and its players use it."""

from tests.support.api import ok
from tests.support.waiting import until


class Event:
    """Made at once. Methods that return the tournament insist on success."""

    def __init__(self, director, system="swiss", **rules):
        self.director = director
        body = {"name": "Club night", "system": system, "break_seconds": 0, **rules}
        if not rules.keys() & {"clock", "days", "turn_seconds"}:
            body["clock"] = {"initial": 600}
        self.id = ok(director.http.post("/tournaments", json=body))["id"]
        self.path = f"/tournaments/{self.id}"
        self.players = {}

    def send(self, order, by=None, **body):
        """The response, whatever it is."""
        http = (by or self.director).http
        if order == "change":
            return http.patch(self.path, json=body)
        return http.post(f"{self.path}/{order}", json=body)

    def do(self, order, by=None, **body):
        return ok(self.send(order, by, **body))

    def get(self, by=None, **window):
        return (by or self.director).fetch(self.path, **window)

    def wait(self, condition, seconds=30):
        return until(lambda: condition(now := self.get()) and now, seconds)

    def join(self, *players, **body):
        """Returns their entrant ids."""
        ids = [self.do("join", each, **body)["you"]["entrant"] for each in players]
        self.players |= dict(zip(ids, players, strict=True))
        return ids

    def enter(self, *names):
        """On real boards. Returns their entrant ids."""
        for name in names:
            shown = self.do("entrants", name=name)
        ids = {each["name"]: each["entrant"] for each in shown["standings"]}
        return [ids[name] for name in names]

    def running(self, count=1):
        """The boards that have no result, once there are that many."""
        return unfinished(self.wait(lambda it: len(unfinished(it)) >= count))

    def resign(self, board, colour="white"):
        self.players[board[colour]].do({"id": board["room"]}, "resign")

    def export(self, kind):
        answer = self.director.http.get(f"{self.path}/export", params={"format": kind})
        assert answer.is_success, answer.text
        return answer


def unfinished(tournament):
    return [it for each in tournament["rounds"] for it in each if it["black_discs"] is None]


def column(tournament, field):
    return [each[field] for each in tournament["standings"]]


def deeds(tournament):
    return [each["deed"] for each in tournament["log"]]
