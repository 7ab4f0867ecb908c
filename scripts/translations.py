"""Keeps the translation files in step with the source, and finds text that bypasses them.

python -m scripts.translations update [AREA...]    add new messages, drop unused ones
python -m scripts.translations check [AREA...]     list what is untranslated or wrong
"""

import argparse
import ast
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

from odio_desktop.corpus.entries import DEFAULT_TAGS
from scripts.bare_text import CALLS, bare_texts

ROOT = Path(__file__).resolve().parents[1]
PACKAGE, FOLDER = ROOT / "odio_desktop", ROOT / "resources" / "translations"
LANGUAGE = "es"
BUILT_IN = "built-in"
Message = tuple[str, str]  # its sense, and its English text


def area_of(path: Path) -> str:
    """Each folder has a file of its own, such as `ui-lexicon_es.ts`."""
    return "-".join(path.relative_to(PACKAGE).parts[:-1][:2]) or "corpus"


def sources() -> dict[str, list[Path]]:
    found: dict[str, list[Path]] = {BUILT_IN: []}
    for path in sorted(PACKAGE.rglob("*.py")):
        found.setdefault(area_of(path), []).append(path)
    return found


def catalogue(area: str) -> Path:
    return FOLDER / f"{area}_{LANGUAGE}.ts"


def _calls(path: Path) -> Iterator[tuple[ast.Call, list[Message] | None]]:
    """Each call that translates, with its messages, or None if they are not literals."""
    if path == PACKAGE / "corpus" / "language.py":
        return
    calls = [node for node in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
        if isinstance(call.func, ast.Name) and (name := call.func.id) in CALLS:
            given = call.args[1:] if name == "tr_n" else call.args
            texts = [str(each.value) for each in given if isinstance(each, ast.Constant)]
            if len(texts) < len(given):
                yield call, None
            else:
                yield call, [(texts[0], texts[1])] if name == "tr_as" else [("", text) for text in texts]


def _built_in() -> list[Message]:
    scheme = tomllib.loads((ROOT / "resources" / "schemes" / "default.toml").read_text("utf-8"))
    captioned = [each for question in scheme["questions"] for each in (question, *question["labels"])]
    captions = [(each["key"], each["caption"]) for each in captioned] + [("tag", t) for t in DEFAULT_TAGS]
    return [(f"caption of {key}", caption) for key, caption in captions]


def wanted(area: str) -> list[Message]:
    if area == BUILT_IN:
        return _built_in()
    found = (message for path in sources()[area] for _, texts in _calls(path) for message in texts or ())
    return list(dict.fromkeys(found))


def read(path: Path) -> dict[Message, str]:
    messages = ElementTree.parse(path).iter("message") if path.exists() else ()
    return {
        (each.findtext("comment", ""), each.findtext("source", "")): each.findtext("translation", "")
        for each in messages
    }


def write(area: str, translations: dict[Message, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language=LANGUAGE, sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = area
    for (sense, source), translation in translations.items():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = source
        if sense:
            ElementTree.SubElement(message, "comment").text = sense
        state = {} if translation else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = translation
    ElementTree.indent(root, " ")
    head = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    catalogue(area).write_text(f"{head}{ElementTree.tostring(root, 'unicode')}\n", "utf-8", newline="\n")


def update(area: str) -> None:
    known = {key: text for path in FOLDER.glob("*.ts") for key, text in read(path).items() if text}
    own = read(catalogue(area))
    if messages := wanted(area):
        write(area, {message: own.get(message) or known.get(message, "") for message in messages})
    else:
        catalogue(area).unlink(missing_ok=True)


def _fields(text: str) -> set[tuple[str, str]]:
    return {(name, spec or "") for _, name, spec, _ in Formatter().parse(text) if name is not None}


def _source_faults(path: Path) -> Iterator[str]:
    name = path.relative_to(ROOT)
    for line, text in bare_texts(path.read_text("utf-8")):
        yield f"{name}:{line}: bypasses translation: {text[:70]!r}"
    for call, messages in _calls(path):
        given = {each.arg for each in call.keywords}
        if messages is None:
            yield f"{name}:{call.lineno}: a message must be a literal"
        elif None not in given:
            needed = {field for _, text in messages for field, _ in _fields(text)}
            if needed - {"n"} != given - {"n"} or ("n" in needed - given and len(messages) == 1):
                yield f"{name}:{call.lineno}: the values do not match the message's fields"


def faults(area: str) -> Iterator[str]:
    for path in sources()[area]:
        yield from _source_faults(path)
    own, messages = read(catalogue(area)), wanted(area)
    others = {path.name: read(path) for path in FOLDER.glob("*.ts")}
    for message in messages:
        translation, text = own.get(message), message[1]
        if not translation:
            yield f"{area}: no translation: {text!r}"
        elif _fields(translation) != _fields(text):
            yield f"{area}: the translation has other fields: {text!r}"
        elif rivals := [
            name for name, each in others.items() if each.get(message) not in (None, "", translation)
        ]:
            yield f"{area}: {text!r} is translated otherwise in {rivals[0]}; agree, or use tr_as"
    yield from (f"{area}: unused: {text!r}" for _, text in own.keys() - messages)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("task", choices=("update", "check"))
    parser.add_argument("areas", nargs="*", metavar="AREA", help=", ".join(sources()))
    options = parser.parse_args()
    areas = options.areas or list(sources())
    if options.task == "update":
        for area in areas:
            update(area)
    elif found := [fault for area in areas for fault in faults(area)]:
        sys.exit("\n".join(found))


if __name__ == "__main__":
    main()
