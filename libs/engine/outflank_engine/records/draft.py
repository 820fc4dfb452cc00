"""A game that is being read: each move is checked as it comes."""

import copy
from collections.abc import Iterator
from itertools import pairwise

from outflank_engine import bitboard, obf
from outflank_engine.errors import GameOver, IllegalMove, NotASquare, NothingFlipped, SquareOccupied
from outflank_engine.records.record import PASS, BadRecord, Fault, Part, Record
from outflank_engine.records.results import Ending, Result
from outflank_engine.rules import Colour, Position, with_turn

MOST_VARIATIONS = 400
LONGEST_TEXT = 200
LONGEST_SECONDS = 10**8

_OPENING = Position.start()
_FAULTS: dict[type[IllegalMove], Fault] = {
    NotASquare: Fault.NOT_A_MOVE,
    SquareOccupied: Fault.OCCUPIED,
    NothingFlipped: Fault.FLIPS_NOTHING,
    GameOver: Fault.GAME_OVER,
}


class Draft:
    """After its first fault it takes no more moves."""

    def __init__(self) -> None:
        self.start = _OPENING
        self.moves: list[str] = []
        # Of these, black, white, date and event are kept.
        self.tags: dict[str, str] = {}
        self.times: dict[int, float] = {}
        self.given = 0
        self.time_control = ""
        self.result: Result | None = None
        self.left_out: set[Part] = set()
        self.fault: BadRecord | None = None
        # Finding every legal move is most of the cost of a Position, so one is made only on demand.
        # At the start and after each move: the discs of the side whose turn comes next, the other
        # side's, and whether that turn is Black's. It may have to be passed.
        self._boards = [(_OPENING.black, _OPENING.white, True)]
        self._has_passed = False
        self._position: Position | None = _OPENING
        self._branches: list[Draft] = []

    @property
    def position(self) -> Position:
        self._position = self._position or _position_of(*self._boards[-1])
        return self._position

    @property
    def turn(self) -> Colour:
        """Whose turn it is as files count turns, so possibly a side that has to pass."""
        return Colour.BLACK if self._boards[-1][2] != self._has_passed else Colour.WHITE

    def turns(self) -> Iterator[tuple[Position, Colour]]:
        """Every position so far and whose turn it was, so twice where a side passed."""
        for made, board in enumerate(self._boards):
            position, turn = _position_of(*board), Colour.BLACK if board[2] else Colour.WHITE
            yield position, turn
            if self._has_passed if made == len(self.moves) else position.to_move is not turn:
                yield position, turn.opponent

    def set_up(self, board: str, line: int | None = None) -> None:
        """Begin from another position, in any spelling that `obf` reads."""
        if self.moves:
            self.refuse(Fault.BAD_START, "The starting board comes after the first move.", line)
            return
        try:
            start, turn = obf.read(board)
        except ValueError as error:
            self.refuse(Fault.BAD_START, f"The starting board is wrong. {error}", line)
            return
        if self.start not in (_OPENING, start):
            self.refuse(Fault.BAD_START, "The game has two different starting boards.", line)
        self.start = self._position = start
        sides = (start.black, start.white) if turn is Colour.BLACK else (start.white, start.black)
        self._boards = [(*sides, turn is Colour.BLACK)]

    def add(self, move: str, line: int | None = None, colour: Colour | None = None) -> None:
        """`move` is a square or PASS, and `colour` is whose the record says it is."""
        if self.fault:
            return
        if move == PASS:
            if self.position.to_move is self.turn:
                why = f"{self.turn.title()} has a move, and so can't pass."
                self.fail(Fault.FALSE_PASS, move, why, line)
            self._has_passed = not self._has_passed
            return
        player, opponent, is_black = self._boards[-1]
        if self._place(move, colour, player, opponent, is_black):
            return
        mover = self.position.to_move
        if colour and mover and colour is not mover:
            why = f"It is {mover.title()}'s turn, not {colour.title()}'s."
            self.fail(Fault.WRONG_COLOUR, move, why, line)
            return
        try:
            played = self.position.play(move)
        except IllegalMove as error:
            self.fail(_FAULTS[type(error)], move, str(error), line)
            return
        if (mover is Colour.BLACK) != is_black:
            player, opponent, is_black = opponent, player, not is_black
        self._place(played.square, None, player, opponent, is_black)

    def time(self, made: int, seconds: float | None) -> None:
        """How long the last of the first `made` moves took."""
        if made and seconds is not None and 0 <= seconds <= LONGEST_SECONDS:
            self.times[made - 1] = round(seconds, 3)

    def after(self, made: int) -> "Draft":
        """A copy with only the first `made` moves, on which to try others."""
        trial = copy.copy(self)
        trial.moves, trial._boards = self.moves[:made], self._boards[: made + 1]
        trial.times, trial._position, trial._has_passed = {}, None, False
        return trial

    def branch(self, made: int, line: int | None = None) -> "Draft":
        """A variation that leaves after `made` moves. Its fault is the whole game's."""
        branch = self.after(made)
        if len(self._branches) == MOST_VARIATIONS:
            reason = f"A game may have up to {MOST_VARIATIONS} variations."
            branch.refuse(Fault.TOO_MANY_VARIATIONS, reason, line)
        if len(self._branches) <= MOST_VARIATIONS:
            self._branches.append(branch)
        return branch

    def fail(self, fault: Fault, move: str, why: str, line: int | None = None) -> None:
        """Refuse the game for what stands where its next move should."""
        self.fault = self.fault or BadRecord.at(fault, why, line, move, len(self.moves) + 1)

    def refuse(self, fault: Fault, reason: str, line: int | None = None) -> None:
        self.fault = self.fault or BadRecord(fault, reason, line)

    def finish(self) -> Record | BadRecord:
        if self.fault:
            return self.fault
        for branch in self._branches:
            if bad := branch.fault:
                reason = f"{bad.reason} This is in a variation." if bad.move_number else bad.reason
                return BadRecord(bad.fault, reason, bad.line, bad.move, bad.move_number)
        texts = [self.tags.get(each, "") for each in ("black", "white", "date", "event")]
        if max(map(len, texts)) > LONGEST_TEXT:
            self.left_out.add(Part.LONG_TEXT)
        black, white, date, event = (each[:LONGEST_TEXT] for each in texts)
        if self.given > len(self.moves):
            self.given = 0
            self.left_out.add(Part.GIVEN)
        played = range(self.given, len(self.moves))
        times = (*[None] * self.given, *map(self.times.get, played)) if self.times else ()
        return Record(
            *(tuple(self.moves), self.start, black, white, date, event),
            stated_result=self._stated_result(),
            variations=self._variations(),
            times=times if any(each is not None for each in times) else (),
            given=self.given,
            time_control=self.time_control,
            left_out=frozenset(self.left_out),
            known_end=self.position,
        )

    def _place(
        self, square: str, colour: Colour | None, player: int, opponent: int, is_black: bool
    ) -> bool:
        index = bitboard.INDEX.get(square)
        if index is None or (player | opponent) >> index & 1:
            return False
        flipped = bitboard.flips(player, opponent, index)
        if not flipped or (colour and (colour is Colour.BLACK) != is_black):
            return False
        self._boards.append((opponent ^ flipped, player | flipped | 1 << index, not is_black))
        self.moves.append(bitboard.SQUARES[index])
        self._position, self._has_passed = None, False
        return True

    def _stated_result(self) -> Result | None:
        """A finished board decides, unless the record says that something else did."""
        result = self.result
        if result is None or result.ending is Ending.BOARD:
            return None
        return result if self.position.to_move or result.ending is not Ending.UNSTATED else None

    def _variations(self) -> tuple[str, ...]:
        main = "".join(self.moves)
        lines = dict.fromkeys("".join(each.moves) for each in self._branches)
        in_order = sorted({main, *lines})
        covered = {line for line, following in pairwise(in_order) if following.startswith(line)}
        return tuple(line for line in lines if line not in covered and line != main)


def _position_of(player: int, opponent: int, is_black: bool) -> Position:
    if is_black:
        return with_turn(player, opponent, Colour.BLACK)
    return with_turn(opponent, player, Colour.WHITE)
