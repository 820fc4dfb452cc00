"""The queues that pair strangers, and the claims that keep a player to one game."""
