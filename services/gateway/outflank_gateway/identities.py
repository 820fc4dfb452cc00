"""Who a token belongs to, and keeping open sockets true to that."""

import hmac
import itertools
import math
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from cachetools import TTLCache
from grpc.aio import AioRpcError

from outflank.player.v1.player_pb2 import Player
from outflank.profile.v1.account_pb2 import AuthenticateRequest, PlayerChanged
from outflank.profile.v1.account_pb2_grpc import AccountServiceStub
from outflank_contracts.refusal import Grounds, Refused
from outflank_gateway.live.frames import Close
from outflank_gateway.live.viewer import Viewer
from outflank_runtime.process.lifecycle import Spawn
from outflank_runtime.rpc.refusals import refusal_in

# The news that a token was revoked may be lost, so a socket that sends commands is checked anyway.
SOCKET_TRUST_SECONDS = 300
# A browser that was turned away has tried again, and been answered, within this long.
RETRY_SECONDS = 4
# Each heartbeat names one in this many of those who are online.
ONLINE_SHARES = 3


class Identities:
    """Asks the profile service every time. While that is down, games go on with its last word."""

    def __init__(self, accounts: AccountServiceStub, spawn: Spawn) -> None:
        self._accounts = accounts
        self._spawn = spawn
        # By player id: the token that was last seen to work, and the player.
        self._last_known: TTLCache[str, tuple[str, bytes]] = TTLCache(maxsize=50_000, ttl=3600)
        # When news of each player last came, for longer than an answer can be on its way.
        self._changed_at: TTLCache[str, float] = TTLCache(maxsize=50_000, ttl=10)
        self._viewers: dict[str, set[Viewer]] = {}
        self._failed_at = -math.inf
        self._arrived: set[str] = set()
        self._shares = itertools.cycle(range(ONLINE_SHARES))

    def next_online(self) -> list[Player]:
        """Those who have just opened a socket, and a share of the others who have one."""
        arrived, self._arrived, share = self._arrived, set(), next(self._shares)
        due = (
            next(iter(viewers)).player
            for player_id, viewers in self._viewers.items()
            if player_id in arrived or hash(player_id) % ONLINE_SHARES == share
        )
        return [each for each in due if each]

    def are_locked_out(self) -> bool:
        return time.monotonic() - self._failed_at < RETRY_SECONDS

    def note_failure(self, refusal: Refused) -> None:
        """A player was turned away. If the profile service is to blame, their clocks must stop."""
        if refusal.grounds is Grounds.UNAVAILABLE:
            self._failed_at = time.monotonic()

    async def player(self, token: str) -> Player:
        request, asked_at = AuthenticateRequest(token=token), time.monotonic()
        try:
            player = (await self._accounts.Authenticate(request, timeout=2)).player
        except AioRpcError as error:
            refusal = refusal_in(error)
            player_id = token.partition(".")[0]
            known_token, known = self._last_known.get(player_id, ("", b""))
            if known and hmac.compare_digest(known_token.encode(), token.encode()):
                if refusal.grounds is Grounds.UNAVAILABLE:
                    return Player.FromString(known)
                self._last_known.pop(player_id, None)
            self.note_failure(refusal)
            raise refusal from None
        self._failed_at = -math.inf
        if not self._has_changed(player.id, asked_at):
            self._last_known[player.id] = token, player.SerializeToString()
        return player

    async def identify(self, viewer: Viewer) -> Player | None:
        """A socket's player, unless it has no token."""
        while viewer.token is not None and (asked_at := time.monotonic()) > viewer.trusted_until:
            try:
                viewer.player = await self.player(viewer.token)
            except Refused as refusal:
                if refusal.grounds is Grounds.UNKNOWN_PLAYER:
                    viewer.dismiss(Close.IDENTITY_ENDED, refusal.reason)
                if refusal.grounds is Grounds.UNKNOWN_PLAYER or viewer.player is None:
                    raise
            if not self._has_changed(viewer.player.id, asked_at):
                viewer.trusted_until = time.monotonic() + SOCKET_TRUST_SECONDS
        return viewer.player

    @contextmanager
    def follow(self, viewer: Viewer) -> Iterator[None]:
        """Meanwhile, a change to the viewer's player reaches the viewer."""
        player_id = viewer.player.id if viewer.player else ""
        viewers = self._viewers.setdefault(player_id, set())
        if not viewers:
            self._arrived.add(player_id)
        viewers.add(viewer)
        try:
            yield
        finally:
            viewers.remove(viewer)
            if not viewers:
                del self._viewers[player_id]

    def on_player_changed(self, payload: bytes) -> None:
        named = PlayerChanged.FromString(payload).player_id
        for player_id in [named] if named else {*self._last_known, *self._viewers}:
            self._changed_at[player_id] = time.monotonic()
            self._last_known.pop(player_id, None)
            for viewer in self._viewers.get(player_id, ()):
                viewer.trusted_until = 0
                self._spawn(self._recheck(viewer))

    def _has_changed(self, player_id: str, since: float) -> bool:
        """Then an answer may be from before the change, such as for a token since revoked."""
        return self._changed_at.get(player_id, -math.inf) > since

    async def _recheck(self, viewer: Viewer) -> None:
        with suppress(Refused):
            await self.identify(viewer)
