"""`odio status`."""

from argparse import Namespace
from typing import Any

from odio_desktop.cli.command import Commands, Output
from odio_desktop.corpus.text import counted
from odio_desktop.project.alphas import ALPHA_MEANINGS
from odio_desktop.project.project import Project


def register(commands: Commands) -> None:
    commands.add("status", _status, "Show the counts and the three alphas of each question.")


def _status(options: Namespace) -> Output:
    with Project.open(options.project) as project:
        status = project.status()
    lines = [f"{counted(status['items'], 'item')}, {status['excluded']:,} excluded"]
    for key, question in status["questions"].items():
        lines += ["", key, *(f"  {line}" for line in _question_lines(question))]
    warnings = [warning for question in status["questions"].values() for warning in question["warnings"]]
    return Output(status, "\n".join(lines), list(dict.fromkeys(warnings)))


def _question_lines(question: dict[str, Any]) -> list[str]:
    voters = counted(question["voters"], "known voter")
    lines = [
        f"{counted(question['votes'], 'vote')}, {voters}",
        ", ".join(
            f"{name} {question[name]:,}" for name in ("ambiguous", "decided", "conflicts", "open", "gold")
        ),
    ]
    for name, meaning in ALPHA_MEANINGS.items():
        explanation = question["alpha_undefined"].get(name, meaning)
        lines.append(f"alpha {name:<12} {_figure(question['alpha'][name]):>9}  {explanation}")
    if len(question["alpha_by_round"]) > 1:
        lines += [f"alpha of round {name}: {_figure(a)}" for name, a in question["alpha_by_round"].items()]
    return lines


def _figure(alpha: float | None) -> str:
    return "undefined" if alpha is None else f"{alpha:.3f}"
