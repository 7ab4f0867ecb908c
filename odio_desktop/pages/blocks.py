"""What a page is made of. Every string is plain text."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from odio_desktop.common.language import number, tr
from odio_desktop.corpus.arrays import Ints

NOTHING = "–"


@dataclass(frozen=True)
class Pick:
    """The items behind a row or a mark, which a click opens in the queue."""

    title: str
    question: str
    rows: Callable[[], Ints]
    first: int | None = None  # the row to start at


@dataclass(frozen=True)
class Paragraph:
    """Running text, plain or as a warning."""

    text: str
    kind: str = "plain"  # or "warning", or "quote" for what is meant to be pasted elsewhere


@dataclass(frozen=True)
class Advice:
    """What the user could do next. A screen shows it; a written page, read by others, never does."""

    text: str


@dataclass(frozen=True)
class TableBlock:
    """A titled table, whose rows may lead to their items."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""
    picks: Sequence[Pick | None] = ()  # for each row
    name: str = ""  # by which a screen finds it


@dataclass(frozen=True)
class Bars:
    """A bar chart."""

    title: str
    header: tuple[str, str]
    bars: Sequence[tuple[str, int, Pick | None]]
    note: str = ""

    def as_table(self) -> TableBlock:
        rows = [(name, number(size)) for name, size, _ in self.bars]
        return TableBlock(self.title, self.header, rows, self.note, [pick for *_, pick in self.bars])


@dataclass(frozen=True)
class Tile:
    """One cell of a heat map."""

    shade: float  # from -1 to 1
    text: str
    pick: Pick | None = None
    hint: str = ""


@dataclass(frozen=True)
class HeatMap:
    """A grid of shaded cells."""

    title: str
    axes: tuple[str, str]  # what the rows are, and the columns
    row_names: Sequence[str]
    column_names: Sequence[str]
    tiles: Mapping[tuple[int, int], Tile]
    note: str = ""
    mirrored: bool = False  # each tile is there twice

    def as_table(self) -> TableBlock:
        tiles = {at: tile for at, tile in self.tiles.items() if not self.mirrored or at[0] < at[1]}
        rows = [
            (self.row_names[row], self.column_names[column], tile.hint or tile.text)
            for (row, column), tile in tiles.items()
        ]
        return TableBlock(self.title, (*self.axes, ""), rows, self.note, [t.pick for t in tiles.values()])


@dataclass(frozen=True)
class Series:
    """One line of a chart."""

    name: str
    points: Sequence[tuple[float, float]]
    reference: bool = False  # a line to compare with, not a result


@dataclass(frozen=True)
class Lines:
    """A line chart."""

    title: str
    axes: tuple[str, str]  # x and y
    series: Sequence[Series]
    note: str = ""
    stretches: Sequence[tuple[float, float, Pick]] = field(default=())  # of the x axis
    least_range: float = 0.1  # of the y axis, so that a tiny change does not look like a leap

    def as_table(self) -> TableBlock:
        rows = [(s.name, significant(x), significant(y, 4)) for s in self.series for x, y in s.points]
        picks = [
            next((pick for start, end, pick in self.stretches if start < x <= end), None)
            for each in self.series
            for x, _ in each.points
        ]
        return TableBlock(self.title, ("", *self.axes), rows, self.note, picks)


@dataclass(frozen=True)
class Headline:
    """One figure that leads, with its name in plain words."""

    title: str
    figure: str
    name: str
    text: str
    share: float | None = None  # of a bar


@dataclass(frozen=True)
class Step:
    """Something to do, whose button opens a filter of the queue or some items, or runs a command."""

    text: str
    button: str
    filter: str = ""
    pick: Pick | None = None
    command: str = ""


@dataclass(frozen=True)
class NextSteps:
    """What could be done next, the most pressing first."""

    title: str
    steps: Sequence[Step]


Chart: TypeAlias = Bars | HeatMap | Lines
Block: TypeAlias = Paragraph | Advice | TableBlock | Chart
ScreenBlock: TypeAlias = Block | Headline | NextSteps  # only the window shows the last two


@dataclass(frozen=True)
class Section:
    """Blocks under a heading."""

    title: str
    blocks: Sequence[Block]


def figure(value: float | None, digits: int = 3) -> str:
    return NOTHING if value is None else f"{round(value, digits) + 0:.{digits}f}"


def significant(value: float, digits: int = 6) -> str:
    """Without trailing zeros, and with the thousands parted as `number` parts them."""
    return f"{value:_.{digits}g}".replace("_", number(1000).strip("01"))


def share(value: float | None) -> str:
    return NOTHING if value is None else f"{value:.1%}"


def span(interval: Sequence[float] | None, show: Callable[[float], str] = figure) -> str:
    return tr("{low} to {high}", low=show(interval[0]), high=show(interval[1])) if interval else NOTHING


def part_of(hits: int, total: int) -> str:
    return (
        tr("{share:.1%} ({hits:,} of {total:,})", share=hits / total, hits=hits, total=total)
        if total
        else NOTHING
    )
