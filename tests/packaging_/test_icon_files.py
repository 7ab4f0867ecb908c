import pytest
from PySide6.QtGui import QImage, QImageReader

from icon_files import SIZES, png, write_icons
from odio_desktop.common.folders import resource

ICON = resource("icons", "odio.svg")


@pytest.mark.parametrize(
    ("name", "sizes"), [("odio.ico", SIZES), ("odio.icns", (32, 64, 128, 256, 512, 1024))]
)
def test_another_reader_finds_every_size(qapp, tmp_path, name, sizes):
    write_icons(ICON, tmp_path)
    reader, found = QImageReader(str(tmp_path / name)), []
    for index in range(reader.imageCount()):
        reader.jumpToImage(index)
        found.append(reader.read().width())
    assert tuple(found) == sizes


def test_the_icon_is_solid_with_clear_corners(qapp):
    image = QImage.fromData(png(ICON, 64))
    assert (image.pixelColor(0, 0).alpha(), image.pixelColor(32, 32).alpha()) == (0, 255)
