"""What a finished game earns a player."""

from outflank.player.v1.player_pb2 import (
    ACHIEVEMENT_FIRST_FLIP,
    ACHIEVEMENT_FOUR_CORNERS,
    ACHIEVEMENT_OVERWHELMING_WIN,
    WITHHELD_SHORT_GAME,
    Achievement,
    Rating,
    RatingChange,
    Reward,
    Withheld,
)
from outflank.profile.v1.progress_pb2 import Progress, Tally
from outflank.room.v1.state_pb2 import REASON_BOARD, Game, GameFinished
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK
from outflank_contracts import squares
from outflank_contracts.modes import terms_of_result
from outflank_profile import equipment, experience, farming, ratings, weeks

CORNERS = squares.pack(("a1", "h1", "a8", "h8"))
OVERWHELMING_DISCS = 52
LEAST_MOVES_BY_HAND = 5


def grant(progress: Progress, finished: GameFinished, player_id: str) -> Reward:
    """Add a game to a player's progress, and say what it gave them."""
    reward, game, terms = Reward(), finished.game, terms_of_result(finished)
    if not terms.counts_for_progress:
        return reward
    place = next(n for n, each in enumerate(game.contestants) if each.player.id == player_id)
    winner = game.result.winner
    score = 0.5 if not winner else float(winner == game.contestants[place].colour)
    before = Progress()
    before.CopyFrom(progress)
    tallies = _tallies(progress, game.result.at)

    progress.games_played += 1
    withheld = farming.note(progress.today, game, terms, place)
    # A game that was forfeited by not coming says nothing of anyone's strength.
    if terms.rated and not any(each.absent for each in game.contestants):
        bars_gain = withheld or WITHHELD_SHORT_GAME * farming.is_too_short_to_rate(game)
        own = ratings.of(progress, terms.pool)
        # From the player's own latest rating, so that no result that was held up is overwritten.
        after = ratings.after_game(own, game.contestants[1 - place].rating, score, game.result.at)
        if bars_gain and after.value > own.value:
            after, reward.withheld = own, Withheld.ValueType(bars_gain)
        reward.rating.CopyFrom(_change(own, after))
        ratings.keep(progress, terms.pool, after)
        for tally in tallies:
            ratings.count_game(tally, terms.pool)
    if not _earns(game, place):
        return reward
    if withheld:
        reward.withheld = withheld
        return reward

    reward.experience = experience.for_game(finished, score)
    reward.achievements[:] = [
        each for each in _achievements(game, place) if each not in progress.achievements
    ]
    progress.achievements.extend(reward.achievements)
    bonus = experience.PER_ACHIEVEMENT * len(reward.achievements)
    progress.account_experience += reward.experience + bonus
    for tally in tallies:
        tally.experience += reward.experience
        if finished.level and score == 1:
            tally.computer_wins[finished.level] += 1

    reward.account_level = _level_reached(before.account_experience, progress.account_experience)
    reward.reversi_level = _level_reached(before.all_time.experience, progress.all_time.experience)
    had = equipment.unlocked(before)
    reward.equipment[:] = [each for each in equipment.unlocked(progress) if each not in had]
    return reward


def _tallies(progress: Progress, at: int) -> list[Tally]:
    """A result that arrives after one from a later week counts for all time only."""
    week = weeks.number(at)
    if week > progress.week:
        progress.week = week
        progress.ClearField("weekly")
    return [progress.all_time, progress.weekly] if week == progress.week else [progress.all_time]


def _change(before: Rating, after: Rating) -> RatingChange:
    return RatingChange(
        before=round(before.value), after=round(after.value), provisional=after.provisional
    )


def _earns(game: Game, place: int) -> bool:
    if game.assisted or game.contestants[place].out:
        return False
    by_hand = sum(ply.mover == place and not ply.automatic for ply in game.plies)
    return game.result.reason == REASON_BOARD or by_hand >= LEAST_MOVES_BY_HAND


def _achievements(game: Game, place: int) -> list[Achievement.ValueType]:
    earned = [ACHIEVEMENT_FIRST_FLIP]
    colour = game.contestants[place].colour
    if game.result.reason == REASON_BOARD and game.result.winner == colour:
        discs = game.position.black if colour == COLOUR_BLACK else game.position.white
        if discs & CORNERS == CORNERS:
            earned.append(ACHIEVEMENT_FOUR_CORNERS)
        if discs.bit_count() >= OVERWHELMING_DISCS:
            earned.append(ACHIEVEMENT_OVERWHELMING_WIN)
    return earned


def _level_reached(before: int, after: int) -> int:
    level = experience.level_at(after)
    return level if level > experience.level_at(before) else 0
