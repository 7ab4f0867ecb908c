"""Pretrained transformers, by hub name or folder. Only `download` uses the network."""

from functools import partial
from importlib.util import find_spec
from pathlib import Path

from odio_desktop.common.errors import OdioError, user_error
from odio_desktop.common.language import tr
from odio_desktop.common.tasks import Progress, Task

HOW_TO_GET_NEURAL = tr(
    "It needs the extra “neural”, which is too large for the installers. "
    "With Python, the command is pip install '.[neural]'; see Installing, in Help ▸ Manual."
)
_FILES = ["*.json", "*.txt", "*.model"]
_WEIGHTS = ("model*.safetensors", "pytorch_model*.bin")


class NotDownloaded(OdioError):
    """A pretrained model is not on this computer."""

    def __init__(self, name: str) -> None:
        super().__init__(
            tr(
                "“{name}” is not on this computer. To fetch it from the Hugging Face hub, press "
                "Download beside its name in the window, or add --download to the command.",
                name=name,
            )
        )
        self.name = name


def has_neural() -> bool:
    return all(find_spec(name) for name in ("torch", "transformers"))


def require_neural(what: str) -> None:
    if not has_neural():
        raise user_error("{what} is not available. {how}", what=what, how=HOW_TO_GET_NEURAL)


def local_folder(name: str) -> str:
    folder = Path(name).expanduser()
    if folder.is_dir():
        if not (folder / "config.json").is_file():
            raise user_error("The folder “{name}” holds no model: it has no config.json.", name=name)
        return str(folder.resolve())
    from huggingface_hub import try_to_load_from_cache

    try:
        config = try_to_load_from_cache(name, "config.json")
    except ValueError as error:
        raise user_error(
            "“{name}” is neither a folder nor a hub name, such as owner/model.", name=name
        ) from error
    if not isinstance(config, str) or not _has_weights(Path(config).parent):
        raise NotDownloaded(name)
    return str(Path(config).parent)


def download(name: str) -> Task[bool]:
    require_neural(tr("A pretrained model"))
    return Task(partial(fetch, name))


def fetch(name: str, progress: Progress) -> bool:
    from huggingface_hub import snapshot_download

    if Path(name).expanduser().is_dir():
        return True
    try:
        # A model is often published in several formats, and one is enough.
        for weights in _WEIGHTS:
            folder = snapshot_download(name, allow_patterns=[*_FILES, weights], ignore_patterns=["onnx/*"])
            if _has_weights(Path(folder)):
                return True
    except Exception as error:  # the hub's client and its HTTP library each raise their own
        reason = str(error).strip().splitlines()[0] if str(error).strip() else type(error).__name__
        raise user_error(
            "“{name}” could not be downloaded. Check its name and the connection. {reason}",
            name=name,
            reason=reason,
        ) from error
    raise user_error("“{name}” has no weights that Odio can read.", name=name)


def _has_weights(folder: Path) -> bool:
    return any(any(folder.glob(pattern)) for pattern in _WEIGHTS)
