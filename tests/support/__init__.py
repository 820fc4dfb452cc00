"""What whole-system tests share: a running site, players of its API, and links that can be cut."""
