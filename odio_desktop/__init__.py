"""Odio turns noisy crowd votes on tweets into a gold corpus."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from odio_desktop.common.errors import OdioError, StorageError
    from odio_desktop.corpus.model_choice import ModelChoice
    from odio_desktop.corpus.snapshot import Prediction, Untrained
    from odio_desktop.corpus.state import Change
    from odio_desktop.exporting import ExportOptions, ExportSummary
    from odio_desktop.formats.roles import ColumnRole
    from odio_desktop.importing import ImportOptions, ImportSummary
    from odio_desktop.learning.evaluation.facts import RunFacts
    from odio_desktop.project.project import Project
    from odio_desktop.project.status import ProjectStatus
    from odio_desktop.queue.lines import QueueLine
    from odio_desktop.teamwork.merging import MergeSummary

__all__ = [
    "Change",
    "ColumnRole",
    "ExportOptions",
    "ExportSummary",
    "ImportOptions",
    "ImportSummary",
    "MergeSummary",
    "ModelChoice",
    "OdioError",
    "Prediction",
    "Project",
    "ProjectStatus",
    "QueueLine",
    "RunFacts",
    "StorageError",
    "Untrained",
]

_HOMES = (
    "common.errors",
    "corpus.model_choice",
    "project.project",
    "exporting",
    "formats.roles",
    "importing",
    "teamwork.merging",
)


def __getattr__(name: str) -> object:
    # Loaded on first use: the worker process imports this package too, and needs none of it.
    if name in __all__:
        for home in _HOMES:
            if hasattr(module := import_module(f"{__name__}.{home}"), name):
                return getattr(module, name)
    # not translated: Python’s own wording
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
