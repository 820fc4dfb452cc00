"""Profiles, finished games, leaderboards and equipment."""
