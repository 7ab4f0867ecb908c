"""Copies of a project in the user's data folder: making, listing, thinning and restoring them."""

import hashlib
import json
import logging
import shutil
from collections.abc import Callable, Container, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, TypedDict

from odio_desktop.common.errors import Busy, OdioError, StorageError
from odio_desktop.common.folders import data_folder
from odio_desktop.common.language import tr
from odio_desktop.common.tasks import Progress, no_progress
from odio_desktop.corpus.entries import Entry
from odio_desktop.corpus.state import Corpus
from odio_desktop.store.connection import explained
from odio_desktop.store.copying import copy_file
from odio_desktop.store.project_file import ProjectFile, create_file, entry_ids
from odio_desktop.store.recent_work import RecentWork

AUTOMATIC, MERGE, UPGRADE, RESCUE = "auto", "merge", "upgrade", "rescue"

_STAMP = "%Y%m%dT%H%M%S%f"
# The newest of each period is kept, in so many periods that have one. A long break thins nothing.
_PERIODS = {_STAMP: 6, "%Y%m%d%H": 8, "%Y%m%d": 7, "%G%V": 5, "%Y%m": 12}
_KEPT_BEFORE_MERGES, _FEWEST, _MOST_BYTES = 10, 3, 2 * 1024**3
_SPARE_BYTES = 50 * 1024**2  # a backup must not take the room that the next decision needs
logger = logging.getLogger("odio_desktop")


class Extent(TypedDict, total=False):
    """How much a backup holds, noted in a file beside it."""

    entries: int
    last_entry: str
    items: int
    decisions: int


@dataclass(frozen=True)
class Backup:
    """One copy of a project in the user's data folder."""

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


def recent_work(file: ProjectFile) -> RecentWork:
    source = str(file.path.resolve())
    name = hashlib.sha256(source.encode(errors="replace")).hexdigest()[:16]
    return RecentWork(backup_folder(file.uuid) / f"{name}.recent", source, file.uuid, file.packet_id)


def extent(corpus: Corpus) -> Extent:
    """How much work a backup holds, to tell it from others by."""
    decided = sum(len(answers.decisions) for answers in corpus.answers.values())
    return {"entries": len(corpus.log), "decisions": decided, "last_entry": corpus.log.last_id}


def back_up(
    file: ProjectFile,
    occasion: str,
    facts: Extent | None = None,
    between_steps: Callable[[], object] = lambda: None,
) -> Path:
    path = _prepare(file.path, file.uuid, occasion, facts or {})
    try:
        with explained(file.path):
            needed = file.path.stat().st_size + _SPARE_BYTES
        if shutil.disk_usage(path.parent).free < needed:
            raise StorageError(tr("There is no room for a backup in “{folder}”.", folder=path.parent))
        previous = backups_of(file)[:1]
        copy_file(file.path, path, between_steps)
        # Else it would be listed with work that it lacks.
        file.require_saved_work()
        held = entry_ids(path)
    except BaseException:
        with suppress(OSError):
            path.unlink(missing_ok=True)
            _facts_file(path).unlink()
        raise
    _keep_if_fuller(previous, held)
    recent_work(file).forget_if_within(held)
    _thin(file)
    return path


def rescue(file: ProjectFile, entries: Sequence[Entry[Any]], facts: Extent) -> Path:
    """A backup written from memory, for when the file itself is gone."""
    return _rescue(recent_work(file), entries, facts)


def rescue_recent_work(recent: RecentWork) -> None:
    """If its file has lost what was saved since the last backup, or is damaged, make a backup that has it."""
    source, saved, is_damaged = Path(recent.source), recent.ids(), False
    if not saved:
        return
    try:
        with closing(ProjectFile(source, read_only=True)) as file:
            # A copy that is written in during a save leaves a mixture, which may still read as whole.
            is_damaged = bool(file.missing_entries() or file.faults())
            if not is_damaged and saved <= file.ids():
                return
    except Busy:
        return
    except OdioError:
        pass
    united = {}
    for path in (source, *(backup.path for backup in backups_at(source, recent.uuid)[:1])):
        with suppress(OdioError), closing(ProjectFile(path, read_only=True)) as file:
            if file.uuid == recent.uuid:
                united.update({entry.id: entry for entry in file.read_new()})
    united.update({entry.id: entry for entry in recent.entries()})
    facts: Extent = {"last_entry": next(reversed(united), "")}
    # Without the tweets that they are about, the decisions are still worth keeping.
    with suppress(LookupError, ValueError):
        facts = extent(Corpus(list(united.values()), recent.packet_id))
    try:
        backup = _rescue(recent, list(united.values()), facts)
        if is_damaged:
            logger.warning(
                tr("“{name}” is damaged. Restore this backup: {backup}", name=source.name, backup=backup)
            )
    except OdioError as error:
        logger.warning(tr("The backup failed. {cause}", cause=error))


