"""What a Linux program or library asks of the system, as objdump tells it."""

import os
import re
import subprocess
from pathlib import Path


def needed_libraries(file: str) -> list[str]:
    """Only its own needs, where ldd would add those of each library in turn."""
    return re.findall(r"^\s*NEEDED\s+(\S+)", _headers([Path(file)]), re.MULTILINE)


def oldest_glibc(folder: Path) -> str:
    """The oldest that has every version asked for by a file in the folder."""
    return newest_glibc_in(_headers([file for file in folder.rglob("*") if _is_elf(file)]))


def newest_glibc_in(headers: str) -> str:
    # This version has a name in place of its number.
    minors = re.findall(r"\bGLIBC_2\.(\d+)", headers.replace("GLIBC_ABI_DT_RELR", "GLIBC_2.36"))
    return f"2.{max(map(int, minors))}"


def _headers(files: list[Path]) -> str:
    english = os.environ | {"LC_ALL": "C"}
    return subprocess.check_output(["objdump", "--private-headers", *files], text=True, env=english)


def _is_elf(file: Path) -> bool:
    if not file.is_file():
        return False
    with file.open("rb") as stream:
        return stream.read(4) == b"\x7fELF"
