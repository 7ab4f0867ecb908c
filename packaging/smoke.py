"""Does a whole job with an installed `odio`, away from the checkout and from the user's folders."""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

_VOTES = Path(__file__).resolve().parents[1] / "resources" / "demo" / "votes.csv"
_PATIENCE_SECONDS = 180
# Only what reaches the screen, and what Windows cannot run without.
_INHERITED = ("DISPLAY", "XAUTHORITY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "QT_QPA_PLATFORM", "SYSTEMROOT")
# Each replacement has to be inflected. For Polish, that takes Morfeusz's dictionary.
_SOFTENED = {
    "es": ("Qué películas tan cojonudas", "Qué películas tan estupendas"),
    "pl": ("Nie mam tej pierdolonej książki", "Nie mam tej cholernej książki"),
}


class Failure(Exception):
    pass


def expect(holds: object, complaint: str) -> None:
    if not holds:
        raise Failure(complaint)


def bare_environment(folder: Path) -> dict[str, str]:
    """With no Python, or any other program, on the PATH."""
    environment = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    if sys.platform == "linux" and not environment.keys() & {"DISPLAY", "WAYLAND_DISPLAY"}:
        environment.setdefault("QT_QPA_PLATFORM", "offscreen")
    places = dict.fromkeys(("HOME", "USERPROFILE", "PATH", "TMPDIR", "TEMP"), str(folder))
    return environment | places | {"ODIO_HOME": str(folder / "home"), "LANG": "C.UTF-8"}


class Job:
    def __init__(self, odio: Path, window: Path, folder: Path) -> None:
        self.odio, self.window, self.folder = odio, window, folder
        self.environment = bare_environment(folder)

    def run(self, *arguments: str, language: str = "en") -> str:
        done = subprocess.run(
            [self.odio, *arguments],
            cwd=self.folder,
            env=self.environment | {"ODIO_LANGUAGE": language},
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_PATIENCE_SECONDS,
        )
        expect(done.returncode == 0, f"odio {' '.join(arguments)}: status {done.returncode}\n{done.stderr}")
        return done.stdout

    def ask(self, *arguments: str) -> Any:
        return json.loads(self.run(*arguments, "--json"))

    def imports(self) -> None:
        expect(self.run("--version").startswith("odio "), "There is no version.")
        # As Excel writes it on a Spanish Windows, so that the encoding has to be detected.
        (self.folder / "votes.csv").write_bytes(_VOTES.read_text("utf-8").encode("cp1252", "ignore"))
        self.ask("import", "año.odio", "votes.csv")
        expect(self.ask("status", "año.odio")["questions"]["hate"]["votes"], "No votes came in.")

    def trains(self) -> None:
        expect(self.ask("train", "año.odio")["questions"]["hate"]["trained"], "The SVM did not train.")
        first = self.ask("queue", "año.odio", "--limit", "1")[0]
        expect(first["suggestion"], "The queue has no suggestion.")
        self.ask("decide", "año.odio", first["id"], "hate=0", "--by", "Smoke test")

    def evaluates_fasttext(self) -> None:
        auc = self.ask("evaluate", "año.odio", "--model", "fasttext")["auc"]
        expect(auc > 0.6, f"fastText learnt nothing: its AUC is {auc}.")

    def softens(self) -> None:
        for language, (vulgar, mild) in _SOFTENED.items():
            (self.folder / "texts.txt").write_text(vulgar, encoding="utf-8")
            [line] = self.ask("soften", "texts.txt", "--language", language, "--method", "substitute")
            expect(line["softened"] == mild, f"Expected “{mild}”, not “{line['softened']}”.")
            # The scores take simplemma's lists and sacreBLEU.
            expect(self.ask("score-softening", "texts.txt", "--language", language)["methods"], "No scores.")

    def exports(self) -> None:
        self.ask("export", "año.odio", "gold.csv")
        expect(self.ask("ballot", "año.odio", "ballot.html")["items"], "The voting page has no tweets.")
        gold = (self.folder / "gold.csv").read_text(encoding="utf-8")
        expect("expert" in gold and "Mañana" in gold, "The export lacks the decision, or garbles a text.")
        rows = self.ask("export", "año.odio", "gold.xlsx")["rows"]
        self.ask("import", "again.odio", "gold.xlsx", "--as", "items")
        expect(self.ask("status", "again.odio")["items"] == rows, "The spreadsheet did not read back.")

    def reports_in_spanish(self) -> None:
        self.run("report", "año.odio", "report.html", language="es")
        report = (self.folder / "report.html").read_text(encoding="utf-8")
        expect("<svg" in report, "The report has no chart.")
        expect("ofensivo" in report.lower(), "The report is not translated.")

    def opens_the_window(self) -> None:
        home = self.folder / "home"
        shutil.rmtree(home / "cache")  # whatever is there afterwards is the window's work
        (home / "config").mkdir(exist_ok=True)
        # The values are JSON, within Qt's own quoting.
        (home / "config" / "settings.ini").write_text('[General]\nname=\\"Smoke\\"\nwelcomed=true\n', "utf-8")
        log = self.folder / "window.log"
        with log.open("wb") as output:
            window = subprocess.Popen(
                [self.window, "año.odio"], cwd=self.folder, env=self.environment, stdout=output, stderr=output
            )
        try:
            # The worker makes the first, and a task in a process of its own the second, with fastText.
            for kind in ("predictions", "opinion"):
                _await_arrays(home / "cache", kind, window)
            time.sleep(2)
            expect(window.poll() is None, f"The window closed with status {window.returncode}.")
            expect(b"Traceback" not in log.read_bytes(), "The window ran into an error.")
        except Failure as failure:
            raise Failure(f"{failure}\n{log.read_text('utf-8', 'replace')}") from None
        finally:
            window.kill()  # its workers end with it
            window.wait()


def _await_arrays(cache: Path, kind: str, window: "subprocess.Popen[bytes]") -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not any(map(_holds_arrays, cache.glob(f"{kind}-*.npz"))):
        expect(window.poll() is None, f"The window closed with status {window.returncode}.")
        expect(time.monotonic() < deadline, f"The window saved no {kind} in {_PATIENCE_SECONDS} s.")
        time.sleep(0.2)


def _holds_arrays(file: Path) -> bool:
    with zipfile.ZipFile(file) as arrays:
        return bool(set(arrays.namelist()) - {"facts.npy"})


def smoke(odio: Path) -> None:
    """The window is opened with the windowed program beside `odio`, if there is one."""
    windowed = odio.resolve().with_stem("odio-desktop")
    with tempfile.TemporaryDirectory(prefix="odio smoke ", ignore_cleanup_errors=True) as folder:
        job = Job(odio, windowed if windowed.is_file() else odio, Path(folder))
        steps: list[Callable[[], None]] = [
            job.imports,
            job.trains,
            job.evaluates_fasttext,
            job.softens,
            job.exports,
            job.reports_in_spanish,
            job.opens_the_window,
        ]
        for step in steps:
            name, start = step.__name__.replace("_", " "), time.monotonic()
            try:
                step()
            except (Failure, subprocess.TimeoutExpired) as failure:
                sys.exit(f"FAILED {name}: {failure}")
            print(f"ok  {name} ({time.monotonic() - start:.1f} s)", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("odio", help="the command, by path or by name")
    name = parser.parse_args().odio
    if not (odio := shutil.which(name)):
        parser.error(f"{name} is not a program.")
    smoke(Path(odio).absolute())


if __name__ == "__main__":
    main()
