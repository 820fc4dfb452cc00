"""How import time grows with a file, what a review costs, and what the coach says.

.venv/bin/python -m tests.benchmarks.learning WTHOR_FILE
"""

import gzip
import json
import random
import statistics
import sys
import time
from collections import Counter
from pathlib import Path

from rich.progress import track

from outflank_engine import Searcher, records
from outflank_engine.learning import review
from outflank_engine.records import writing
from outflank_rules.importing import as_json

REVIEWS = 30


def measure_imports(games):
    for write in (writing.transcript, writing.pgn, writing.ggf):
        texts = [write(game).text for game in games[:1000]]
        seconds = []
        for count in (1000, 10_000):
            file = "".join(texts[at % len(texts)] for at in range(count)).encode()
            started = time.process_time()
            assert len(json.loads(gzip.decompress(as_json(file).gzipped_json))["games"]) == count
            seconds.append(time.process_time() - started)
        small, large = seconds
        name = write.__name__
        print(f"{name}: {small:.2f} s for 1,000, {large:.2f} s for 10,000 ({large / small:.1f}x)")


def measure_reviews(games):
    searcher, seconds, causes = Searcher(), [], Counter()
    for game in track(random.Random(1).sample(games, REVIEWS), "Reviews"):
        positions, reply = game.positions(), None
        started = time.process_time()
        for before, square in reversed(list(zip(positions, game.moves, strict=False))):
            verdict = review.judge(searcher, before, square, reply)
            reply = next(iter(verdict.scores))
            causes.update([verdict.remark.cause] if verdict.remark else [])
        seconds.append(time.process_time() - started)
    print(f"A review: median {statistics.median(seconds):.1f} CPU s, at most {max(seconds):.1f}")
    print(f"The coach, on {causes.total()} mistakes:")
    for cause, count in causes.most_common():
        print(f"  {cause}: {count / causes.total():.0%}")


if __name__ == "__main__":
    whole = [game for game in records.read(Path(sys.argv[1]).read_bytes()) if len(game.moves) == 60]
    measure_imports(whole)
    measure_reviews(whole)
