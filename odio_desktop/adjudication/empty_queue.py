"""What to say, and what to offer, when the queue has nothing to show."""

from dataclasses import dataclass

from odio_desktop.adjudication.state import Desk
from odio_desktop.common.language import tr
from odio_desktop.corpus.text import shorten, tweets
from odio_desktop.queue.selection import FILTERS


@dataclass(frozen=True)
class Emptiness:
    title: str
    text: str
    button: str = ""
    filter: str = ""  # the button opens this filter, or else runs the command
    command: str = ""


def pending_in_words(desk: Desk) -> str:
    return " ".join(
        tr("{question} is pending for {tweets}.", question=shorten(key, 30), tweets=tweets(count))
        for key, count in desk.pending.items()
    )


def emptiness(desk: Desk) -> Emptiness:
    name, query = desk.selection.filter, desk.view.query.strip()
    if not len(desk.corpus.items) or not desk.question:
        text = tr("Choose a file of votes or texts, or drop it on this window.")
        return Emptiness(tr("Bring in your votes"), text, tr("Import…"), command="import")
    if name == "inconsistent" and desk.listing.twins is None:
        return Emptiness(tr("Looking for duplicates…"), tr("You can work under another filter meanwhile."))
    audited = 0 if FILTERS[name].shows_audit else int(desk.corpus.awaiting_audit.sum())
    caveat = (
        " " + tr("This leaves out {tweets} waiting for the audit.", tweets=tweets(audited)) if audited else ""
    )
    if query:
        within = tr(
            "No tweet under “{name}” has “{query}”.{caveat}",
            name=desk.listing.title(name),
            query=query,
            caveat=caveat,
        )
        return Emptiness(tr("Nothing found"), within, tr("Search all tweets") if name != "all" else "", "all")
    if not FILTERS[name].is_work:
        return Emptiness(tr("Nothing here"), FILTERS[name].empty + caveat)
    if name == "packet":
        return Emptiness(tr("All done"), FILTERS[name].empty)
    if desk.count("packet"):
        return Emptiness(tr("Nothing here"), FILTERS[name].empty + caveat, tr("Go to my packet"), "packet")
    if desk.count("open"):
        return Emptiness(
            tr("Nothing here"), FILTERS[name].empty + caveat, tr("Go to the open tweets"), "open"
        )
    if desk.pending and desk.count("unvoted"):
        return Emptiness(
            tr("A new question is waiting"), pending_in_words(desk), tr("Go to those tweets"), "unvoted"
        )
    if waiting := desk.count("audit"):
        text = tr("The audit has {tweets} left to decide.", tweets=tweets(waiting))
        return Emptiness(tr("The audit is waiting"), text, tr("Go to the audit"), "audit")
    if waiting := desk.count("review"):
        text = tr("The review has {tweets} left to confirm or change.", tweets=tweets(waiting))
        if desk.view.blind:
            return Emptiness(tr("A review is waiting"), f"{text} {tr('Turn blind off to see them.')}")
        return Emptiness(tr("A review is waiting"), text, tr("Go to the review"), "review")
    return Emptiness(tr("All done"), FILTERS[name].empty, tr("Export gold…"), command="export")
