"""Every command as data, from which the menus, the shortcuts and the list of keys are built.

A screen only says what each of its commands runs.
"""

from collections.abc import Callable
from dataclasses import dataclass

from odio_desktop.common.language import tr, tr_as
from odio_desktop.corpus.scheme import DIGITS

Handlers = dict[str, Callable[[], object]]  # by the command's id

FILE, EDIT, TWEET, GO, TEAM, VIEW, HELP, NO_MENU = "file", "edit", "tweet", "go", "team", "view", "help", ""
MENUS = {
    FILE: tr("&File"),
    EDIT: tr("&Edit"),
    TWEET: tr("&Tweet"),
    GO: tr("&Go"),
    TEAM: tr("Tea&m"),
    VIEW: tr("&View"),
    HELP: tr("&Help"),
}
SCREENS = {
    "adjudicate": tr_as("screen", "Decide"),
    "corpus": tr_as("screen", "Corpus"),
    "agreement": tr_as("screen", "Results"),
    "vote": tr_as("screen", "Vote"),
    "models": tr_as("screen", "Models"),
    "lexicon": tr_as("screen", "Lexicon"),
}


@dataclass(frozen=True)
class Command:
    """Something that a menu or a key can run."""

    menu: str
    title: str
    keys: str = ""  # by default, parted by spaces
    on: str = ""  # the screens that have it, parted by spaces; none: all
    repeats: bool = False  # a key that is held down must not decide tweet after tweet
    starts_group: bool = False
    fixed: bool = False  # Enter and Esc also work the fields and buttons

    @property
    def screens(self) -> set[str]:
        return set(self.on.split() or SCREENS)


