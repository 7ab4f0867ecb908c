"""The settings from which a model is built afresh. Exported models name this module, so it stays here."""

from dataclasses import dataclass, field

from odio_desktop.common.language import tr
from odio_desktop.corpus.entries import SvmSettings

DEFAULT_ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
THESIS_ENCODER = "dccuchile/bert-base-spanish-wwm-uncased"
DEFAULT_TRIALS, MOST_TRIALS = 15, 200  # of a search
PREPROCESSINGS = {"default": tr("Odio’s default"), "thesis": tr("Kunc and Saravia’s")}


@dataclass(frozen=True)
class ModelChoice:
    """What the user chose."""

    model: str = "svm"
    preprocessing: str = "default"
    encoder: str = ""  # a hub name or a folder
    vectors: str = ""  # a file of pretrained word vectors
    seed: int = 0


@dataclass(frozen=True)
class Recipe:
    """A choice, with what the project and this computer add to it."""

    choice: ModelChoice = ModelChoice()
    svm: SvmSettings = field(default_factory=SvmSettings)
    encoder_folder: str = ""
    vector_file: str = ""  # where the encoder's vectors are cached
