"""Moderators through the public API, and the operator without the second that a command takes."""

import grpc

from outflank.archive.v1 import docket_pb2
from outflank.archive.v1.docket_pb2_grpc import DocketServiceStub
from outflank.profile.v1 import moderation_pb2
from outflank.profile.v1.moderation_pb2_grpc import ModerationServiceStub
from outflank_cli import folders
from tests.support.api import Player, ok
from tests.support.waiting import until


class Moderator(Player):
    """A new one. Methods that return an act insist that it is done."""

    def __init__(self, site, token=None):
        super().__init__(site.url, token)
        self.sign_up()
        until(lambda: _can_appoint(site, self))

    def attempt(self, measure, player=None, **body):
        """The response, whatever it is."""
        body = {"measure": measure, "player": player and player.id, "reason": "Be kind"} | body
        return self.http.post("/moderation/acts", json=body)

    def act(self, measure, player=None, **body):
        return _done(self.attempt(measure, player, **body))

    def attempt_undo(self, act, **body):
        return self.http.post(f"/moderation/acts/{act['id']}/undo", json=body)

    def undo(self, act, **body):
        return _done(self.attempt_undo(act, **body))

    def log(self, player):
        """The oldest first."""
        return self.fetch("/moderation/acts", player=player.id)["acts"][::-1]

    def reports(self, player, **query):
        return self.fetch("/moderation/reports", player=player.id, **query)["reports"]

    def dossier(self, player):
        return self.fetch(f"/moderation/players/{player.id}")


def report(reporter, player=None, reason="cheating", **body):
    """The response, whatever it is."""
    body = {"reason": reason} | ({"player": player.id} if player else {}) | body
    return reporter.http.post("/reports", json=body)


def operator(site, method, **fields):
    return _call(site, "profile", ModerationServiceStub, moderation_pb2, method, fields)


def docket(site, method, **fields):
    return _call(site, "archive", DocketServiceStub, docket_pb2, method, fields)


def _call(site, part, stub, messages, method, fields):
    with grpc.insecure_channel(folders.running_site(site.data).address_of(part)) as channel:
        request = getattr(messages, f"{method}Request")(**fields)
        return getattr(stub(channel), method)(request, timeout=60, wait_for_ready=True)


def _can_appoint(site, player):
    """A site is ready before its archive is."""
    asked = {"asker": {"operator": True}, "player": player.id, "command_id": player.id}
    try:
        return operator(site, "Impose", measure="MEASURE_APPOINT", **asked)
    except grpc.RpcError as error:
        if error.code() is not grpc.StatusCode.UNAVAILABLE:
            raise
    return None


def _done(response):
    act = ok(response)
    assert act["stage"] == "done"
    return act
