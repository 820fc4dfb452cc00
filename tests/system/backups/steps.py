"""What befalls a site and its players around a restore."""

from outflank_profile.store import players
from outflank_runtime.redis import restoring
from tests.support.api import (
    PASSWORD,
)
from tests.support.backups import use_database
from tests.support.data import WIPE_OUT
from tests.support.populated import OPENING
from tests.support.waiting import until

ENDING = WIPE_OUT.removeprefix(OPENING)


def lose_redis(site):
    # Twice, since work that was in hand may write once more.
    for _ in range(2):
        site.redis.flushall()
        until(lambda: site.redis.exists("pulse"))


def lose_database(site, url):
    with site.without("archive"):
        use_database(site, url)
    site.wait_for_all()


def emptied(site, url):
    site.redis.delete(restoring.KEY)
    let_go(site)
    lose_redis(site)
    lose_database(site, url)
    return site


def let_go(site):
    """Until Redis has let go of every game."""
    until(lambda: not any(site.redis.scan_iter("game:*")))


def sign_in(site, name):
    return site.player().http.post("/sign-in", json={"name": name, "password": PASSWORD})


def delete(site, player):
    player.http.post("/me/delete", json={"password": PASSWORD}).raise_for_status()
    until(lambda: not site.redis.exists(players.keys(player.id).player))
