"""Plain transcripts and Othello PGN, which is a transcript with tags above it.

A file may hold a game on each line, or one game over many lines, with titles in between. So a
line starts a new game when it makes more sense from the opening position than from where the last
game stands. Nothing that could be a mistyped move is ever passed over, and a line that can
be read either way is refused unless later ones settle it.
"""

import re
from collections.abc import Iterator

from outflank_engine import bitboard
from outflank_engine.records import asides, boards, links, tags, tokens
from outflank_engine.records.draft import Draft
from outflank_engine.records.record import PASS, BadRecord, Fault, Record

_MOST_MOVES = 66  # sixty, and some passes
_TRIED = 12  # moves of a line, to tell which game it belongs to
_LINE = re.compile(r"^[^\S\n]*+\S.*+", re.MULTILINE)
# But not a move's number, as in "#1 f5".
_REMARK = re.compile(r"^[\s\ufeff]*+(?:#(?!\d{1,2}\W)|%|//)|(?<=\s)(?:#|//)\s")
# A transcript that was wrapped at an odd width.
_BROKEN_SQUARE = re.compile(r"(?<=[a-h][1-8][a-h])\n([1-8])(?![.)\d])", re.IGNORECASE)
# Nearly every line of a large PGN file, such as "12. F8 G5".
_PAIR = re.compile(r" ?([0-9]{1,2})\. ?([a-h][1-8]) ([a-h][1-8]) ?")
# Such as "Black: Ann  White: Bob" above the moves, on one line or two.
_SIDE = re.compile(r"(?:(?P<black>\bblack|黒番?)|\bwhite|白番?) ?[:\uff1a]", re.IGNORECASE)
_LONGEST_TITLE = 500
_AMBIGUOUS = (
    "This line could go on with the game above, or begin another."
    ' Join the two lines, or put a title such as "Game 2:" before it.'
)
_ONLY_A_LINK = "This link has no moves in it, and links are not followed. Paste the game's moves."


def read(text: str, first_line: int = 1) -> Iterator[Record | BadRecord]:
    text = boards.flatten(_BROKEN_SQUARE.sub("\\1\n", text))
    reader, number, counted, has_games = _Reader(), first_line, 0, False
    for found in _LINE.finditer(text):
        gap = text.count("\n", counted, found.start())
        number, counted = number + gap, found.start()
        if reader.took_pair(found[0], number):
            continue
        for game in reader.take(found[0], number, follows_blank=gap > 1):
            has_games = True
            yield game
    last = list(reader.end_game())
    yield from last
    if not has_games and not last and links.LINK.search(text):
        yield BadRecord(Fault.ONLY_A_LINK, _ONLY_A_LINK)


class _Reader:
    """Hands each line to the game that it belongs to."""

    def __init__(self) -> None:
        self._game, self._cutter = _Game(), asides.Cutter()
        self._names: dict[str, str] = {}  # for the game that begins next

    def took_pair(self, text: str, number: int) -> bool:
        """A short cut for `take`, for a line that plainly goes on with the game."""
        pair = None if self._cutter.open else _PAIR.fullmatch(text.lower())
        return bool(pair and self._game.took_pair(int(pair[1]), pair[2], pair[3], number))

    def take(self, text: str, number: int, follows_blank: bool) -> Iterator[Record | BadRecord]:
        at = 0
        # A line that is one whole tag ends even a comment, which must have been left open.
        has_tags = not self._cutter.is_in_comment or tags.TAG.fullmatch(text.rstrip())
        while has_tags and (tag := tags.TAG.match(text, at)):
            name, value = tags.read(tag)
            if self._cutter.open or not self._game.takes_tag(name, value, follows_blank and not at):
                yield from self.end_game()
            tags.apply(self._game.draft, name, value, number)
            at = tag.end()
        text = text[at:]
        if not self._cutter.open and len(text) > 1:
            if (remark := _REMARK.search(text)) and "{" not in text[: remark.start()]:
                text, self._game.follows_remark = text[: remark.start()], not remark.start()
            if board := boards.find(text):
                yield from self._take_board(board, number)
                text = board.rest
        if text or self._cutter.open:
            yield from self._take_moves(text, number)

    def end_game(self) -> Iterator[Record | BadRecord]:
        if self._cutter.open:
            draft = self._game.draft
            reason = f"A {self._cutter.open[0]!r} after move {len(draft.moves)} is never closed."
            draft.refuse(Fault.UNCLOSED, reason)
            self._cutter = asides.Cutter()
        return self._next_game()

    def _next_game(self) -> Iterator[Record | BadRecord]:
        game, self._game = self._game, _Game()
        return game.finish()

    def _take_board(self, board: boards.Board, number: int) -> Iterator[Record | BadRecord]:
        if self._game.written and board.shows(self._game.draft):
            return
        if self._game.written or self._game.has_board:
            yield from self._next_game()
        self._game.has_board = True
        board.set_up(self._game.draft, number)

    def _take_moves(self, text: str, number: int) -> Iterator[Record | BadRecord]:
        game = self._game
        text, begun = self._cutter.cut(text, number, bool(game.draft.tags), game.is_under_way)
        if "//" in text or "www." in text:
            for link in links.LINK.findall(text):
                if linked := links.read(link, number):
                    yield from self._next_game()
                    yield linked.finish()
            text = links.LINK.sub(" ", text)
        line = self._game.split(text)
        if not self._game.takes(line):
            yield from self._next_game()
        if not line.moves:
            self._names |= _names_in(line.prose)
        elif self._names:
            if not self._game.written:
                self._game.names = self._names
            self._names = {}
        self._game.add(line, number, begun)


