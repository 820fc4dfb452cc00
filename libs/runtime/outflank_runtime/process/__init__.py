"""A service's own process: its settings, its telemetry, its start and its end."""
