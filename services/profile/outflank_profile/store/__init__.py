"""How it is all kept in Redis."""

from redis.asyncio import Redis

from outflank_profile.store.boards import BoardStore
from outflank_profile.store.entries import EntryStore
from outflank_profile.store.games import GameStore
from outflank_profile.store.index import NameIndex
from outflank_profile.store.names import NameStore
from outflank_profile.store.networks import Networks
from outflank_profile.store.players import PlayerStore
from outflank_profile.store.push_key import PushKey
from outflank_profile.store.roster import Roster


class Stores:
    def __init__(self, redis: Redis) -> None:
        self.players = PlayerStore(redis)
        self.entries = EntryStore(redis)
        self.names = NameStore(redis, self.players)
        self.index = NameIndex(redis, self.players)
        self.games = GameStore(redis, self.players)
        self.boards = BoardStore(redis, self.players)
        self.push_key = PushKey(redis)
        self.networks = Networks(redis)
        self.roster = Roster(redis, self.players)
