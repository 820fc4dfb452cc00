"""Splits one line of a transcript or of PGN into moves and everything else."""

import re
import unicodedata
from dataclasses import dataclass, field
from itertools import islice

from outflank_engine.records.record import PASS
from outflank_engine.rules import Colour

# Far more than a game with every move numbered and annotated has.
MOST_TOKENS = 1000
LONGEST_LINE = 10_000

_TOKEN = re.compile(
    r"""
    (?P<square>[a-h][1-8])
    | (?P<result>\d++\s*+[-\u2013:]\s*+\d++(?!\.)|1/2-1/2|\*|[+-]\d++(?![.)\w]))
    | (?P<number>\d++)(?P<dot>[.):]++|手目:?)?
    | (?P<rule>-{3,}+)
    | (?P<pass>(?:pass|pa|ps|pp|\u30d1\u30b9)(?=[a-h][1-8]|p[asp]|\W|\d|$)|--)
    | (?P<blank>[\s,;.|/"'()\[\]!?\ufeff\u200b\u2013\u2014\u2018-\u201d\u3001=_>]++|-|\$\d++)
    | (?P<ornament>[`\u2022\u2192\u25cb\u25cf\u3002\u300c\u300d\u30fb]++|\#(?=\d))
    | (?P<junk>[^\W\d_]{1,40}+(?![1-8])\d*+|\S\d*+)
    """,
    re.VERBOSE,
)
# Such as "Game 3:" or a spreadsheet's cells before the moves.
_LABEL = re.compile(r"^(?P<label>.{1,200})[:\t]\s{0,20}+(?=\W?[a-h][1-8])")
# Such as "Black" in "1. Black f5".
_MOVER = re.compile(r"(?:\b(?:black|white)\b|[黒白])[ :\t]{0,9}+(?=[a-h][1-8](?![a-z\d]))")
# Such as "B" in "1. B f5", or the sign in "+f5-d6". They count only if every move has one.
_INITIAL = re.compile(r"(?<![a-z])([bwxo])[ :.\t\[]{0,9}+(?=[a-h][1-8]|(?:pass|p[asp])\b|--)")
_SIGNED = re.compile(r"\s*+(?=.*\+[a-h])((?:[+-][a-h][1-8]\s*+)++)(?::\s*+[+-]?\d[\d\s]*+)?")
_COLOURS = dict.fromkeys("bx+", Colour.BLACK) | dict.fromkeys("wo-", Colour.WHITE)
# A name after the moves, as in a list of openings. Its wider gap tells it from a slip.
_CAPTION = re.compile(
    r"\s*+(?P<moves>(?:[a-h][1-8]){2,}+(?=\s)|[a-h][1-8](?: ?[a-h][1-8])*+(?=\t|\s\s))"
    r"\s++(?P<caption>\D.*)"
)
# A result in words, which ends a line.
_OUTCOME = re.compile(
    r"(?:(?:black|white) (?:wins|won)(?: by \d++| on time| by resignation| by timeout)?"
    r"|(?:black |white )?(?:resign(?:s|ed)?|(?:lost|loses) on time|timed? ?out)|drawn?"
    r"|[黒白]の?勝ち|[黒白]の?(?:投了|時間切れ)|投了|時間切れ|引き分け)(?=[\W\d]*+$)"
)
# Such as "f 5 d 6".
_SPACED_OUT = re.compile(r"(?:\s*+[a-h]\s*+[1-8])++\s*+")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]{1,30}")
_AMONG_MOVES = re.compile(r"[a-h][1-8]|^pass\W*+$")
_SQUARE = re.compile("[a-h][1-8]")
# Three letters, or one of a script in which a letter is a word. Less may be a mistyped square.
_WORD = re.compile(r"[^\W\d_]{3}|\bvs\b|[\u3040-\ud7a3]")


@dataclass(slots=True)
class Line:
    # Squares, PASS, and whatever else stands where a move should.
    moves: list[str] = field(default_factory=list)
    # The move number with which it begins, and its last one. 0 for none.
    first_number: int = 0
    last_number: int = 0
    # Whose each square is, where the line says so.
    movers: list[Colour] = field(default_factory=list)
    # In figures or in words.
    result: str = ""
    # A title or a note, rather than a slip among moves: the whole line, or what its moves follow.
    prose: str = ""
    # The one square in a whole line of prose, if there is one.
    mentions: str = ""
    is_labelled: bool = False


