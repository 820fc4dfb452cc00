from concurrent.futures import ThreadPoolExecutor
from threading import Barrier


def together(*actions):
    """Run the actions side by side, from the same moment, and return what each returned."""
    all_ready = Barrier(len(actions))

    def run(action):
        all_ready.wait()
        return action()

    with ThreadPoolExecutor(len(actions)) as pool:
        return list(pool.map(run, actions))
