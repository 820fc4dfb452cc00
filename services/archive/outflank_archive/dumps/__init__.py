"""The archive's part of a backup: making a dump of the database, and loading one of either kind."""


class BadDump(Exception):
    """One can't be made or read. The message is a line for the operator."""
