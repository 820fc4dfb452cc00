"""The archive service: what grows with every game, kept in SQL."""
