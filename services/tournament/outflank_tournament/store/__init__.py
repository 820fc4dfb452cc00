"""How tournaments are kept, and the one commit."""
