"""A room's socket, and keeping it up to date."""
