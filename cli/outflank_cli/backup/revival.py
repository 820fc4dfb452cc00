"""What a restore changes in players, rooms and tournaments, and what it rebuilds from them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence, Set

from outflank.backup.v1.backup_pb2 import Entry
from outflank.moderation.v1.state_pb2 import MEASURE_BAN, MEASURE_REFUND, MEASURE_RENAME, Act
from outflank.profile.v1.record_pb2 import PlayerRecord
from outflank.room.v1.state_pb2 import Room
from outflank.tournament.v1.state_pb2 import Tournament
from outflank_cli.backup.scratch import Command
from outflank_contracts import ids
from outflank_contracts.modes import terms_of
from outflank_profile import accounts, standing
from outflank_profile.moderation import conduct
from outflank_profile.store import boards, index, players
from outflank_profile.store.roster import KEY as MODERATORS
from outflank_room.game import clocks, epochs, roster, turns
from outflank_runtime.redis import due, store
from outflank_tournament.store import records as tournaments


def is_given_time_back(room: Room) -> bool:
    """Rooms for live games age, as in an outage. Those that wait for a player are kept."""
    return not terms_of(room).is_live


def room_in(entry: Entry) -> Room:
    return Room.FromString(entry.items[_place(entry, b"state")])


class Revival:
    def __init__(
        self, taken_at: int, now: int, deleted: Set[str], banned: Set[str], acts: Sequence[Act]
    ) -> None:
        """`acts` are those that the backup may lack, the oldest first."""
        self._now, self._deleted, self._banned = now, deleted, banned
        # Nobody could visit the backup, so its age is not held against them.
        self._gap = max(0, now - taken_at)
        self._acts = defaultdict[str, list[Act]](list)
        for act in acts:
            # A game that ended since has cost nobody anything in this backup.
            for loss in [each for each in act.losses if each.finished_at > taken_at]:
                act.losses.remove(loss)
            losers = {each.player_id for each in act.losses}
            for player_id in losers if act.measure == MEASURE_REFUND else [act.player_id]:
                self._acts[player_id].append(act)
        # The acts that the running site must do again, since a name needs a claim.
        self.renames: list[str] = []
        self.counts: Counter[str] = Counter()
        # To write last, so that nothing falls due until all is there.
        self.schedule: list[Command] = []

    def player(self, entry: Entry) -> Iterator[Command]:
        """Changes the entry, and gives their places on the leaderboards and among the names."""
        record = PlayerRecord.FromString(entry.items[_place(entry, b"record")])
        if record.seen_at and standing.is_guest(record):
            record.seen_at += self._gap
        # Upkeep does the rest, as it did the first time: names, histories and seats.
        if record.id in self._deleted or record.deleted:
            self._delete(record)
        else:
            self._catch_up(record)
        self.counts["players"] += not record.deleted
        record.ban_is_noted = False  # it may be another archive
        record.revision += record.unannounced
        _set(entry, record=record.SerializeToString(), revision=b"%d" % record.revision)

        is_unsettled = (
            standing.is_expelled(record) or record.unannounced or conduct.next_lapse(record)
        )
        if at := self._now if is_unsettled else standing.expires_at(record):
            self.schedule.append(("ZADD", players.keys(record.id).upkeep, at, record.id))
        if standing.is_moderator(record):
            yield "SADD", MODERATORS, record.id
        if name := index.entry_of(record):
            yield "ZADD", index.ORDERED, 0, name
            yield "HSET", index.BY_ID, record.id, name
        for key, score, expires_at in boards.scores(record, self._now):
            if score:
                yield "ZADD", key, score, record.id
                if expires_at:
                    yield "PEXPIREAT", key, expires_at

    def room(self, entry: Entry, archived: Set[str], replace: bool) -> None:
        """Changes the entry. Of games, `archived` are those that have ended since the backup."""
        room = room_in(entry)
        if room.active_at and is_given_time_back(room):
            room.active_at += self._gap
        clocks.restore(room, self._gap)
        if roster.is_running(room) and room.game.id in archived:
            turns.call_off(room, self._now)
        elif roster.is_running(room) and replace:
            room.game.id = ids.new_id()  # a result of the old one may still be on its way
        epochs.begin(room, self._now)
        _set(entry, state=room.SerializeToString(), version=b"%d" % room.version)
        self.counts["rooms"] += 1
        # Due at once: a tick sends what the room is owed, and puts it in every index.
        self.schedule.append(("ZADD", due.rooms_key(store.shard_of(room.id)), self._now, room.id))

    def tournament(self, entry: Entry) -> None:
        """Changes the entry."""
        head = Tournament.FromString(entry.items[_place(entry, b"head")])
        if not head.times.finished_at:  # or it would be ended for lying idle
            head.times.changed_at += self._gap
        stamp = f"{tournaments.RESTORED}{ids.new_id()}"
        _set(entry, head=head.SerializeToString(), stamp=stamp.encode())
        tournament_id = entry.key.decode().rpartition(":")[2]
        self.schedule.append(("ZADD", tournaments.DUE, self._now, tournament_id))

    def _delete(self, record: PlayerRecord) -> None:
        """A ban outlasts them, so it too must be as the log has it."""
        for act in self._acts.get(record.id, ()):
            if act.measure == MEASURE_BAN:
                conduct.take_in(record, act)
        if not record.deleted:
            accounts.delete(record)
            self.counts["deleted"] += 1

    def _catch_up(self, record: PlayerRecord) -> None:
        """With the moderators' log."""
        was_banned = standing.is_banned(record)
        for act in self._acts.get(record.id, ()):
            if act.measure == MEASURE_REFUND:
                conduct.credit(record, act, act.at)
            elif act.measure != MEASURE_RENAME:
                conduct.take_in(record, act)
            elif not conduct.has_taken_in(record, act):
                self.renames.append(act.id)
        if record.id in self._banned and not (was_banned or standing.is_banned(record)):
            conduct.ban_without_entry(record)
        self.counts["banned"] += standing.is_banned(record) and not was_banned


def _set(entry: Entry, **fields: bytes) -> None:
    for name, value in fields.items():
        entry.items[_place(entry, name.encode())] = value


def _place(entry: Entry, field: bytes) -> int:
    """Where a hash's field has its value."""
    return 2 * entry.items[::2].index(field) + 1
