import pytest
from PySide6.QtGui import QFont, QFontDatabase, QFontMetrics, QTextOption

from odio_desktop.ui.adjudication.tweet_text import TweetText


def in_family(family, pixels):
    font = QFont(family)
    font.setPixelSize(pixels)
    return font


@pytest.mark.parametrize("leading", [min, max])
def test_a_tweet_shows_whole_whatever_space_its_font_puts_between_lines(qtbot, monkeypatch, leading):
    families = QFontDatabase.families(QFontDatabase.WritingSystem.Latin)
    family = leading(families, key=lambda each: QFontMetrics(in_family(each, 23)).leading())
    monkeypatch.setattr("odio_desktop.ui.adjudication.tweet_text.font", lambda size: in_family(family, size))
    text = TweetText()
    qtbot.addWidget(text)
    text.show()
    text.show_text("Mañana @alguien vuelve a decir lo mismo de siempre, y nadie le contesta. " * 2)
    sizes = set()
    for height in range(64, 400):
        text.resize(400, height)
        sizes.add(size := text.document().defaultFont().pixelSize())
        assert size == 15 or text.document().size().height() <= text.viewport().height(), height
    assert sizes == {23, 20, 17, 15}


def test_only_a_text_with_a_very_long_word_wraps_anywhere(qtbot):
    text = TweetText()
    qtbot.addWidget(text)
    for content, anywhere in (("Mira: " + "a" * 99_000, True), ("palabra " * 500, False)):
        text.show_text(content)
        assert text.toPlainText() == content
        assert (text.wordWrapMode() == QTextOption.WrapMode.WrapAnywhere) == anywhere
