"""A player's standing: how others see them, where they rank, and how long they are kept."""

import time

from outflank.moderation.v1.state_pb2 import MEASURE_APPOINT, MEASURE_BAN, MEASURE_MUTE, Ruling
from outflank.player.v1.player_pb2 import Player, Rating
from outflank.profile.v1.record_pb2 import PlayerRecord
from outflank_contracts.pools import TURN
from outflank_profile import experience, ratings
from outflank_profile.weeks import DAY

# Since their last visit. The first is as long as an unfinished solo game is kept.
IDLE_GUEST_LIFE = 31 * DAY
GUEST_LIFE = 180 * DAY


def public(record: PlayerRecord, pool: str = TURN) -> Player:
    return Player(
        id=record.id,
        name=record.name,
        guest=is_guest(record),
        level=experience.level_at(record.progress.all_time.experience),
        revision=record.revision,
        bot=record.account.bot,
        rating=rating_in(record, pool),
        muted=bool(rulings(record, MEASURE_MUTE)),
    )


def rating_in(record: PlayerRecord, pool: str) -> Rating | None:
    if is_guest(record):
        return None
    # A rating changes by the week, so this machine's clock will do.
    return ratings.as_of(ratings.of(record.progress, pool), time.time_ns() // 1_000_000)


def is_guest(record: PlayerRecord) -> bool:
    return not record.HasField("account")


def rulings(record: PlayerRecord, measure: int | None = None) -> list[Ruling]:
    """Those in force. Upkeep takes each away as it ends."""
    held = list(record.conduct.rulings)
    if record.account.banned and all(each.measure != MEASURE_BAN for each in held):
        held.append(Ruling(measure=MEASURE_BAN))  # it is older than the log
    return [each for each in held if measure in (None, each.measure)]


def is_banned(record: PlayerRecord) -> bool:
    return bool(rulings(record, MEASURE_BAN))


def is_moderator(record: PlayerRecord) -> bool:
    return bool(rulings(record, MEASURE_APPOINT))


def is_expelled(record: PlayerRecord) -> bool:
    return record.deleted or is_banned(record)


def is_ranked(record: PlayerRecord) -> bool:
    """Whether they belong on the leaderboards."""
    return not (is_guest(record) or record.account.bot or is_expelled(record))


def expires_at(record: PlayerRecord, has_history: bool = False) -> int | None:
    """Only a guest's history shows the games on one screen, which their progress leaves out."""
    if not is_guest(record):
        return None
    has_played = has_history or record.progress.games_played
    return record.seen_at + (GUEST_LIFE if has_played else IDLE_GUEST_LIFE)


def wipe(record: PlayerRecord) -> None:
    """The first step of deleting a player. Upkeep does the rest.

    A ban stays until it ends, and their tokens' digests with it, so that they are still shut out.
    """
    kept = PlayerRecord(id=record.id, revision=record.revision, former_names=record.former_names)
    if bans := rulings(record, MEASURE_BAN):
        kept.conduct.rulings.extend(bans)
        live = (each.sha256 for each in record.credentials)
        kept.conduct.ended_tokens.extend([*record.conduct.ended_tokens, *live])
    record.CopyFrom(kept)
    record.deleted = record.unannounced = True
