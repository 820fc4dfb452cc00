"""The profile service: who a player is, and what they have earned."""
