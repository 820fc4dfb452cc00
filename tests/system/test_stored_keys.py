"""Runs late, so that it sees the keys that the other tests have left."""

import redis

from outflank_cli import folders
from outflank_cli.backup import kinds


def test_a_backup_knows_what_to_do_with_every_kind_of_key(site, doubled):
    site.player().sign_up().create()
    stores = [doubled.redis]
    if site is not doubled:
        stores.append(redis.Redis.from_url(str(folders.running_site(site.data).redis_url)))
    found = {key: kinds.of(key) for each in stores for key in each.scan_iter(count=1000)}
    assert kinds.Kind.ROOM in found.values()
    unknown = [key for key, kind in found.items() if kind is kinds.Kind.UNKNOWN]
    assert unknown == [], "add them to outflank_cli/backup/kinds.py"
