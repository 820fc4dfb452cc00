"""The archive's collections, on SQLite and on PostgreSQL."""

import asyncio
import json

import pytest
from sqlalchemy import func, select

from outflank.archive.v1 import collections_pb2 as pb
from outflank_archive.imports import keeping, limits
from outflank_archive.imports.api import CollectionApi
from outflank_archive.store import collected, collections, erasing
from outflank_archive.store.database import Database
from outflank_archive.store.tables import COLLECTED_GAMES, COLLECTIONS
from outflank_contracts import ids
from outflank_contracts.refusal import Refused
from outflank_rules import importing, shipping
from tests.support.records import pgn

TEN = pgn(*((f"Ann {n}", "Bob") for n in range(10)))


class Owner:
    def __init__(self, database, guest=False, on_site=2**30):
        self.keeper = keeping.Keeper(database, on_site)
        self.api, self.id, self.guest = CollectionApi(database, self.keeper), ids.new_id(), guest

    async def call(self, method, **fields):
        request = getattr(pb, f"{method}Request")(player_id=self.id, **fields)
        return await getattr(self.api, method)(request, None)

    async def keep(self, text, name="A"):
        shipment = importing.as_shipment(text.encode()).shipment
        kept = await self.call("KeepCollection", guest=self.guest, name=name, shipment=shipment)
        return kept.collection

    async def listed(self):
        return await self.call("ListCollections", guest=self.guest)

    async def numbers(self, **query):
        found = await self.call("FindGames", count=50, **query)
        assert found.total == len(found.games)
        return [each.game.number for each in found.games]


@pytest.fixture
async def database(database_url, monkeypatch):
    monkeypatch.setattr(shipping, "PARCEL_GAMES", 3)
    monkeypatch.setattr(collections, "GAMES_AT_ONCE", 3)
    opened = Database(database_url)
    yield opened
    await opened.close()


async def rows(database):
    async with database.reading() as connection:
        counts = (select(func.count()).select_from(it) for it in (COLLECTIONS, COLLECTED_GAMES))
        return [await connection.scalar(each) for each in counts]


async def code_of(call):
    with pytest.raises(Refused) as refused:
        await call
    return refused.value.code


async def cut_off(monkeypatch, module, step, call):
    """As a deadline does, at the call's third such step."""
    real, steps = getattr(module, step), iter(range(2))

    async def failing(*arguments):
        if next(steps, None) is None:
            raise asyncio.CancelledError
        return await real(*arguments)

    with monkeypatch.context() as patch, pytest.raises(asyncio.CancelledError):  # noqa: PT012
        patch.setattr(module, step, failing)
        await call


PAIRINGS = [
    ("Lévy Marc", "Søren Weiß", "Paris Open", "2023.05.01"),
    ("髙梨 悠介", "\uff34amenori ﾋﾃﾞｼ"),
    ("100% sure", "a_b", "Levy Cup"),
    ("1000 sure", "axb/\\\\"),
    ("ΟΔΥΣΣΕΎΣ", "Ёлкин"),
    ("\u0130pek I\u015f\u0131k", "김하늘"),
    ("שָׁלוֹם", "कुमार"),
]
FOUND_BY_NAME = {
    "LEVY": [1],
    "le\u0301vy   m": [1],
    "soren weiss": [1],
    "marc soren": [],
    "paris": [],
    "梨\u3000悠": [2],
    "tameNORI": [2],
    "ひでし": [2],
    "ヒテ": [],
    "%": [3],
    "0% s": [3],
    "a_b": [3],
    "b/\\": [4],
    "οδυσσευς": [5],
    "елкин": [5],
    "ipek isik": [6],
    "isik ipek": [6],
    "하늘": [6],
    "기": [],
    "שלום": [7],
    "कुमा": [7],
    "कमर": [],
    "\0": [1, 2, 3, 4, 5, 6, 7],
}


async def test_a_name_is_found_by_any_part_in_any_case_width_or_script(database):
    ann = Owner(database)
    await ann.keep(pgn(*PAIRINGS))
    assert {name: await ann.numbers(name=name) for name in FOUND_BY_NAME} == FOUND_BY_NAME


async def test_words_are_found_in_names_events_dates_and_first_moves(database):
    ann = Owner(database)
    await ann.keep(pgn(*PAIRINGS[:3]) + pgn(("Levy", "B"), moves="f5 f6"))
    wanted = {"levy": [1, 3, 4], "2023 weiss open": [1], "F5D6 levy": [1, 3], "f5f6e": [4]}
    wanted |= {"d6": [], "_": [3]}
    assert {words: await ann.numbers(words=words) for words in wanted} == wanted
    assert await ann.numbers(name="levy", words="f5d6") == [1]


async def test_nul_in_a_name_comes_back_as_it_went_in(database):
    ann = Owner(database)
    kept = await ann.keep(json.dumps({"moves": ["f5"], "black": "a\0b"}), name="c\0d" * 50)
    assert kept.name == ("c d" * 50)[:100]
    (found,) = (await ann.call("FindGames", count=1, name="a\0b")).games
    assert found.game.record.black.replace("\0", " ") == "a b"


