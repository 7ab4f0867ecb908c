"""Where Odio keeps what is not in a project. ODIO_HOME moves all of it into one folder."""

import os
from importlib import resources
from pathlib import Path

import platformdirs

from odio_desktop.common.language import language


def _folder(name: str, default: Path) -> Path:
    home = os.environ.get("ODIO_HOME")
    return Path(home, name) if home else default


def cache_folder() -> Path:
    return _folder("cache", platformdirs.user_cache_path("Odio", appauthor=False))


def data_folder() -> Path:
    return _folder("data", platformdirs.user_data_path("Odio", appauthor=False))


def settings_file() -> Path:
    return _folder("config", platformdirs.user_config_path("Odio", appauthor=False)) / "settings.ini"


def resource(*parts: str) -> Path:
    return Path(str(resources.files("odio_desktop.resources")), *parts)


def translated_resource(*parts: str) -> Path:
    """`guide.es.md` in place of `guide.md`, where the user's language has one."""
    original = resource(*parts)
    translated = original.with_suffix(f".{language()}{original.suffix}")
    return translated if translated.exists() else original


def can_save(path: Path) -> bool:
    """SQLite writes its journal beside the file, so the folder must be writable too."""
    return os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)
