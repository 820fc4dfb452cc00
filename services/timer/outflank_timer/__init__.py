"""The timer service: tells rooms when something is due, and browsers what time it is."""
