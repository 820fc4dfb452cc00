"""Reversi rules and search."""
