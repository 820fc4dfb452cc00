"""Rooms and their commands."""
