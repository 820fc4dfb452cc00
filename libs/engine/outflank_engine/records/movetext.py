"""Plain transcripts and Othello PGN, which is a transcript with tags above it.

A file may hold a game on each line, or one game over many lines, with titles in between. So a
line starts a new game when it makes more sense from the opening position than from where the last
game stands. Nothing that could be a mistyped move is ever passed over, and a line that can
be read either way is refused unless later ones settle it.
"""

import re
import textwrap
from collections.abc import Iterator

from outflank_engine.records import fields, tokens
from outflank_engine.records.record import PASS, BadRecord, Draft, Fault, Record
from outflank_engine.rules import Colour, Position

_TAG = re.compile(r'[\s\ufeff]*+\[\s*+(\w++)\s*+"((?:[^"\\]++|\\.|"(?!\s*+\]))*+)"\s*+\]')
_MOST_MOVES = 66  # sixty, and some passes
_TRIED = 12  # moves of a line, to tell which game it belongs to
_ASIDE = re.compile(r"[{}();]")
# A transcript that was wrapped at an odd width.
_BROKEN_SQUARE = re.compile(r"(?<=[a-h][1-8][a-h])(\r?\n|\r)([1-8])(?![.)\d])", re.IGNORECASE)
_AMBIGUOUS = (
    "This line could go on with the game above, or begin another."
    ' Join the two lines, or put a title such as "Game 2:" before it.'
)


def read(text: str) -> Iterator[Record | BadRecord]:
    game, text = _Game(), _BROKEN_SQUARE.sub(r"\2\1", text)
    for number, written in enumerate(re.split(r"\r\r?\n|\r|\n", text), 1):
        at = 0
        # A line that is one whole tag ends even a comment, which must have been left open.
        has_tags = not game.is_in_comment or _TAG.fullmatch(written.rstrip())
        while has_tags and (tag := _TAG.match(written, at)):
            name, at = tag[1].lower(), tag.end()
            if not game.takes_tag(name):
                yield from game.finish()
                game = _Game()
            game.add_tag(name, fields.unescape(tag[2]), number)
        line = game.split(written[at:])
        if not game.takes(line):
            yield from game.finish()
            game = _Game()
        game.add(line, number)
    yield from game.finish()


