"""How often the engine flag accuses a strong person, and how often it misses a cheat.

    python -m tests.benchmarks.fair_play.rates fit|test "NBOARD ENGINE" CACHE_FOLDER

It fails if more than 1 person in 20 is flagged, if a cheat who always obeys gets through, or if
either control passes those same checks.
"""

import math
import sys
from collections import deque
from itertools import count
from pathlib import Path
from random import Random
from statistics import linear_regression, median

from outflank_archive.fair_play import showings, suspicion
from outflank_archive.store.screenings import MOST_KEPT
from outflank_engine import records
from outflank_engine.match import Tally
from tests.benchmarks.fair_play import cheats, people
from tests.benchmarks.fair_play.soundings import Notebook, shown

CHEATS_GAMES = {"fit": 80, "test": 300}
CHEATS_CAREER, CHEATS_DRAWN = 50, 200
LONG_CAREER, LONG_DRAWN = 1000, 3
TOP = 15
STEADY, UNEVEN = 1.0, 5.0


def first_flag(career, spread):
    """After how many games, if ever. It is asked after each, as the site asks."""
    recent = deque(maxlen=MOST_KEPT)
    for played, game in enumerate(career, 1):
        recent.appendleft(game._replace(time_spread=spread))
        if suspicion.suspect(recent):
            return played
    return None


def drawn(games, length, random):
    """A career of the same quality. A game that is drawn again stands for a new one."""
    fresh = count()
    return [
        game._replace(decisions=[(next(fresh), loss, risk) for _, loss, risk in game.decisions])
        for game in random.choices(games, k=length)
    ]


def flags(careers):
    """No game here has times, so each is judged at both extremes. Real ones lie between."""
    steady = [first_flag(each, STEADY) for each in careers]
    uneven = [was and first_flag(each, UNEVEN) for each, was in zip(careers, steady, strict=True)]
    return {"uneven times": uneven, "steady times": steady}


def rate(found):
    low, high = Tally([1 if each else -1 for each in found]).interval
    return f"{sum(map(bool, found))} of {len(found)} ({low:.1%} to {high:.1%})"


def share(games):
    """Their loss, as a share of a top player's."""
    decisions = [each for game in games for each in game.decisions]
    lost = sum(min(each.loss, suspicion.MOST_LOSS) for each in decisions)
    return lost / sum(suspicion.top_loss(each.risk) for each in decisions)


def describe(careers):
    """On the fitting years, this is where the detector's constants come from."""
    top = [it for career in careers[:TOP] for game in career for it in game.decisions]
    slope, base = linear_regression(
        [math.sqrt(min(it.risk, 6)) for it in top],
        [min(it.loss, suspicion.MOST_LOSS) for it in top],
    )
    best = sum(it.loss < suspicion.BEST_WITHIN for it in top) / len(top)
    print(f"The top {TOP} lose {base:.2f} + {slope:.2f} sqrt(risk), and {best:.0%} are best moves")
    print("The least shares of a top loss:", *sorted(f"{share(it):.2f}" for it in careers)[:5])
    runs = [
        run
        for career in careers
        for end in range(len(career))
        for run in suspicion.runs(career[end::-1])
    ]
    for decisions, bar in suspicion.BARS.items():
        shares = [run.loss / run.top_loss for run in runs if run.bar == bar]
        print(f"  {len(shares)} runs of {decisions}: the least is {min(shares):.2f}, the bar {bar}")


def false_alarms(careers, fitted_on):
    """Both are by player."""
    random, real, long = Random(1), {}, {}
    for player, games in careers.items():
        if any(suspicion.runs(games)):
            real[player] = flags([games])
            long[player] = flags([drawn(games, LONG_CAREER, random) for _ in range(LONG_DRAWN)])
    new = [each for each in real if each not in fitted_on]
    for label, players in (("The strongest", list(real)), ("Those not fitted on", new)):
        lengths = [len(careers[each]) for each in players]
        print(
            f"{label}: {len(players)}, with {sum(lengths)} games, {max(lengths, default=0)} at most"
        )
        for times in ("uneven times", "steady times") if players else ():
            found = [long[each][times] for each in players]
            print(
                f"  {times}: flagged {rate([real[each][times][0] for each in players])};"
                f" in {LONG_CAREER} drawn games {sum(bool(it) for each in found for it in each)}"
                f" of {LONG_DRAWN * len(players)}, who are {rate(list(map(any, found)))} players"
            )


def catches(label, games):
    print(f"{label}: {share(games):.2f} of a top loss")
    random, own = Random(1), flags(careers_in(games))
    more = [drawn(games, CHEATS_CAREER, random) for _ in range(CHEATS_DRAWN)]
    for times, found in flags(more).items():
        caught = list(filter(None, found))
        print(
            f"  {times}: flagged {rate(own[times])}; drawn {len(caught)} of {len(more)},"
            f" the median after {median(caught) if caught else '-'} games"
        )


def careers_in(games):
    ends = range(CHEATS_CAREER, len(games) + 1, CHEATS_CAREER)
    return [games[end - CHEATS_CAREER : end] for end in ends]


def passes(honest, obedient):
    accused = sum(map(bool, flags(honest)["steady times"]))
    return accused <= len(honest) / 20 and all(flags(obedient)["uneven times"])


def blinded(careers, others, random):
    """With losses dealt at random from everyone's moves, as by a judge who sees nothing."""
    losses = [it.loss for career in careers + others for game in career for it in game.decisions]
    return [
        [
            game._replace(
                decisions=[it._replace(loss=random.choice(losses)) for it in game.decisions]
            )
            for game in career
        ]
        for career in careers
    ]


def real_times():
    """Of programs: the data has no times of people."""
    spreads = {}
    for game in records.read((people.FOLDER.parent / "records/ggs_games.ggf").read_bytes()):
        turns = list(zip(game.positions(), game.times, strict=False))
        for colour, name in (("black", game.black), ("white", game.white)):
            own = [1000 * (took or 0) for before, took in turns if before.to_move == colour]
            spreads.setdefault(name, []).append(round(showings.spread_of(own), 1))
    print("The spreads of real times on GGS:", spreads)


def main(period, command, cache):
    games, notebook = people.games_of(period), Notebook(Path(cache, f"people-{period}.jsonl"))
    strongest = {
        player: [shown(notebook, *each) for each in career]
        for player, career in people.strongest(games).items()
    }
    openings = [each.record for each in games if len(each.record.moves) > 20]
    notebook = Notebook(Path(cache, f"cheats-{period}.jsonl"))
    kinds = cheats.played(notebook, command, period, openings, CHEATS_GAMES[period])

    honest = list(strongest.values())
    describe(honest)
    false_alarms(strongest, people.strongest(people.games_of("fit")))
    for kind, label in cheats.KINDS.items():
        catches(label, kinds[kind])
    pairs = zip(kinds["best"], kinds["club"], strict=True)
    catches("The engine in every other game", [it[at % 2] for at, it in enumerate(pairs)])
    real_times()

    obedient = careers_in(kinds["best"])
    controls = {
        "a blind judge": passes(honest, blinded(obedient, honest, Random(1))),
        "noisy engines as the people": passes(careers_in(kinds["softmax_1"]), obedient),
    }
    print("The flag passes:", verdict := passes(honest, obedient), "The controls pass:", controls)
    return verdict and not any(controls.values())


if __name__ == "__main__":
    sys.exit(not main(*sys.argv[1:]))
