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
NICENESS = 10


class Apart:
    def __init__(self) -> None:
        self._slots = asyncio.Semaphore(PROCESSES)

    async def answer(self, question: Question) -> list[Pair]:
        async with self._slots:
            return await asyncio.to_thread(_ask, question)


def _ask(question: Question) -> list[Pair]:
    with subprocess.Popen(
        (sys.executable, "-P", "-m", __name__),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
        process_group=0,  # Ctrl-C is for its parent
    ) as child:
        try:
            # From here, since half of its work is its imports.
            os.setpriority(os.PRIO_PROCESS, child.pid, NICENESS)
            answer, _ = child.communicate(pickle.dumps(question), LONGEST_SECONDS)
        finally:
            child.kill()
    if not answer:
        raise subprocess.CalledProcessError(child.returncode, child.args)
    pairs: list[Pair] = pickle.loads(answer)
    return pairs


if __name__ == "__main__":
    pickle.dump(pickle.load(sys.stdin.buffer).answer(), sys.stdout.buffer)
