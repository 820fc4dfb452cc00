"""`outflank archive`: the libraries of games that the explorer shows."""
