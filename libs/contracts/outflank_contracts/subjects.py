"""Where services tell each other things on core NATS."""

# Carries a PlayerChanged to every gateway.
PLAYERS_SUBJECT = "outflank.players"
# Carries each heavy worker's Supply to every room replica.
SUPPLY_SUBJECT = "outflank.supply"


def room_subject(room_id: str) -> str:
    """Carries each new version of a room."""
    return f"outflank.rooms.{room_id}"


def notice_subject(player_id: str) -> str:
    """Carries each Notice for one player."""
    return f"outflank.notices.{player_id}"


def tournament_subject(tournament_id: str) -> str:
    """Carries the number of each new version of a tournament, in digits."""
    return f"outflank.tournaments.{tournament_id}"
