"""Who may make a room or use the engine, and how often."""
