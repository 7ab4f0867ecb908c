from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QMenu, QWidget

from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.agreement.alpha import Coefficient
from odio_desktop.agreement.live import ALPHA_MEANINGS, UNITS, LiveAlphas, unit_of, warnings_about
from odio_desktop.common.language import tr
from odio_desktop.corpus.state import QuestionState
from odio_desktop.corpus.text import shorten
from odio_desktop.corpus.tick_all import TickAllState, parts_of
from odio_desktop.ui.look import ZOOM, sized
from odio_desktop.ui.painting import RIGHT, draw_text, scaled_painter
from odio_desktop.ui.theme import COLOURS, font
from odio_desktop.ui.widgets import (
    Card,
    LineLabel,
    Part,
    caption,
    column,
    label,
    row,
    tab_button,
    tooltip,
)

_TITLES = {
    "crowd": tr("All votes"),
    "undecided": tr("Without the decided tweets"),
    "adjudicated": tr("With the decisions counted"),
}
_NAMES_WIDTH, _TREND_HEIGHT = 84, 50
_MOST_POINTS = 50  # one for every four pixels
_LEAST_RANGE = 0.02  # so that a change in the fourth decimal does not look like a leap


def _shown(alpha: Coefficient) -> str:
    return tr("undefined") if alpha.value is None else f"{round(alpha.value, 3) + 0:.3f}".replace("-", "−")


class TrendLine(QWidget):
    """The alphas against the tweets decided."""

    def __init__(self) -> None:
        super().__init__()
        sized(self, height=_TREND_HEIGHT)
        self.setAccessibleName(tr("Alpha over the course of the work"))
        self.setToolTip(
            tooltip(tr("Alpha against tweets decided. The dashed line is the crowd’s, which never moves."))
        )
        self._points: Sequence[tuple[int, float | None, float | None]] = ()
        self._crowd: float | None = None

    def plot(self, points: Sequence[tuple[int, float | None, float | None]], crowd: float | None) -> None:
        self._points, self._crowd = [*points[: -1 : len(points) // _MOST_POINTS + 1], *points[-1:]], crowd
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        if self._crowd is None or not self._points:
            return
        values = [self._crowd, *(value for point in self._points for value in point[1:] if value is not None)]
        low = min(values)
        span, last = max(max(values) - low, _LEAST_RANGE), max(self._points[-1][0], 1)
        width, height = self.width() / ZOOM.scale - _NAMES_WIDTH - 4, _TREND_HEIGHT - 14

        def at(decided: int, value: float) -> QPointF:
            return QPointF(1 + width * decided / last, 7 + height * (1 - (value - low) / span))

        with scaled_painter(self) as (painter, _box):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(COLOURS.faint), 1, Qt.PenStyle.DashLine))
            painter.drawLine(at(0, self._crowd), at(last, self._crowd))
            ends = [(at(0, self._crowd).y(), tr("all votes"), COLOURS.faint)]
            for series, name, colour, weight in (
                (1, tr("without decided"), COLOURS.muted, 1.0),
                (2, tr("with decisions"), COLOURS.accent, 1.8),
            ):
                line = [at(p[0], value) for p in self._points if (value := p[series]) is not None]
                if len(line) > 1:
                    painter.setPen(QPen(QColor(colour), weight))
                    painter.drawPolyline(line)
                    ends.append((line[-1].y(), name, colour))
            floor = _TREND_HEIGHT + 5.0
            for place, (y, name, colour) in reversed(list(enumerate(sorted(ends)))):
                floor = max(min(y, floor - 11), 6 + 11 * place)
                draw_text(painter, QRectF(width + 5, floor - 7, _NAMES_WIDTH, 13), name, font(10), colour)


