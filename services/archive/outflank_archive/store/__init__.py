"""How it is all kept in SQL. Each function works in its caller's transaction."""
