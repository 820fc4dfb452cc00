import gzip
import socket

import pytest

from outflank_gateway.records import schema
from tests.support.api import ok, play, refusal, rewards, start_game
from tests.support.data import EDGE_GAMES, ROOT, shared
from tests.support.records import wthor, wthor_names

LEFT_OUT = "Outflank-Left-Out"


@pytest.mark.parametrize("kind", ["transcript", "pgn", "ggf"])
def test_a_finished_game_is_exported_and_imported_again(ann, kind):
    names = {"black": 'Zo\u00eb "Z" [1]', "white": "\u9ed2\u732b\\"}
    room = play(ann.create("local", names=names), [ann], EDGE_GAMES["five_passes"]["moves"])
    rewards(ann, room)
    file = ann.http.get(f"/games/{room['game']['id']}/export", params={"format": kind})
    assert file.headers["content-disposition"].startswith("attachment")
    (game,) = ok(ann.http.post("/imports", content=file.content))["games"]
    assert (game["moves"], game["discs"]) == (room["game"]["moves"], room["game"]["discs"])
    kept = {
        "transcript": ({"black": "", "white": ""}, "names, date, times"),
        "pgn": (names, None),
        "ggf": (names | {"black": 'Zo\u00eb "Z" (1)'}, "brackets"),
    }
    assert ({side: game[side] for side in names}, file.headers.get(LEFT_OUT)) == kept[kind]
    assert ann.http.post(
        "/exports", json={"format": kind, "moves": game["moves"], **names}
    ).is_success


def test_an_import_names_what_is_wrong_and_keeps_what_is_right(ann):
    bad = (ROOT / "tests/data/records/bad-illegal-a1-at-move-9.txt").read_bytes()
    refused = ann.http.post("/imports", content=bad)
    assert "Move 9, a1" in refusal(refused, 422, "bad_record")
    schema.BadFile.model_validate(refused.json())
    (why,) = refused.json()["bad_games"]
    assert (why["code"], why["move"], why["move_number"]) == ("flips_nothing", "a1", 9)
    refusal(ann.http.post("/imports", content=b""), 422, "nothing_to_import")
    mixed = ok(ann.http.post("/imports", content=bad + b"f5d6"))
    assert [each["number"] for each in mixed["bad_games"] + mixed["games"]] == [1, 2]


@pytest.mark.parametrize("kind", ["pgn", "ggf"])
def test_a_resignation_on_the_site_is_exported(ann, bob, kind):
    room = play(start_game(ann, bob), [ann, bob], "f5d6c3")
    room = ann.do(room, "resign")
    rewards(ann, room)
    file = ann.http.get(f"/games/{room['game']['id']}/export", params={"format": kind})
    (game,) = ok(ann.http.post("/imports", content=file.content))["games"]
    assert game["finished"]
    assert game["result"] == room["game"]["result"] | {"score": game["result"]["score"]}


def test_what_an_import_gives_can_be_exported_and_comes_back_whole(ann):
    record = {"black": "Zo\u00eb", "white": "Bob", "date": "2024.05.17", "event": "Open"}
    record |= {"moves": ["f5", "d6"], "variations": ["f5f6e6"], "times": [1.5, None]}
    record["result"] = {"winner": "white", "reason": "timeout", "score": None}
    file = ann.http.post("/exports", json={"format": "pgn", **record})
    imported = ok(ann.http.post("/imports", content=file.content))
    assert record.items() <= imported["games"][0].items()
    assert schema.Imported.model_validate(imported).model_dump() == imported

    assert ann.http.post("/exports", json={"format": "ggf", **record}).headers[LEFT_OUT] == (
        "variations"
    )
    wrong = ann.http.post("/exports", json={"format": "pgn", "variations": ["f5a1"]})
    assert "Move 2, a1" in refusal(wrong, 422, "bad_record")


def test_files_that_are_sent_together_are_read_together(ann):
    files = {
        "WTHOR.JOU": wthor_names(20, "???", "L\u00e9vy", "Voss"),
        "WTH_2023.wtb": wthor("f5d6"),
        "more.gz": gzip.compress(b"f5"),
        "WTHOR.TRN": wthor_names(26, "Open"),
    }
    imported = ok(ann.http.post("/imports", files=[("file", each) for each in files.items()]))
    (game,), (bad,) = imported["games"], imported["bad_games"]
    assert (game["black"], game["white"], game["event"]) == ("L\u00e9vy", "Voss", "Open")
    assert (bad["file"], bad["code"]) == ("more.gz", "compressed")
    assert schema.Imported.model_validate(imported).model_dump() == imported


def test_a_file_larger_than_a_grpc_message_is_read_for_a_client_without_gzip(ann):
    file = b"f5d6\n" + (b"# " + b"-" * 1000 + b"\n") * 5000 + b"Game 2: c4e3"
    answer = ann.http.post("/imports", content=file, headers={"Accept-Encoding": "identity"})
    assert "content-encoding" not in answer.headers
    assert [each["moves"] for each in ok(answer)["games"]] == [["f5", "d6"], ["c4", "e3"]]


def test_a_real_years_games_can_be_uploaded(ann):
    imported = ok(ann.http.post("/imports", content=shared("wthor/WTH_2023.pgn").read_bytes()))
    assert (len(imported["games"]), imported["bad_games"]) == (2405, [])


def test_an_upload_past_the_limit_is_refused_before_it_is_sent(site, ann):
    head = f"POST /api/v1/imports HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {ann.token}\r\n"
    with socket.create_connection(("127.0.0.1", int(site.url.rpartition(":")[2])), 30) as upload:
        upload.sendall(f"{head}Content-Length: {6 * 2**20 + 1}\r\n\r\n".encode())
        assert upload.recv(4096).startswith(b"HTTP/1.1 413")
