"""What is settled before any command loads: whether the window is meant, and the language."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from odio_desktop.common.language import ENGLISH, VARIABLE, language_of

_LOCALE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def names_a_file(word: str) -> bool:
    """Anything else is more likely a mistyped command."""
    return not word.startswith("-") and (bool(Path(word).suffix) or Path(word).is_file())


def has_screen() -> bool:
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform != "linux" or any(map(os.environ.get, screens))


def choose_language(words: Sequence[str]) -> None:
    """Kept in the environment, where worker processes find it. Programs that read JSON get English."""
    if language_of(os.environ.get(VARIABLE, "")) or "--json" in words:
        return
    if has_screen() and (not words or words[0] in ("open", "demo") or names_a_file(words[0])):
        from odio_desktop.ui.language import preferred_language

        os.environ[VARIABLE] = preferred_language()
    else:
        names = next(filter(None, map(os.environ.get, _LOCALE_VARIABLES)), "")
        os.environ[VARIABLE] = next(filter(None, map(language_of, names.split(":"))), ENGLISH)