def rescue_all_recent_work() -> None:
    for path in _in_backup_folders("*/*.recent"):
        if recent := RecentWork.at(path):
            rescue_recent_work(recent)


def with_lost_work(file: ProjectFile, corpus: Corpus) -> Backup | None:
    """The newest backup with work that the file lacks, as after an older copy took its place. It is kept."""
    # Each backup has all of the one before it, unless that one was kept as a rescue.
    suspects = [each for at, each in enumerate(backups_of(file)) if at == 0 or each.occasion == RESCUE]
    suspects = [each for each in suspects if not corpus.log.get(each.last_entry or "")]
    return _keep_if_fuller(suspects, {entry.id for entry in corpus.log}) if suspects else None


def warn_if_work_is_lost(file: ProjectFile, corpus: Corpus) -> None:
    if backup := with_lost_work(file, corpus):
        _warn_of_lost_work(file.path.name, backup.path)


def backups_at(path: Path, project_uuid: str | None = None) -> list[Backup]:
    """Without a UUID by its place alone, for a file that can no longer say which project it is."""
    source = str(path.resolve())
    return [backup for backup in all_backups(project_uuid) if backup.source == source]


def restore(backup: Backup, target: Path, progress: Progress = no_progress) -> Path:
    """Always to a new file, so that restoring cannot lose anything."""
    copy_file(backup.path, target, lambda: progress(0, 0))
    return target


def all_backups(project_uuid: str | None = None) -> list[Backup]:
    """Of one project with its copies and packets, or of all. Newest first."""
    pattern = f"{backup_folder(project_uuid).name if project_uuid else '*'}/*.odio"
    found = filter(None, map(_read, _in_backup_folders(pattern)))
    return sorted(found, key=lambda backup: backup.time, reverse=True)


def _in_backup_folders(pattern: str) -> list[Path]:
    """A folder that cannot be read must not keep a project from opening."""
    try:
        return list((data_folder() / "backups").glob(pattern))
    except OSError:
        return []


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


def _rescue(recent: RecentWork, entries: Sequence[Entry[Any]], facts: Extent) -> Path:
    source, held = Path(recent.source), {entry.id for entry in entries}
    previous = backups_at(source, recent.uuid)[:1]
    path = _prepare(source, recent.uuid, RESCUE, facts)
    create_file(path, recent.uuid, entries, recent.packet_id)
    _keep_if_fuller(previous, held)
    recent.forget_if_within(held)
    _warn_of_lost_work(source.name, path)
    return path


def _keep_if_fuller(backups: Sequence[Backup], held: Container[str]) -> Backup | None:
    """The first of them with an entry that is not held. It becomes a rescue, which is never thinned."""
    for backup in backups:
        try:
            if all(entry_id in held for entry_id in entry_ids(backup.path)):
                continue
        except OdioError:
            continue
        kept = backup.path.with_name(backup.path.name.replace(f"-{backup.occasion}-", f"-{RESCUE}-", 1))
        if kept != backup.path:
            with suppress(OSError):
                shutil.copy(_facts_file(backup.path), _facts_file(kept))
                backup.path.replace(kept)
                _facts_file(backup.path).unlink()
                _warn_of_lost_work(backup.name, kept)
        return _read(kept) or backup
    return None


def _warn_of_lost_work(name: str, backup: Path) -> None:
    logger.warning(
        tr(
            "“{name}” has lost some of its work, perhaps to a copy that took its place. "
            "To bring it back, merge this backup: {backup}",
            name=name,
            backup=backup,
        )
    )


def _prepare(source: Path, project_uuid: str, occasion: str, facts: Extent) -> Path:
    name = f"{datetime.now(UTC):{_STAMP}}-{occasion}-{source.stem[:50]}.odio"
    path = backup_folder(project_uuid) / name
    with explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        _facts_file(path).write_text(json.dumps({"source": str(source.resolve()), **facts}), "utf-8")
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
