from dataclasses import replace

from odio_desktop.agreement.audit_sample import NOT_ON_SPANS
from odio_desktop.agreement.figures.question import TOPICS
from odio_desktop.project.demo import demo_project
from odio_desktop.ui.adjudication.agreement_card import AgreementCard
from tests.agreement.test_groups import regional_study
from tests.kinds import study
from tests.ui.test_agreement import at_topic


def listed(card):
    card.by_part.menu().aboutToShow.emit()
    return [action.text() for action in card.by_part.menu().actions()]


def test_the_card_says_what_it_counts(user, tmp_path):
    study(tmp_path / "p.odio").close()
    card = user.open(tmp_path / "p.odio").screen.findChild(AgreementCard)
    for key, unit, part in (("tone.irony", "MASI", "anger"), ("words", "words", "insult")):
        user.screen.go_to(0, key)
        alphas = user.project.alphas(key.partition(".")[0])
        assert card.figures["crowd"].value.text() == f"{alphas.current['crowd'].value:.3f}"
        own = alphas.by_span_label.get(part) or user.project.alphas("tone.anger").current["crowd"]
        assert unit in card.unit.text() and f"{part}\t{own.value:.3f}" in " ".join(listed(card))
    user.screen.go_to(0, "strength")
    assert not card.unit.isVisible() and not card.by_part.isVisible()


def test_an_audit_of_a_tick_all_question_is_blind_and_one_of_spans_is_refused(user, tmp_path):
    study(tmp_path / "p.odio").close()

    def draw(dialog):
        assert [dialog.question.itemData(n) for n in range(3)] == ["tone", "strength", "words"]
        user.choose(dialog.question, "words")
        assert dialog.summary.text() == NOT_ON_SPANS
        user.choose(dialog.question, "tone")
        user.press("Return")

    screen = at_topic(user.open(tmp_path / "p.odio"), "audit")
    user.expect_dialog(draw)
    user.click(screen.audit)
    assert listed(user.screen.findChild(AgreementCard))[1] == "All votes"
    row = user.state.row
    user.press("2", "Return")
    saved = [each.decisions[row][0].body for each in user.project.corpus.answered_with("tone.fear")]
    assert [(each.label, each.mode) for each in saved] == [("0", "blind"), ("1", "blind"), ("0", "blind")]


def test_every_topic_shows_for_every_kind_and_groups_open_their_tweets(user, tmp_path):
    screen = at_topic(user.open(demo_project()), "voters")
    assert screen.topics.isRowHidden(len(TOPICS) + 2)
    regional_study(tmp_path / "p.odio", {"north": 5, "south": 5}).close()
    screen = at_topic(user.open(tmp_path / "p.odio"), "voters")
    keys = [screen.question.itemData(n) for n in range(screen.question.count())]
    assert keys[:2] == ["tone", "tone.irony"] and not screen.topics.isRowHidden(len(TOPICS) + 2)
    for key in ("words", "strength", "tone"):
        user.choose(screen.question, key)
        for topic in ("overview", *TOPICS, "corpus", "groups"):
            assert at_topic(user, topic).page.blocks
    table = screen.page.table("differences")
    table.selectRow(1)
    table.setFocus()
    user.press("Return")
    assert user.item == table.table.rows[1][0] and len(user.state.cursor.rows) == len(table.table.rows)
    user.screen.look(replace(user.state.view, blind=True))
    assert "Blind is on" in at_topic(user, "groups").page.blocks[-1].text
