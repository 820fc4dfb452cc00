"""Challenges, friends and blocking."""
