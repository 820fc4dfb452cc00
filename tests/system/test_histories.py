"""A player's games, as the API lets one search and download them."""

import json
from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from tests.support.api import ok, play, refusal, rewards, start_game, start_ranked
from tests.support.backups import outflank
from tests.support.data import EDGE_GAMES, squares
from tests.support.generated import START, archive_games, game_between
from tests.support.stored import games_held_in_redis, wait_until_archived
from tests.support.waiting import until

SHORTEST = EDGE_GAMES["shortest"]["moves"]  # Black wins


@pytest.fixture(scope="module")
def played(site):
    """Ann, Bob, and Ann's games by name, the oldest first."""
    ann, bob, cy, di = (
        site.player().sign_up(),
        site.player().sign_up(),
        site.player(),
        site.player(),
    )
    games = {}

    def finish(name, room, moves=SHORTEST):
        room = play(room, (ann, bob, cy, di), moves)
        rewards(ann, room)
        games[name] = room["game"]["id"]

    finish("won", start_game(ann, bob))
    finish("lost", start_game(bob, ann))
    finish("drawn", start_game(cy, ann), EDGE_GAMES["draw"]["moves"])
    finish("teams", start_game(ann, cy, di, bob))
    finish("screen", ann.create("local"))
    room, black, _ = start_ranked(ann, cy.sign_up())
    finish("ranked won" if black is ann else "ranked lost", room)
    return ann, bob, games


def found(ann, games, **query):
    listed = ann.fetch(f"/players/{ann.id}/games", **query)["games"]
    names = {game_id: name for name, game_id in games.items()}
    return [names[each["game"]["id"]] for each in reversed(listed)]


def test_a_history_is_filtered_by_opponent_result_colour_pool_and_date(site, played):
    ann, bob, games = played
    ranked = list(games)[-1]
    won = [ranked] * ranked.endswith("won")
    wait_until_archived(site, *games.values())
    assert found(ann, games) == list(games)
    assert found(ann, games, opponent=bob.id) == ["won", "lost", "teams"]
    assert found(ann, games, opponent="computer") == []
    assert found(ann, games, result="win") == ["won", "teams", *won]
    assert found(ann, games, result="draw") == ["drawn"]
    assert found(ann, games, colour="white", pool="none") == ["lost", "drawn"]
    assert found(ann, games, pool="turn") == [ranked]
    assert found(ann, games, opponent=bob.id, result="loss", colour="white") == ["lost"]
    between = ann.fetch(f"/players/{bob.id}/games", opponent=ann.id)["score"]
    assert between == {"games": 3, "wins": 1, "losses": 2, "draws": 0}

    since, end = (ann.fetch(f"/games/{games[it]}")["finished_at"] for it in ("lost", "teams"))
    assert found(ann, games, since=since, until=end) == ["lost", "drawn"]
    day = datetime.fromtimestamp(since / 1000, UTC).date()
    assert "lost" in found(ann, games, since=day, until=day)
    assert "lost" not in found(ann, games, since=day + timedelta(1))
    assert "lost" not in found(ann, games, until=day - timedelta(1))


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ({"result": "won"}, "'win', 'loss' or 'draw'"),
        ({"pool": "nowhere"}, "'pool' should be"),
        ({"opponent": "Bob"}, "a player's id"),
        ({"since": "31/12/2026"}, "such as 2026-12-31"),
        ({"until": "6.9e-62"}, "such as 2026-12-31"),
        ({"until": "-5"}, "such as 2026-12-31"),
        ({"since": "2026-12-02", "until": "2026-12-01"}, "must not come before"),
        ({"after": "12"}, "'next' of an earlier answer"),
    ],
)
def test_a_bad_filter_is_refused_with_its_cause(ann, query, said):
    assert said in refusal(ann.http.get(f"/players/{ann.id}/games", params=query), 422, "malformed")


def test_a_game_is_listed_once_while_it_is_both_in_redis_and_in_the_archive(site, ann, bob):
    with games_held_in_redis(site):
        room = play(start_game(ann, bob), (ann, bob), SHORTEST)
        given = rewards(ann, room)
        before = ann.fetch(f"/players/{ann.id}/games")
    assert [each["reward"] for each in before["games"]] == [given["black"]]
    wait_until_archived(site, room["game"]["id"])
    assert ann.fetch(f"/players/{ann.id}/games") == before


def test_a_long_history_is_whole_by_pages_by_bookmarks_and_in_both_downloads(site, ann, bob):
    random = Random()
    made = [game_between(random, [ann.id], [bob.id], START + at // 3) for at in range(130)]
    archive_games(site, made)
    path = f"/players/{ann.id}/games"
    pages = [ann.fetch(path, page=page) for page in range(1, 9)]
    assert [(len(it["games"]), it["pages"]) for it in pages] == [(20, 7)] * 6 + [(10, 7), (0, 7)]
    listed = [each["game"]["id"] for page in pages for each in page["games"]]
    assert sorted(listed) == sorted(game.id for game in made)

    newest = play(start_game(ann, bob), (ann, bob), SHORTEST)
    rewards(ann, newest)
    assert ann.fetch(path, after=pages[0]["next"])["games"] == pages[1]["games"]
    assert [bool(page["next"]) for page in pages] == [True] * 6 + [False] * 2

    exported = [each["game"]["id"] for each in ann.fetch("/me/export")["games"]]
    assert exported == [newest["game"]["id"], *listed]
    pgn = bob.http.get(f"{path}/export")
    assert pgn.headers["Content-Disposition"] == f'attachment; filename="outflank-{ann.id}.pgn"'
    read = list(
        map(json.loads, outflank("replay", "-", "--json", input=pgn.content).stdout.splitlines())
    )
    assert [each["moves"] for each in read] == [squares(SHORTEST)] + [
        squares(made[0].transcript)
    ] * 130
    assert read[0]["names"] == {"black": ann.name, "white": bob.name}
    assert bob.http.get(f"{path}/export", params={"colour": "white"}).text == ""
    refusal(bob.http.get(f"/players/{'a' * 16}/games/export"), 404, "no_such_player")


def test_a_review_is_made_for_an_archived_game_and_follows_one_from_redis(site, ann):
    def finish():
        return play(ann.create("local"), [ann], SHORTEST)["game"]["id"]

    def review(game_id):
        return until(
            lambda: (it := ok(ann.http.post(f"/games/{game_id}/review")))["complete"] and it, 200
        )

    with games_held_in_redis(site):
        made_early = review(early := finish())
    wait_until_archived(site, early, late := finish())
    assert ann.fetch(f"/games/{early}/review") == made_early
    assert len(review(late)["moves"]) == len(made_early["moves"]) == 9
