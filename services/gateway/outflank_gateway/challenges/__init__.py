"""Challenges, to one player or as a link."""
