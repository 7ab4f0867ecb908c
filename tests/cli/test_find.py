import json
import re

import pytest

from odio_desktop import Project
from odio_desktop.agreement.audit_sample import plan_audit
from odio_desktop.cli import main
from tests.kinds import study
from tests.support import read_table


@pytest.fixture
def find(capsys):
    def run(path, *words):
        assert main(["find", str(path), "--json", *map(str, words)]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def ids(found):
    return "".join(item["id"] for item in found)


def test_on_the_real_corpus_a_word_gives_exactly_its_tweets(real_data, tmp_path, find):
    with Project.create(tmp_path / "x.odio") as project:
        project.import_files([real_data / "idors" / "countedVotes.tsv"])
        items = project.corpus.items
    expected = [
        {"id": item, "text": text, "hits": hits}
        for item, text in zip(items.ids, items.texts, strict=True)
        if (hits := [list(each.span()) for each in re.finditer(r"(?i)\brata\b", text)])
    ]
    assert find(project.path, "rata") == expected and len(expected) == 22


def test_flags_narrow_the_list(small, find, tmp_path):
    small.decide("e", {"hate": "1"}, by="Ana")
    assert find(small.path, "arbitro")[1] == {"id": "e", "text": "Otra vez el árbitro", "hits": [[12, 19]]}
    assert ids(find(small.path, "arbitro", "--accents")) == ""
    assert ids(find(small.path, "arbitro", "--filter", "open")) == "a"
    assert ids(find(small.path, "", "--label", "hate=1")) == "ce"
    assert ids(find(small.path, "", "--label", "hate=1", "--label", "hate=0")) == "bce"
    assert ids(find(small.path, "", "--label", "hate=1", "--by", "ana")) == "e"
    assert ids(find(small.path, "--", "-el")) == "abcf"
    assert ids(find(small.path, "bruma", "--out", tmp_path / "out.csv")) == "bc"
    assert [next(iter(line.values())) for line in read_table(tmp_path / "out.csv", "utf-8-sig")] == ["b", "c"]


def test_labels_of_every_kind_and_offsets_in_code_points(tmp_path, find):
    with study(tmp_path / "k.odio") as project:
        project.decide("c", {"tone": ["fear"], "words": [(0, 18, "threat")]}, by="Ana")
    assert find(project.path, "rata")[0]["hits"] == [[11, 15]]
    labels = {
        "tone=anger": "a",
        "tone.fear=1": "c",
        "strength=1": "b",
        "words=threat": "c",
        "words=unmarked": "b",
    }
    assert {label: ids(find(project.path, "", "--label", label)) for label in labels} == labels


def test_a_tweet_that_waits_for_an_audit_gives_nothing_away(small, find):
    small.commit(plan_audit(small.corpus, "hate", 6, "Bea", hold_out=True, seed=0))
    small.set_aside("c", by="Ana", reason="secreto")
    assert ids(find(small.path, "vagos")) == "c"
    for words in (
        ["secreto"],
        ["vagos", "--label", "hate=1"],
        ["", "--filter", "set_aside"],
    ):
        assert find(small.path, *words) == []


@pytest.mark.parametrize(
    "words",
    [
        ['"a'],
        ["/(/"],
        ["a", "--label", "hate"],
        ["a", "--label", "x=1"],
        ["a", "--label", "hate=7"],
        ["a", "--by", "X"],
    ],
)
def test_bad_input_gets_one_line(small, capsys, words):
    assert main(["find", str(small.path), *words]) == 2
    said = capsys.readouterr()
    assert (said.out, said.err.count("\n")) == ("", 1)
