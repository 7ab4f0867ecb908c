"""Wraps a frozen build in what each system's users expect to download."""

import os
import platform
import shutil
import sys
import tarfile
from pathlib import Path

from elf import oldest_glibc
from environments import ROOT, call

HERE = ROOT / "packaging"


def linux_archive(frozen: Path, version: str, out: Path) -> Path:
    folder = frozen / "odio"
    # These are mostly debugging symbols. Other libraries are patched in ways that strip can break.
    call(
        "strip",
        "--strip-debug",
        *folder.glob("_internal/fasttext_pybind*.so"),
        *folder.glob("_internal/libpython*"),
    )
    add_desktop_files(folder, frozen / "icons", oldest_glibc(folder))
    archive = out / f"odio-{version}-linux-{platform.machine()}.tar.xz"
    with tarfile.open(archive, "w:xz") as tar:
        tar.add(folder, f"odio-{version}", filter=_anonymous)
    return archive


def add_desktop_files(folder: Path, icons: Path, glibc: str) -> None:
    desktop = folder / "_internal" / "desktop"
    desktop.mkdir(parents=True)
    linux = HERE / "linux"
    for file in (
        linux / "odio.desktop",
        linux / "odio.xml",
        ROOT / "resources/icons/odio.svg",
        *icons.glob("*.png"),
    ):
        shutil.copy(file, desktop)
    for name in ("install.sh", "uninstall.sh", "README.txt"):
        text = (linux / name).read_text(encoding="utf-8")
        (folder / name).write_text(text.replace("@GLIBC@", glibc), encoding="utf-8")
        (folder / name).chmod(0o755 if name.endswith(".sh") else 0o644)
    shutil.copy(linux / "common.sh", desktop)


def _anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def windows_setup(frozen: Path, version: str, out: Path) -> Path:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "Inno Setup 6")
    compiler = shutil.which("iscc") or shutil.which("iscc", path=usual)
    if not compiler:
        sys.exit("Install Inno Setup 6.3 or later, and put ISCC.exe on the PATH.")
    name = f"odio-{version}-windows-x64-setup"
    values = (f"/DVersion={version}", f"/DFrozen={frozen}", f"/O{out}", f"/F{name}")
    call(compiler, "/Q", *values, HERE / "windows" / "odio.iss")
    return out / f"{name}.exe"


def macos_image(frozen: Path, version: str, out: Path) -> Path:
    volume = frozen / "volume"
    volume.mkdir()
    (frozen / "Odio.app").rename(volume / "Odio.app")
    (volume / "Applications").symlink_to("/Applications")
    for licence in (frozen / "odio").glob("*.txt"):
        shutil.copy(licence, volume)
    image = out / f"odio-{version}-macos-{platform.machine()}.dmg"
    call(
        "hdiutil",
        "create",
        "-ov",
        "-volname",
        "Odio",
        "-fs",
        "HFS+",
        "-format",
        "ULMO",
        "-srcfolder",
        volume,
        image,
    )
    return image
