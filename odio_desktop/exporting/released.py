"""The state that a release froze, and the splits in which it placed its items."""

from odio_desktop.common.language import tr
from odio_desktop.corpus.entries import DEMO_AUTHOR, Entry, Import, Release
from odio_desktop.corpus.state import Corpus
from odio_desktop.exporting.options import ExportOptions


def frozen_corpus(corpus: Corpus, release: Release) -> Corpus:
    actions = set(release.actions)
    return Corpus([entry for entry in corpus.log if entry.action in actions], format=release.format)


def release_options(release: Release) -> ExportOptions:
    return ExportOptions(
        splits=tuple(release.splits), seed=release.seed, no_text=release.no_text, anonymise=release.anonymise
    )


def binding_releases(corpus: Corpus, options: ExportOptions) -> list[Entry[Release]]:
    """Those whose splits an export with these percentages keeps. Where they differ, the first prevails.

    A release that was dealt afresh replaces the earlier ones, and prevails over another copy's.
    """
    standing = corpus.log.standing(Release)
    alike = [entry for entry in standing if release_options(entry.body).split_shares == options.split_shares]
    return sorted(alike, key=lambda entry: not entry.replaces)


def demo_caveat(corpus: Corpus) -> list[str]:
    is_demo = any(entry.author == DEMO_AUTHOR for entry in corpus.log.live(Import))
    caveat = tr(
        "This is Odio’s demo. Its tweets are invented, its voters simulated, and its first decisions "
        "model-labelled."
    )
    return [caveat] if is_demo else []
