import subprocess

import pytest

from outflank_cli.stack import free_ports
from tests.support.bots import EXAMPLE, accepted, example, play_out
from tests.support.link import Link
from tests.support.tournaments import Event


def complaint(link, token):
    ended = subprocess.run([*EXAMPLE, link, token], capture_output=True, text=True, timeout=60)
    assert ended.returncode == 1
    return ended.stderr


@pytest.mark.parametrize("ending", ["/", "?from=chat", "#top", " "])
def test_it_finds_the_room_in_a_link_as_people_paste_it(site, ann, bob, ending):
    room = ann.create(allow_guests=False)
    refused = bob.send(room, "join").json()["detail"]
    assert complaint(f"{site.url}/r/{room['id']}{ending}", bob.token) == f"{refused}\n"


def test_it_says_why_a_tournament_refuses_it(site, ann, bob):
    link = f"{site.url}/t/{Event(ann).id}"
    assert (
        complaint(link, bob.sign_up().become_bot().token) == "This tournament doesn't admit bots.\n"
    )


def test_it_names_what_is_not_a_link():
    assert complaint("qk3v7w2mzr5xab4d", "a.b").startswith("qk3v7w2mzr5xab4d is not a room's link")


def test_it_says_why_it_cannot_connect():
    command = [*EXAMPLE, f"http://127.0.0.1:{next(free_ports())}/r/room", "a.b"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as bot:
        try:
            assert "Connection refused" in bot.stderr.readline()
        finally:
            bot.kill()


def test_it_takes_challenges_and_rematches_through_a_lost_connection(site, ann, bob):
    with Link(site.port) as link, example(link.url, bob.sign_up().become_bot()):
        room = play_out(ann, accepted(ann, bob))
        first = room["game"]["id"]
        ann.do(room, "rematch")
        room = ann.wait(room, lambda room: room["game"]["id"] != first)
        link.cut()
        link.mend()
        play_out(ann, room)
        play_out(ann, accepted(ann, bob, opening="xot"))
