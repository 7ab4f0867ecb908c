"""Sends tweets out to Label Studio for more votes. The project itself does not change."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from odio_desktop.common.atomic import write_together
from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr, tr_n
from odio_desktop.common.wording import quote
from odio_desktop.corpus.arrays import Flags
from odio_desktop.corpus.entries import VoteBatch
from odio_desktop.corpus.scheme import Scheme
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import tidy_name
from odio_desktop.exporting.overwriting import check_overwrite
from odio_desktop.formats.writers.label_studio import TaskItem, configuration, write_tasks
from odio_desktop.teamwork.packets import new_round, shareable_rows, with_texts


@dataclass(frozen=True)
class CrowdRound:
    """The tasks of a further round, before they are written."""

    name: str
    is_new: bool
    items: list[TaskItem]
    scheme: Scheme  # as declared
    warnings: list[str]
    corpus: Corpus

    def to_text(self) -> str:
        asking = tr_n(
            len(self.items),
            "{n:,} task, asking {questions}.",
            "{n:,} tasks, asking {questions}.",
            questions=", ".join(quote(question.title) for question in self.scheme.questions),
        )
        if self.is_new:
            return f"{asking}\n" + tr("The votes will form the new round “{name}”.", name=self.name)
        return f"{asking}\n" + tr("The votes will join round “{name}”.", name=self.name)


def plan_round(corpus: Corpus, wanted: Mapping[str, Flags], name: str = "") -> CrowdRound:
    ids, texts = corpus.items.ids, corpus.items.texts
    rows, warnings = with_texts(corpus, shareable_rows(corpus, wanted))
    turns = partial(corpus.items.turns, columns=corpus.scheme.context)
    items = [TaskItem(ids[row], texts[row] or "", turns(row)) for row in rows.tolist()]
    if any(voter.isdecimal() for entry in corpus.log.live(VoteBatch) for voter in entry.body.voters):
        warnings.append(
            tr(
                "Some of the project’s voters are known by a number, as Label Studio’s users are. The same "
                "number will count as the same person."
            )
        )
    name = tidy_name(name) or new_round(corpus)
    is_new = name.casefold() not in map(str.casefold, corpus.rounds)
    return CrowdRound(name, is_new, items, corpus.scheme.declared, warnings, corpus)


def configuration_file(tasks: Path) -> Path:
    return tasks.with_suffix(".xml")


def write_round(crowd_round: CrowdRound, path: Path, *, overwrite: bool = False) -> Path:
    """Writes the tasks, and beside them the configuration, whose path it returns."""
    if path.suffix.lower() != ".json":
        raise user_error(
            "Label Studio needs the ending .json on its tasks, which “{name}” lacks.", name=path.name
        )
    beside = configuration_file(path)
    check_overwrite(crowd_round.corpus, path, (path, beside), overwrite=overwrite)
    write_together(
        {
            path: lambda draft: write_tasks(draft, crowd_round.items, crowd_round.scheme, crowd_round.name),
            beside: lambda draft: draft.write_text(configuration(crowd_round.scheme), "utf-8"),
        }
    )
    return beside
