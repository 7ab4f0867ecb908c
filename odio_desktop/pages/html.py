"""Sections as one HTML file that needs nothing else and runs nothing."""

from collections.abc import Sequence
from html import escape

from odio_desktop.common.bidi import is_right_to_left
from odio_desktop.common.folders import resource
from odio_desktop.pages.blocks import Advice, Block, Paragraph, Section, TableBlock
from odio_desktop.pages.svg import draw
from odio_desktop.pages.text import is_numeric, shortened

# not translated: for the browser
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def html_page(title: str, subtitle: str, sections: Sequence[Section], language: str = "en") -> str:
    style = resource("themes", "report.css").read_text("utf-8")
    body = "\n".join(
        f"<section><h2>{escape(section.title)}</h2>\n{''.join(map(_block, section.blocks))}</section>"
        for section in sections
        if section.blocks
    )
    # not translated: markup
    return (
        f'<!DOCTYPE html>\n<html lang="{language}"><head><meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(title)}</title><style>{style}</style></head>\n"
        f'<body><h1>{escape(title)}</h1><p class="note">{escape(subtitle)}</p>\n{body}\n</body></html>\n'
    )


def html_table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    looks = [' class="number"' if is_numeric(rows, column) else "" for column in range(len(header))]

    def line(tag: str, cells: Sequence[str]) -> str:
        own = (
            ' dir="rtl"' if is_right_to_left(cell) else look for look, cell in zip(looks, cells, strict=True)
        )
        marked = (f"<{tag}{look}>{escape(cell)}</{tag}>" for look, cell in zip(own, cells, strict=True))
        return f"<tr>{''.join(marked)}</tr>\n"

    return f"<table><thead>{line('th', header)}</thead>{''.join(line('td', row) for row in rows)}</table>"


def _block(block: Block) -> str:
    if isinstance(block, Advice):
        return ""
    if isinstance(block, Paragraph):
        return f'<p class="{block.kind}">{escape(block.text)}</p>\n'  # not translated: markup
    if isinstance(block, TableBlock):
        block = shortened(block)
        content = html_table(block.header, block.rows)
    else:
        content = draw(block).svg
    note = f'<p class="note">{escape(block.note)}</p>' if block.note else ""  # not translated: markup
    return f"<figure><figcaption>{escape(block.title)}</figcaption>{content}{note}</figure>\n"
