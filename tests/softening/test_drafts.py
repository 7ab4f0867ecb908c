"""All examples are invented and model-labelled."""

import pytest

from odio_desktop.corpus.lexicon import Expression
from odio_desktop.softening.grammar.polish_dictionary import is_installed
from odio_desktop.softening.lexicon.annotating import plan_expression, plan_language
from odio_desktop.softening.lexicon.browsing import proposal
from odio_desktop.softening.lexicon.pairs import Pair, all_pairs
from odio_desktop.softening.lexicon.saved import SavedLexicon
from odio_desktop.softening.methods import soften

pytestmark = pytest.mark.skipif(not is_installed(), reason="Morfeusz is not installed.")


def annotate(project, language, text, form, lemma, synonym):
    project.commit(plan_language(project.corpus, language, "ana"))
    body = Expression("1", text, text.index(form), text.index(form) + len(form), lemma, common=(synonym,))
    project.commit(plan_expression(project.corpus, body, "ana"))


@pytest.mark.parametrize(
    ("annotation", "softened", "state"),
    [
        (("es", "Es un hijo de puta", "hijo de", "hijo de", "vástago de"), "Es un vástago de puta", "vulgar"),
        (("es", "Qué cagada", "cagada", "cagada", "mierda"), "Qué mierda", "vulgar"),
        (("pl", "Z tym chujem", "chujem", "chuj", "świnia"), "Z tym świnią", "form"),
        (("pl", "Z tym chujem", "chujem", "chuj", "palant"), "Z tym palantem", "drafted"),
        *(
            (("pl", text, form, "wkurwić się", "zdenerwować się"), softened, "drafted")
            for text, form, softened in [
                ("Ale się wkurwiłam", "się wkurwiłam", "Ale się zdenerwowałam"),
                ("Ale się wkurwiłam", "wkurwiłam", "Ale się zdenerwowałam"),
                ("Wkurwił się", "Wkurwił się", "Zdenerwował się"),
            ]
        ),
    ],
)
def test_only_a_clean_and_agreeing_draft_is_ready(empty, annotation, softened, state):
    annotate(empty, *annotation)
    assert [(pair.softened, pair.state) for pair in all_pairs(empty.corpus)] == [(softened, state)]


def test_a_synonym_given_for_a_form_comes_first_there(empty):
    annotate(empty, "pl", "Ta kurwa", "kurwa", "kurwa", "ladacznica")
    annotate(empty, "pl", "Z kurwami", "kurwami", "kurwa", "prostytutka")
    lexicon = SavedLexicon(empty.corpus).wordlist.lexicon()
    assert soften("Z tymi kurwami", lexicon, "substitute") == "Z tymi prostytutkami"
    assert soften("Z tą kurwą", lexicon, "substitute") == "Z tą ladacznicą"


def test_no_exclamation_is_proposed_for_a_verb(empty):
    saved_lexicon = SavedLexicon(empty.corpus)
    body, _ = proposal(saved_lexicon, saved_lexicon.wordlist.lexicon(), ("1", "Me jodería"), 3, 10)
    assert body.euphemistic == ("fastidiar", "molestar")


def test_a_long_pair_is_listed_from_near_its_change():
    lead = "palabra " * 20
    pair = Pair("1", lead + "mierda", lead + "basura", ("basura",), "drafted")
    assert pair.excerpts == ("…palabra palabra palabra mierda", "…palabra palabra palabra basura")


def test_a_new_synonym_calls_for_no_new_scan(empty):
    annotate(empty, "es", "Vaya zoquete", "zoquete", "zoquete", "torpe")
    before = SavedLexicon(empty.corpus).wordlist
    annotate(empty, "es", "Vaya zoquete", "zoquete", "zoquete", "bobo")
    after = SavedLexicon(empty.corpus).wordlist
    assert after != before
    assert after.without_synonyms() == before.without_synonyms()
