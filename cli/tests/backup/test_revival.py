import pytest

from outflank.backup.v1.backup_pb2 import Entry
from outflank.tournament.v1.state_pb2 import Tournament
from outflank_cli.backup.revival import Revival


@pytest.mark.parametrize(("finished_at", "changed_at"), [(0, 9_400), (400, 400)])
def test_a_backups_age_does_not_count_as_a_tournament_lying_idle(finished_at, changed_at):
    head = Tournament(times={"changed_at": 400, "finished_at": finished_at})
    entry = Entry(key=b"tournament:{e}:a", items=[b"head", head.SerializeToString(), b"stamp", b""])
    Revival(taken_at=1_000, now=10_000, deleted=set(), banned=set(), acts=[]).tournament(entry)
    assert Tournament.FromString(entry.items[1]).times.changed_at == changed_at
