"""What to say, and what to offer, when the queue has nothing to show."""

from dataclasses import dataclass

from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.common.language import tr
from odio_desktop.corpus.text import shorten, tweets
from odio_desktop.corpus.titles import question_title
from odio_desktop.queue.selection import DEFAULT_FILTER, FILTERS


@dataclass(frozen=True)
class EmptyQueue:
    """What to say when the queue is empty, and the button to offer."""

    title: str
    text: str
    button: str = ""
    filter: str = ""  # the button opens this filter, or else runs the command
    command: str = ""


def pending_in_words(state: AdjudicationState) -> str:
    return " ".join(
        tr(
            "“{question}” is pending for {tweets}.",
            question=shorten(question_title(state.corpus.scheme, key), 60),
            tweets=tweets(count),
        )
        for key, count in state.pending.items()
    )


def empty_queue(state: AdjudicationState) -> EmptyQueue:
    name, query = state.selection.filter, state.view.query.strip()
    if not len(state.corpus.items) or not state.question:
        text = tr("Choose a file of votes or texts, or drop it on this window.")
        return EmptyQueue(tr("Bring in your votes"), text, tr("Import…"), command="import")
    if name == "inconsistent" and state.listing.duplicates is None:
        return EmptyQueue(tr("Looking for duplicates…"), tr("You can work under another filter meanwhile."))
    audited = 0 if FILTERS[name].shows_audit else int(state.corpus.awaiting_audit.sum())
    caveat = (
        " " + tr("This leaves out {tweets} waiting for the audit.", tweets=tweets(audited)) if audited else ""
    )
    if state.search_fault:
        return EmptyQueue(tr("Nothing found"), state.search_fault)
    if query:
        within = tr(
            "No tweet under “{name}” has “{query}”.{caveat}",
            name=state.listing.title(name),
            query=query,
            caveat=caveat,
        )
        return EmptyQueue(
            tr("Nothing found"), within, tr("Search all tweets") if name != "all" else "", "all"
        )
    if not FILTERS[name].is_work:
        return EmptyQueue(tr("Nothing here"), FILTERS[name].empty + caveat)
    if name == "packet":
        return EmptyQueue(tr("All done"), FILTERS[name].empty)
    if state.count("packet"):
        return EmptyQueue(tr("Nothing here"), FILTERS[name].empty + caveat, tr("Go to my packet"), "packet")
    if state.count("open"):
        return EmptyQueue(
            tr("Nothing here"), FILTERS[name].empty + caveat, tr("Go to the open tweets"), "open"
        )
    if state.pending and state.count("unvoted"):
        return EmptyQueue(
            tr("A new question is waiting"), pending_in_words(state), tr("Go to those tweets"), "unvoted"
        )
    if waiting := state.count("audit"):
        text = tr("The audit has {tweets} left to decide.", tweets=tweets(waiting))
        return EmptyQueue(tr("The audit is waiting"), text, tr("Go to the audit"), "audit")
    if waiting := state.count("review"):
        text = tr("The review has {tweets} left to confirm or change.", tweets=tweets(waiting))
        if not state.visibility.allows_filter("review"):
            return EmptyQueue(tr("A review is waiting"), f"{text} {tr('Turn blind off to see them.')}")
        return EmptyQueue(tr("A review is waiting"), text, tr("Go to the review"), "review")
    text = FILTERS[name].empty + " " + tr("Results says how far the gold can be trusted, and what to check.")
    if name in (DEFAULT_FILTER, "open") and state.count("suspect"):
        text += " " + tr("The crowd can be wrong on settled tweets too: Suspect lists them all.")
        return EmptyQueue(tr("The queue is empty"), text, tr("Go to the suspect tweets"), "suspect")
    return EmptyQueue(tr("The queue is empty"), text, tr("See the results"), command="show_agreement")
