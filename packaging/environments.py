"""Odio's wheel, and clean virtual environments to install it in."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def call(*command: str | Path) -> None:
    """A PYTHONPATH could lend a checkout's modules to what is meant to stand alone."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    if status := subprocess.call(command, env=environment):
        sys.exit(f"Status {status} from: {' '.join(map(str, command))}")


class Environment:
    def __init__(self, folder: Path) -> None:
        self.programs = folder / ("Scripts" if os.name == "nt" else "bin")
        call(sys.executable, "-m", "venv", "--clear", folder)

    def run(self, module: str, *arguments: str | Path) -> None:
        call(self.programs / "python", "-I", "-m", module, *arguments)

    def pip(self, *arguments: str | Path) -> None:
        self.run("pip", "--quiet", "--disable-pip-version-check", *arguments)

    def build_wheel(self, scratch: Path) -> Path:
        """From a copy, since setuptools leaves files in the source and reuses those of an earlier build."""
        source = scratch / "source"
        for name in ("odio_desktop", "resources", "db", "docs"):
            shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
        for name in ("pyproject.toml", "README.md", "LICENSE"):
            shutil.copy(ROOT / name, source)
        self.pip("wheel", "--no-deps", "--wheel-dir", scratch / "wheel", source)
        return next((scratch / "wheel").glob("*.whl"))
