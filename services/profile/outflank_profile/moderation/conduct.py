"""What an act does to a player's record. Each is a ruling of its own, so they can overlap."""

from collections.abc import Callable, Iterable, MutableSequence
from datetime import UTC, datetime
from typing import TypeVar

from outflank.moderation.v1 import state_pb2 as pb
from outflank.player.v1.player_pb2 import Rating
from outflank.profile.v1.record_pb2 import PlayerRecord
from outflank_contracts.moderation import LASTING
from outflank_contracts.refusal import Grounds, Refused
from outflank_profile import accounts, credentials, ratings, standing

Item = TypeVar("Item")

REMEMBERED = 64
LETTERS = 20


def has_taken_in(record: PlayerRecord, act: pb.Act) -> bool:
    return act.id in record.conduct.act_ids


def take_in(record: PlayerRecord, act: pb.Act) -> None:
    """For the player whom it is about. A second time changes nothing."""
    if has_taken_in(record, act):
        return
    held = record.conduct
    held.act_ids[:] = [*held.act_ids, act.id][-REMEMBERED:]
    if act.measure in LASTING:
        kept = [each for each in standing.rulings(record) if not _undoes(act, each)]
        new = pb.Ruling(act_id=act.id, measure=act.measure, reason=act.reason, until=act.until)
        _hold(record, kept if act.is_undo else [*kept, new])
    if act.measure == pb.MEASURE_RENAME and not act.name:
        return  # the undo of one that a later name has replaced
    if act.measure == pb.MEASURE_RENAME and not act.tournament_id:
        accounts.rename(record, act.name)
    if act.measure != pb.MEASURE_APPOINT:
        details = "reason", "until", "name", "tournament_id", "entrant"
        _write(record, act, pb.Letter(**{each: getattr(act, each) for each in details}))


def credit(record: PlayerRecord, act: pb.Act, now: int) -> None:
    """A refund, for one of those who lost. Its undo takes just what they were given."""
    given = record.conduct.credits
    if any(each.act_id == act.id for each in given):
        return
    owed = _taken_back(given, act) if act.is_undo else _given_back(record, act)
    for each in owed:
        rating = Rating()
        rating.CopyFrom(ratings.of(record.progress, each.pool))
        rating.value += each.points
        ratings.keep(record.progress, each.pool, rating)
        each.act_id, each.at, each.rating = act.id, now, round(rating.value)
    if owed:
        given.extend(owed)
        _write(record, act, pb.Letter(credits=owed))


def ban_without_entry(record: PlayerRecord) -> None:
    _hold(record, [*standing.rulings(record), pb.Ruling(measure=pb.MEASURE_BAN)])


def lapse(record: PlayerRecord, now: int) -> None:
    _hold(record, [each for each in standing.rulings(record) if not 0 < each.until <= now])


def next_lapse(record: PlayerRecord) -> int | None:
    return min((each.until for each in record.conduct.rulings if each.until), default=None)


def acknowledge(record: PlayerRecord, act_id: str) -> None:
    _remove(record.conduct.letters, lambda each: each.act_id == act_id)


def with_ban(refusal: Refused, record: PlayerRecord) -> Refused:
    """The refusal, saying why they are banned and until when. Only they may be told."""
    bans = standing.rulings(record, pb.MEASURE_BAN)
    ban = max(reversed(bans), key=lambda each: (not each.until, each.until))
    end = datetime.fromtimestamp(ban.until / 1000, UTC)
    span = f"until {end:%Y-%m-%d %H:%M} UTC" if ban.until else "for good"
    why = f" The reason given: {ban.reason}" if ban.reason else ""
    told = Refused(refusal.grounds, refusal.code, f"You are banned {span}.{why}")
    told.facts = {"ban": {"reason": ban.reason, "until": ban.until or None}}
    if record.deleted:
        told.facts["ban"]["deleted"] = True
    return told


def turned_away(record: PlayerRecord, token: str = "") -> Refused:
    """For someone who is banned, and has shown that the account is theirs."""
    told = with_ban(Refused(Grounds.FORBIDDEN, "banned", ""), record)
    if token:
        told.facts["ban"]["token"] = token
    return told


def add_ended_token(record: PlayerRecord, token: str) -> None:
    ended = record.conduct.ended_tokens
    ended.append(credentials.digest(token))
    del ended[: -(credentials.SESSIONS + credentials.API_TOKENS)]


def _given_back(record: PlayerRecord, act: pb.Act) -> list[pb.Credit]:
    refunded, by_pool = set[str](), dict[str, pb.Credit]()
    for earlier in record.conduct.credits:
        refunded ^= set(earlier.game_ids)  # each undo frees its games again
    for loss in act.losses:
        if loss.player_id == record.id and loss.game_id not in refunded:
            owed = by_pool.setdefault(loss.pool, pb.Credit(pool=loss.pool))
            owed.points += loss.points
            owed.game_ids.append(loss.game_id)
    return list(by_pool.values())


def _taken_back(given: Iterable[pb.Credit], undo: pb.Act) -> list[pb.Credit]:
    undone = (each for each in given if each.act_id == undo.undoes)
    return [pb.Credit(pool=it.pool, points=-it.points, game_ids=it.game_ids) for it in undone]


def _undoes(act: pb.Act, ruling: pb.Ruling) -> bool:
    return act.is_undo and (act.undoes, act.measure) == (ruling.act_id, ruling.measure)


def _hold(record: PlayerRecord, rulings: list[pb.Ruling]) -> None:
    held, is_banned = record.conduct, any(each.measure == pb.MEASURE_BAN for each in rulings)
    del held.rulings[:]
    held.rulings.extend(rulings)
    record.unannounced = True
    if not is_banned:
        del held.ended_tokens[:]
    # A guest keeps their token, which is the only way back to who they are.
    if not standing.is_guest(record):
        record.account.banned = is_banned
        if is_banned:
            held.ended_tokens.extend(each.sha256 for each in record.credentials)
            del record.credentials[:]


def _write(record: PlayerRecord, act: pb.Act, letter: pb.Letter) -> None:
    """Someone who never read of an act isn't told that it was undone, unless their name changes."""
    letters = record.conduct.letters
    was_unread = act.is_undo and _remove(letters, lambda each: each.act_id == act.undoes)
    if not was_unread or act.measure == pb.MEASURE_RENAME:
        letter.MergeFrom(
            pb.Letter(act_id=act.id, at=act.at, measure=act.measure, is_undo=act.is_undo)
        )
        letters.append(letter)
        del letters[:-LETTERS]


def _remove(items: MutableSequence[Item], which: Callable[[Item], bool]) -> bool:
    places = [place for place, each in enumerate(items) if which(each)]
    for place in reversed(places):
        del items[place]
    return bool(places)
