"""The shapes of a run, as the project keeps it and `--json` prints it. None stands for undefined."""

from typing import Any, Literal, TypedDict

Metric = Literal["accuracy", "precision", "recall", "f1", "macro_f1", "auc", "steps_off", "weighted_kappa"]
Settings = dict[str, float]  # the SVM's


class Scores(TypedDict, total=False):
    """Of some answers, or the spread of those over the folds."""

    items: int
    accuracy: float | None
    precision: float | None
    recall: float | None
    f1: float | None
    macro_f1: float | None
    auc: float | None
    # On a scale only
    steps_off: float | None
    weighted_kappa: float | None


class RunFacts(Scores, total=False):
    """Every run has the keys down to `gold`, and those of its kind."""

    kind: str
    question: str
    labels: list[str]
    label_titles: list[str]
    model: str
    preprocessing: str
    encoder: str
    vectors: str
    seed: int
    svm: Settings
    gold: str  # a digest
    context: list[str]  # the columns that the model read, if any
    # Cross-validation, or a second file
    confusion: list[list[int]]
    per_label: list[list[float]]  # precision, recall, F1 and support
    roc: list[list[Any]]  # a label, and its curve
    calibration: list[list[float]]
    # Cross-validation
    spread: Scores
    folds: list[Scores] | list[dict[str, Any]]
    by_source: dict[str, Scores]
    learning_curve: list[list[float]]
    errors: list[list[Any]]  # the item, its gold label, the answer and its probability
    # A second file
    file: str
    columns: dict[str, Any]
    left_out: int
    trained_on: int
    shared: int
    by_group: dict[str, Scores]
    # A search
    best: Settings
    f1_before: float
    gain_spread: float
    trials: list[Settings]
    # A replay
    filter: str
    candidates: int
    corrections_available: int
    retrain_every: int
    steps: list[int]
    orders: dict[str, list[int]]
