"""Reads a whole project file, without upgrading it, and says in plain words whether it is sound."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from odio_desktop.common.errors import Damaged, NotAProject
from odio_desktop.common.language import tr, tr_n
from odio_desktop.corpus.entries import Decision, Undo
from odio_desktop.corpus.state import Corpus
from odio_desktop.store.backups import backups_at, extent, warn_if_work_is_lost
from odio_desktop.store.project_file import ProjectFile
from odio_desktop.store.validation import is_sound


@dataclass
class FileCheck:
    """What reading a whole project file found."""

    file: str
    problems: list[str] = field(default_factory=list)
    format: str | None = None
    entries: int | None = None
    items: int | None = None
    decisions: int | None = None
    backups: list[str] = field(default_factory=list)  # newest first

    def to_json(self) -> dict[str, Any]:
        return {"ok": not self.problems} | asdict(self)

    def to_text(self) -> str:
        if self.problems:
            verdict = " ".join([tr("“{name}” is damaged.", name=self.file), *self.problems])
            advice = (
                tr(
                    "Keep the file, and use File ▸ Restore a backup. The newest is {path}",
                    path=self.backups[0],
                )
                if self.backups
                else tr("Keep the file. This computer has no backup of it; a colleague’s copy may help.")
            )
            return f"{verdict} {advice}"
        return tr(
            "“{name}” is sound. Tweets: {items:,}. Decided answers: {decisions:,}. "
            "Entries in the log: {entries:,}. Backups on this computer: {backups:,}.",
            name=self.file,
            items=self.items,
            decisions=self.decisions,
            entries=self.entries,
            backups=len(self.backups),
        )


def check_project(path: Path) -> FileCheck:
    """Raises for a file that is missing, newer or no project at all."""
    backups = [str(each.path) for each in backups_at(path)]
    check = FileCheck(path.name, backups=backups)
    try:
        with closing(ProjectFile(path)) as file:
            check.format = file.version
            check.problems.extend(_problems(file, check))
    except (Damaged, NotAProject) as error:
        # With a backup from this very place, it was a project once.
        if isinstance(error, NotAProject) and not backups:
            raise
        check.problems.append(tr("Part of it cannot be read."))
    return check


def _problems(file: ProjectFile, check: FileCheck) -> Iterator[str]:
    if file.faults():
        yield tr("Its tables are out of order, as after a fault of the disk or an unfinished copy.")
    if missing := file.missing_entries():
        yield tr_n(missing, "{n:,} entry is missing from its log.", "{n:,} entries are missing from its log.")
    entries = file.read_new()
    check.entries = len(entries)
    if odd := sum(not is_sound(entry) for entry in entries):
        yield tr_n(odd, "{n:,} entry is not as Odio wrote it.", "{n:,} entries are not as Odio wrote them.")
        return
    try:
        corpus = Corpus(entries, file.packet_id)
        corpus.log.affected(corpus.log.live(Undo))
    except (LookupError, ValueError, TypeError, RecursionError):
        yield tr("Its entries contradict each other.")
        return
    warn_if_work_is_lost(file, corpus)
    check.items, check.decisions = len(corpus.items), extent(corpus)["decisions"]
    if lost := sum(entry.item not in corpus.items.rows for entry in corpus.log.live(Decision)):
        yield tr_n(lost, "{n:,} decision has lost its tweet.", "{n:,} decisions have lost their tweets.")
