"""What helps a player get better: opening names, reviews, the coach and puzzles."""
