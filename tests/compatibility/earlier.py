"""A project of format 2, with the files that it imported and all that the Odio of that format wrote from it.

Its texts are invented and model-labelled. They are in a ZIP so that no checkout changes their line ends.
"""

from pathlib import Path
from zipfile import ZipFile

FIXTURES = Path(__file__).parents[1] / "fixtures"


def unpack_format_2(parent):
    with ZipFile(FIXTURES / "format-2-outputs.zip") as archive:
        archive.extractall(parent / "earlier")
    return parent / "earlier"
