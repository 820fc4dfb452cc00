"""How rooms are kept and found, and the one commit."""
