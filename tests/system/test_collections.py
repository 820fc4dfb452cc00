"""Imports that are kept, through the API."""

import json
import re
import sqlite3
from contextlib import closing

import pytest

from outflank_contracts import ids
from tests.support.api import ok, refusal
from tests.support.data import EDGE_GAMES, shared
from tests.support.records import pgn, wthor, wthor_names
from tests.support.waiting import until

GAME = EDGE_GAMES["draw"]["moves"]
BOARD = "-" * 27 + "XO" + "-" * 6 + "OX" + "-" * 27 + " O"
FILES = {
    "WTH_2023.wtb": wthor(GAME),
    "WTHOR.JOU": wthor_names(20, "???", "Lévy", "Voss"),
    "club.ggf": b"(;GM[Othello]PC[Club]DT[2020]PB[Ann]RE[-64.000:t]B[f5//1.5]W[d6]B[c3//0];)",
    "study.pgn": '[Black "<b>髙梨</b>"]\n1. f5 f6 (1... d6 2. c3) {why?} *'.encode(),
    "position.txt": f"{BOARD}\nf5".encode(),
    "bad.txt": b"f5d6a1",
    "odd.json": rb'{"moves": ["f5"], "black": "a\u0000b\ud800"}',
}


def keep(player, text, **params):
    return player.http.post("/me/collections", content=text, params=params)


def test_a_kept_import_has_all_that_a_plain_one_gives(ann):
    form = [("file", each) for each in FILES.items()]
    plain = ok(ann.http.post("/imports", files=form))
    assert ann.fetch("/me/collections")["collections"] == []
    kept = ok(ann.http.post("/me/collections", files=form))
    collection = kept["collection"]
    assert (collection["name"], collection["games"]) == ("WTH_2023.wtb", 5)
    assert collection["left_out"] == ["comments", "event"]
    assert kept["bad_games"] == plain["bad_games"] != []
    games = ann.fetch(f"/me/collections/{collection['id']}/games")["games"]
    assert games == [each | {"collection": collection["id"]} for each in plain["games"]]
    for part in ("start", "variations", "times", "result", "date", "event"):
        assert any(each[part] for each in games), part


def test_a_collection_is_kept_once_through_a_sign_up_and_can_be_renamed_and_deleted(ann):
    first = ok(keep(ann, "f5d6\nd3c5"))
    path = f"/me/collections/{first['collection']['id']}"
    renamed = ok(ann.http.patch(path, json={"name": " <i>定石</i> "}))
    assert renamed == first["collection"] | {"name": "<i>定石</i>"}
    assert "1 to 100" in refusal(ann.http.patch(path, json={"name": "a\0"}), 422, "malformed")
    as_guest = ann.fetch("/me/collections")

    again = ok(keep(ann.sign_up(), "1. F5 D6\n1. D3 C5", name="Another"))
    assert (first["already_kept"], again["already_kept"]) == (False, True)
    listed = ann.fetch("/me/collections")
    assert listed["collections"] == [again["collection"]] == [ann.fetch(path)] == [renamed]
    assert listed["used"] == {"collections": 1, "bytes": renamed["bytes"]}
    assert listed["limit"]["bytes"] > as_guest["limit"]["bytes"]

    assert [ann.http.delete(path).status_code for _ in range(2)] == [204, 204]
    refusal(ann.http.get(f"{path}/games"), 404, "no_such_collection")
    assert ann.fetch("/me/collections")["used"] == {"collections": 0, "bytes": 0}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("f5d6", "f5 d6"),
        (pgn(("Ann", "Bob", "Open")), "Ann \N{EN DASH} Bob"),
        (pgn(("Ann", "Bob", "Open"), ("Cy", "Di", "Open")), "Open"),
        (pgn(("Ann", "Bob", "Open"), ("Cy", "Di", "Cup")), "Ann \N{EN DASH} Bob …"),
    ],
)
def test_text_is_named_after_its_games(ann, text, name):
    assert ok(keep(ann, text))["collection"]["name"] == name


def test_a_file_with_no_good_game_is_refused_as_a_plain_import_is(ann):
    for text in ("f5d6a1", ""):
        answer = keep(ann, text)
        assert answer.status_code == 422
        assert answer.json() == ann.http.post("/imports", content=text).json()
    assert ann.fetch("/me/collections")["used"]["collections"] == 0


def test_an_export_has_every_collection_whole_and_deleting_the_player_erases_them(doubled):
    ann = doubled.player()
    texts = ["f5", pgn(*((f"Ann {n}", "Bob") for n in range(81)))]
    for text in texts:
        ok(keep(ann, text))
    exported = json.loads(ann.http.get("/me/export").text)["collections"]
    read = [ok(ann.http.post("/imports", content=text))["games"] for text in reversed(texts)]
    assert [each["games"] for each in exported] == read
    assert exported[1]["name"] == "f5"

    with closing(sqlite3.connect(doubled.data / "archive.sqlite3")) as database:

        def stored():
            hers = "SELECT count(*) FROM collected_games WHERE player_id = ?"
            return database.execute(hers, [ids.bits_of(ann.id)]).fetchone()[0]

        assert stored() == 82
        assert ann.http.post("/me/delete", json={}).status_code == 204
        until(lambda: stored() == 0)


def test_without_the_archive_nothing_is_kept_and_plain_imports_go_on(doubled):
    ann = doubled.player()
    with doubled.without("archive"):
        refusal(keep(ann, "f5d6"), 503, "unavailable")
        refusal(ann.http.get("/me/export"), 503, "unavailable")
        assert len(ok(ann.http.post("/imports", content="f5d6"))["games"]) == 1
    doubled.wait_for_all()
    ok(keep(ann, "f5d6"))


def test_a_real_year_is_searched_as_its_own_tags_say(ann):
    text = shared("wthor/WTH_2023.pgn").read_text("utf-8")
    pairs = re.findall(r'\[Black "(.*)"\]\n\[White "(.*)"\]', text)
    kept = ok(keep(ann, text))["collection"]
    assert kept["games"] == len(pairs) > 2000
    theirs = [pair for pair in pairs if any("taka" in name.lower() for name in pair)]
    first = ann.fetch("/me/collected-games", player="TAKA", size=7)
    assert first["total"] == len(theirs) > 7
    path, pages = f"/me/collections/{kept['id']}/games", range(1, first["pages"] + 1)
    found = [it for n in pages for it in ann.fetch(path, player="taka", size=7, page=n)["games"]]
    assert [(each["black"], each["white"]) for each in found] == theirs
