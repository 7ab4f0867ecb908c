"""All examples are invented and model-labelled."""

import json
import shutil
from dataclasses import replace

import pytest

from odio_desktop import OdioError, Project
from odio_desktop.cli import main
from odio_desktop.corpus.lexicon import INNOCENT, REMOVED, Expression, Rewrite, Word
from odio_desktop.corpus.text import fold
from odio_desktop.softening.lexicon import annotating
from odio_desktop.softening.lexicon.browsing import concordance, contexts_in
from odio_desktop.softening.lexicon.finding import scan
from odio_desktop.softening.lexicon.pairs import all_pairs, training_pairs
from odio_desktop.softening.lexicon.saved import SavedLexicon
from odio_desktop.softening.lexicon.table import export_table, plan_table
from odio_desktop.softening.lexicon.word_lists import read_words
from tests.support import contents, read_table, small_project, write_table

TEXTS = {"a": "😀 Qué mierda de día", "b": "Otra mierda, y más mierda", "c": "La computadora va bien"}
HEADER = ("ID", "Kontekst", "Wyrażenie", "Lemat", "Wulg.", "Posp.", "Euf.")


@pytest.fixture
def project(tmp_path):
    with small_project(tmp_path, [(item, text, 1, 1) for item, text in TEXTS.items()]) as made:
        yield made


def annotate(project, item, form="mierda", by="A", last=False, **fields):
    start = TEXTS[item].rindex(form) if last else TEXTS[item].index(form)
    body = replace(Expression(item, TEXTS[item], start, start + len(form), form), **fields)
    project.commit(annotating.plan_expression(project.corpus, body, by))
    return body


def listed(project, name):
    saved_lexicon = SavedLexicon(project.corpus)
    finds = scan(project.corpus, saved_lexicon.wordlist).run()
    return [source for source, _ in contexts_in(project.corpus, saved_lexicon, finds, name, "")]


def test_a_tweet_waits_until_each_find_is_answered_and_undo_brings_it_back(project):
    before = contents(project)
    annotate(project, "b")
    assert listed(project, "open") == ["a", "b"]
    annotate(project, "b", last=True, verdict=INNOCENT)
    assert (listed(project, "open"), listed(project, "annotated")) == (["a"], ["b"])
    project.undo(by="A")
    with Project.open(project.path) as again:
        saved_lexicon = SavedLexicon(again.corpus)
        uses = concordance(again.corpus, saved_lexicon, scan(again.corpus, saved_lexicon.wordlist).run())[
            "mierda"
        ]
        assert [(use.context[0], use.annotation is not None) for use in uses] == [
            ("b", True),
            ("a", False),
            ("b", False),
        ]
        assert contents(again) == before


def test_own_words_extend_and_overrule_the_starter_lexicon(project):
    words = [Word("Computadora"), Word("mierda", verdict=INNOCENT)]
    project.commit(annotating.plan_words(project.corpus, words, "A"))
    assert listed(project, "open") == ["c"]
    project.commit(annotating.plan_words(project.corpus, [replace(w, verdict=REMOVED) for w in words], "A"))
    assert listed(project, "open") == ["a", "b"]


def test_copies_that_differ_merge_into_a_conflict_that_saving_settles(project, tmp_path):
    with Project.open(shutil.copy(project.path, tmp_path / "copy.odio")) as copy:
        annotate(copy, "a", "mierda de día", by="B", common=("mal día",))
        annotate(copy, "b", by="B", common=("basura",))
    annotate(project, "a", common=("basura",))
    annotate(project, "b", common=("basura",))
    assert "2 lexicon changes" in project.merge([tmp_path / "copy.odio"]).to_text()
    assert listed(project, "conflicts") == ["a"] and not training_pairs(project.corpus)
    assert export_table(SavedLexicon(project.corpus), tmp_path / "t.csv")["in_conflict"] == 1
    annotate(project, "a", common=("basura",))
    project.merge([tmp_path / "copy.odio"])
    assert training_pairs(project.corpus) == [(TEXTS["a"], "😀 Qué basura de día")]


