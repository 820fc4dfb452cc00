"""Brings a database up to this release's schema, with Alembic."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection


class NewerSchema(Exception):
    pass


def upgrade(connection: Connection, to: str | None = None) -> None:
    """In the caller's transaction, so one that is cut off leaves nothing half-done."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    known = [each.revision for each in ScriptDirectory.from_config(config).walk_revisions()]
    found = to or MigrationContext.configure(connection).get_current_revision()
    if found and found not in known:
        raise NewerSchema(
            f"it has the newer format {found}, and this release reads up to {known[0]}:"
            " upgrade Outflank"
        )
    command.upgrade(config, to or "head")
