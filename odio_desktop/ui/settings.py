import json
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSettings

from odio_desktop.common.folders import settings_file

_RECENT_PROJECTS = 8


class Settings:
    """What the window remembers between runs. None of it is a decision."""

    def __init__(self) -> None:
        self._store = QSettings(str(settings_file()), QSettings.Format.IniFormat)

    def get(self, key: str, default: Any) -> Any:
        # Stored as JSON, since QSettings gives back lists and booleans in other types than it took.
        try:
            value = json.loads(str(self._store.value(key)))
        except ValueError:
            return default
        return value if isinstance(value, type(default)) else default

    def set(self, key: str, value: object) -> None:
        self._store.setValue(key, json.dumps(value))

    @property
    def recent(self) -> list[Path]:
        return [Path(path) for path in self.get("recent", [])]

    def remember(self, path: Path) -> None:
        paths = dict.fromkeys([path.resolve(), *self.recent])
        self.set("recent", [str(each) for each in paths][:_RECENT_PROJECTS])
        self.flush()

    def flush(self) -> None:
        self._store.sync()
