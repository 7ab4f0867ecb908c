"""Which of several agreeing decisions speaks for an item."""

from collections.abc import Sequence

from odio_desktop.corpus.entries import MODES, Decision, Entry


def ruling(standing: Sequence[Entry[Decision]]) -> Decision:
    """The most independent one, and of those the last in the log's order, which every copy shares."""
    return min((entry.body for entry in reversed(standing)), key=lambda body: MODES.index(body.mode))
