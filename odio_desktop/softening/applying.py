"""Texts softened by one method."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from odio_desktop.common.atomic import replacing
from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr, tr_as
from odio_desktop.common.tasks import Progress, Task, no_progress
from odio_desktop.exporting.overwriting import refuse_project_file
from odio_desktop.learning import hub
from odio_desktop.learning.asking.server import Server
from odio_desktop.softening.lexicon.saved import Wordlist
from odio_desktop.softening.model.files import load, seen_in_training
from odio_desktop.softening.model.rewriting import rewrite
from odio_desktop.softening.prompting.examples import Pairs
from odio_desktop.softening.prompting.outcomes import CLEAN, REWRITTEN, fallbacks, outcomes_line
from odio_desktop.softening.prompting.run import ask_to_soften

MODEL, PROMPT = "model", "prompt"
PROMPT_ALONE = "prompt_alone"  # a row of scores: `prompt` without its fallback
METHODS = {
    "duplicate": tr("Duplicate: change nothing"),
    "delete": tr("Delete: mask with stars"),
    "substitute": tr("Substitute: a milder synonym"),
    MODEL: tr("Model: rewrite with a fine-tuned model"),
    PROMPT: tr("Prompt: ask a language model"),
}
_NAMES = {
    "duplicate": tr_as("method", "duplicate"),
    "delete": tr_as("method", "delete"),
    "substitute": tr_as("method", "substitute"),
    MODEL: tr_as("method", "model"),
    PROMPT: tr_as("method", "prompt"),
    PROMPT_ALONE: tr_as("method", "prompt alone"),
}
_REPORT_EVERY, _MOST_NAMED = 200, 10


def shown_title(title: str) -> str:
    """A method's name, or `model (folder)`, in the user's language."""
    name, space, folder = title.partition(" ")
    return _NAMES.get(name, name) + space + folder


@dataclass(frozen=True)
class Method:
    """A way to soften texts, with its model if it has one."""

    name: str
    model: str = ""  # a folder
    server: Server | None = None  # for `prompt`
    pairs: Pairs = ()  # its examples

    @property
    def title(self) -> str:
        model = self.server.model_name if self.server else Path(self.model).name
        return f"{self.name} ({model})" if self.name in (MODEL, PROMPT) else self.name

    def located(self) -> "Method":
        """Refuses a model that cannot be run."""
        if self.name != MODEL:
            return self
        hub.require_neural(tr("The method “model”"))
        if not self.model:
            raise user_error("Choose the folder of a fine-tuned model (in a command, with --model FOLDER).")
        if not Path(self.model).expanduser().is_dir():
            raise user_error(
                "There is no folder “{model}”. Fine-tune a model into one first.", model=self.model
            )
        return replace(self, model=hub.local_folder(self.model))


@dataclass(frozen=True)
class SoftenedTexts:
    """Texts after softening, with any warnings about them."""

    texts: list[str]
    warnings: Sequence[str] = ()
    outcomes: Sequence[str] = ()  # for each text, if the method is `prompt`

    @property
    def summary(self) -> str:
        """How much of it is a language model's work."""
        kept, clean = self.outcomes.count(REWRITTEN), self.outcomes.count(CLEAN)
        return outcomes_line(kept, clean, fallbacks(self.outcomes)) if self.outcomes else ""


def softening(texts: Sequence[str], method: Method, wordlist: Wordlist) -> Task[SoftenedTexts]:
    return Task(partial(soften_all, list(texts), method.located(), wordlist))


def soften_all(texts: Sequence[str], method: Method, wordlist: Wordlist, progress: Progress) -> SoftenedTexts:
    if method.name == MODEL:
        return _rewritten(texts, method.model, progress)
    if method.name == PROMPT:
        return _prompted(texts, method, wordlist, progress)
    from odio_desktop.softening.methods import soften

    lexicon, softened = wordlist.lexicon(), []
    for done, text in enumerate(texts):
        if done % _REPORT_EVERY == 0:
            progress(done, len(texts))
        softened.append(soften(text, lexicon, method.name))
    progress(len(texts), len(texts))
    return SoftenedTexts(softened)


def _prompted(texts: Sequence[str], method: Method, wordlist: Wordlist, progress: Progress) -> SoftenedTexts:
    assert method.server
    answered = ask_to_soften(texts, method.server, method.pairs, wordlist.lexicon(), progress)
    rest = [text for text, outcome in answered.outcomes.items() if outcome not in (REWRITTEN, CLEAN)]
    substituted = soften_all(rest, Method("substitute"), wordlist, no_progress).texts
    results = answered.results | dict(zip(rest, substituted, strict=True))
    outcomes = [answered.outcomes[text] for text in texts]
    return SoftenedTexts([results.get(text, text) for text in texts], answered.warnings, outcomes)


def _rewritten(texts: Sequence[str], folder: str, progress: Progress) -> SoftenedTexts:

    result = rewrite(load(folder), texts, progress)
    troubles = {
        tr("Texts too long for the model, which were rewritten in pieces"): result.in_pieces,
        tr("Texts that the model could not finish, which stay as vulgar as they were, whole or in part"): (
            result.unfinished
        ),
        tr("Texts that the model cut to under half their length, whole or in part"): result.shrunk,
    }
    warnings = [f"{trouble}: {_named(places)}." for trouble, places in troubles.items() if places]
    if seen_in_training(folder) is None:
        warnings.append(
            tr("Odio did not fine-tune this model, and cannot tell what it has learnt, or from what.")
        )
    return SoftenedTexts(result.texts, warnings)


def _named(places: Sequence[int]) -> str:
    first = ", ".join(str(place + 1) for place in places[:_MOST_NAMED])
    more = ", …" if len(places) > _MOST_NAMED else ""
    return tr("{count:,} (no. {places})", count=len(places), places=first + more)


def check_target(out: Path, source: Path) -> None:
    """Before the work, which may be long."""
    refuse_project_file(out)
    if out.exists() and out.samefile(source):
        raise user_error(
            "“{name}” is the file to be softened. Save the result under another name.", name=out.name
        )


def save_lines(out: Path, texts: Sequence[str]) -> None:
    with replacing(out) as draft:
        draft.write_text("".join(f"{text}\n" for text in texts), "utf-8")
