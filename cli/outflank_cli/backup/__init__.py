"""`outflank backup` and `outflank restore`."""


class Failed(Exception):
    """The message is one line that names the cause, and what to do about it."""
