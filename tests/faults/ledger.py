"""All that the site told its players, which is what it will be held to."""

from collections import defaultdict
from dataclasses import dataclass, field


@dataclass
class Told:
    """One game, as far as any of its players saw it."""

    room_id: str
    mode: str
    level: str | None
    colours: dict[str, str]
    moves: list[str] = field(default_factory=list)
    # The square, by its place in the game.
    acknowledged: dict[int, str] = field(default_factory=dict)
    movers: list[str] = field(default_factory=list)
    resigned: str | None = None
    result: dict | None = None
    rewards: dict[str, dict] = field(default_factory=dict)
    terms: dict = field(default_factory=dict)
    given: int = 0
    # Milliseconds from when a mover was shown their turn until they sent the move, by its place.
    thoughts: dict[int, int] = field(default_factory=dict)
    deadlines: set[int] = field(default_factory=set)
    # Who means to let their clock run out.
    sleeper: str | None = None
    tournament: str | None = None
    discs: dict = field(default_factory=dict)


@dataclass
class Shown:
    """One tournament, as far as its director saw it."""

    players: set[str] = field(default_factory=set)
    # By round and number.
    boards: dict[tuple[int, int], dict] = field(default_factory=dict)


class Ledger:
    def __init__(self):
        self.games = {}
        self.tournaments = defaultdict(Shown)
        # For each room, the hash of each version's contents.
        self.versions = defaultdict(dict)
        # What went wrong, by the kind of wrong.
        self.breaches = defaultdict(list)
        # For each move on a running clock, the milliseconds charged beyond its mover's thought.
        self.overcharges = []

    def breach(self, kind, detail):
        if detail not in self.breaches[kind]:
            self.breaches[kind].append(detail)

    def shown(self, room):
        # Clocks read as at the time of each answer.
        contents = hash(repr(room | {"game": room["game"] and room["game"] | {"clocks": None}}))
        if self.versions[room["id"]].setdefault(room["version"], contents) != contents:
            self.breach("two contents", f"version {room['version']} of room {room['id']}")
        if not (game := room["game"]):
            return
        colours = {each["id"]: each["colour"] for each in game["players"]}
        told = self.games.setdefault(
            game["id"], Told(room["id"], room["mode"], room["level"], colours)
        )
        told.terms, told.given, told.tournament = game["terms"], game["given"], room["tournament"]
        told.discs = game["discs"] if game["result"] else told.discs
        told.deadlines.add(game["deadline"] or 0)
        shorter, told.moves = sorted((game["moves"], told.moves), key=len)
        if told.moves[: len(shorter)] != shorter:
            self.breach("lost move", f"game {game['id']} was shown with two different pasts")
        if game["result"] and told.result not in (None, game["result"]):
            self.breach("two results", f"game {game['id']}: {told.result}, {game['result']}")
        told.result = told.result or game["result"]
        told.rewards |= {each["id"]: each["reward"] for each in game["players"] if each["reward"]}
        # Every bot moves within a second of being shown its turn, and none ever leaves.
        if game["automatic"]:
            self.breach("charged", f"game {game['id']}: move {game['automatic'][0]} was automatic")
        endings = ("timeout",) if told.sleeper else ("board", "resigned")
        if game["result"] and game["result"]["reason"] not in endings:
            self.breach("charged", f"game {game['id']} ended as {game['result']['reason']}")

    def tournament_shown(self, event):
        """What a board has once shown, it must go on showing."""
        shown = self.tournaments[event["id"]]
        shown.players |= {each["player"] for each in event["standings"]}
        for number, boards in enumerate(event["rounds"], 1):
            for board in boards:
                before = shown.boards.get((number, board["number"]), {})
                for name in ("black", "white", "room", "black_discs"):
                    if before.get(name) not in (None, board[name]):
                        self.breach("paired twice", f"{event['id']} showed {before}, then {board}")
                shown.boards[number, board["number"]] = board

    def acknowledged(self, game, square, room, thought):
        """A move made in `game`. By then the mover must have been shown it, in `room`."""
        place = len(game["moves"])
        self.games[game["id"]].acknowledged[place] = square
        self.games[game["id"]].thoughts[place] = thought
        self.games[game["id"]].movers.append(game["active_player"])
        if room["game"]["moves"][place : place + 1] != [square]:
            self.breach("lost move", f"game {game['id']}: {square} was acknowledged but not shown")
