import pytest

from odio_desktop import OdioError
from odio_desktop.corpus.scheme_data import scheme_from_data, scheme_to_data
from odio_desktop.scheme.files import built_in_scheme, load_scheme


def test_the_built_in_scheme_survives_a_round_trip():
    assert scheme_from_data(scheme_to_data(built_in_scheme())) == built_in_scheme()


@pytest.mark.parametrize("typed", ["Sí", "si", "TRUE", "yes", "1", "1.0", "1,0", " Hate "])
def test_spellings_of_one_label(typed):
    assert built_in_scheme().require("hate").find_label(typed) == "1"


def test_labels_that_differ_only_in_an_accent_are_never_guessed():
    question = scheme_from_data({"questions": [{"key": "q", "labels": ["papa", "papá"]}]}).require()
    assert [question.find_label(typed) for typed in ("papa", "papá", "PAPA")] == ["papa", "papá", None]


def test_a_scheme_typed_in_notepad(tmp_path):
    path = tmp_path / "scheme.toml"
    path.write_text(
        '[[questions]]\r\nkey = "tono"\r\nlevel = "interval"\r\nlabels = [1, 2, 5]\r\n',
        "utf-8-sig",
        newline="",
    )
    question = load_scheme(path).require()
    assert (question.values, question.shortcuts) == ((1.0, 2.0, 5.0), ("1", "2", "3"))


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ({"key": "q"}, "lacks “labels”"),
        ({"key": "q", "labels": ["a", "a"]}, "same key"),
        ({"key": "q", "labels": ["a"], "margen": 1}, "unknown setting “margen”"),
        ({"key": "q", "labels": ["a"], "margin": "2"}, "whole number"),
        ({"key": "q", "labels": ["a"], "margin": 0}, "at least 1"),
        ({"key": "q", "labels": ["a"], "level": "interval"}, "must be a number"),
        ({"key": "q", "labels": ["a"], "when": {"question": "q", "label": "a"}}, "must come before"),
        ({"key": "text", "labels": ["a"]}, "export has a column"),
    ],
)
def test_a_bad_scheme_names_the_cause(question, cause):
    with pytest.raises(OdioError, match=cause):
        scheme_from_data({"questions": [question]})
