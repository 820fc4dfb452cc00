"""The analysis board, and reviews."""
