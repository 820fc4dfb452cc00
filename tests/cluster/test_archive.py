from outflank_contracts.ids import bits_of
from tests.cluster.playing import SHORTEST, persist, short_game
from tests.cluster.release import eventually
from tests.support.api import Player
from tests.support.data import squares

POSTGRES = "statefulset/outflank-postgres"


def moves_of(player, game_id):
    return persist(lambda: player.http.get(f"/games/{game_id}"))["moves"]


def test_a_game_reaches_postgresql_and_leaves_redis(release):
    ann, bob = Player(release.url), Player(release.url)
    game_id = short_game(ann, bob)
    eventually(lambda: not release.has_in_redis(game_id))
    assert (
        release.sql(f"SELECT count(*) FROM games WHERE id = '\\x{bits_of(game_id).hex()}'") == "1\n"
    )
    assert moves_of(bob, game_id) == squares(SHORTEST)


def test_play_goes_on_without_postgresql_which_comes_back_with_a_new_password(release):
    ann, bob, (profile,) = Player(release.url), Player(release.url), release.pods("profile")
    earlier = short_game(ann, bob)
    eventually(lambda: not release.has_in_redis(earlier))
    before = release.count_archived()
    # As when the volume has outlived its Secret.
    release.sql("ALTER ROLE outflank PASSWORD 'forgotten'")

    release.kubectl("scale", POSTGRES, "--replicas=0")
    try:
        # Well within its grace period, though the archive holds connections.
        eventually(lambda: not release.pods("postgres"), seconds=90)
        game_id = short_game(ann, bob)
        eventually(lambda: release.metric(profile, "outflank_handover_failing"))
        assert release.has_in_redis(game_id)
        assert moves_of(bob, game_id) == squares(SHORTEST)
        assert bob.http.get(f"/games/{earlier}").status_code == 503
    finally:
        release.kubectl("scale", POSTGRES, "--replicas=1")

    eventually(lambda: not release.has_in_redis(game_id))
    assert release.count_archived() == before + 1
    history = persist(lambda: ann.http.get(f"/players/{bob.id}/games"))["games"]
    assert [each["game"]["id"] for each in history] == [game_id, earlier]
    assert "recovery" not in release.kubectl("logs", "outflank-postgres-0", "--all-containers")
