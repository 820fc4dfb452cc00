"""A ban can keep new guests from coming where the banned player came from."""

from tests.limits.wire import Remote, client, forwarded
from tests.support.api import PASSWORD, ok, refusal
from tests.support.moderation import Moderator


def test_a_bar_stops_only_new_guests_outlasts_a_deletion_and_ends_with_its_ban(stack, address):
    mod = Moderator(stack)
    troll, twin, pupil, guest = (Remote(stack.url, address) for _ in range(4))
    pupil.sign_up()
    assert troll.http.post("/me/delete").status_code == 204
    first, second = (mod.act("ban", it, hours=None, bar_network=True) for it in (troll, twin))
    assert first["bar_until"] - first["at"] == 24 * 3600 * 1000

    def from_school(path, **body):
        with client(stack.urls[1], forwarded(address)) as http:
            return http.post(path, json=body)

    refusal(from_school("/session"), 403, "network_barred")
    ok(from_school("/sign-in", name=pupil.name, password=PASSWORD))
    guest.sign_up()
    Remote(stack.url, "198.19.0.1")
    mod.undo(second)
    refusal(from_school("/guests"), 403, "network_barred")
    mod.undo(first)
    ok(from_school("/guests"))

    keys = stack.redis.keys("network:*")
    assert all(0 < stack.redis.ttl(key) <= 7 * 24 * 3600 for key in keys)
    assert not any(address.encode() in key + stack.redis.dump(key) for key in keys)
    exempt = stack.player()
    refusal(mod.attempt("ban", exempt, hours=1, bar_network=True), 409, "network_unknown")
