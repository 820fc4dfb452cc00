"""Profiles, leaderboards and equipment."""
