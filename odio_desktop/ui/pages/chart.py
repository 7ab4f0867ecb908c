from pathlib import Path

from PySide6.QtCore import QBuffer, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QImage, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QSizePolicy, QWidget

from odio_desktop.common.atomic import replacing
from odio_desktop.pages.blocks import Chart
from odio_desktop.pages.svg import ChartColours, Region, draw
from odio_desktop.ui.look import ZOOM
from odio_desktop.ui.theme import COLOURS
from odio_desktop.ui.widgets import tooltip

_PRINT_SCALE, _LARGEST_SCALE = 4, 1.25


def save_chart(chart: Chart, path: Path) -> None:
    """Always dark on white, as SVG or PNG by the file's ending."""
    content = draw(chart).svg.encode()
    if path.suffix.lower() == ".png":
        renderer, buffer = QSvgRenderer(content), QBuffer()
        image = QImage(renderer.defaultSize() * _PRINT_SCALE, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            renderer.render(painter)
        image.save(buffer, "PNG")  # type: ignore[call-overload]
        content = bytes(buffer.data().data())
    with replacing(path) as draft:
        draft.write_bytes(content)


class ChartView(QWidget):
    """A chart whose marks can be clicked, and saving one."""

    picked = Signal(object)

    def __init__(self, chart: Chart) -> None:
        super().__init__()
        self._chart, self._renderer = chart, QSvgRenderer(self)
        self.restyle()
        self.setMouseTracking(True)
        self.setAccessibleName(chart.title)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def restyle(self) -> None:
        colours = ChartColours(COLOURS.card, COLOURS.ink, COLOURS.muted, COLOURS.track, COLOURS.accent)
        self.drawing = draw(self._chart, colours)
        self._renderer.load(self.drawing.svg.encode())

    @property
    def scale(self) -> float:
        return min(max(self.width(), 1) / self.drawing.width, _LARGEST_SCALE * ZOOM.scale)

    def sizeHint(self) -> QSize:
        return QSize(int(self.drawing.width), int(self.drawing.height * self.scale) + 1)

    def resizeEvent(self, _: QResizeEvent) -> None:
        self.updateGeometry()

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.scale(self.scale, self.scale)
            self._renderer.render(painter, QRectF(0, 0, self.drawing.width, self.drawing.height))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        region = self._region_at(event.position())
        self.setToolTip(tooltip(region.hint) if region else "")
        self.setCursor(
            Qt.CursorShape.PointingHandCursor if region and region.pick else Qt.CursorShape.ArrowCursor
        )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        region = self._region_at(event.position())
        if event.button() == Qt.MouseButton.LeftButton and region and region.pick:
            self.picked.emit(region.pick)

    def _region_at(self, point: QPointF) -> Region | None:
        return next(
            (each for each in self.drawing.regions if QRectF(*each.box).contains(point / self.scale)), None
        )
