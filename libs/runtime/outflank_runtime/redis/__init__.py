"""Redis: connections, scripts, the one clock, and what is counted there."""
