"""The models, behind one interface, `base.Model`. The window and the commands offer all listed here."""

from dataclasses import dataclass

from odio_desktop.common.language import tr


@dataclass(frozen=True)
class ModelKind:
    """A model as the user is offered it."""

    title: str
    summary: str
    place: str  # its class in this package, loaded only on use since the libraries are slow to import
    reads: tuple[str, ...] = ()  # of "tfidf", "lsa", "words" and "encoder"
    neural: bool = False


_HATERNET = "Haternet"  # not translated: a name

_THESIS = ("words", "lsa", "encoder")

MODELS = {
    "baseline": ModelKind(tr("Baseline"), tr("Always answers the first label."), "linear:Baseline"),
    "svm": ModelKind(
        "SVM", tr("Odio’s own: a linear SVM on words and runs of letters."), "linear:Svm", ("tfidf",)
    ),
    "fasttext": ModelKind(
        "fastText",
        tr("Averages word vectors that it learns from the labels."),
        "fast_text:FastText",
        ("words",),
    ),
    "eigensent": ModelKind(
        "EigenSent",
        tr("Kunc and Saravia’s SVM, on fastText vectors pooled by EigenSent, and LSA."),
        "eigensent:EigenSent",
        _THESIS,
    ),
    "haternet": ModelKind(
        _HATERNET, tr("An LSTM over fastText vectors, with LSA."), "networks:Haternet", _THESIS, neural=True
    ),
    "cnn": ModelKind(
        "CNN", tr("Convolutions over fastText vectors, with LSA."), "networks:Cnn", _THESIS, neural=True
    ),
    "encoder": ModelKind(
        tr("Encoder"),
        tr("Odio’s SVM with a transformer’s vectors added."),
        "linear:EncoderSvm",
        ("tfidf", "encoder"),
        neural=True,
    ),
}
