"""Turns users' files into entries. Planning changes nothing; the project commits the plan.

A file goes through these steps, a module each: it is read into a table (`plan`), its columns get their
roles (`guessing`), it is rewritten with a row per answer (`layouts`), its values get their labels
(`labels`) and its rows their items (`joining`); then the answers become `votes`, `decisions` or
`predictions`. The voting page's answer files need none of this, and go to `ballots`.
"""

from odio_desktop.importing.options import ColumnRole, ImportOptions, ImportProblem, Kind, ValueMap
from odio_desktop.importing.plan import ImportPlan, plan_import
from odio_desktop.importing.readings import ImportQuestion, Reading
from odio_desktop.importing.summary import ImportSummary

# not translated: names in the code
__all__ = [
    "ColumnRole",
    "ImportOptions",
    "ImportPlan",
    "ImportProblem",
    "ImportQuestion",
    "ImportSummary",
    "Kind",
    "Reading",
    "ValueMap",
    "plan_import",
]
