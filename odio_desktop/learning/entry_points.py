"""What tasks run. Each imports its module on use, so that the window never loads scikit-learn."""

import sys
from importlib import import_module
from typing import Any


def load_sklearn_alone() -> None:
    """It would load pandas only to read its version, which costs a process 0.3 s and 100 MB."""
    if "pandas" not in sys.modules:
        sys.modules["pandas"] = None  # type: ignore[assignment]
        try:
            import_module("sklearn.svm")
        finally:
            del sys.modules["pandas"]


def cross_validate(*arguments: Any) -> Any:
    from odio_desktop.learning.evaluation.validation import cross_validate

    return cross_validate(*arguments)


def find_near_duplicates(*arguments: Any) -> Any:
    from odio_desktop.learning.near_duplicates import find_near_duplicates

    return find_near_duplicates(*arguments)


def label_texts(*arguments: Any) -> Any:
    from odio_desktop.learning.models.using import label_texts

    return label_texts(*arguments)


def pipeline_file(*arguments: Any) -> Any:
    from odio_desktop.learning.models.using import pipeline_file

    return pipeline_file(*arguments)


def score_on_file(*arguments: Any) -> Any:
    from odio_desktop.learning.evaluation.validation import score_on_file

    return score_on_file(*arguments)


def search_svm(*arguments: Any) -> Any:
    from odio_desktop.learning.evaluation.search import search_svm

    return search_svm(*arguments)


def second_opinion(*arguments: Any) -> Any:
    load_sklearn_alone()
    from odio_desktop.learning.models.using import second_opinion

    return second_opinion(*arguments)
