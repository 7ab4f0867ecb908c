"""The way to pyarrow, which is an extra and slow to load."""

from importlib.util import find_spec

from odio_desktop.common.errors import user_error

PARQUET_MARK = b"PAR1"
FEATURES = b"huggingface"  # the key in a Parquet file under which `datasets` keeps the names of its classes


def require_pyarrow() -> None:
    if not find_spec("pyarrow"):
        raise user_error("Parquet needs the library pyarrow. Install it with: pip install pyarrow")
