"""Reports, and the moderators' work."""
