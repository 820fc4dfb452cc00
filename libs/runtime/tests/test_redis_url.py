import pytest

from outflank_runtime.process import redis_url, settings
from outflank_runtime.process.startup import CannotStart


@pytest.mark.parametrize(
    ("text", "nodes", "name", "is_secure", "options"),
    [
        ("redis://a", "a:6379", "", False, {"db": 0}),
        ("valkey://a:1/3", "a:1", "", False, {"db": 3}),
        (
            " valkeys://u:p%40,%2F@a:1,[::1]:2,c\n",
            "a:1 [::1]:2 c:6379",
            "",
            True,
            {"password": "p@,/"},
        ),
        ("rediss://:p@a:1, rediss://:p@b:2", "a:1 b:2", "", True, {"password": "p"}),
        ("redis://:[p]@a?ssl_cert_reqs=none", "a:6379", "", False, {"password": "[p]"}),
        ("redis+sentinel://:p@a,b:1/main/2", "a:26379 b:1", "main", False, {"db": 2}),
    ],
)
def test_each_way_to_name_redis(text, nodes, name, is_secure, options):
    url = redis_url.parse(text)
    assert (" ".join(map(str, url.nodes)), url.watched_as, url.is_secure) == (
        nodes,
        name,
        is_secure,
    )
    assert options.items() <= url.options.items()


def test_the_sentinels_have_redis_s_login_unless_they_are_given_their_own():
    shared = redis_url.parse("redis+sentinel://u:p@a/main")
    assert shared.sentinel_login == {"username": "u", "password": "p"}
    own = redis_url.parse("redis+sentinel://u:p@a/main?sentinel_password=q")
    assert own.sentinel_login == {"username": None, "password": "q"}
    assert "sentinel_password" not in own.options


@pytest.mark.parametrize(
    ("url", "cluster", "cause"),
    [
        ("http://:secret@a", "", "REDIS_URL.* should be redis://"),
        ("redis://:secret@a:port", "", "REDIS_URL.* should be redis://"),
        ("redis://:secret@a,b/main", "", "REDIS_URL.*redis\\+sentinel://"),
        ("redis://:secret@a,", "", "REDIS_URL.* should be redis://"),
        ("redis+sentinel://:secret@a,b", "", "REDIS_URL.* name for the primary"),
        ("redis+sentinel://:secret@a/main", "true", "REDIS_CLUSTER.* has no Sentinels"),
    ],
)
def test_a_bad_one_is_refused_without_showing_its_password(monkeypatch, url, cluster, cause):
    monkeypatch.setenv("OUTFLANK_REDIS_URL", url)
    monkeypatch.setenv("OUTFLANK_REDIS_CLUSTER", cluster)
    with pytest.raises(CannotStart, match=cause) as refusal:
        settings.from_environment()
    assert "secret" not in str(refusal.value)
