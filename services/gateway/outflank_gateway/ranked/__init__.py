"""The ranked queue."""
