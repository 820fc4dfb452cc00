"""A process that reads and writes game records for the rules service, one job at a time.

Whatever a file costs is spent here, and not where moves are judged.
"""

import ctypes
import json
import os
import resource
import signal
import struct
import sys
from enum import IntEnum
from typing import IO

from google.protobuf.message import Message

from outflank.rules.v1 import records_pb2 as pb
from outflank_contracts.refusal import Grounds, Refused
from outflank_engine.records import writing
from outflank_rules import importing
from outflank_rules.messages import record_of

MEMORY_BYTES = 160 * 2**20
# A third of an ordinary process's share. With much less, no import would end on a busy machine.
NICENESS = 5

_HEAD = struct.Struct("<BI")
_PR_SET_PDEATHSIG = 1
_WRITERS = {
    pb.FORMAT_TRANSCRIPT: writing.transcript,
    pb.FORMAT_PGN: writing.pgn,
    pb.FORMAT_GGF: writing.ggf,
}


class Frame(IntEnum):
    UPLOAD = 1
    EXPORT = 2
    DONE = 3
    REFUSED = 4
    EXPORT_MANY = 5
    UPLOAD_TO_KEEP = 6


def send(pipe: IO[bytes], kind: Frame, content: bytes) -> None:
    pipe.write(_HEAD.pack(kind, len(content)))
    pipe.write(content)
    pipe.flush()


def receive(pipe: IO[bytes]) -> tuple[Frame, bytes] | None:
    """None once the other end has gone."""
    if len(head := pipe.read(_HEAD.size)) < _HEAD.size:
        return None
    kind, length = _HEAD.unpack(head)
    content = pipe.read(length)
    return (Frame(kind), content) if len(content) == length else None


def _export(request: pb.ExportRequest) -> pb.ExportResponse:
    if request.format not in _WRITERS:
        raise Refused(Grounds.INVALID, "cannot_export", "Choose a transcript, PGN or GGF.")
    try:
        text, left_out = _WRITERS[request.format](record_of(request.record))
    except ValueError as error:
        raise Refused(Grounds.INVALID, "cannot_export", str(error)) from None
    return pb.ExportResponse(text=text, left_out=left_out)


def _export_many(request: pb.ExportManyRequest) -> pb.ExportManyResponse:
    written = (writing.pgn(record_of(each), each.round).text for each in request.records)
    return pb.ExportManyResponse(text="".join(f"{each}\n" for each in written))


def _do(job: Frame, content: bytes) -> Message:
    try:
        if job is Frame.EXPORT:
            return _export(pb.ExportRequest.FromString(content))
        if job is Frame.EXPORT_MANY:
            return _export_many(pb.ExportManyRequest.FromString(content))
        if job is Frame.UPLOAD_TO_KEEP:
            return importing.as_shipment(content)
        return importing.as_json(content)
    except MemoryError:
        pass  # Leaving the handler frees what the job held.
    raise importing.too_much()


def _confine(parent: int) -> None:
    os.nice(NICENESS)
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    if os.getppid() != parent:
        sys.exit()


def main(parent: int, cpu_seconds: float) -> None:
    _confine(parent)
    while job := receive(sys.stdin.buffer):
        # Nothing handles the timer's signal, so it ends the process even inside a call to C.
        signal.setitimer(signal.ITIMER_PROF, cpu_seconds)
        try:
            kind, answer = Frame.DONE, _do(*job).SerializeToString()
        except Refused as refusal:
            kind, answer = Frame.REFUSED, json.dumps([refusal.code, refusal.reason]).encode()
        send(sys.stdout.buffer, kind, answer)


if __name__ == "__main__":
    main(int(sys.argv[1]), float(sys.argv[2]))