class _Game:
    def __init__(self) -> None:
        self._draft = Draft()
        self._written = 0  # moves so far, good or bad
        self._last_number = 0
        self._is_closed = False  # by its result
        self._prose: tuple[str, int] | None = None  # since the last move, and its line
        self._open: list[str] = []  # comments and variations that are not closed yet
        self._last_width = 0  # the moves on the last line that had any
        self._doubt: BadRecord | None = None  # about that line

    @property
    def is_in_comment(self) -> bool:
        return self._open[-1:] == ["{"]

    def takes_tag(self, name: str) -> bool:
        return not (self._written or self._open or name in self._draft.tags)

    def add_tag(self, name: str, value: str, number: int) -> None:
        self._draft.tags[name] = "" if value == "?" else value
        if name == "board":
            self._draft.set_up(value, number)

    def split(self, written: str) -> tokens.Line:
        if not written.strip():
            return tokens.Line()
        return tokens.split(self._without_asides(written), self._last_number)

    def takes(self, line: tokens.Line) -> bool:
        """Whether the line is part of this game, rather than the start of the next."""
        draft = self._draft
        if not self._written or set(line.moves) <= {PASS}:
            return True
        if line.first_number:
            return not (line.first_number == 1 < self._last_number or self._restarts(line))
        if self._is_closed or (draft.position.to_move is None and not draft.fault):
            return False
        if draft.fault:
            return self._written + len(line.moves) <= _MOST_MOVES and not self._restarts(line)
        return bool(draft.tags) or not self._restarts(line)

    def add(self, line: tokens.Line, number: int) -> None:
        if line.prose:
            self._prose = self._prose or (line.prose, number)
        could_be_next = line.mentions in self._draft.position.legal_moves
        if (line.moves or could_be_next) and self._prose and self._written:
            prose, written_at = self._prose
            self._draft.fail(Fault.NOT_A_MOVE, prose, "That is not a move.", written_at)
        if line.moves:
            self._doubt, self._last_width = self._doubt_about(line, number), len(line.moves)
        for move in line.moves:
            self._draft.add(move, number)
            self._prose = None
        self._written += len(line.moves)
        self._last_number = line.last_number or self._last_number
        self._is_closed |= line.has_result and self._written > 0

    def finish(self) -> Iterator[Record | BadRecord]:
        if self._open:
            moves = len(self._draft.moves)
            reason = f"A {self._open[0]!r} after move {moves} is never closed."
            self._draft.refuse(Fault.UNCLOSED, reason)
        if self._draft.position.to_move:
            self._draft.fault = self._draft.fault or self._doubt
        if self._written or self._draft.tags or self._draft.fault:
            yield self._draft.finish()

    def _doubt_about(self, line: tokens.Line, number: int) -> BadRecord | None:
        # One move or one pair on each line is a common way to write a single game.
        is_column = len(line.moves) < 2 or max(len(line.moves), self._last_width) == 2
        if not self._written or self._draft.tags or line.first_number or is_column:
            return None
        if _playable(Position.start(), line.moves) < min(len(line.moves), _TRIED):
            return None
        next_move = len(self._draft.moves) + 1
        return BadRecord.at(Fault.AMBIGUOUS, _AMBIGUOUS, number, line.moves[0], next_move)

    def _restarts(self, line: tokens.Line) -> bool:
        afresh = _playable(Position.start(), line.moves)
        onward = 0 if self._draft.fault else _playable(self._draft.position, line.moves)
        # A title settles a tie. Without one, a lone move that doesn't fit is a slip.
        if (line.is_labelled and afresh > 1) or (self._prose and " " in self._prose[0]):
            return afresh >= max(onward, 1)
        return afresh > max(onward, 1)

    def _without_asides(self, text: str) -> str:
        """Less its {comments}, and in PGN its (variations) and what follows a semicolon."""
        kept, start, is_pgn = [], 0, bool(self._draft.tags)
        for mark in _ASIDE.finditer(text):
            was_open, in_comment = bool(self._open), self.is_in_comment
            if mark[0] == ("}" if in_comment else ")") and was_open:
                self._open.pop()
            elif not in_comment and (mark[0] == "{" or (is_pgn and mark[0] == "(")):
                self._open.append(mark[0])
            elif not in_comment and is_pgn and mark[0] == ";":
                text = text[: mark.start()]
                break
            else:
                continue
            if not was_open:
                kept.append(text[start : mark.start()])
            start = mark.end()
        return " ".join(kept if self._open else [*kept, text[start:]])


def _playable(position: Position, moves: list[str]) -> int:
    """How many of the first few moves can be played from here."""
    trial = Draft(position)
    for move in [each for each in moves if each != PASS][:_TRIED]:
        trial.add(move)
    return len(trial.moves)


def write_transcript(record: Record) -> str:
    if record.start != Position.start():
        raise ValueError("A plain transcript can't hold an unusual start. Choose PGN or GGF.")
    return "".join(record.moves) + "\n"


def write_pgn(record: Record) -> str:
    end = record.end
    result = "*" if end.to_move else f"{end.discs(Colour.BLACK)}-{end.discs(Colour.WHITE)}"
    tags = {"Site": "Outflank", "Date": record.date, "Black": record.black, "White": record.white}
    tags["Result"] = result
    if record.start != Position.start():
        tags["Board"] = fields.diagram(record.start, "X")
    head = "".join(
        f'[{name} "{fields.escape(value or "?", chr(34))}"]\n' for name, value in tags.items()
    )
    # Passes are written, so that the first move of a pair is always the same side's.
    plies = [ply for move in record.replay() for ply in [move.square, *["--"] * move.passed]]
    pairs = (" ".join([f"{at // 2 + 1}.", *plies[at : at + 2]]) for at in range(0, len(plies), 2))
    body = textwrap.fill(" ".join([*pairs, result]), 79, break_on_hyphens=False)
    return f"{head}\n{body}\n"
