"""Answers a large question in a process of its own, since the matching holds the GIL."""

import asyncio
import os
import pickle
import subprocess
import sys

from outflank_tournament.pairing.matching import Pair, Question

# A question of this size takes about a millisecond, and starting a process two hundred.
ANSWERED_AT_ONCE = 600
PROCESSES = 2
LONGEST_SECONDS = 120
NICENESS = 5


class Apart:
    def __init__(self) -> None:
        self._slots = asyncio.Semaphore(PROCESSES)

    async def answer(self, question: Question) -> list[Pair]:
        async with self._slots:
            done = await asyncio.to_thread(
                subprocess.run,
                (sys.executable, "-P", "-m", __name__),
                input=pickle.dumps(question),
                stdout=subprocess.PIPE,
                env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
                timeout=LONGEST_SECONDS,
                process_group=0,  # Ctrl-C is for its parent
                check=True,
            )
        pairs: list[Pair] = pickle.loads(done.stdout)
        return pairs


if __name__ == "__main__":
    os.nice(NICENESS)
    pickle.dump(pickle.load(sys.stdin.buffer).answer(), sys.stdout.buffer)