def fold(text: str) -> str:
    """In small letters, and with plain characters for wide ones."""
    if not text.isascii():
        # Normalising takes the square of the length of a run of combining marks.
        text = _NOT_ASCII.sub(lambda run: unicodedata.normalize("NFKC", run[0]), text)
    return text.lower()


def count_squares(text: str) -> int:
    return len(_SQUARE.findall(fold(text[:LONGEST_LINE])))


def moves_in(cell: str) -> list[str]:
    """Of a text that should have nothing else, so that words in it are slips."""
    line = split(cell, 0)
    return [line.prose] if line.prose else line.moves


def split(written: str, last_number: int, takes_initials: bool = True) -> Line:
    """`last_number` is the game's last move number so far."""
    text = fold(written[:LONGEST_LINE])
    if signed := _SIGNED.fullmatch(text):
        movers = [_COLOURS[sign] for sign in re.findall("[+-]", signed[1])]
        return Line(_SQUARE.findall(signed[1]), movers=movers, is_labelled=True)
    text, line = _MOVER.sub(" ", text), Line()
    if takes_initials:
        text = _without_initials(text, line)
    if (named := _CAPTION.fullmatch(text)) and _is_caption(named["caption"]):
        text, line.is_labelled = named["moves"], True
    if outcome := _OUTCOME.search(text):
        line.result = outcome[0]
        text = text[: outcome.start()] if _SQUARE.search(text) else text
    if _SPACED_OUT.fullmatch(text):
        text = "".join(text.split())
    line = _sort(text, line, written.strip()[:LONGEST_LINE], last_number)
    if line.moves and written[LONGEST_LINE:].strip():
        line.moves.append("and more")
    return line


def _is_caption(text: str) -> bool:
    is_of_the_game = _AMONG_MOVES.search(text) or _OUTCOME.match(text.lstrip("([-: "))
    return bool(_WORD.search(text)) and not is_of_the_game


def _without_initials(text: str, line: Line) -> str:
    initials = [each for each in _INITIAL.finditer(text) if _SQUARE.match(text, each.end())]
    if len(initials) != len(_SQUARE.findall(text)):
        return text
    line.movers = [_COLOURS[each[1]] for each in initials]
    return _INITIAL.sub(" ", text)


def _sort(text: str, line: Line, written: str, last_number: int) -> Line:
    """Sorts the tokens into moves, numbers, a result and prose."""
    label = _LABEL.match(text)
    if label and _WORD.search(label["label"]) and len(_SQUARE.findall(label["label"])) < 2:
        text, line.is_labelled = text[label.end() :], True

    has_word, title, figures, found = False, None, "", _TOKEN.finditer(text)
    for token in islice(found, MOST_TOKENS):
        if token["square"] and title is None:
            title = text[: token.start()].strip() if has_word else ""
            in_title, result_in_title = len(line.moves), figures
        if token["number"]:
            number, previous = int(token["number"][:9]), line.last_number or last_number
            # With no dot after it, a number out of sequence is likelier a slip such as 45 for d5.
            if token["dot"] or number == 1 or 0 < number - previous <= 2:
                line.first_number = line.first_number or (0 if line.moves else number)
                line.last_number = number
                continue
        if token["square"] or token["junk"] or token["number"] or token["pass"]:
            line.moves.append(PASS if token["pass"] else token[0])
        has_word = has_word or bool(token["junk"] and _WORD.search(token[0]))
        figures = token["result"] or figures
    if next(found, None):
        line.moves.append("and more")

    is_next_move = last_number and 0 < line.first_number - last_number <= 2
    squares = list(filter(_SQUARE.fullmatch, line.moves))
    if has_word and not is_next_move and len(squares) <= 1:
        return Line(prose=written, mentions="".join(squares), result=line.result)
    if title and not is_next_move:
        line.prose, line.is_labelled, line.moves = title, True, line.moves[in_title:]
        figures = "" if result_in_title else figures
    line.result = line.result or figures
    return line
