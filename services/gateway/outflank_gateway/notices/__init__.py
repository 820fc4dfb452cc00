"""A player's own socket: what concerns them, and not one room."""
