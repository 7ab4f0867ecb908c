import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeySequence, QTextCursor

from odio_desktop.ui import theme
from odio_desktop.ui.commands import COMMANDS, SCREENS
from odio_desktop.ui.keymap import holders, keys_of
from odio_desktop.ui.painting import direction_of
from odio_desktop.ui.preferences.tour import Tour
from odio_desktop.ui.window import MainWindow
from tests.support import gold, small_project
from tests.ui.reach import out_of_reach


def contrast(one, other):
    def luminance(name):
        shares = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(name).getRgbF()]
        return 0.2126 * shares[0] + 0.7152 * shares[1] + 0.0722 * shares[2]

    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("colours", [theme.LIGHT, theme.DARK])
def test_text_has_the_contrast_that_wcag_asks_for(colours):
    inks = ("ink", "muted", "faint", "accent", "good", "bad")
    pairs = [(ink, paper) for ink in inks for paper in ("card", "page", "well")]
    pairs += [(ink, "accent_soft") for ink in ("ink", "muted", "accent")]
    pairs += [("on_accent", "accent"), ("caution", "caution_soft")]
    assert [pair for pair in pairs if contrast(*(getattr(colours, name) for name in pair)) < 4.5] == []


def first_look(view):
    return QTextCursor(view.document()).charFormat()


def test_theme_and_zoom_reach_what_is_already_on_screen(user, small):
    user.open(small.path).press("H", "Ctrl+Shift+L", "Ctrl++", "Ctrl++")
    tweet, history = user.screen.tweet.text, user.screen.side.history
    assert first_look(tweet).foreground().color().name() == theme.DARK.ink
    assert first_look(history).foreground().color().name() == theme.DARK.muted
    assert user.window.grab().toImage().pixelColor(3, 300).name() == theme.DARK.page
    sizes = (tweet.document().defaultFont().pixelSize(), first_look(history).font().pixelSize())
    assert sizes == (30, 16)
    user.press("Ctrl+0", "Ctrl+Shift+L")
    assert tweet.document().defaultFont().pixelSize() == 23 and theme.COLOURS == theme.LIGHT


def test_no_two_commands_share_a_key_on_one_screen(user):
    assert [name for name in COMMANDS for key in keys_of(name) if holders(key, name)] == []


def test_every_command_runs_on_the_screens_that_the_table_names(user, small):
    user.open(small.path)
    for screen in SCREENS:
        user.window.run_command(f"show_{screen}")
        listed = {name for name, command in COMMANDS.items() if screen in command.screens}
        assert set(user.window._menus.handlers) == listed
        assert out_of_reach(user.window) == []


def remap(user, words, key, taking=False):
    def choose(dialog):
        user.type(words)
        user.expect_dialog(lambda _: user.press(key))
        if taking:
            user.expect_message()
        user.press("Down", "Return")
        user.messages.append(dialog.news.text())
        dialog.accept()

    user.expect_dialog(choose)
    user.press("F1")


def test_a_key_can_be_changed_and_every_hint_follows(user, small):
    item = user.open(small.path).item
    remap(user, "label 1", "J")
    remap(user, "undecidable", "N", taking=True)
    assert user.messages[1] == "That key now runs “Note”. Take it from there?"
    assert (user.screen.questions["hate"].labels[0].key, user.screen.key_hints["undecidable"].key) == (
        "J",
        "N",
    )
    assert user.screen.remarks.note.placeholderText().startswith("Note:")
    user.press("1", "U")
    assert user.item == item
    user.press("J")
    second = user.item
    user.press("N")
    assert (gold(user.project, item), gold(user.project, second)[1]) == (("1", "expert"), "undecidable")
    later = MainWindow()
    assert keys_of("answer_1") == [QKeySequence("J")]
    later.deleteLater()


@pytest.mark.parametrize("key", ["Return", "Alt+F", "Ctrl+S"])
def test_a_key_that_the_window_needs_is_refused(user, small, key):
    remap(user.open(small.path), "undecidable", key)
    assert "Choose another" in user.messages[0] and keys_of("undecidable") == [QKeySequence("U")]


def test_a_first_run_warns_then_explains_and_no_key_decides_meanwhile(stranger, small):
    user = stranger

    def read_warning(dialog):
        assert user.window.workspace is None
        dialog.masks.setChecked(True)
        user.press("Return")

    user.expect_dialog(read_warning)
    user.expect_to_type("Adjudicator 1")
    user.window.begin(small)
    user.wait(lambda: user.window.findChild(Tour))
    tour, item, titles = user.window.findChild(Tour), user.item, []
    while tour.isVisible():
        assert tour.rect().contains(tour.title.parentWidget().geometry())
        titles.append(tour.title.text())
        user.press("1", "Return")
    user.press("Return")
    assert len(set(titles)) == 5 and user.state.view.soften == "delete"
    assert (user.item, gold(user.project, item)[1]) == (item, "ambiguous")
    user.press("1")
    assert gold(user.project, item)[1] == "expert"


def test_at_the_largest_size_an_ordinary_tweet_still_shows_whole(user, demo):
    user.open(demo.path).press(*["Ctrl++"] * 5, "1")
    text = user.screen.tweet.text
    user.wait(lambda: text.height() > 100)
    assert text.document().defaultFont().pixelSize() > 23 and text.verticalScrollBar().maximum() == 0


def test_declining_the_warning_shows_no_tweet(stranger, small):
    stranger.expect_dialog(lambda _: stranger.press("Esc"))
    stranger.window.begin(small)
    assert (stranger.window.workspace, stranger.window.isVisible()) == (None, False)


def test_the_window_reopens_where_it_was_left(user, small):
    user.window.settings.set("welcomed", True)
    user.open(small.path).press("Down", "Down", "Ctrl+3")
    item = user.item
    user.window.resize(790, 700)
    size = user.window.size()
    user.press("Ctrl+Q")
    later = MainWindow()
    later.appear()
    assert later.height() == size.height()
    later.begin()
    state = later.workspace.adjudicate.state
    assert (state.corpus.items.ids[state.row], later.workspace.screen_name) == (item, "agreement")
    later.run_command("close")
    later.begin()
    assert later.workspace is None
    later.close()
    later.deleteLater()


def test_another_language_is_offered_at_a_restart(user):
    def choose(dialog):
        assert not dialog.restart.isVisible()
        user.choose(dialog.language, "es")
        user.click(dialog.restart)

    user.expect_dialog(choose)
    user.press("Ctrl+,")
    assert user.window.wants_restart and user.window.settings.get("language", "") == "es"


def test_a_mention_does_not_turn_a_right_to_left_tweet(user, tmp_path):
    assert direction_of("😀 hola") == Qt.LayoutDirection.LeftToRight
    with small_project(tmp_path, [("a", "@alguien https://example.org مرحبا بالعالم", 1, 1)]) as project:
        block = user.open(project.path).screen.tweet.text.document().begin()
    assert block.textDirection() == Qt.LayoutDirection.RightToLeft


def test_a_long_tweet_and_the_guide_scroll_by_keyboard(user, tmp_path):
    with small_project(tmp_path, [("a", "palabra " * 2000, 1, 1), ("b", "otra", 1, 1)]) as project:
        user.open(project.path).screen.go_to(0)
    user.press("G")
    guide = user.screen.guide.text
    user.wait(
        lambda: guide.verticalScrollBar().maximum() and user.screen.tweet.text.verticalScrollBar().maximum()
    )
    user.press("Shift+Down")
    guide.setFocus()
    user.press("Down")
    assert user.screen.tweet.text.verticalScrollBar().value() and guide.verticalScrollBar().value()
    assert user.item == "a"
