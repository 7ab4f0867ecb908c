"""A scrolling page of blocks, each table or chart on a card."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QGridLayout, QMenu, QWidget

from odio_desktop.common.language import tr
from odio_desktop.pages.blocks import Advice, Chart, Headline, NextSteps, Paragraph, ScreenBlock, TableBlock
from odio_desktop.ui.files import choose_target
from odio_desktop.ui.messages import showing_errors
from odio_desktop.ui.pages.chart import ChartView, save_chart
from odio_desktop.ui.pages.overview_cards import headline_card, steps_card
from odio_desktop.ui.pages.table import TableView, copy_table
from odio_desktop.ui.widgets import STRETCH, Card, LineLabel, Scrolling, as_widget, button, column, label, row


class BlockCard(Card):
    """A table or a chart with its title and note."""

    picked = Signal(object)

    def __init__(self, block: TableBlock | Chart) -> None:
        super().__init__()
        self.block = block
        self.view = TableView(block) if isinstance(block, TableBlock) else ChartView(block)
        self.view.picked.connect(self.picked)
        self._numbers: TableView | None = None
        title = LineLabel(block.title, "heading")
        self._top = row(title, spacing=2, grow=title)
        if isinstance(block, TableBlock):
            if any(block.picks):
                self._top.addWidget(label(tr("Double-click a row to open its tweets"), "fine"))
            self._top.addWidget(button(tr("Copy"), partial(copy_table, block), "quiet"))
        else:
            self._add_chart_tools(block)
        self._body = column(self._top, self.view, spacing=6, margins=(16, 10, 12, 12))
        if block.note:
            self._body.addWidget(label(block.note, "small", wrap=True))
        self._body.addStretch()
        self.setLayout(self._body)

    def _add_chart_tools(self, chart: Chart) -> None:
        self.as_table = button(tr("Table"), self._toggle_table, "quiet")
        save, menu = button(tr("Save ▾"), kind="quiet"), QMenu(self)
        self.as_table.setCheckable(True)
        menu.addAction(tr("Save as PNG…"), partial(self._save, chart, "png"))
        menu.addAction(tr("Save as SVG…"), partial(self._save, chart, "svg"))
        menu.addAction(tr("Copy the numbers"), lambda: copy_table(chart.as_table()))
        save.setMenu(menu)
        self._top.addWidget(self.as_table)
        self._top.addWidget(save)

    def _toggle_table(self) -> None:
        """The same numbers and clicks, for the keyboard and for screen readers."""
        assert not isinstance(self.block, TableBlock)
        if self._numbers is None:
            self._numbers = TableView(self.block.as_table())
            self._numbers.picked.connect(self.picked)
            self._body.insertWidget(1, self._numbers)
            self.setTabOrder(self.as_table, self._numbers)
        self._numbers.setVisible(self.as_table.isChecked())
        self.view.setVisible(not self.as_table.isChecked())

    def _save(self, chart: Chart, kind: str) -> None:
        if path := choose_target(self, tr("Save the chart"), f"chart.{kind}", f"{kind.upper()} (*.{kind})"):
            with showing_errors(self):
                save_chart(chart, path)


def _side_by_side(block: ScreenBlock) -> int:
    return 3 if isinstance(block, Headline) else 2 if isinstance(block, Chart) else 1


class Page(Scrolling):
    """Blocks, one below another."""

    picked = Signal(object)
    step_chosen = Signal(object)

    def __init__(self) -> None:
        self._holder = column(STRETCH, margins=(0, 0, 4, 8))
        super().__init__(self._holder)
        self._content: QWidget | None = None
        self.blocks: Sequence[ScreenBlock] = ()
        self.cards: list[BlockCard] = []

    def show_blocks(self, blocks: Sequence[ScreenBlock]) -> None:
        if self._content:
            self._content.hide()
            self._content.deleteLater()
        self.blocks, self.cards, layout = blocks, [], column(spacing=10)
        for across, run in groupby(blocks, _side_by_side):
            grid = QGridLayout()
            for place, block in enumerate(run):
                grid.addWidget(self._widget(block), *divmod(place, across))
            for place in range(across):
                grid.setColumnStretch(place, 1)
            layout.addLayout(grid)
        self._content = as_widget(layout)
        self._holder.insertWidget(0, self._content)

    def table(self, name: str) -> TableView | None:
        views = (card.view for card in self.cards)
        return next((view for view in views if isinstance(view, TableView) and view.table.name == name), None)

    def _widget(self, block: ScreenBlock) -> QWidget:
        if isinstance(block, Headline):
            return headline_card(block)
        if isinstance(block, NextSteps):
            return steps_card(block, self.step_chosen.emit)
        if isinstance(block, Advice):
            return label(block.text, "small", wrap=True)
        if not isinstance(block, Paragraph):
            self.cards.append(BlockCard(block))
            self.cards[-1].picked.connect(self.picked)
            return self.cards[-1]
        text = label(block.text, "warning" if block.kind == "warning" else "", wrap=True)
        text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        if block.kind == "warning":
            return text
        copy: Callable[[], None] = partial(QApplication.clipboard().setText, block.text)
        tools = [column(button(tr("Copy"), copy, "quiet"), STRETCH)] if block.kind == "quote" else []
        return Card(row(text, *tools, margins=(16, 12, 12, 12), grow=text))
