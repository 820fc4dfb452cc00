"""The protos' enums, as the API's words."""

from outflank.ai_worker.v1 import ai_worker_pb2, puzzle_pb2
from outflank.archive.v1 import training_pb2
from outflank.player.v1 import player_pb2
from outflank.profile.v1 import profile_pb2, progress_pb2
from outflank.room.v1 import social_pb2, state_pb2, terms_pb2
from outflank.rules.v1 import records_pb2, rules_pb2
from outflank.tournament.v1 import state_pb2 as tournament_pb2
from outflank_contracts.enums import Words

ACHIEVEMENT = Words(player_pb2.Achievement)
BOARD = Words(profile_pb2.Board)
CHALLENGERS = Words(social_pb2.Challengers)
CHALLENGE_STATE = Words(social_pb2.ChallengeState)
COLOUR = Words(rules_pb2.Colour)
COLOURS = Words(state_pb2.Colours)
DEED = Words(tournament_pb2.Deed)
DIFFICULTY = Words(puzzle_pb2.Difficulty)
FORMAT = Words(records_pb2.Format)
LEVEL = Words(ai_worker_pb2.Level)
MODE = Words(state_pb2.Mode)
OUTCOME = Words(profile_pb2.Outcome)
PHRASE = Words(state_pb2.Phrase)
PUZZLE_OUTCOME = Words(training_pb2.Outcome)
REASON = Words(state_pb2.Reason)
SLOT = Words(progress_pb2.Slot)
SOURCE = Words(terms_pb2.Source)
STATUS = Words(tournament_pb2.Status)
SYSTEM = Words(tournament_pb2.System)
WITHHELD = Words(player_pb2.Withheld)
