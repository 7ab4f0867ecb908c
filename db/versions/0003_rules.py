"""No table changes. An older Odio would misread merged schemes and votes, and take a release for damage."""

revision = "3"
down_revision = "2"


def upgrade() -> None:
    pass
