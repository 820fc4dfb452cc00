"""Games that go on in the background while a test changes the cluster."""

import random
import secrets
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx

from outflank_engine import Level, Searcher
from outflank_engine.match import position_after, read_opening
from tests.cluster.release import eventually
from tests.support.api import Player, ok, play, start_game
from tests.support.data import EDGE_GAMES

SHORTEST = EDGE_GAMES["shortest"]["moves"]


def persist(request):
    """As the site does: send the very same request until it is answered."""

    def answered():
        try:
            response = request()
        except httpx.TransportError:
            return None
        return None if response.status_code == 503 else ok(response)

    return eventually(answered)


def short_game(black, white):
    """Its id, once it is in both players' histories. Black wins."""
    before = [each.me()["games_played"] for each in (black, white)]
    room = play(start_game(black, white), (black, white), SHORTEST)
    for player, played in zip((black, white), before, strict=True):
        eventually(lambda player=player, played=played: player.me()["games_played"] > played)
    return room["game"]["id"]


class Table:
    """One game, of two people or against a level, and every move that the server has shown."""

    def __init__(self, url, level=None, seed=0, strong=False):
        """A `strong` person keeps the game level, so that the computer has to think."""
        self._searcher = Searcher() if strong else None
        self.players = [Player(url)] if level else [Player(url), Player(url)]
        self.level, self.moves, self._random = level, [], random.Random(seed)
        if level:
            self.room = self.players[0].create("computer", level=level, colour="black")
        else:
            self.room = start_game(*self.players, turn_seconds=30)

    @property
    def result(self):
        return self.room["game"]["result"]

    def step(self):
        """Look at the room, and move if it is a person's turn."""
        room_id = self.room["id"]
        for player in self.players:
            self._see(persist(lambda player=player: player.http.get(f"/rooms/{room_id}")))
        game = self.room["game"]
        mover = next((each for each in self.players if each.id == game["active_player"]), None)
        if mover and not self.result:
            square, played = self._choose(game), len(self.moves)
            move = {"square": square, "turn": game["turn"], "command_id": secrets.token_hex(8)}
            self._see(persist(lambda: mover.send(self.room, "moves", **move)))
            assert self.moves[played] == square

    def wait(self, condition):
        """Asks seldom enough to keep within the limit on requests."""
        eventually(lambda: condition(self.players[0].get(self.room)), pause=0.2)

    def finish(self):
        while not self.result:
            before = len(self.moves)
            self.step()
            if len(self.moves) == before and not self.result:
                self.wait(lambda now: now["game"]["moves"] != self.moves)
        assert self.result["reason"] == "board", self.result
        assert sum(self.room["game"]["discs"].values()) == len(self.moves) + 4

    def _choose(self, game):
        if not self._searcher:
            return self._random.choice(game["legal"])
        position = position_after(read_opening("".join(self.moves)))
        return self._searcher.choose(position, Level.EXPERT, seconds=0).square

    def _see(self, room):
        assert room["game"]["moves"][: len(self.moves)] == self.moves, "a move was lost"
        self.room, self.moves = room, room["game"]["moves"]


def finish_all(tables):
    """Side by side, since players who waited for another table would forfeit."""
    with ThreadPoolExecutor(len(tables)) as threads:
        list(threads.map(Table.finish, tables))


@contextmanager
def playing(tables, pause):
    """Each table takes a step every `pause` seconds."""
    with _repeating([table.step for table in tables], pause):
        yield


@contextmanager
def watching(player, path):
    """Counts the answers, by status, to a player who asks often and never retries."""
    answers = Counter()

    def look():
        try:
            answers[player.http.get(path).status_code] += 1
        except httpx.TransportError:
            answers["no answer"] += 1

    with _repeating([look], 0.1):
        yield answers


@contextmanager
def _repeating(chores, pause):
    over = threading.Event()

    def repeat(chore):
        while not over.wait(pause):
            chore()

    with ThreadPoolExecutor(len(chores)) as threads:
        running = [threads.submit(repeat, chore) for chore in chores]
        try:
            yield
        finally:
            over.set()
            for each in running:
                each.result()
