"""Flags likely engine users for a moderator. docs/fair-play.md has its error rates."""
