"""The models on offer, and the settings from which any of them is built afresh."""

from dataclasses import dataclass, field

from odio_desktop.common.language import tr
from odio_desktop.corpus.entries import SvmSettings

DEFAULT_ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
THESIS_ENCODER = "dccuchile/bert-base-spanish-wwm-uncased"
DEFAULT_TRIALS, MOST_TRIALS = 15, 200  # of a search
PREPROCESSINGS = {"default": tr("Odio’s default"), "thesis": tr("Kunc and Saravia’s")}


@dataclass(frozen=True)
class ModelKind:
    title: str
    summary: str
    reads: tuple[str, ...] = ()  # of "tfidf", "lsa", "words" and "encoder"
    neural: bool = False


_HATERNET = "Haternet"  # not translated: a name
_THESIS = ("words", "lsa", "encoder")
MODELS = {
    "baseline": ModelKind(tr("Baseline"), tr("Always answers the first label.")),
    "svm": ModelKind("SVM", tr("Odio’s own: a linear SVM on words and runs of letters."), ("tfidf",)),
    "fasttext": ModelKind(
        "fastText", tr("Averages word vectors that it learns from the labels."), ("words",)
    ),
    "eigensent": ModelKind(
        "EigenSent", tr("Kunc and Saravia’s SVM, on fastText vectors pooled by EigenSent, and LSA."), _THESIS
    ),
    "haternet": ModelKind(_HATERNET, tr("An LSTM over fastText vectors, with LSA."), _THESIS, neural=True),
    "cnn": ModelKind("CNN", tr("Convolutions over fastText vectors, with LSA."), _THESIS, neural=True),
    "encoder": ModelKind(
        tr("Encoder"), tr("Odio’s SVM with a transformer’s vectors added."), ("tfidf", "encoder"), neural=True
    ),
}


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
