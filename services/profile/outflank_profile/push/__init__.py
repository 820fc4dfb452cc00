"""Web push: fetches a player back to a correspondence game."""
