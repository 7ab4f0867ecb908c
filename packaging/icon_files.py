"""Renders the SVG icon as PNG, ICO and ICNS. The last two are only tables of PNG images."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

SIZES = (16, 24, 32, 48, 64, 128, 256)
_ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
_MACOS_MARGIN = 0.1  # as the icons beside it in the Dock have


def png(svg: Path, size: int, margin: float = 0) -> bytes:
    renderer = QSvgRenderer(str(svg))
    if not renderer.isValid():
        raise ValueError(f"{svg} is not an SVG image.")
    image = QImage(size, size, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    edge = size * margin
    with QPainter(image) as painter:
        renderer.render(painter, QRectF(edge, edge, size - 2 * edge, size - 2 * edge))
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def ico(svg: Path) -> bytes:
    images = [png(svg, size) for size in SIZES]
    table, offset = struct.pack("<3H", 0, 1, len(images)), 6 + 16 * len(images)
    for size, image in zip(SIZES, images, strict=True):
        table += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        offset += len(image)
    return table + b"".join(images)


def icns(svg: Path) -> bytes:
    chunks = (_chunk(kind, png(svg, size, _MACOS_MARGIN)) for kind, size in _ICNS_SIZES.items())
    return _chunk(b"icns", b"".join(chunks))


def _chunk(kind: bytes, content: bytes) -> bytes:
    return kind + struct.pack(">I", len(content) + 8) + content


def write_icons(svg: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "odio.ico").write_bytes(ico(svg))
    (folder / "odio.icns").write_bytes(icns(svg))
    for size in SIZES:
        (folder / f"{size}.png").write_bytes(png(svg, size))
