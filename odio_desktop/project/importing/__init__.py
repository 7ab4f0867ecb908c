"""Turns users' files into entries. Planning changes nothing; the project commits the plan.

A file goes through these steps, a module each: it is read into a table (`plan`), its columns get their
roles (`columns`), its rows their items (`items`) and its values their labels (`labels`); then the answers
become `votes` or `decisions`.
"""

from odio_desktop.project.importing.options import ColumnRole, ImportOptions, ImportProblem, Kind, ValueMap
from odio_desktop.project.importing.plan import ImportPlan, plan_import
from odio_desktop.project.importing.summary import ImportSummary

__all__ = [
    "ColumnRole",
    "ImportOptions",
    "ImportPlan",
    "ImportProblem",
    "ImportSummary",
    "Kind",
    "ValueMap",
    "plan_import",
]