def test_there_is_a_pair_for_each_milder_synonym_and_an_edit_outlives_its_draft(project):
    annotate(project, "a", vulgar=("cagada",), common=("basura",), euphemistic=("porquería",))
    annotate(project, "b", common=("basura",))
    assert [(pair.softened, pair.state) for pair in all_pairs(project.corpus)] == [
        ("😀 Qué porquería de día", "drafted"),
        ("😀 Qué basura de día", "drafted"),
        ("Otra basura, y más mierda", "vulgar"),
    ]
    for synonym, edit in (("basura", "😀 Qué mal día"), ("porquería", "")):
        project.commit(
            annotating.plan_rewrite(project.corpus, Rewrite("a", TEXTS["a"], (synonym,), edit), "A")
        )
    assert training_pairs(project.corpus) == [(TEXTS["a"], "😀 Qué mal día")]
    annotate(project, "a", verdict=REMOVED)
    assert training_pairs(project.corpus) == [(TEXTS["a"], "😀 Qué mal día")]


@pytest.mark.parametrize("ending", [".csv", ".xlsx"])
def test_the_table_comes_back_as_it_went_out(project, tmp_path, ending):
    annotate(project, "b", last=True, vulgar=("cagada",), common=("basura", "birria"))
    export_table(SavedLexicon(project.corpus), out := tmp_path / f"table{ending}")
    assert plan_table(project.corpus, out, "B").facts == {
        "rows": 1,
        "new": 0,
        "changed": 0,
        "known": 1,
        "left_out": [],
    }


def test_a_polish_table_gives_inflected_pairs_and_accounts_for_every_row(empty, tmp_path, capsys):
    rows = [
        ("x1", "Mam dość tego gówna.", "gówna", "gówno", "", "badziewie / bagno", "–"),
        ("x2", "Ładna pogoda.", "dupa", "dupa", "", "", "tyłek"),
    ]
    table, out = write_table(tmp_path / "t.csv", HEADER, rows), tmp_path / "pairs.csv"
    assert main(["lexicon", str(empty.path), "--import-table", str(table), "--by", "A", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["left_out"] == [
        "“t.csv”, line 3: “dupa” is not in its context."
    ]
    assert main(["lexicon", str(empty.path), "--export-pairs", str(out)]) == 0
    assert [row["softened"] for row in read_table(out)] == [
        "Mam dość tego badziewia.",
        "Mam dość tego bagna.",
    ]
    with pytest.raises(OdioError, match="no column “Lemat”"):
        plan_table(empty.corpus, write_table(table, HEADER[:3], [rows[0][:3]]), "A")


@pytest.mark.parametrize(
    "content",
    [
        "coño\nhijo de perra, canalla / bribón\n".encode(),
        "\ufeffPalabra;Suave\r\nCoño;\r\n\r\n hijo  de perra ;canalla;bribón".encode(),
        "sep=;\ncoño\nhijo de perra;canalla;bribón".encode(),
        "Mi lista\n\nLema,Suave\ncoño\nhijo de perra,canalla,bribón".encode(),
        'con\u0303o\t\n"hijo de perra"\t"canalla, bribón"\n'.encode("utf-16"),
    ],
)
def test_a_word_list_reads_alike_however_it_is_saved(tmp_path, content):
    (path := tmp_path / "words.txt").write_bytes(content)
    assert [(t.lemma, t.milder) for t in read_words(path)] == [
        ("coño", ()),
        ("hijo de perra", ("canalla", "bribón")),
    ]


@pytest.mark.parametrize(
    ("content", "cause"), [("", "no words"), ("a,b,c,d,e", "one line"), ("x" * 81, "line 1")]
)
def test_a_bad_word_list_names_its_fault(tmp_path, content, cause):
    (path := tmp_path / "words.txt").write_text(content)
    with pytest.raises(OdioError, match=cause):
        read_words(path)


@pytest.mark.parametrize("query", ["", "A", "qué", "de la", "la de", "zzz"])
def test_the_lists_and_the_concordance_hold_what_a_plain_scan_finds(demo, query):
    corpus, saved_lexicon = demo.corpus, demo.softener.saved_lexicon
    finds = scan(corpus, saved_lexicon.wordlist).run()
    assert dict(finds.among(~corpus.excluded)) == dict(finds) != {}
    every = list(zip(corpus.items.ids, corpus.items.texts, strict=True))
    for name, contexts in {"all": every, "open": [every[row] for row in finds]}.items():
        expected = [each for each in contexts if each[1] and fold(query) in fold(" ".join(each))]
        assert contexts_in(corpus, saved_lexicon, finds, name, query) == expected
