"""Packs an import for the archive, which stores a parcel at a time."""

import hashlib
import zlib

from outflank.rules.v1 import records_pb2 as pb
from outflank_contracts.positions import COLOURS
from outflank_engine.records import Record
from outflank_engine.rules import Colour
from outflank_rules.messages import unusual_start

PARCEL_GAMES = 500
PARCEL_BYTES = 2**18


class Packer:
    """Only what is compressed is held whole."""

    def __init__(self) -> None:
        self.size = 0
        self._shipment = pb.Shipment()
        self._digest = hashlib.blake2b(digest_size=16)
        self._parcel = pb.Parcel()
        self._size_sealed = 0
        self._first: tuple[str, Record] | None = None
        self._is_single = self._is_one_event = True

    def add(self, number: int, file_name: str, game: Record) -> None:
        if self._first:
            self._is_single = False
            self._is_one_event &= game.event == self._first[1].event
        else:
            self._first = file_name, game
        self._parcel.games.append(message := collected(number, game))
        self.size += message.ByteSize()
        if len(self._parcel.games) == PARCEL_GAMES or self.size - self._size_sealed > PARCEL_BYTES:
            self._seal()

    def finish(self) -> pb.Shipment:
        if self._parcel.games:
            self._seal()
        self._shipment.digest, self._shipment.title = self._digest.digest(), _text(self._title())
        return self._shipment

    def _seal(self) -> None:
        written = self._parcel.SerializeToString(deterministic=True)
        self._digest.update(written)
        self._shipment.parcels.append(zlib.compress(written, 1))
        self._parcel, self._size_sealed = pb.Parcel(), self.size

    def _title(self) -> str:
        """It has no word of ours, so it reads the same in every language."""
        if self._first is None:
            return ""
        file_name, game = self._first
        names = " \N{EN DASH} ".join(filter(None, (game.black, game.white)))
        event = game.event if self._is_one_event else ""
        opening = " ".join(game.moves[:8]) + " …" * (len(game.moves) > 8)
        beginning = names or opening or unusual_start(game) or ""
        if self._is_single:
            return file_name or names or event or beginning
        return file_name or event or beginning.removesuffix(" …") + " …"


def collected(number: int, game: Record) -> pb.CollectedGame:
    stated = None
    if result := game.result:
        winner = COLOURS.value(result.winner)
        stated = pb.StatedResult(winner=winner, reason=result.ending, score=result.score)
    record = pb.Record(
        start=unusual_start(game) or "",
        moves=game.moves,
        black=_text(game.black),
        white=_text(game.white),
        date=_text(game.date),
        event=_text(game.event),
        variations=game.variations,
        times=[-1 if seconds is None else seconds for seconds in game.times],
        given=game.given,
        time_control=game.time_control,
    )
    return pb.CollectedGame(
        number=number,
        record=record,
        result=stated,
        black_discs=game.end.discs(Colour.BLACK),
        white_discs=game.end.discs(Colour.WHITE),
        left_out=sorted(game.left_out),
    )


def _text(text: str) -> str:
    """JSON can spell half of a surrogate pair, which a proto can't hold."""
    return text.encode(errors="replace").decode()
