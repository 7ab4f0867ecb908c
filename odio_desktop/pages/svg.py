"""Charts as SVG, in the subset that both Qt and browsers draw."""

import math
import re
from dataclasses import dataclass, field
from html import escape

from odio_desktop.common.language import number
from odio_desktop.corpus.text import shorten
from odio_desktop.pages.blocks import Bars, Chart, HeatMap, Lines, Pick, significant

WIDTH = 500
_LETTER = 7.0  # a generous width at the size of the labels
_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
# Lines differ by their dashes as well as their colours.
_STROKES = (
    ("#4b7de6", ""),
    ("#d55e00", "7,3"),
    ("#009e73", "2,3"),
    ("#cc79a7", "9,3,2,3"),
    ("#e69f00", "4,4"),
)


@dataclass(frozen=True)
class ChartColours:
    """The colours that a chart is drawn in."""

    paper: str = "#ffffff"
    text: str = "#1b1e28"
    muted: str = "#5b6373"
    grid: str = "#e7e9ee"
    accent: str = "#4b4dd6"
    against: str = "#d55e00"


@dataclass(frozen=True)
class Region:
    """A part of a chart that has a hint or can be clicked."""

    box: tuple[float, float, float, float]
    hint: str
    pick: Pick | None


@dataclass
class Drawing:
    """An SVG picture as it is being drawn."""

    title: str
    colours: ChartColours
    width: float = WIDTH
    height: float = 0
    regions: list[Region] = field(default_factory=list)
    _marks: list[str] = field(default_factory=list)

    @property
    def svg(self) -> str:
        # not translated: markup
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{self.width:.0f}" height="{self.height:.0f}" '
            f'viewBox="0 0 {self.width:.0f} {self.height:.0f}" role="img" '
            f'font-family="Inter, Helvetica, Arial, sans-serif"><title>{_xml(self.title)}</title>'
            f'<rect width="{self.width:.0f}" height="{self.height:.0f}" fill="{self.colours.paper}"/>'
            f"{''.join(self._marks)}</svg>"
        )

    def text(
        self,
        x: float,
        y: float,
        words: str,
        anchor: str = "start",
        ink: str = "",
        size: int = 12,
        turn: int = 0,
    ) -> None:
        # not translated: markup
        self._marks.append(
            f'<text transform="translate({x:.1f} {y:.1f}) rotate({turn})" y="{size * 0.35:.1f}" '
            f'font-size="{size}" text-anchor="{anchor}" fill="{ink or self.colours.muted}">'
            f"{_xml(words)}</text>"
        )

    def box(self, x: float, y: float, width: float, height: float, ink: str, opacity: float = 1) -> None:
        # not translated: markup
        self._marks.append(
            f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" rx="2" '
            f'fill="{ink}" fill-opacity="{opacity:.2f}"/>'
        )

    def line(self, points: list[tuple[float, float]], ink: str, weight: float = 1, dashes: str = "") -> None:
        path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        # not translated: markup
        self._marks.append(
            f'<polyline points="{path}" fill="none" stroke="{ink}" stroke-width="{weight}" '
            f'stroke-dasharray="{dashes or "none"}"/>'
        )


def draw(chart: Chart, colours: ChartColours | None = None) -> Drawing:
    drawing = Drawing(chart.title, colours or ChartColours())
    if isinstance(chart, Bars):
        _bars(drawing, chart)
    elif isinstance(chart, HeatMap):
        _heat_map(drawing, chart)
    else:
        _lines(drawing, chart)
    return drawing


def _xml(text: str) -> str:
    return escape(_NOT_IN_XML.sub(" ", text))


def _room(names: list[str]) -> float:
    return 10 + _LETTER * max(map(len, names), default=0)


def _bars(out: Drawing, chart: Bars) -> None:
    names = [shorten(name, 36) for name, *_ in chart.bars]
    left, longest = _room(names), max((size for _, size, _ in chart.bars), default=0)
    for place, (name, size, pick) in enumerate(chart.bars):
        y, length = 4 + 22 * place, (WIDTH - left - 60) * size / max(longest, 1)
        out.text(left - 8, y + 10, names[place], "end", out.colours.text)
        out.box(left, y + 3, max(length, 1), 14, out.colours.accent, 0.8)
        out.text(left + length + 6, y + 10, number(size))
        out.regions.append(Region((0, y, WIDTH, 22), f"{name}: {number(size)}", pick))
    out.height = 8 + 22 * len(names)


