"""Copies of a project in the user's data folder: making, listing, thinning and restoring them."""

import hashlib
import json
import shutil
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from odio_desktop.corpus.entries import Entry
from odio_desktop.corpus.errors import StorageError
from odio_desktop.corpus.language import tr
from odio_desktop.corpus.state import Corpus
from odio_desktop.project.folders import data_folder
from odio_desktop.store.connection import explained, replaced
from odio_desktop.store.copying import copy_file
from odio_desktop.store.project_file import ProjectFile, create_file

AUTOMATIC, MERGE, UPGRADE, RESCUE = "auto", "merge", "upgrade", "rescue"
Facts = dict[str, Any]
_STAMP = "%Y%m%dT%H%M%S%f"
# The newest of each period is kept, in so many periods that have one. A long break thins nothing.
_PERIODS = {_STAMP: 6, "%Y%m%d%H": 8, "%Y%m%d": 7, "%G%V": 5, "%Y%m": 12}
_KEPT_BEFORE_MERGES, _FEWEST, _MOST_BYTES = 10, 3, 2 * 1024**3
_SPARE_BYTES = 50 * 1024**2  # a backup must not take the room that the next decision needs
_DAY = 24 * 3600


@dataclass(frozen=True)
class Backup:
    path: Path
    time: datetime
    occasion: str
    name: str  # of the file that was copied
    source: str  # that file's path, if known
    size: int
    entries: int | None
    decisions: int | None
    last_entry: str = ""  # its id


def backup_folder(project_uuid: str) -> Path:
    # Hashed, since the UUID of a received file could be any text.
    return data_folder() / "backups" / hashlib.sha256(project_uuid.encode(errors="replace")).hexdigest()[:16]


def extent(corpus: Corpus) -> Facts:
    """How much work a backup holds, to tell it from others by."""
    decided = sum(len(answers.decisions) for answers in corpus.answers.values())
    return {"entries": len(corpus.log), "decisions": decided, "last_entry": corpus.log.last_id}


def back_up(
    file: ProjectFile,
    occasion: str,
    facts: Facts | None = None,
    between_steps: Callable[[], object] = lambda: None,
) -> Path:
    path = _prepare(file, occasion, facts or {})
    try:
        with explained(file.path):
            needed = file.path.stat().st_size + _SPARE_BYTES
        if shutil.disk_usage(path.parent).free < needed:
            raise StorageError(tr("There is no room for a backup in “{folder}”.", folder=path.parent))
        copy_file(file.path, path, between_steps)
        if not file.holds_what_was_saved():
            # It would be listed with work that it lacks.
            path.unlink()
            raise replaced(file.path)
    except BaseException:
        _facts_file(path).unlink(missing_ok=True)
        raise
    _thin(file)
    return path


def rescue(file: ProjectFile, entries: Sequence[Entry[Any]], facts: Facts) -> Path:
    """A backup written from memory, for when the file itself is gone."""
    path = _prepare(file, RESCUE, facts)
    create_file(path, file.uuid, entries, file.packet)
    return path


def with_lost_work(file: ProjectFile, corpus: Corpus) -> Backup | None:
    """The newest backup with work that the file lacks, as after an older copy took its place. It is kept."""
    for backup in backups_of(file):
        if backup.last_entry and corpus.log.get(backup.last_entry) is None:
            kept = backup.path.with_name(backup.path.name.replace(f"-{backup.occasion}-", f"-{RESCUE}-", 1))
            with suppress(OSError):
                _facts_file(backup.path).replace(_facts_file(kept))
                backup.path.replace(kept)
            return _read(kept) or backup
    return None


def backups_at(path: Path, project_uuid: str | None = None) -> list[Backup]:
    """Without a UUID by its place alone, for a file that can no longer say which project it is."""
    source = str(path.resolve())
    return [backup for backup in all_backups(project_uuid) if backup.source == source]


def restore(backup: Backup, target: Path, progress: Callable[[int, int], None] = lambda *_: None) -> Path:
    """Always to a new file, so that restoring cannot lose anything."""
    copy_file(backup.path, target, lambda: progress(0, 0))
    return target


def all_backups(project_uuid: str | None = None) -> list[Backup]:
    """Of one project with its copies and packets, or of all. Newest first."""
    pattern = f"{backup_folder(project_uuid).name if project_uuid else '*'}/*.odio"
    found = filter(None, map(_read, (data_folder() / "backups").glob(pattern)))
    return sorted(found, key=lambda backup: backup.time, reverse=True)


def backups_of(file: ProjectFile) -> list[Backup]:
    return backups_at(file.path, file.uuid)


def surplus(backups: Sequence[Backup]) -> list[Backup]:
    """Which of one file's backups, given newest first, can go. Upgrades' and rescues' never do."""
    automatic = [backup for backup in backups if backup.occasion == AUTOMATIC]
    merges = [backup for backup in backups if backup.occasion == MERGE]
    wanted = set(merges[:_KEPT_BEFORE_MERGES])
    for period, count in _PERIODS.items():
        newest: dict[str, Backup] = {}
        for backup in automatic:
            newest.setdefault(backup.time.strftime(period), backup)
        wanted.update(list(newest.values())[:count])
    kept, used = {*automatic[:_FEWEST], *merges[:1]}, 0
    for backup in backups:
        used += backup.size * (backup in wanted)
        if backup in wanted and used <= _MOST_BYTES:
            kept.add(backup)
    # If an older copy has taken the file's place, the fullest backup may hold the only record of some work.
    kept.update(sorted(backups, key=lambda backup: -(backup.entries or 0))[:1])
    return [backup for backup in (*automatic, *merges) if backup not in kept]


def _prepare(file: ProjectFile, occasion: str, facts: Facts) -> Path:
    name = f"{datetime.now(UTC):{_STAMP}}-{occasion}-{file.path.stem[:50]}.odio"
    path = backup_folder(file.uuid) / name
    with explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        _facts_file(path).write_text(json.dumps({"source": str(file.path.resolve()), **facts}), "utf-8")
    return path


def _facts_file(path: Path) -> Path:
    return path.with_suffix(".json")


def _read(path: Path) -> Backup | None:
    facts = {}
    with suppress(OSError, ValueError, TypeError):
        facts = dict(json.loads(_facts_file(path).read_text("utf-8")))
    try:
        stamp, occasion, name = path.name.split("-", 2)
        made, size = datetime.strptime(stamp, _STAMP).replace(tzinfo=UTC), path.stat().st_size
    except (OSError, ValueError):
        return None
    source = str(facts.get("source", ""))
    name = Path(source).name or name
    held = (facts.get("entries"), facts.get("decisions"), str(facts.get("last_entry", "")))
    return Backup(path, made, occasion, name, source, size, *held)


def _thin(file: ProjectFile) -> None:
    with suppress(OSError):
        for backup in surplus(backups_of(file)):
            backup.path.unlink()
            _facts_file(backup.path).unlink()
        for draft in backup_folder(file.uuid).glob(".*.tmp"):  # left by a kill
            if time.time() - draft.stat().st_mtime > _DAY:
                draft.unlink()
