"""`odio status` and `check`."""

from argparse import Namespace
from typing import Any

from odio_desktop.agreement.live import ALPHA_MEANINGS, UNITS
from odio_desktop.cli.command import Commands, Output, print_output
from odio_desktop.common.errors import Damaged
from odio_desktop.common.language import tr, tr_as, tr_n
from odio_desktop.pages.blocks import figure
from odio_desktop.project.project import Project
from odio_desktop.store.checking import check_project

_ALPHAS = {
    "crowd": tr_as("kind of alpha", "crowd"),
    "undecided": tr_as("kind of alpha", "undecided"),
    "adjudicated": tr_as("kind of alpha", "adjudicated"),
}


def register(commands: Commands) -> None:
    commands.add("status", _status, tr("Show the counts and the three alphas of each question."))
    commands.add("check", _check, tr("Read the whole project file, and say whether it is sound."))


def _status(options: Namespace) -> Output:
    with Project.open(options.project) as project:
        status = project.status()
    lines = [
        tr_n(
            status["items"],
            "{n:,} item, {excluded:,} excluded",
            "{n:,} items, {excluded:,} excluded",
            excluded=status["excluded"],
        )
    ]
    questions = status["questions"]
    declared = {key: question for key, question in questions.items() if "option_of" not in question}
    for key, question in declared.items():
        parts = [_option_line(option, questions[option]) for option in question.get("options", ())]
        lines += ["", key, *(f"  {line}" for line in [*_question_lines(question), *parts])]
    warnings = [warning for question in declared.values() for warning in question["warnings"]]
    return Output(status, "\n".join(lines), list(dict.fromkeys(warnings)))


def _question_lines(question: dict[str, Any]) -> list[str]:
    votes = tr_n(question["votes"], "{n:,} vote", "{n:,} votes")
    voters = tr_n(question["voters"], "{n:,} known voter", "{n:,} known voters")
    lines = [
        f"{votes}, {voters}",
        tr(
            "ambiguous {ambiguous:,}, decided {decided:,}, conflicts {conflicts:,}, open {open:,}, gold "
            "{gold:,}",
            **question,
        ),
    ]
    if question["unvoted"]:
        lines.append(tr("pending, with no vote or decision: {unvoted:,}", unvoted=question["unvoted"]))
    if unit := UNITS[question["unit"]]:
        lines.append(unit)
    width = max(len(tr("alpha {kind}", kind=kind)) for kind in _ALPHAS.values()) + 1
    for name, meaning in ALPHA_MEANINGS.items():
        explanation = question["alpha_undefined"].get(name, meaning)
        title = tr("alpha {kind}", kind=_ALPHAS[name])
        lines.append(f"{title:<{width}} {_figure(question['alpha'][name]):>9}  {explanation}")
    if len(question["alpha_by_round"]) > 1:
        lines += [
            tr("alpha of round {name}: {alpha}", name=name, alpha=_figure(a))
            for name, a in question["alpha_by_round"].items()
        ]
    for label, alpha in question.get("alpha_by_span_label", {}).items():
        lines.append(tr("alpha of label {name}: {alpha}", name=label, alpha=_figure(alpha)))
    return lines


def _option_line(key: str, option: dict[str, Any]) -> str:
    alphas = ", ".join(f"{_ALPHAS[name]} {_figure(alpha)}" for name, alpha in option["alpha"].items())
    return tr("{key}: open {open:,}; alpha {alphas}", key=key, open=option["open"], alphas=alphas)


def _figure(alpha: float | None) -> str:
    return tr_as("alpha", "undefined") if alpha is None else figure(alpha)


def _check(options: Namespace) -> Output:
    checkup = check_project(options.project)
    if checkup.problems:
        print_output(Output(checkup.to_json(), ""), options.json)
        raise Damaged(checkup.to_text())
    return Output(checkup.to_json(), checkup.to_text())
