"""Drills and insights, from a player's own games."""
