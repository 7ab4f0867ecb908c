"""Copies of a project in the user's data folder."""

import hashlib
from datetime import UTC, datetime
from pathlib import Path

from odio_desktop.project.folders import data_folder
from odio_desktop.store.project_file import ProjectFile


def backup_folder(project_uuid: str) -> Path:
    # Hashed, since the UUID of a received file could be any text.
    return data_folder() / "backups" / hashlib.sha256(project_uuid.encode(errors="replace")).hexdigest()[:16]


def back_up(file: ProjectFile, occasion: str) -> Path:
    name = f"{datetime.now(UTC):%Y%m%dT%H%M%S%f}-{occasion}-{file.path.stem[:60]}.odio"
    path = backup_folder(file.uuid) / name
    file.copy_to(path)
    return path
