"""Brings a file's tables to the current format."""

from importlib import resources

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection


def alembic_config() -> Config:
    config = Config()
    location = str(resources.files("odio_desktop.db"))
    config.set_main_option("script_location", location.replace("%", "%%"))
    return config


def upgrade(connection: Connection) -> None:
    config = alembic_config()
    config.attributes["connection"] = connection
    command.upgrade(config, "head")
