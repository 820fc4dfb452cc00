import time
from concurrent.futures import ThreadPoolExecutor


def together(*actions, at=None):
    """Run the actions side by side, from the same moment, and return what each returned.

    `at` is in milliseconds on the server's clock, which on one machine is ours too.
    """
    at = at or time.time() * 1000 + 30

    def run(action):
        time.sleep(max(0, at / 1000 - time.time()))
        return action()

    with ThreadPoolExecutor(len(actions)) as pool:
        return list(pool.map(run, actions))
