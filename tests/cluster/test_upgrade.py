from tests.cluster.playing import Table, finish_all, playing, watching
from tests.cluster.release import eventually

NAMES = "redis", "nats", "postgres"
STORES = {f"outflank-{name}-0" for name in NAMES}


def test_an_upgrade_and_the_loss_of_the_stores_pods_lose_no_move_and_forfeit_nobody(release):
    def passwords():
        return [release.get("secret", f"outflank-{name}")["data"] for name in NAMES]

    def all_move_on():
        counts = [len(table.moves) for table in tables]
        for table, count in zip(tables, counts, strict=True):
            eventually(lambda table=table, count=count: len(table.moves) > count or table.result)

    secrets, old = passwords(), release.pods()
    people = [Table(release.url, seed=seed) for seed in range(3)]
    tables = [*people, Table(release.url, "easy"), Table(release.url, "expert")]

    # Slowly enough for the games to outlast it all.
    with playing(people, pause=12), playing(tables[3:], pause=16):
        with watching(people[0].players[0], f"/rooms/{people[0].room['id']}") as answers:
            release.chart("upgrade", "--set=logLevel=warning", *release.WAIT)
            eventually(lambda: release.pods().keys() & old.keys() == STORES)
        print(f"Answers during the upgrade: {dict(answers)}")
        assert answers[200] > 0.95 * answers.total()
        for name, pod in release.pods().items():
            assert name not in STORES or pod["metadata"]["uid"] == old[name]["metadata"]["uid"]
        all_move_on()
        release.kubectl("delete", "pod", *STORES)
        all_move_on()

    assert passwords() == secrets
    assert not any(table.result for table in people)
    # Expert may have wiped out its random opponent by now.
    assert not tables[-1].result or tables[-1].result["reason"] == "board"
    finish_all(tables[:-1])
    for table in tables[:-1]:
        eventually(lambda table=table: table.players[0].me()["games_played"] == 1)
    for pod in release.pods().values():
        assert pod["status"]["containerStatuses"][0]["restartCount"] == 0
