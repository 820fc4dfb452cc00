"""The bots that are online."""
