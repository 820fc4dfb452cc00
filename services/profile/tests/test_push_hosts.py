import pytest

from outflank_profile.push.subscriptions import PushHosts

HOSTS = PushHosts(["push.example", "http://relay.example:8080"])


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/dX3:APA91b-_",
        "https://jmt17.google.com/fcm/send/dX3",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAAA==",
        "https://wns2-par02p.notify.windows.com/w/?token=BQ%2b%3d",
        "https://web.push.apple.com/QGx",
        "https://push.example/1",
        "http://relay.example:8080/1",
    ],
)
def test_the_browsers_hosts_and_the_operators_are_taken(endpoint):
    assert endpoint.startswith(f"{HOSTS.origin_of(endpoint)}/")


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://push.example/1",
        "https://push.example:8443/1",
        "https://push.example.other.example/1",
        "https://push.example@other.example/1",
        "https://other.example/.push.apple.com/1",
        "https://other.example\\.push.apple.com/1",
        "https://other.example#.push.apple.com/1",
        "https://otherpush.apple.com/1",
        "https://push.example/1\n",
        "",
    ],
)
def test_any_other_is_not(endpoint):
    assert HOSTS.origin_of(endpoint) is None
