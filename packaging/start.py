"""The frozen programs: `odio` for a terminal, and `odio-desktop` for menus and double clicks."""

import multiprocessing
import sys

from frozen_runtime import provide_streams, restore_environment

if __name__ == "__main__":
    provide_streams()
    # A worker is this same program started again, and goes no further than this call.
    multiprocessing.freeze_support()

    from odio_desktop.cli import main

    restore_environment()
    sys.exit(main())
