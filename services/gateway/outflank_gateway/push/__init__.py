"""Web push for a session."""
