"""Puzzle ratings, drills and insights."""
