import socket
from typing import get_args

import pytest

from outflank_engine.records import Fault
from outflank_gateway.schema import learning as schema
from tests.support.api import ok, play, refusal, rewards
from tests.support.data import EDGE_GAMES, ROOT, shared


@pytest.mark.parametrize("kind", ["transcript", "pgn", "ggf"])
def test_a_finished_game_is_exported_and_imported_again(ann, kind):
    names = {"black": 'Zo\u00eb "Z" [1]', "white": "\u9ed2\u732b\\"}
    room = play(ann.create("local", names=names), [ann], EDGE_GAMES["five_passes"]["moves"])
    rewards(ann, room)
    file = ann.http.get(f"/games/{room['game']['id']}/export", params={"format": kind})
    assert file.headers["content-disposition"].startswith("attachment")
    (game,) = ok(ann.http.post("/imports", content=file.content))["games"]
    assert (game["moves"], game["discs"]) == (room["game"]["moves"], room["game"]["discs"])
    assert kind == "transcript" or {side: game[side] for side in names} == names
    assert ann.http.post(
        "/exports", json={"format": kind, "moves": game["moves"], **names}
    ).is_success


def test_an_import_names_what_is_wrong_and_keeps_what_is_right(ann):
    bad = (ROOT / "tests/data/records/bad-illegal-a1-at-move-9.txt").read_bytes()
    refused = ann.http.post("/imports", content=bad)
    assert "Move 9, a1" in refusal(refused, 422, "bad_record")
    (why,) = refused.json()["bad_games"]
    assert (why["code"], why["move"], why["move_number"]) == ("flips_nothing", "a1", 9)
    refusal(ann.http.post("/imports", content=b""), 422, "nothing_to_import")
    mixed = ok(ann.http.post("/imports", content=bad + b"f5d6"))
    assert [each["number"] for each in mixed["bad_games"] + mixed["games"]] == [1, 2]


def test_the_api_knows_every_fault_of_a_record():
    assert set(Fault) == set(get_args(schema.Fault))


def test_a_real_years_games_can_be_uploaded(ann):
    imported = ok(ann.http.post("/imports", content=shared("wthor/WTH_2023.pgn").read_bytes()))
    assert (len(imported["games"]), imported["bad_games"]) == (2405, [])


def test_an_upload_past_the_limit_is_refused_before_it_is_sent(site, ann):
    head = f"POST /api/v1/imports HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {ann.token}\r\n"
    with socket.create_connection(("127.0.0.1", int(site.url.rpartition(":")[2])), 30) as upload:
        upload.sendall(f"{head}Content-Length: {2**20 + 1}\r\n\r\n".encode())
        assert upload.recv(4096).startswith(b"HTTP/1.1 413")
