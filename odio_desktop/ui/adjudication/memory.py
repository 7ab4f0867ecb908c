"""The choices on the Decide screen that outlast a run, for each project."""

from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.adjudication.view import View
from odio_desktop.queue.orders import ORDERS
from odio_desktop.queue.selection import FILTERS
from odio_desktop.softening.softener import SWITCH
from odio_desktop.ui.adjudication.tweet_card import TweetCard
from odio_desktop.ui.preferences.welcome import SOFTEN
from odio_desktop.ui.session import Session


def _key(session: Session, name: str) -> str:
    return f"{session.project.uuid}/{name}"


def remembered_view(session: Session) -> View:
    get, default = session.settings.get, View()
    name, order = get(_key(session, "filter"), ""), get(_key(session, "order"), "")
    return View(
        questions=tuple(get(_key(session, "questions"), [])),
        chosen_from=tuple(get(_key(session, "chosen_from"), [])),
        filter=name if name in FILTERS else default.filter,
        order=order if order in ORDERS else default.order,
        blind=get(_key(session, "blind"), False),
        hidden_models=tuple(get(_key(session, "hidden_models"), [])),
        soften=soften if (soften := get(_key(session, "soften"), get(SOFTEN, ""))) in SWITCH else "",
    )


def restore_display(session: Session, tweet: TweetCard) -> None:
    tweet.shows_context = session.settings.get(_key(session, "context"), True)
    tweet.shows_evidence = session.settings.get(_key(session, "evidence"), True)
    tweet.hidden_columns = set(session.settings.get(_key(session, "hidden_columns"), []))


def remember_view(session: Session, view: View, tweet: TweetCard) -> None:
    for name, value in {
        **vars(view),
        "context": tweet.shows_context,
        "evidence": tweet.shows_evidence,
        "hidden_columns": sorted(tweet.hidden_columns),
    }.items():
        if name != "query" and (name, value) != ("filter", "picked"):
            session.settings.set(_key(session, name), value)


def remember_place(session: Session, state: AdjudicationState) -> None:
    place = [] if state.row is None else [state.corpus.items.ids[state.row], state.question]
    session.settings.set(session.file_key("place"), place)


def restore_place(session: Session, state: AdjudicationState) -> None:
    """Back to the tweet that was on screen, if it is still listed."""
    match session.settings.get(session.file_key("place"), []):
        case [str(item), str(question)] if (row := state.corpus.items.rows.get(item)) is not None:
            if row in state.cursor.rows:
                state.go_to(
                    row, question if question in state.corpus.answers and state.can_ask(row, question) else ""
                )
