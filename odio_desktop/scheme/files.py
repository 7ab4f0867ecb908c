"""The built-in scheme and guides, and schemes from the user's files."""

from functools import cache
from pathlib import Path

from odio_desktop.common.atomic import replacing
from odio_desktop.common.errors import user_error
from odio_desktop.common.folders import resource, translated_resource
from odio_desktop.corpus.scheme import Scheme
from odio_desktop.corpus.scheme_data import scheme_from_data, scheme_to_data
from odio_desktop.corpus.state import Corpus
from odio_desktop.formats.files import MAX_TOML_BYTES, read_toml


@cache
def built_in_scheme() -> Scheme:
    return load_scheme(resource("schemes", "default.toml"))


def load_scheme(path: Path) -> Scheme:
    return read_toml(path, scheme_from_data)


def check_ending(path: Path) -> None:
    # A slip of the hand must not put a scheme in the place of a project or of its votes.
    if path.suffix.lower() != ".toml":
        raise user_error("A scheme's file needs the ending .toml, which “{name}” lacks.", name=path.name)


def write_scheme(scheme: Scheme, path: Path) -> None:
    import tomli_w

    check_ending(path)
    content = tomli_w.dumps(scheme_to_data(scheme)).encode()
    if len(content) > MAX_TOML_BYTES:
        raise user_error("The scheme is over 1 MB, so its file could not be loaded again.")
    with replacing(path) as draft:
        draft.write_bytes(content)


def guide_of(corpus: Corpus) -> str:
    return corpus.guide.body.markdown if corpus.guide else default_guide(corpus.scheme)


def default_guide(scheme: Scheme) -> str:
    """The guide of a project that has not saved one of its own."""
    guides = {path.stem for path in resource("guides").glob("*.md")}
    built_in = built_in_scheme()
    name = scheme.guide or (built_in.guide if set(scheme.keys) & set(built_in.keys) else "blank")
    return translated_resource("guides", f"{name if name in guides else 'blank'}.md").read_text("utf-8")
