"""What an operator is told when the archive can't use its database, and that nothing is lost."""

import os
import sqlite3
from contextlib import closing
from random import Random

import pytest
from sqlalchemy import event

from outflank_archive.store import games
from outflank_archive.store.database import Away, Database
from outflank_cli.stack import free_ports
from outflank_contracts import ids
from tests.support.backups import outflank
from tests.support.generated import mixed_games


async def cause_of_failing_to_open(url):
    database = Database(url)
    with pytest.raises(Away) as raised:
        await database.open()
    await database.close()
    return raised.value.cause, raised.value.will_last


async def test_a_wrong_url_is_named_and_only_silence_is_waited_out(postgres, tmp_path):
    (text := tmp_path / "notes.txt").write_text("These are not games.\n" * 100)
    url = postgres.new_database()
    lasting = {
        url.replace(postgres.password, "wrong"): "password authentication failed",
        postgres.url("nowhere"): 'database "nowhere" does not exist',
        f"{url}?sslmode=sometimes": "`sslmode` parameter must be one of",
        url.replace(postgres.password, "se/cr:et"): "its URL can't be read",
        f"sqlite:///{text}": "file is not a database",
        f"sqlite:///{tmp_path}/no/folder/archive": "unable to open database file",
    }
    for wrong, said in lasting.items():
        cause, will_last = await cause_of_failing_to_open(wrong)
        assert (said in cause, will_last) == (True, True), cause
    assert text.read_text() == "These are not games.\n" * 100
    silent = url.replace(f":{postgres.port}", f":{next(free_ports())}")
    cause, will_last = await cause_of_failing_to_open(silent)
    assert ("refused" in cause, will_last) == (True, False), cause


async def test_a_database_of_a_newer_format_is_left_alone(database_url):
    database = Database(database_url)
    async with database.writing() as connection:
        await connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    cause, will_last = await cause_of_failing_to_open(database_url)
    assert (cause.startswith("it has the newer format 9999"), will_last) == (True, True)
    async with database.reading() as connection:
        assert (await connection.exec_driver_sql("SELECT * FROM alembic_version")).one() == (
            "9999",
        )
    await database.close()


@pytest.mark.parametrize(
    ("url", "said"),
    [
        ("", "the archive needs OUTFLANK_DATABASE_URL"),
        ("mysql://ann:secret@db/games", "bad setting OUTFLANK_DATABASE_URL"),
        ("postgresql://ann:secret/1@db/games", "can't use the archive's database: its URL"),
    ],
)
def test_the_service_stops_with_a_line_that_has_no_password(url, said):
    done = outflank("service", "archive", env=os.environ | {"OUTFLANK_DATABASE_URL": url})
    assert done.returncode == 1
    assert done.stderr.splitlines()[-1].startswith(f"outflank: {said}")
    assert "secret" not in done.stderr
    assert "Traceback" not in done.stderr


async def test_a_full_disk_refuses_a_whole_batch_and_leaves_the_rest_readable(tmp_path):
    database, limit = Database(f"sqlite:///{tmp_path / 'archive'}"), 60
    made = list(mixed_games(Random(1), [ids.new_id() for _ in range(9)], 500, span_ms=10**6))

    @event.listens_for(database._engine.sync_engine, "checkout")
    def limit_pages(connection, *_):
        connection.execute(f"PRAGMA max_page_count = {limit}")

    async def add(batch):
        async with database.writing() as connection:
            await games.add(connection, batch)

    async def count():
        async with database.reading() as connection:
            return len(await games.load(connection, [game.id for game in made]))

    await add(made[:5])
    with pytest.raises(Away, match="None is lost") as raised:
        await add(made)
    assert (raised.value.cause, await count()) == (
        f"database or disk is full ({tmp_path}/archive)",
        5,
    )
    limit = 10**6
    await add(made)
    assert await count() == 500
    await database.close()
    with closing(sqlite3.connect(tmp_path / "archive")) as stored:
        assert stored.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