class _Figure:
    def __init__(self, name: str) -> None:
        self._name = name
        self.value, self.change = label(kind="lead" if name == "crowd" else "heading"), label(kind="fine")
        self.meaning = label(kind="fine", wrap=True)
        title = label(
            tr("among the crowd (Krippendorff’s α)") if name == "crowd" else _TITLES[name], wrap=True
        )
        parts = (self.value, title) if name == "crowd" else (title, self.change, self.value)
        self.layout = column(row(*parts, grow=title), self.meaning, spacing=0)

    def show(self, now: Coefficient, before: Coefficient) -> None:
        self.value.setText(_shown(now))
        self.meaning.setText(now.undefined_because or ALPHA_MEANINGS[self._name])
        if now.value is None or before.value is None or self._name == "crowd":
            self.change.setText("")
        else:
            step = round(now.value - before.value, 4)
            self.change.setText(
                "" if now is before else f"{step:+.4f}".replace("-", "−") if step else tr("same")
            )

    def conceal(self) -> None:
        self.value.setText(tr("hidden"))
        self.meaning.setText(tr("Its moves would hint at the votes."))
        self.change.setText("")


class AgreementCard(Card):
    """The three alphas, led by the one to report, and their trend."""

    def __init__(self) -> None:
        super().__init__()
        self._question = LineLabel(kind="small")
        self._question.setAlignment(RIGHT)
        self.figures = {name: _Figure(name) for name in ALPHA_MEANINGS}
        self.warning = label(kind="warning", wrap=True)
        self._warned_about: tuple[QuestionState, ...] = ()
        self.unit, self.by_part = label(kind="fine", wrap=True), tab_button("", kind="quiet")
        self.by_part.setMenu(QMenu(self))
        self.by_part.menu().aboutToShow.connect(self._list_parts)
        self.trend = TrendLine()
        heading = row(label(tr("Agreement"), "heading"), self._question, grow=self._question)
        lead, *others = (figure.layout for figure in self.figures.values())
        unit = row(self.unit, self.by_part, grow=self.unit)
        parts: tuple[Part, ...] = (heading, lead, unit, *others, self.warning, self.trend)
        self.setLayout(column(*parts, spacing=5, margins=(15, 11, 15, 10)))

    def refresh(self, state: AdjudicationState) -> None:
        alphas = state.project.alphas(state.answers.question.declared.key)
        answers, question = alphas.answers, alphas.answers.question
        has_votes = any(len(each.votes.counted) for each in parts_of(answers))
        hidden = state.visibility.hides_totals(state.row, state.last_decided) and has_votes
        self._state, self._hidden, unit = state, hidden, unit_of(question)
        self._question.setText(question.title)
        self.unit.setText(UNITS[unit])
        self.unit.setVisible(unit != "item")
        self.by_part.setText(tr("By option ▾") if unit == "set" else tr("By label ▾"))
        self.by_part.setVisible(unit != "item" and bool(question.declared.labels))
        for name, figure in self.figures.items():
            if hidden and name != "crowd":
                figure.conceal()
            else:
                figure.show(alphas.current[name], alphas.previous[name])
        if parts_of(answers) != self._warned_about:
            self._warned_about = parts_of(answers)
            self._warn(alphas)
        self.trend.plot(() if hidden else alphas.trend(), alphas.current["crowd"].value)

    def _list_parts(self) -> None:
        """Worked out only when asked for, so that forty options slow no key press."""
        project, menu = self._state.project, self.by_part.menu()
        alphas = project.alphas(self._state.answers.question.declared.key)
        question, names = alphas.answers.question.declared, ["crowd"]
        if isinstance(alphas.answers, TickAllState):
            heading, names = tr("α counts tweets, ticked or not"), names if self._hidden else list(_TITLES)
            found = [[project.alphas(part.key).current[name] for name in names] for part in question.parts]
        else:
            heading, found = (
                tr("α counts words, with the label or not"),
                [[a] for a in alphas.by_span_label.values()],
            )
        menu.clear()
        for line in (heading, " · ".join(_TITLES[name] for name in names)):
            menu.addAction(line).setEnabled(False)
        for part, own in zip(question.labels, found, strict=True):
            menu.addAction(f"{caption(shorten(part.title, 40))}\t{' · '.join(map(_shown, own))}")

    def _warn(self, alphas: LiveAlphas) -> None:
        warnings, rounds = warnings_about(alphas.answers), alphas.by_round
        if len(rounds) > 1:
            figures = (f"{name}: {_shown(alpha)}" for name, alpha in rounds.items())
            warnings.append(tr("By round, {figures}.", figures="; ".join(figures)))
        self.warning.setText(" ".join(warnings))
        self.warning.setVisible(bool(warnings))