def _heat_map(out: Drawing, chart: HeatMap) -> None:
    rows, columns = ([shorten(name, 16) for name in each] for each in (chart.row_names, chart.column_names))
    left = 22 + _room(rows)
    wide = min(130, max((WIDTH - left - 4) / len(columns), 27))
    tall, upright = min(wide, 44) if len(rows) < 7 else 24, _room(columns) <= wide + 6
    top = 42 if upright else 20 + _room(columns)
    out.width, out.height = max(WIDTH, left + wide * len(columns) + 4), top + tall * len(rows) + 4
    out.text(left + wide * len(columns) / 2, 8, chart.axes[1], "middle", size=11)
    out.text(8, top + tall * len(rows) / 2, chart.axes[0], "middle", size=11, turn=-90)
    for place, name in enumerate(columns):
        anchor, turn, y = ("middle", 0, top - 12) if upright else ("start", -90, top - 5)
        out.text(left + wide * (place + 0.5), y, name, anchor, out.colours.text, turn=turn)
    for place, name in enumerate(rows):
        out.text(left - 7, top + tall * (place + 0.5), name, "end", out.colours.text)
    for (row, column), tile in chart.tiles.items():
        box = (left + wide * column, top + tall * row, wide - 2, tall - 2)
        # Never so dark that the text on it needs another colour.
        out.box(
            *box, out.colours.accent if tile.shade >= 0 else out.colours.against, 0.05 + 0.5 * abs(tile.shade)
        )
        size = 12 if wide > 44 else 9
        out.text(box[0] + box[2] / 2, box[1] + box[3] / 2, tile.text, "middle", out.colours.text, size)
        hint = f"{chart.row_names[row]}, {chart.column_names[column]}: {tile.hint or tile.text}"
        out.regions.append(Region(box, hint, tile.pick))


def _ticks(low: float, high: float) -> list[float]:
    rough = (high - low) / 5
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * each for each in (1, 2, 5, 10) if power * each >= rough * 0.999)
    return [step * n for n in range(math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9) + 1)]


def _lines(out: Drawing, chart: Lines) -> None:
    xs, ys = zip(*(point for series in chart.series for point in series.points), strict=True)
    across = _ticks(min(xs), max(max(xs), min(xs) + (5 if isinstance(xs[0], int) else 1e-3)))
    up = _ticks(min(ys), max(max(ys), min(ys) + chart.least_range))
    left, right, top, bottom = 56, WIDTH - 22, 10, 190

    def at(x: float, y: float) -> tuple[float, float]:
        return (
            left + (right - left) * (x - across[0]) / (across[-1] - across[0]),
            bottom - (bottom - top) * (y - up[0]) / (up[-1] - up[0]),
        )

    for y in up:
        out.line([at(across[0], y), at(across[-1], y)], out.colours.grid)
        out.text(left - 6, at(0, y)[1], significant(y), "end", size=11)
    for x in across:
        out.text(at(x, 0)[0], bottom + 12, significant(x), "middle", size=11)
    out.text((left + right) / 2, bottom + 29, chart.axes[0], "middle", size=11)
    out.text(8, (top + bottom) / 2, chart.axes[1], "middle", size=11, turn=-90)
    strokes, key_x, key_y = iter(_STROKES * len(chart.series)), 8.0, bottom + 50
    for series in chart.series:
        ink, dashes = (out.colours.muted, "3,4") if series.reference else next(strokes)
        weight, name = 1 if series.reference else 2, shorten(series.name, 60)
        out.line([at(*point) for point in series.points], ink, weight, dashes)
        if key_x > 8 and key_x + 30 + _room([name]) > WIDTH:
            key_x, key_y = 8, key_y + 18
        out.line([(key_x, key_y), (key_x + 24, key_y)], ink, weight, dashes)
        out.text(key_x + 29, key_y, name, ink=out.colours.text)
        key_x += 34 + _room([name])
    for start, end, pick in chart.stretches:
        x = at(start, 0)[0]
        out.regions.append(Region((x, top, at(end, 0)[0] - x, bottom - top), pick.title, pick))
    out.height = key_y + 12
