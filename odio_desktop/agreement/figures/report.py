"""The report: one HTML file of figures. It quotes no tweet and no note, and names no adjudicator."""

from collections.abc import Callable
from itertools import compress
from pathlib import Path

from odio_desktop.agreement.figures.derivation import corpus_blocks
from odio_desktop.agreement.figures.question import TOPICS, QuestionFigures
from odio_desktop.common.atomic import replacing
from odio_desktop.common.errors import user_error
from odio_desktop.common.language import language, tr
from odio_desktop.common.tasks import Progress
from odio_desktop.corpus.snapshot import Prediction
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import tweets
from odio_desktop.corpus.tick_all import parts_of
from odio_desktop.exporting.options import ExportOptions
from odio_desktop.exporting.privacy import Privacy
from odio_desktop.exporting.released import demo_caveat
from odio_desktop.learning.asking.record import asking_sections
from odio_desktop.pages.blocks import Paragraph, Section
from odio_desktop.pages.html import html_page


def report_html(
    corpus: Corpus,
    title: str,
    predictions: Callable[[str], Prediction | None],
    *,
    by: str = "",
    anonymise: bool = False,
    accept: float | None = None,
    progress: Progress | None = None,
) -> str:
    corpus.scheme.require()
    voter_name = Privacy(corpus, ExportOptions(anonymise=True)).voter if anonymise else None
    options = {"by": by, "voter_name": voter_name, "names_experts": False, "accept": accept}
    every = [QuestionFigures.of(corpus, key, predictions, **options) for key in corpus.scheme.declared.keys]
    worked_on = (any(p.counts.any() or p.decisions for p in parts_of(each.answers)) for each in every)
    by_question = [*compress(every, worked_on)] or every
    caveats = [Paragraph(text, "warning") for text in demo_caveat(corpus)]
    sections = [
        Section(tr("Methods"), [*caveats, *(Paragraph(figures.methods, "quote") for figures in by_question)]),
        Section(tr("The corpus"), corpus_blocks(corpus)),
    ]
    # Without blind answers to compare, the methods paragraph says all there is to say of the experts.
    steps = [
        (figures, topic)
        for figures in by_question
        for topic in TOPICS
        if topic != "experts" or figures.experts["alpha"]["items"] or figures.retests
    ]
    for done, (figures, topic) in enumerate(steps):
        if progress:
            progress(done, len(steps))
        sections.append(figures.section(topic))
    sections += asking_sections(corpus)
    changed = max(entry.time for entry in corpus.log)[:10]
    subtitle = tr(
        "{tweets}, as of the last change on {changed}. Written by Odio.",
        tweets=tweets(len(corpus.items)),
        changed=changed,
    )
    return html_page(title, subtitle, sections, language())


def save_report(html: str, path: Path) -> None:
    # A slip of the hand must not put a report in the place of a project or of its votes.
    if path.suffix.lower() not in (".html", ".htm"):
        raise user_error("A report’s file needs the ending .html, which “{name}” lacks.", name=path.name)
    with replacing(path) as draft:
        draft.write_bytes(html.encode(errors="replace"))
