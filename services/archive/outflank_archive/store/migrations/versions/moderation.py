"""Reports and the moderators' log."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "reports",
        sa.Column("id", sa.LargeBinary, primary_key=True),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("subject_id", sa.LargeBinary, nullable=False),
        sa.Column("reporter_id", sa.LargeBinary),
        sa.Column("is_open", sa.Boolean, nullable=False),
        sa.Column("kept_until", sa.BigInteger, nullable=False),
        sa.Column("words", sa.Text, nullable=False),
        sa.Column("report", sa.LargeBinary, nullable=False),
    )
    op.create_index("reports_by_state", "reports", ["is_open", "at"])
    op.create_index("reports_by_subject", "reports", ["subject_id"])
    op.create_index("reports_by_reporter", "reports", ["reporter_id", "at"])
    op.create_table(
        "acts",
        sa.Column("id", sa.LargeBinary, primary_key=True),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("subject_id", sa.LargeBinary, nullable=False),
        sa.Column("measure", sa.SmallInteger, nullable=False),
        sa.Column("stage", sa.SmallInteger, nullable=False),
        sa.Column("kept_until", sa.BigInteger),
        sa.Column("words", sa.Text, nullable=False),
        sa.Column("act", sa.LargeBinary, nullable=False),
    )
    op.create_index("acts_by_time", "acts", ["at"])
    op.create_index("acts_by_stage", "acts", ["stage"])
    op.create_index("acts_by_subject", "acts", ["subject_id"])
