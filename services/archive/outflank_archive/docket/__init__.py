"""Reports and the moderators' log."""
