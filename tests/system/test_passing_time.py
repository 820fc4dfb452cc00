"""What time alone does to players: weeks end, idle ratings grow doubtful, and guests expire."""

import time
from datetime import UTC, datetime

import pytest

from outflank.player.v1.player_pb2 import Rating
from outflank.profile.v1 import profile_pb2 as pb
from outflank.profile.v1.record_pb2 import PlayerRecord
from outflank.room.v1 import state_pb2 as state
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK, COLOUR_WHITE
from outflank_contracts import ids
from outflank_profile import ratings, rewards, weeks
from outflank_profile.store import Stores, boards, players
from outflank_profile.weeks import DAY, WEEK
from outflank_runtime.process.settings import Settings
from outflank_runtime.redis import store
from tests.support import api
from tests.support.api import play, start_game
from tests.support.data import EDGE_GAMES
from tests.support.stored import record_of, stored_player
from tests.support.waiting import until

SHORTEST = EDGE_GAMES["shortest"]["moves"]
MONDAY = int(datetime(2100, 1, 4, tzinfo=UTC).timestamp()) * 1000


@pytest.fixture
async def stores(doubled):
    redis = store.connect(Settings(**doubled.shared))
    yield Stores(redis)
    await redis.aclose()


def win_ranked(record, at):
    game = state.Game(result=state.Result(winner=COLOUR_BLACK, reason=state.REASON_BOARD, at=at))
    for player_id, colour in ((record.id, COLOUR_BLACK), ("rival", COLOUR_WHITE)):
        game.contestants.add(player={"id": player_id}, colour=colour, rating=ratings.START)
    finished = state.GameFinished(mode=state.MODE_RANKED, game=game)
    return rewards.grant(record.progress, finished, record.id).experience


async def test_the_weeks_boards_start_empty_on_monday_and_those_of_all_time_go_on(stores, doubled):
    ann = PlayerRecord(id=ids.new_id(), name="Ann", account={"password_hash": "any"})

    async def record(ended_at, now):
        earned = win_ranked(ann, ended_at)
        await stores.players.commit(ann, None)
        await stores.boards.write(ann, now)
        return earned

    async def score(board, this_week, now):
        async def clock():
            return now

        stores.players.now = clock
        asked = pb.GetLeaderboardRequest(board=board, this_week=this_week, viewer_id=ann.id)
        return (await stores.boards.page(asked)).viewer.score

    win = await record(MONDAY - 2, now=MONDAY - 1)
    assert await score(pb.BOARD_EXPERIENCE, True, MONDAY - 1) == win > 0
    last_week = boards.board_key(pb.BOARD_EXPERIENCE, weeks.number(MONDAY - 1))
    assert doubled.redis.pttl(last_week) == pytest.approx(MONDAY - time.time() * 1000, abs=DAY / 24)

    await record(MONDAY - 1, now=MONDAY)  # its result was held up over midnight
    assert [await score(board, True, MONDAY) for board in boards.ALL] == [0] * len(boards.ALL)
    await record(MONDAY, now=MONDAY)
    await record(MONDAY - 1, now=MONDAY + 1)
    assert await score(pb.BOARD_EXPERIENCE, True, MONDAY + WEEK - 1) == win
    assert await score(pb.BOARD_EXPERIENCE, False, MONDAY + WEEK) == 4 * win
    assert await score(pb.BOARD_RATING, True, MONDAY) == round(ann.progress.rating.value)


def upkeep_at(site, player):
    return site.redis.zscore(players.keys(player.id).upkeep, player.id)


def fall_due(site, player):
    site.redis.zadd(players.keys(player.id).upkeep, {player.id: 0})


def test_a_rating_that_is_left_idle_turns_provisional_and_ranks_after_the_others(doubled):
    ann, bob = doubled.player().sign_up(), doubled.player().sign_up()
    now = ann.fetch("/time")["now"]
    for player, value in ((ann, 2900), (bob, 2800)):
        with stored_player(doubled, player) as record:
            record.progress.all_time.ranked_games = 50
            rating = Rating(value=value, deviation=75, volatility=0.09, at=now)
            record.progress.rating.CopyFrom(rating)
        fall_due(doubled, player)

    def leader():
        return [each["player"]["id"] for each in bob.fetch("/leaderboards/rating")["places"]][:1]

    until(lambda: {upkeep_at(doubled, each) for each in (ann, bob)} == {now + 27 * WEEK})
    assert leader() == [ann.id]
    with stored_player(doubled, ann) as record:
        record.progress.rating.at -= 28 * WEEK
    assert ann.me()["rating"] == {"value": 2900, "deviation": 112, "provisional": True}
    until(lambda: leader() == [bob.id])


def stay_away(site, guest, days):
    with stored_player(site, guest) as record:
        record.seen_at -= days * DAY
    fall_due(site, guest)


def is_erased(site, player):
    return not list(site.redis.scan_iter(f"player:*{player.id}*"))


def test_a_guest_who_never_returns_expires_with_the_games_that_nobody_else_has(doubled):
    ann, bob, cat = (doubled.player() for _ in range(3))
    games = [play(start_game(ann, other), [ann, other], SHORTEST) for other in (bob, cat)]
    for room in games:
        api.rewards(ann, room)
    for guest, days in ((ann, 181), (bob, 181), (cat, 179)):
        stay_away(doubled, guest, days)
    until(lambda: is_erased(doubled, ann) and is_erased(doubled, bob))
    found = [cat.http.get(f"/games/{each['game']['id']}").status_code for each in games]
    assert found == [404, 200]
    cat.me()
    renewed = record_of(doubled, cat)
    assert renewed.seen_at > renewed.created_at
    until(lambda: upkeep_at(doubled, cat) == renewed.seen_at + 180 * DAY)


def test_a_month_away_ends_only_a_guest_who_finished_no_game_of_any_kind(doubled):
    idle, lately, sharer, account = (doubled.player() for _ in range(4))
    api.rewards(sharer, play(sharer.create("local"), [sharer], SHORTEST))
    account.sign_up()
    for player, days in ((idle, 32), (lately, 30), (sharer, 32), (account, 999)):
        stay_away(doubled, player, days)
    until(lambda: is_erased(doubled, idle) and upkeep_at(doubled, account) is None)
    api.refusal(idle.http.get("/me"), 401, "bad_token")
    for guest, days in ((lately, 31), (sharer, 180)):
        expiry = record_of(doubled, guest).seen_at + days * DAY
        until(lambda guest=guest, expiry=expiry: upkeep_at(doubled, guest) == expiry)
    assert account.me()["id"] == account.id
