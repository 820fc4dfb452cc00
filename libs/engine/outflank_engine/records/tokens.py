"""Splits one line of a transcript or of PGN into moves and everything else."""

import re
import unicodedata
from dataclasses import dataclass, field
from itertools import islice

from outflank_engine.records.record import PASS

# Far more than a game with every move numbered and annotated has.
MOST_TOKENS = 1000

_TOKEN = re.compile(
    r"""
    (?P<square>[a-h][1-8])
    | (?P<result>\d++\s*+[-\u2013:]\s*+\d++(?!\.)|1/2-1/2|\*|[+-]\d++(?![.)\w]))
    | (?P<number>\d++)(?P<dot>[.):]++|手目:?)?
    | (?P<rule>-{3,}+)
    | (?P<pass>(?:pass|pa|ps|pp|\u30d1\u30b9)(?=[a-h][1-8]|p[asp]|\W|\d|$)|--)
    | (?P<blank>[\s,;.|/"'()\[\]!?\ufeff\u200b\u2013\u2014\u2018-\u201d\u3001=_>]++|-|\$\d++)
    | (?P<ornament>[`\u2022\u2192\u25cb\u25cf\u3002\u300c\u300d\u30fb]++|\#(?=\d))
    | (?P<junk>[^\W\d_]++(?![1-8])\d*+|\S\d*+)
    """,
    re.VERBOSE,
)
# Such as "Game 3:" or a spreadsheet's cells before the moves.
_LABEL = re.compile(r"^(?P<label>.{1,200})[:\t]\s*+(?=\W?[a-h][1-8])")
# Such as "Black" in "1. Black f5".
_MOVER = re.compile(r"(?:\b(?:black|white)\b|[黒白])[ :\t]{0,9}+(?=[a-h][1-8](?![a-z\d]))")
# A result in words, which ends a line.
_OUTCOME = re.compile(
    r"(?:(?:black|white) (?:wins|won)(?: by \d++)?|(?:black |white )?resign(?:s|ed)?|drawn?"
    r"|[黒白]の?勝ち|[黒白]?投了|引き分け)(?=[\W\d]*+$)"
)
# Such as "f 5 d 6".
_SPACED_OUT = re.compile(r"(?:\s*+[a-h]\s*+[1-8])++\s*+")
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
    has_result: bool = False
    # A title or a note, rather than a slip among moves: the whole line, or what its moves follow.
    prose: str = ""
    # The one square in a whole line of prose, if there is one.
    mentions: str = ""
    is_labelled: bool = False


def split(written: str, last_number: int) -> Line:
    """`last_number` is the game's last move number so far."""
    text = unicodedata.normalize("NFKC", written).lower()
    text, line = _MOVER.sub(" ", text), Line()
    if _SPACED_OUT.fullmatch(text):
        text = "".join(text.split())
    elif _SQUARE.search(text):
        text = _OUTCOME.sub(" * ", text)
    label = _LABEL.match(text)
    if label and _WORD.search(label["label"]) and len(_SQUARE.findall(label["label"])) < 2:
        text, line.is_labelled = text[label.end() :], True

    has_word, title, found = False, None, _TOKEN.finditer(text)
    for token in islice(found, MOST_TOKENS):
        if token["square"] and title is None:
            title = text[: token.start()].strip() if has_word else ""
            in_title, title_has_result = len(line.moves), line.has_result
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
        line.has_result |= bool(token["result"])
    if next(found, None):
        line.moves.append("and more")

    is_next_move = last_number and 0 < line.first_number - last_number <= 2
    squares = list(filter(_SQUARE.fullmatch, line.moves))
    if has_word and not is_next_move and len(squares) <= 1:
        return Line(prose=written.strip(), mentions="".join(squares))
    if title and not is_next_move:
        line.prose, line.is_labelled, line.moves = title, True, line.moves[in_title:]
        line.has_result &= not title_has_result
    return line