async def test_pages_run_through_all_of_a_players_collections_and_nobody_elses(database):
    ann, bob = Owner(database), Owner(database)
    await bob.keep(TEN)
    for size in (2, 7, 4):
        await ann.keep(pgn(*[("Ann", "Bob"), ("Cy", "Di")] * size))
    newest_first = (await ann.listed()).collections
    assert [each.games for each in newest_first] == [8, 14, 4]
    pages = [await ann.call("FindGames", name="bob", skip=at, count=5) for at in (0, 5, 10, 15)]
    assert {page.total for page in pages} == {13}
    assert [(it.collection_id, it.game.number) for page in pages for it in page.games] == [
        (each.id, number) for each in newest_first for number in range(1, each.games, 2)
    ]
    hers = newest_first[0].id
    assert await code_of(bob.numbers(collection_id=hers)) == "no_such_collection"


async def test_the_same_games_sent_at_once_to_two_replicas_are_kept_once(database):
    ann, other = Owner(database), Database(database.url)
    twin = Owner(other)
    twin.id = ann.id
    first, second = await asyncio.gather(ann.keep(TEN), twin.keep(TEN))
    await other.close()
    assert first.id == second.id
    assert await rows(database) == [1, 10]


async def test_a_half_stored_collection_is_hidden_and_can_be_sent_again(database, monkeypatch):
    ann = Owner(database)
    await cut_off(monkeypatch, collected, "add", ann.keep(TEN))
    assert await rows(database) == [1, 6]
    half = await ann.listed()
    assert (list(half.collections), await ann.numbers()) == ([], [])
    monkeypatch.setattr(limits, "OF_ACCOUNT", half.used)  # it doesn't stand in its own way
    await ann.keep(TEN)
    assert await ann.numbers() == list(range(1, 11))


async def test_what_a_cut_off_call_left_is_swept_away_in_time(database, monkeypatch):
    ann, bob = Owner(database), Owner(database)
    await ann.keep("f5")
    deleting = bob.call("DeleteCollection", collection_id=(await bob.keep(TEN)).id)
    await cut_off(monkeypatch, collections, "clear_some", deleting)
    await cut_off(monkeypatch, collected, "add", ann.keep(TEN))
    assert (await rows(database), await bob.numbers()) == ([3, 1 + 4 + 6], [])
    await ann.keeper.sweep()
    assert await rows(database) == [2, 1 + 6], "the import may still be under way"
    monkeypatch.setattr(keeping, "ABANDONED_AFTER_MS", 0)
    await ann.keeper.sweep()
    assert await rows(database) == [1, 1]
    assert (await ann.listed()).used.collections == 1


async def test_one_that_loses_games_as_it_is_stored_never_becomes_whole(database, monkeypatch):
    ann, add = Owner(database), collected.add
    monkeypatch.setattr(collected, "add", lambda connection, some: add(connection, some[:2]))
    assert await code_of(ann.keep(TEN)) == "unavailable"
    assert await ann.numbers() == []


async def test_limits_hold_against_imports_at_once_and_a_repeat_passes_them(database, monkeypatch):
    monkeypatch.setattr(limits, "OF_GUEST", pb.Space(collections=2, bytes=2000))
    ann = Owner(database, guest=True)
    assert await code_of(ann.keep(TEN * 2)) == "collections_too_large"
    assert await rows(database) == [0, 0]
    texts = ("f5", "d3", "c4", "e6")
    answers = await asyncio.gather(*map(ann.keep, texts), return_exceptions=True)
    refused = [each.code for each in answers if isinstance(each, Refused)]
    assert refused == ["too_many_collections"] * 2
    text, kept = next(it for it in zip(texts, answers, strict=True) if type(it[1]) is not Refused)
    assert await ann.keep(text) == kept
    await ann.call("DeleteCollection", collection_id=kept.id)
    assert await code_of(ann.keep(TEN)) == "collections_too_large"
    ann.guest = False
    await ann.keep(TEN)
    assert await code_of(Owner(database, on_site=2500).keep("f5")) == "no_space_for_imports"


async def test_a_deleted_players_collections_go_bit_by_bit_and_none_is_added(database):
    ann, bob = Owner(database), Owner(database)
    for owner, text in ((ann, TEN), (ann, "f5"), (bob, TEN)):
        await owner.keep(text)
    arriving = asyncio.create_task(code_of(ann.keep(TEN * 5)))
    while (await rows(database))[1] == 21:
        pass
    is_done = False
    while not is_done:
        _, before = await rows(database)
        async with database.writing() as connection:
            is_done = await erasing.some_of(connection, ann.id)
        assert before - (await rows(database))[1] <= collections.GAMES_AT_ONCE
    assert await arriving == "unavailable"
    assert await code_of(ann.keep(TEN)) == "bad_token"
    assert await rows(database) == [1, 10]
