"""The window and its worker at 1, 10 and 100 times the thesis's corpus (Linux).

Run it on a real or virtual screen with a window manager. docs/developers/benchmarks.md gives the method.
"""

import argparse
import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path

from tests.benchmarks.large_project import large_project
from tests.benchmarks.window import bare_commits, launches, report

DECISIONS = {4_500: 500, 45_000: 3_000, 450_000: 10_000}


def family(pid):
    """A process, then its children, oldest first."""
    children = []
    with suppress(OSError):
        for listing in Path(f"/proc/{pid}/task").glob("*/children"):
            children += map(int, listing.read_text().split())
    return [pid, *sorted(children)]


def peak_of(pid):
    """The most memory that it has held so far, in GB, or nothing once it has ended."""
    with suppress(OSError, IndexError):
        return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e9
    return 0.0


def is_worker(pid):
    with suppress(OSError):
        return b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()
    return False


def sit(path, rest):
    """Run a sitting, watch its memory, and return its figures."""
    figures, peaks, worker, together = path.with_suffix(".json"), defaultdict(float), None, 0.0
    # With -m, every child process would import the window too, which under the `odio` script none does.
    start = "from tests.benchmarks.sitting import main; main()"
    command = [sys.executable, "-c", start, path, figures, str(rest)]
    with subprocess.Popen(command) as window:
        while window.poll() is None:
            alive = family(window.pid)
            worker = worker or next(filter(is_worker, alive), None)
            for pid in alive:
                peaks[pid] = max(peaks[pid], peak_of(pid))
            together = max(together, sum(peaks[pid] for pid in alive))
            time.sleep(0.1)
    assert window.returncode == 0
    own, training = peaks.pop(window.pid), peaks.pop(worker)
    print(f"  Peak memory: window {own:.2f} GB, worker {training:.2f} GB, sum {own + training:.2f} GB")
    print(f"    largest other process {max(peaks.values()):.2f} GB, all that ran at once {together:.2f} GB")
    return json.loads(figures.read_text())


def bare_read(path):
    start = time.perf_counter()
    with closing(sqlite3.connect(path)) as bare:
        for table in ("entries", "items"):
            bare.execute(f"SELECT * FROM {table}").fetchall()
    return time.perf_counter() - start


def measure(original, rest):
    with tempfile.TemporaryDirectory() as name:
        os.environ["ODIO_HOME"] = name
        path = Path(shutil.copy(original, name))
        os.sync()  # or the first decision would wait for the copy to reach the disk
        print(f"  Baseline: fetching the file's rows with sqlite3: {bare_read(path) * 1000:,.0f} ms")
        report("  Baseline: a bare SQLite commit", list(bare_commits(path.parent)))
        figures = sit(path, rest)
        report("  Launch to first tweet, predictions cached", list(islice(launches(path), 3)))
    return figures


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", choices=DECISIONS, default=list(DECISIONS))
    parser.add_argument(
        "--projects",
        type=Path,
        default=Path(tempfile.gettempdir(), "odio-scale"),
        help="where the generated projects are kept between runs",
    )
    parser.add_argument(
        "--rest", type=float, default=10, help="the longest wait for background work, in seconds"
    )
    arguments = parser.parse_args()
    sys.stdout.reconfigure(line_buffering=True)
    arguments.projects.mkdir(parents=True, exist_ok=True)
    print(f"Qt platform: {os.environ['QT_QPA_PLATFORM']}")
    report("Baseline: launching a bare Qt window", list(islice(launches(), 3)))
    figures = {}
    for size in arguments.sizes:
        print(f"{size:,} tweets, {DECISIONS[size]:,} decisions")
        figures[size] = measure(large_project(arguments.projects, size, DECISIONS[size]), arguments.rest)
    small, large = min(figures), max(figures)
    for name, p95 in figures[large].items() if small != large else ():
        print(f"p95 at {large:,} over p95 at {small:,}, {name}: {p95 / figures[small][name]:.2f}")


if __name__ == "__main__":
    main()
