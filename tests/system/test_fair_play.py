"""An engine's games reach a moderator without anyone asking, and nothing else happens."""

import time
from random import Random

from outflank_engine import Position, sounding
from outflank_engine.expert import Expert
from tests.support.api import play, start_challenge
from tests.support.generated import archive_games, game_between
from tests.support.moderation import Moderator
from tests.support.waiting import until


def engine_game(expert, random):
    """Black obeys a search that is deeper than the judge's. White looks two moves ahead."""
    position, transcript = Position.start(), ""
    expert.forget()
    while position.to_move:
        if len(transcript) < 8:
            square = random.choice(position.legal_moves)
        elif position.to_move == "black" and len(transcript) >= 40:
            square = expert.think(position, max_depth=11, exact_empties=18)[0].square
        else:
            square = next(iter(sounding.values(expert, position, 2)))
        position, transcript = position.play(square).position, transcript + square
    return transcript


def flagged(site, moderator):
    """A player whose last game was played here, their opponent, and the report."""
    expert, random = Expert(), Random(1)
    last, *transcripts = (engine_game(expert, random) for _ in range(12))
    room, cheat, victim = start_challenge(*(site.player().sign_up() for _ in range(2)), rated=True)
    game_id, earlier = play(room, (cheat, victim), last)["game"]["id"], []
    for transcript in transcripts:
        at = time.time_ns() // 1_000_000 - 600_000
        earlier.append(game_between(Random(), [cheat.id], [victim.id], at, rated=True))
        earlier[-1].transcript = transcript
    archive_games(site, earlier)
    (report,) = until(
        lambda: [each for each in moderator.reports(cheat) if game_id in each["games"]], 120
    )
    return cheat, victim, report


def test_an_engine_user_is_shown_to_a_moderator_and_plays_on_unaware(site):
    moderator = Moderator(site)
    cheat, victim, report = flagged(site, moderator)
    assert (report["about"], report["reporter"], report["state"]) == ("engine", None, "open")
    figures = {each["name"]: each["value"] for each in report["figures"]}
    assert figures["loss"] < figures["record_loss"] < figures["top_loss"]
    assert (moderator.reports(victim), moderator.log(cheat)) == ([], [])
    assert report["id"] not in str(cheat.fetch("/me/export"))
    assert start_challenge(cheat, victim, rated=True)[0]["mode"] == "ranked"