_ADJUDICATION, _VOTE, _BOTH = "adjudicate", "vote", " ".join(["adjudicate", "vote"])
_CORPUS, _LISTS = "corpus", " ".join(["adjudicate", "corpus"])
# In the order of the menus.
COMMANDS = {
    "new": Command(FILE, tr("New project…"), "Ctrl+N"),
    "open": Command(FILE, tr("Open…"), "Ctrl+O"),
    "demo": Command(FILE, tr("Open the demo")),
    "fresh_demo": Command(FILE, tr("Start a new copy of the demo")),
    "sample": Command(FILE, tr("Sample a dump…")),
    "import": Command(FILE, tr("Import…"), "Ctrl+I", starts_group=True),
    "sources": Command(FILE, tr("Sources…")),
    "export": Command(FILE, tr("Export…"), "Ctrl+E"),
    "export_list": Command(FILE, tr("This list to Excel…"), "Ctrl+Shift+E", _CORPUS),
    "report": Command(FILE, tr("Write the report…"), "Ctrl+P", "agreement"),
    "release": Command(FILE, tr("Releases…"), "", "agreement"),
    "restore": Command(FILE, tr("Restore a backup…"), starts_group=True),
    "save_copy": Command(FILE, tr("Save a copy…")),
    "check": Command(FILE, tr("Check the project’s file")),
    "save": Command(NO_MENU, tr("Save"), "Ctrl+S", fixed=True),
    "name": Command(FILE, tr("Change your name…"), starts_group=True),
    "preferences": Command(FILE, tr("Preferences…"), "Ctrl+,"),
    "close": Command(FILE, tr("Close the project"), "Ctrl+W", starts_group=True),
    "quit": Command(FILE, tr("Quit"), "Ctrl+Q"),
    "undo": Command(EDIT, tr("Undo"), "Ctrl+Z"),
    "redo": Command(EDIT, tr("Redo"), "Ctrl+Shift+Z Ctrl+Y"),
    "scheme": Command(EDIT, tr("Questions and labels…"), starts_group=True),
    "rename": Command(EDIT, tr("Rename, merge or split…")),
    "promote": Command(EDIT, tr("Promote free text to a label…")),
    "edit_guide": Command(EDIT, tr("Edit the guide…"), "Shift+G", _ADJUDICATION, starts_group=True),
    "retrain": Command(EDIT, tr("Retrain the models"), "R", _ADJUDICATION),
    "ask": Command(EDIT, tr("Ask a language model…")),
    **{
        f"answer_{digit}": Command(
            NO_MENU, tr("Answer with label {digit}", digit=digit), digit, f"{_BOTH} {_CORPUS}"
        )
        for digit in DIGITS
    },
    "find_label": Command(NO_MENU, tr("Find a label among many"), "L", _BOTH),
    "clear_answer": Command(NO_MENU, tr("Options or spans: clear all"), "Backspace", _BOTH),
    "draft_suggestion": Command(
        NO_MENU, tr("Options or spans: start from the suggestion"), "A", _ADJUDICATION
    ),
    "draft_majority": Command(NO_MENU, tr("Options or spans: start from the majority"), "M", _ADJUDICATION),
    "draft_colleague": Command(NO_MENU, tr("Spans: start from the next expert’s"), "K", _ADJUDICATION),
    "next_words": Command(NO_MENU, tr("Spans: select the next disputed words"), "W", _ADJUDICATION),
    "select_left": Command(
        NO_MENU, tr("Spans: select the previous word too"), "Shift+Left", _BOTH, repeats=True
    ),
    "select_right": Command(
        NO_MENU, tr("Spans: select the next word too"), "Shift+Right", _BOTH, repeats=True
    ),
    "previous_word": Command(NO_MENU, tr("Spans: go to the previous word"), "Left", _VOTE, repeats=True),
    "next_word": Command(NO_MENU, tr("Spans: go to the next word"), "Right", _VOTE, repeats=True),
    "mark_words": Command(NO_MENU, tr("Spans: mark, or unmark"), "Space", _VOTE),
    "leave_field": Command(NO_MENU, tr("Leave the field, or unmark"), "Esc", _LISTS, fixed=True),
    "start_voting": Command(
        NO_MENU, tr("Start voting, or save options or spans"), "Enter Return", _VOTE, fixed=True
    ),
    "leave_guide": Command(NO_MENU, tr("Leave the guide"), "Esc", _VOTE, fixed=True),
    "take_suggestion": Command(TWEET, tr("Take the suggestion"), "Enter Return", _ADJUDICATION, fixed=True),
    "open_row": Command(TWEET, tr("Open on Decide"), "Enter Return", _CORPUS, fixed=True),
    "undecidable": Command(TWEET, tr("Undecidable"), "U", _LISTS),
    "set_aside": Command(TWEET, tr("Set aside, or take up again"), "S", _LISTS),
    "exclude": Command(TWEET, tr("Exclude, or bring back…"), "X", _LISTS),
    "mend": Command(TWEET, tr("Mend the text…"), "F2", _LISTS),
    "skip": Command(TWEET, tr("Skip"), "S", _VOTE),
    "note": Command(TWEET, tr("Note"), "N", _LISTS, starts_group=True),
    "tags": Command(TWEET, tr("Tags"), "T", _LISTS),
    "note_last": Command(TWEET, tr("Note on the last decision"), "Shift+N", _ADJUDICATION),
    "tag_last": Command(TWEET, tr("Tag the last decision"), "Shift+T", _ADJUDICATION),
    "mark": Command(TWEET, tr("Mark, or unmark"), "Space", _LISTS, starts_group=True),
    "mark_all": Command(TWEET, tr("Mark the whole list"), "Ctrl+A", _LISTS),
    "bulk": Command(TWEET, tr("Decide in bulk…"), "D", _LISTS),
    "queue_list": Command(TWEET, tr("Go through the list on Decide"), "", _CORPUS),
    "review": Command(TWEET, tr("Reopen the list for review…"), "Shift+R", _ADJUDICATION),
    "audit": Command(TWEET, tr("Start an audit…"), "", _ADJUDICATION),
    "next_question": Command(GO, tr("Next question"), "Q", _LISTS),
    "back": Command(GO, tr("Back"), "Left", _ADJUDICATION, repeats=True, starts_group=True),
    "forward": Command(GO, tr("Forward, or skip"), "Right", _ADJUDICATION, repeats=True),
    "up": Command(GO, tr("Up the queue"), "Up", _ADJUDICATION, repeats=True),
    "down": Command(GO, tr("Down the queue"), "Down", _ADJUDICATION, repeats=True),
    "page_up": Command(NO_MENU, tr("Ten up"), "PgUp", _ADJUDICATION, repeats=True),
    "page_down": Command(NO_MENU, tr("Ten down"), "PgDown", _ADJUDICATION, repeats=True),
    "scroll_up": Command(
        GO, tr("Scroll a long tweet up"), "Shift+Up", _BOTH, repeats=True, starts_group=True
    ),
    "scroll_down": Command(GO, tr("Scroll a long tweet down"), "Shift+Down", _BOTH, repeats=True),
    "search": Command(GO, tr("Search"), "Ctrl+F /", _LISTS, starts_group=True),
    "filter": Command(GO, tr("Filter"), "F", _LISTS),
    "order": Command(GO, tr("Order"), "O", _ADJUDICATION),
    "next_find": Command(GO, tr("Next expression"), "Alt+Down", "lexicon"),
    "previous_find": Command(GO, tr("Previous expression"), "Alt+Up", "lexicon"),
    "split": Command(TEAM, tr("Share out…")),
    "share_list": Command(TEAM, tr("Share the list out in packets…"), "", _CORPUS),
    "merge": Command(TEAM, tr("Merge…"), "Ctrl+M"),
    "conflicts": Command(TEAM, tr("Settle conflicts")),
    "ballot": Command(TEAM, tr("Voting in a browser…"), starts_group=True),
    "tasks": Command(TEAM, tr("Another round in Label Studio…")),
    **{
        f"show_{name}": Command(VIEW, title, f"Ctrl+{number}")
        for number, (name, title) in enumerate(SCREENS.items(), 1)
    },
    "blind": Command(VIEW, tr("Blind on or off"), "B", _LISTS, starts_group=True),
    "evidence": Command(VIEW, tr("Evidence on or off"), "E", _ADJUDICATION),
    "soften": Command(VIEW, tr("Soften: off, mask or substitute"), "V", _ADJUDICATION),
    "original": Command(VIEW, tr("The original of a softened tweet"), "P", _ADJUDICATION),
    "vote_guide": Command(VIEW, tr("Guide, cap and round"), "G", _VOTE, starts_group=True),
    "context": Command(VIEW, tr("Context on or off"), "C", _BOTH),
    "guide": Command(VIEW, tr("Guide"), "G", _ADJUDICATION, starts_group=True),
    "history": Command(VIEW, tr("History"), "H", _ADJUDICATION),
    "zoom_in": Command(VIEW, tr("Zoom in"), "Ctrl++ Ctrl+=", starts_group=True),
    "zoom_out": Command(VIEW, tr("Zoom out"), "Ctrl+-"),
    "zoom_reset": Command(VIEW, tr("Normal size"), "Ctrl+0"),
    "theme": Command(VIEW, tr("Light or dark"), "Ctrl+Shift+L"),
    "manual": Command(HELP, tr("Manual"), "Shift+F1"),
    "keys": Command(HELP, tr("All keys"), "F1"),
    "tour": Command(HELP, tr("Explain the screen"), "", _ADJUDICATION),
    "log": Command(HELP, tr("Show the log of faults"), starts_group=True),
    "licences": Command(HELP, tr("Licences")),
    "about": Command(HELP, tr("About Odio")),
}
