"""What stands beside a game's moves: {comments}, move times in them, and (variations)."""

import re
from dataclasses import dataclass, field

from outflank_engine.records import fields, tokens
from outflank_engine.records.draft import MOST_VARIATIONS, Draft
from outflank_engine.records.record import PASS, Fault, Part

_MARK = re.compile(r"[{}();]")
_BEGINS_WITH_MOVE = re.compile(r"\s{0,9}(\d{1,3}\.{1,3}\s?)?[a-h][1-8]", re.IGNORECASE)
_ELAPSED = re.compile(r"\[%emt\s([^\]]{1,30})\]")
_PIECE = re.compile(r"\{[^}]*+\}?|[()]|[^{()]++")


@dataclass
class Aside:
    line: int
    # How many moves come before it: in its line at first, and then in its game.
    after: int
    parts: list[str] = field(default_factory=list)


class Cutter:
    """Takes asides out of one line after another. One may run over many lines."""

    def __init__(self) -> None:
        self.open: list[str] = []
        self._aside = Aside(0, 0)

    @property
    def is_in_comment(self) -> bool:
        return self.open[-1:] == ["{"]

    def cut(self, text: str, line: int, is_pgn: bool, has_moves: bool) -> tuple[str, list[Aside]]:
        """What is left of the line, and the asides that begin in it."""
        if not self.open and not _MARK.search(text):
            return text, []
        kept, begun, start, squares = [], [], 0, 0
        for mark in _MARK.finditer(text):
            if self.is_in_comment and mark[0] != "}":
                continue
            if mark[0] == ";" and is_pgn:
                text = text[: mark.start()]
                break
            if self.open and mark[0] == {"{": "}", "(": ")"}[self.open[-1]]:
                self.open.pop()
                if not self.open:
                    self._aside.parts.append(text[start : mark.end()])
                    start = mark.end()
            elif self.open and mark[0] in "{(":
                self.open.append(mark[0])
            elif mark[0] == "{" or (mark[0] == "(" and (is_pgn or self._is_move(text, mark))):
                before = text[start : mark.start()]
                found = tokens.count_squares(before)
                kept.append(before)
                squares, start = squares + found, mark.start()
                # Without tags, parentheses may as well be around the game itself.
                if mark[0] == "{" or is_pgn or squares or has_moves:
                    self.open.append(mark[0])
                    begun.append(aside := Aside(line, squares))
                    self._aside = aside
        (self._aside.parts if self.open else kept).append(text[start:])
        return " ".join(kept), begun

    @staticmethod
    def _is_move(text: str, parenthesis: re.Match[str]) -> bool:
        return bool(_BEGINS_WITH_MOVE.match(text, parenthesis.end()))


def apply(aside: Aside, draft: Draft) -> None:
    text = " ".join(aside.parts)
    if text.startswith("{"):
        if elapsed := _ELAPSED.search(text):
            fields.take_time(draft, aside.after, elapsed[1])
        if "[%clk" in text and not elapsed:
            draft.left_out.add(Part.CLOCKS)
        if re.search(r"\w", re.sub(r"\[%\w[^\[\]]*+\]", "", text)):
            draft.left_out.add(Part.COMMENTS)
    else:
        _vary(draft, text, aside)


def _vary(game: Draft, text: str, aside: Aside) -> None:
    """A variation replaces the move before it. Words in parentheses are a comment."""
    if text.count("(") > 2 * MOST_VARIATIONS:
        reason = f"A game may have up to {MOST_VARIATIONS} variations."
        game.refuse(Fault.TOO_MANY_VARIATIONS, reason, aside.line)
        return
    # For each open parenthesis: the line that it leaves, and its own once that has a move.
    levels: list[tuple[Draft, Draft | None]] = []
    for piece in (found[0] for found in _PIECE.finditer(text)):
        if piece == "(":
            levels.append((levels[-1][1] or levels[-1][0] if levels else game, None))
        elif piece == ")":
            levels.pop()
        elif piece.startswith("{"):
            game.left_out.add(Part.COMMENTS)
        elif not piece.isspace():
            line, (parent, branch) = tokens.split(piece, 0), levels[-1]
            if not branch and (line.prose or not tokens.count_squares(piece)):
                game.left_out.update([Part.COMMENTS] if line.prose else [])
                continue
            if not branch:
                made = aside.after if parent is game else len(parent.moves)
                replaces_pass = line.moves[:1] == [PASS]
                branch = parent.branch(max(made - (not replaces_pass), 0), aside.line)
                levels[-1] = parent, branch
            game.left_out.update([Part.COMMENTS] if line.prose else [])
            for move in line.moves or line.mentions.split():
                branch.add(move, aside.line)
