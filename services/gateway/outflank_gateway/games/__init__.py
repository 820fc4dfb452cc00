"""Finished games, and each player's history of them."""
