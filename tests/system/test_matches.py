"""What a new part builds on: it has games played, and hears how they end."""

import asyncio
import secrets
from functools import partial

import grpc
import pytest

from outflank.room.v1.room_pb2 import CreateMatchRequest, FindRunningRequest
from outflank.room.v1.room_pb2_grpc import RoomServiceStub
from outflank_contracts import ids
from outflank_contracts.terms import Source, Terms, TurnTimer, message_of, terms_in
from outflank_runtime.nats.journal import GAMES_RECORDED, Journal
from tests.support.api import play, rewards, start_game
from tests.support.bus import on_the_bus
from tests.support.data import EDGE_GAMES
from tests.support.journal import reading
from tests.support.races import together
from tests.support.waiting import until

SHORTEST = EDGE_GAMES["shortest"]["moves"]  # Black wins
TERMS = Terms(TurnTimer(120, forfeits=False), source=Source.PAIRING)


def create_match(stack, key, players, replica=0, **more):
    known = [{"id": each.id, "name": each.name, "guest": True} for each in players]
    request = CreateMatchRequest(
        key=key, players=known, terms=message_of(TERMS), first_is_black=True, **more
    )
    return call(stack, "CreateMatch", request, replica)


def call(stack, method, request, replica=0):
    with grpc.insecure_channel(f"127.0.0.1:{stack.named('room')[replica].port}") as channel:
        return getattr(RoomServiceStub(channel), method)(request, timeout=30)


def test_running_games_are_told_from_those_that_ended_or_never_were(doubled):
    pair = doubled.player(), doubled.player()
    ended, *running = (create_match(doubled, ids.new_id(), pair).room.id for _ in range(20))
    pair[0].do({"id": ended}, "resign")
    asked = FindRunningRequest(room_ids=[ended, *running, ids.new_id()])
    assert sorted(call(doubled, "FindRunning", asked).room_ids) == sorted(running)


def test_of_matches_that_race_for_a_player_who_must_be_free_one_is_made(doubled):
    ann, rivals = doubled.player(), [doubled.player() for _ in range(6)]

    def ask(key, rival, replica=0):
        names = {ann.id: "Ann of the arena"}
        try:
            return create_match(doubled, key, (ann, rival), replica, only_if_free=True, names=names)
        except grpc.RpcError as error:
            if "live game" not in error.details():
                raise
        return None

    asked = [(ids.new_id(), rival, n % 2) for n, rival in enumerate(rivals)]
    answers = together(*(partial(ask, *each) for each in asked))
    (made,) = filter(None, answers)
    (room,) = ann.fetch("/me/rooms")["rooms"]
    assert (room["id"], room["game"]["players"][0]["name"]) == (made.room.id, "Ann of the arena")
    assert ask(*asked[answers.index(made)]).game_id == made.game_id
    ann.do(room, "resign")
    assert ask(ids.new_id(), rivals[answers.index(None)])


def test_one_key_makes_one_game_whoever_asks_and_whenever(doubled):
    pair, key = (doubled.player(), doubled.player()), f"{ids.new_id()}/round 1/盤 3"
    made = together(*(partial(create_match, doubled, key, pair, n % 2) for n in range(8)))
    ((room_id, game_id),) = {(each.room.id, each.game_id) for each in made}
    (room,) = pair[0].fetch("/me/rooms")["rooms"]
    assert (room["id"], room["game"]["id"]) == (room_id, game_id)
    assert (room["settings"]["turn_seconds"], room["game"]["active_player"]) == (120, pair[0].id)

    play(room, pair, SHORTEST)
    for player in pair:
        player.do(room, "rematch")
    again = create_match(doubled, key, pair)
    assert (again.room.id, again.game_id) == (room_id, game_id)
    assert again.room.game.id != game_id
    assert create_match(doubled, f"{key}.", pair).room.id != room_id
    with pytest.raises(grpc.RpcError, match="needs a key"):
        create_match(doubled, "", pair)


async def test_each_reader_gets_each_game_even_if_it_was_away_or_failed(doubled):
    pair = doubled.player(), doubled.player()
    async with reading(doubled, "away", comes_back=True):
        pass
    async with reading(doubled, "failing", outages=2) as failing:
        made = create_match(doubled, ids.new_id(), pair)
        play(pair[0].get({"id": made.room.id}), pair, SHORTEST)
        recorded = await failing(made.game_id)
    async with reading(doubled, "away") as away:
        assert await away(made.game_id) == recorded

    assert (recorded.room_id, terms_in(recorded.game.terms)) == (made.room.id, TERMS)
    assert recorded.game.transcript == SHORTEST
    assert recorded.game.result.winner == recorded.game.contestants[0].colour
    assert len(recorded.game.move_ms) == len(SHORTEST) // 2
    assert sum(recorded.game.move_ms) == recorded.game.result.at - recorded.game.started_at
    assert [each.me()["games_played"] for each in pair] == [1, 1]


def test_nats_lets_go_of_a_game_once_the_sites_readers_have_it(site, ann, bob):
    async def stream():
        async with on_the_bus(site) as bus:
            return (await bus.nats.jetstream().stream_info(GAMES_RECORDED.stream)).state

    before = asyncio.run(stream()).last_seq
    rewards(ann, play(start_game(ann, bob), [ann, bob], SHORTEST))
    until(lambda: (now := asyncio.run(stream())).last_seq > before and not now.messages)


async def test_copies_of_an_entry_that_race_all_succeed_and_are_stored_once(site):
    journal = Journal(f"raced{secrets.token_hex(4)}")
    async with on_the_bus(site) as bus:
        await journal.declare(bus)
        await asyncio.gather(*(journal.append(bus, "key", b"") for _ in range(20)))
        assert (await bus.nats.jetstream().stream_info(journal.stream)).state.last_seq == 1
        await bus.nats.jetstream().delete_stream(journal.stream)
