"""What to say, and what to offer, when the queue has nothing to show."""

from dataclasses import dataclass

from odio_desktop.corpus.text import counted
from odio_desktop.project.desk import Desk
from odio_desktop.project.queue import FILTERS


@dataclass(frozen=True)
class Emptiness:
    title: str
    text: str
    button: str = ""
    filter: str = ""  # the button opens this filter, or else runs the command
    command: str = ""


def emptiness(desk: Desk) -> Emptiness:
    name, query = desk.selection.filter, desk.view.query.strip()
    if not len(desk.corpus.items) or not desk.question:
        text = "Choose a file of votes or texts, or drop it on this window."
        return Emptiness("Bring in your votes", text, "Import…", command="import")
    if name == "inconsistent" and desk.listing.twins is None:
        return Emptiness("Looking for duplicates…", "You can work under another filter meanwhile.")
    audited = 0 if FILTERS[name].shows_audit else int(desk.corpus.awaiting_audit.sum())
    caveat = f" This leaves out {counted(audited, 'tweet')} waiting for the audit." if audited else ""
    if query:
        within = f"No tweet under “{desk.listing.title(name)}” has “{query}”.{caveat}"
        return Emptiness("Nothing found", within, "Search all tweets" if name != "all" else "", "all")
    if not FILTERS[name].is_work:
        return Emptiness("Nothing here", FILTERS[name].empty + caveat)
    if name == "packet":
        return Emptiness("All done", FILTERS[name].empty)
    if desk.count("packet"):
        return Emptiness("Nothing here", FILTERS[name].empty + caveat, "Go to my packet", "packet")
    if desk.count("open"):
        return Emptiness("Nothing here", FILTERS[name].empty + caveat, "Go to the open tweets", "open")
    if waiting := desk.count("audit"):
        text = f"The audit has {counted(waiting, 'tweet')} left to decide."
        return Emptiness("The audit is waiting", text, "Go to the audit", "audit")
    if waiting := desk.count("review"):
        text = f"The review has {counted(waiting, 'tweet')} left to confirm or change."
        if desk.view.blind:
            return Emptiness("A review is waiting", f"{text} Turn blind off (B) to see them.")
        return Emptiness("A review is waiting", text, "Go to the review", "review")
    return Emptiness("All done", FILTERS[name].empty, "Export gold…", command="export")
