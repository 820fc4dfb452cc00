"""Finished games, which begin in Redis and end in the archive."""
