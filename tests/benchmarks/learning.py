"""How import time grows with a file.

.venv/bin/python -m tests.benchmarks.learning WTHOR_FILE
"""

import gzip
import json
import sys
import time
from pathlib import Path

from outflank_engine import records
from outflank_engine.records import writing
from outflank_rules.importing import as_json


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


if __name__ == "__main__":
    whole = [game for game in records.read(Path(sys.argv[1]).read_bytes()) if len(game.moves) == 60]
    measure_imports(whole)