class _Game:
    def __init__(self) -> None:
        self.draft = Draft()
        self.written = 0  # moves so far, good or bad
        self.has_board = False
        self.names: dict[str, str] = {}
        self.follows_remark = False
        self._last_number = 0
        self._result = ""  # as written after the moves
        self._is_closed = False  # by that
        self._has_initials = False
        self._prose: tuple[str, int] | None = None  # since the last move, and its line
        self._last_width = 0  # the moves on the last line that had any
        self._doubt: BadRecord | None = None  # about that line
        self._asides: list[asides.Aside] = []

    @property
    def is_under_way(self) -> bool:
        """With numbered moves, so that a line which begins with a parenthesis is no new game."""
        return bool(self._last_number) and not self._is_closed

    def takes_tag(self, name: str, value: str, follows_blank: bool) -> bool:
        """Some programs write a tag twice, and a game that was forfeited may have only tags."""
        known = self.draft.tags
        if self.written or self.has_board or (self._result and known):
            return False
        if name in ("black", "white") and known.get(name, value) != value:
            return False
        return not (follows_blank and name == next(iter(known), None) and len(known) > 1)

    def split(self, text: str) -> tokens.Line:
        if not text.strip():
            return tokens.Line()
        is_afresh = not self.written or self._is_closed
        return tokens.split(text, self._last_number, is_afresh or self._has_initials)

    def took_pair(self, move_number: int, first: str, second: str, number: int) -> bool:
        is_next = self.written and self.draft.tags and move_number == self._last_number + 1
        if not is_next or self._prose or self._result:
            return False
        self.draft.add(first, number)
        self.draft.add(second, number)
        self.written, self._last_number = self.written + 2, move_number
        return True

    def takes(self, line: tokens.Line) -> bool:
        """Whether the line is part of this game, rather than the start of the next."""
        draft = self.draft
        if not self.written or set(line.moves) <= {PASS}:
            return True
        if line.first_number:
            if draft.tags and line.first_number == self._last_number + 1:
                return True
            return not (line.first_number == 1 < self._last_number or self._restarts(line))
        if self._is_closed or (draft.position.to_move is None and not draft.fault):
            return False
        if draft.fault:
            return self.written + len(line.moves) <= _MOST_MOVES and not self._restarts(line)
        return bool(draft.tags) or not self._restarts(line)

    def add(self, line: tokens.Line, number: int, begun: list[asides.Aside]) -> None:
        draft = self.draft
        for aside in begun:
            aside.after += len(draft.moves)
        self._asides += begun
        if line.prose:
            self._prose = self._prose or (line.prose, number)
        could_be_next = line.mentions and line.mentions in draft.position.legal_moves
        if (line.moves or could_be_next) and self._prose and self.written:
            prose, written_at = self._prose
            draft.fail(Fault.NOT_A_MOVE, prose, "That is not a move.", written_at)
        if line.moves:
            self._doubt, self._last_width = self._doubt_about(line, number), len(line.moves)
            self._prose, self._result, self.follows_remark = None, "", False
        movers = iter(line.movers)
        for move in line.moves:
            draft.add(move, number, None if move == PASS else next(movers, None))
        self._has_initials |= bool(line.movers)
        self.written += len(line.moves)
        self._last_number = line.last_number or self._last_number
        self._result = self._result or line.result
        self._is_closed |= bool(line.result) and not line.prose and self.written > 0

    def finish(self) -> Iterator[Record | BadRecord]:
        draft = self.draft
        if self._doubt and draft.position.to_move:
            draft.fault = draft.fault or self._doubt
        if self.written or self.has_board or draft.tags or draft.fault:
            for aside in self._asides:
                if not draft.fault:
                    asides.apply(aside, draft)
            draft.tags = self.names | draft.tags
            draft.result = tags.result(draft, self._result)
            yield draft.finish()

    def _doubt_about(self, line: tokens.Line, number: int) -> BadRecord | None:
        # One move or one pair on each line is a common way to write a single game.
        is_column = len(line.moves) < 2 or max(len(line.moves), self._last_width) == 2
        if not self.written or self.draft.tags or line.first_number or is_column:
            return None
        if _playable(Draft(), line.moves) < min(len(line.moves), _TRIED):
            return None
        next_move = len(self.draft.moves) + 1
        return BadRecord.at(Fault.AMBIGUOUS, _AMBIGUOUS, number, line.moves[0], next_move)

    def _restarts(self, line: tokens.Line) -> bool:
        afresh = _playable(Draft(), line.moves)
        onward = _playable(self.draft, line.moves) if afresh else 0
        # A title settles a tie. Without one, a lone move that doesn't fit is a slip.
        is_labelled = (line.is_labelled or self.follows_remark) and afresh > 1
        if is_labelled or (self._prose and " " in self._prose[0]):
            return afresh >= max(onward, 1)
        return afresh > max(onward, 1)


def _names_in(title: str) -> dict[str, str]:
    sides = list(_SIDE.finditer(title[:_LONGEST_TITLE]))
    ends = [each.start() for each in sides[1:]] + [_LONGEST_TITLE]
    names = {
        "black" if side["black"] else "white": title[side.end() : end].strip(" \t\u3000,;/")
        for side, end in zip(sides, ends, strict=False)
    }
    # A score, as in "Black: 40", is no name.
    return {side: name for side, name in names.items() if re.search(r"[^\W\d]", name)}


def _playable(draft: Draft, moves: list[str]) -> int:
    """How many of the first few moves can be played from where a game stands."""
    tried = [each for each in moves if each != PASS][:_TRIED]
    if not tried or tried[0] not in bitboard.INDEX:
        return 0
    trial = draft.after(len(draft.moves))
    for move in tried:
        trial.add(move)
    return len(trial.moves) - len(draft.moves)
