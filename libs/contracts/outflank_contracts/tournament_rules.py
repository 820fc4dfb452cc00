"""What a tournament's director may choose: defaults and limits."""

from outflank.tournament.v1.state_pb2 import SYSTEM_ARENA, SYSTEM_ROUND_ROBIN, SYSTEM_SWISS
from outflank_contracts.room_settings import Span

NAME_LENGTH = Span(1, 60)
MOST_PLAYERS = {SYSTEM_SWISS: 1000, SYSTEM_ROUND_ROBIN: 40, SYSTEM_ARENA: 2000}
PLAYER_LIMIT = Span(2, max(MOST_PLAYERS.values()))
MOST_SWISS_ROUNDS = 20
ROUNDS = Span(1, 2 * (MOST_PLAYERS[SYSTEM_ROUND_ROBIN] - 1))
MINUTES = Span(1, 720)
USUAL_MINUTES = 30
BREAK_SECONDS = Span(0, 24 * 3600)
USUAL_BREAK_SECONDS = 10
ALL_DISCS = 64
DISCS = Span(0, ALL_DISCS)
