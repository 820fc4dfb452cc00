"""Collections of imported games."""
