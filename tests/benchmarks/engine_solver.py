"""Solves FFO positions, checks every score, and times Zebra on the same ones if it is named."""

import argparse
import os
import re
import resource
import subprocess
import tempfile
import time
from pathlib import Path

from outflank_engine import obf
from outflank_engine.expert import Expert

FFO = Path(__file__).parents[3] / "shared/data/ffo"


def zebra(program, line):
    """The CPU seconds and nodes of one run. Zebra reads its weights from its own folder."""
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder, "position")
        script.write_text(line.partition(";")[0] + "\n")
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        flags = ["-n", "1", "-b", "0", "-e", "0", "-script", script, Path(folder, "out")]
        output = subprocess.check_output([program, *flags], cwd=program.parent, text=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return seconds, int(re.search(r"Total nodes:\s+(\d+)", output)[1])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=20)
    parser.add_argument("--last", type=int, default=44)
    parser.add_argument("--zebra", type=lambda path: Path(path).resolve(), help="a built scrzebra")
    options = parser.parse_args()
    if not FFO.is_dir():
        parser.error("the FFO suite is not in ../shared/data")
    lines = [
        line for path in sorted(FFO.glob("*.obf")) for line in path.read_text().splitlines() if line
    ]
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})

    # Zebra starts afresh for each position, and is not charged for that.
    start_up = min(zebra(options.zebra, lines[19])[0] for _ in range(3)) if options.zebra else 0
    expert, rows = Expert(), []
    for number in range(options.first, options.last + 1):
        line = lines[number - 1]
        started = time.process_time()
        best = expert.solve(obf.read(line)[0])
        seconds = time.process_time() - started
        published = {
            move.lower(): int(score) for move, score in re.findall(r"(\w\d):([-+]\d+)", line)
        }
        if not best.score == published[best.square] == max(published.values()):
            raise SystemExit(f"FFO {number}: {best} is not among the best of {published}")
        their_seconds, their_nodes = zebra(options.zebra, line) if options.zebra else (0, 0)
        rows.append((seconds, best.nodes, max(0, their_seconds - start_up), their_nodes))
        print(f"FFO {number:2} {best.square} {best.score:+3.0f}  {describe(*rows[-1])}", flush=True)
    print(f"All exact      {describe(*map(sum, zip(*rows, strict=True)))}")


def describe(seconds, nodes, their_seconds, their_nodes):
    ours = f"{seconds:7.3f} s {nodes / 1e6:7.1f}M nodes"
    if not their_nodes:
        return ours
    theirs = f"{their_seconds:7.3f} s {their_nodes / 1e6:7.1f}M nodes"
    return f"{ours}   Zebra {theirs}, {their_seconds / seconds:.2f} times as long"


if __name__ == "__main__":
    main()
