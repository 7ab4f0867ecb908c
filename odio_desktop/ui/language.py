"""Which language the window speaks. Loaded before any message is made."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from odio_desktop.common.language import ENGLISH, language, language_of
from odio_desktop.ui.settings import Settings


def system_language() -> str:
    return next(filter(None, map(language_of, QLocale.system().uiLanguages())), ENGLISH)


def preferred_language() -> str:
    return language_of(Settings().get("language", "")) or system_language()


def translate_qt(application: QCoreApplication) -> None:
    """Qt's own words: standard buttons, the menus of text fields, the names of keys."""
    translator = QTranslator(application)
    if translator.load(f"qtbase_{language()}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
        application.installTranslator(translator)
