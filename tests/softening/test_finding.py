"""The examples are model-labelled."""

import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from odio_desktop.corpus.lexicon import LANGUAGES, Find, Term
from odio_desktop.softening.lexicon.finder import Lexicon
from odio_desktop.softening.lexicon.starter import starter


def found(text, language, *terms, starter=True):
    return [text[find.start : find.end] for find in Lexicon(language, terms, starter=starter).find(text)]


@pytest.mark.parametrize(
    ("language", "lemma", "spellings"),
    [
        ("pl", "kurwa", "kurwami KURWO kurwe k*rwa k***a k...a kuuurwa kurw@ qrwa k.u.r.w.a kur\u200bwa"),
        ("pl", "chuj", "chuja ch*j huj chuuuj"),
        ("pl", "gówno", "gownem gówna g0wno"),
        ("pl", "spierdolić", "spierdoliłybyście spierdolil sp1erdol spier*olić"),
        ("pl", "przekurwić", "przekurwić"),
        ("es", "mierda", "mierdas m1erda mi3rda MIERDAAAA m*erda m***a mrd ｍｉｅｒｄａ"),
        ("es", "cabrón", "cabron cabronas cabrones kabron"),
        ("es", "joder", "jodieron jódete jodanse jodiéndome jodés"),
        ("es", "puta", "puta putas p*ta pvta put@ p-u-t-a"),
        ("es", "coño", "coño c0ño coñooo"),
    ],
)
def test_finds_inflected_and_disguised_forms(language, lemma, spellings):
    if language == "pl":
        pytest.importorskip("morfeusz2")
    for word in spellings.split():
        assert Lexicon(language).find(f"oj, {word}, oj") == [Find(4, 4 + len(word), lemma)], word


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("es", "computadora disputa diputado reputación Putin cono conos artículo cálculo pollo zorro cojín"),
        ("es", "el follaje, con* un *cono*, 2*3, #Disputa #computadora #diputados, estamos de joda"),
        ("es", "@puta @hijo_de_puta https://t.co/puta www.mierda.es puta.com/mierda puta@correo.es"),
        ("pl", "duplikat podsłuchuje rachuje szachuje zaniechuje pieprz pieprzem kurier kurczę sroka"),
        ("pl", "na szczycie wszcząć poszcząc o ruchach, główny Dupont #mojebieganie @kurwa kurwa.pl"),
        ("pl", "k**** m**"),
    ],
)
def test_leaves_innocent_words_addresses_and_masks(language, text):
    assert found(text, language) == []


def test_the_longest_expression_wins_and_none_crosses_punctuation():
    assert found("Hijas de  puta, vete a la mierda", "es") == ["Hijas de  puta", "a la mierda"]
    assert found("su hijo, de puta nada", "es") == ["puta"]
    assert found("no kurwa mać, ja pierdole", "pl") == ["kurwa mać", "ja pierdole"]


def test_hashtags_and_words_stuck_to_signs():
    text = "#HijoDePuta #hijo_de_puta #putogobierno #Mierda2018 mierda!que *puta* cabrónhttps://t.co/x"
    expected = ["HijoDePuta", "hijo_de_puta", "putogobierno", "Mierda", "mierda", "puta", "cabrón"]
    assert found(text, "es") == expected
    assert found("o k u r w a", "pl") == ["k u r w a"]


def test_offsets_hold_in_decomposed_text_and_after_emoji():
    text = unicodedata.normalize("NFD", "👨‍👩‍👧 İ qué cabrón 😡coño😡")
    assert [unicodedata.normalize("NFC", word) for word in found(text, "es")] == ["cabrón", "coño"]


def test_a_users_lemma_is_found_in_its_forms():
    terms = Term("zopenco"), Term("reventar"), Term("cara de nabo", ("caranabo",))
    text = "zopencas, z0penco, revienta, caras de nabo, caranabo y mierda"
    expected = ["zopencas", "z0penco", "revienta", "caras de nabo", "caranabo"]
    assert found(text, "es", *terms, starter=False) == expected
    assert found("perra y mono", "es", Term("pera"), Term("moño"), starter=False) == []


def test_a_users_polish_lemma_is_found_even_if_the_dictionary_lacks_it():
    pytest.importorskip("morfeusz2")
    terms = Term("osioł"), Term("ćwok"), Term("glizdor"), Term("łaska")
    assert found("osłami cwokowi glizdorami laska", "pl", *terms) == ["osłami", "cwokowi", "glizdorami"]


def test_the_user_overrules_the_starter():
    terms = Term("Polla", vulgar=False), Term("puta de oros", vulgar=False), Term("cono", vulgar=False)
    assert found("pollas, la puta de oros, puta, coño", "es", *terms) == ["puta", "coño"]
    assert found("Kurwanów", "pl", Term("Kurwanów", vulgar=False)) == []
    assert found("cono", "es", Term("coño", ("cono",))) == ["cono"]


def test_a_users_text_is_never_a_pattern():
    terms = [Term(text) for text in (".*", "(a+)+$", "[", "a|b", "", " ", "\0", "🖕")]
    assert found("aaaa b cualquier cosa", "es", *terms) == []
    assert found("x .* a|b 🖕", "es", *terms) == [".*", "a|b", "🖕"]


def test_the_users_synonyms_come_first():
    lexicon = Lexicon("es", [Term("Mierda", milder=("caca", "basura")), Term("zopenco")])
    assert lexicon.milder("mierda")[:2] == ("caca", "basura")
    assert "porquería" in lexicon.milder("mierda")
    assert lexicon.milder("mesa") == ()
    assert len(lexicon.terms) == len(Lexicon("es").terms) + 1


@pytest.mark.parametrize(
    ("language", "form", "lemma"),
    [
        ("es", "M1ERDAS", "mierda"),
        ("es", "hijas de puta", "hijo de puta"),
        ("es", "Idiotas", "idiota"),
        ("es", "caras de nabo", "cara de nabo"),
        ("es", " ", ""),
        ("pl", "baranami", "baran"),
        ("pl", "starą krowę", "stara krowa"),
        ("pl", "do bani", "do bani"),
    ],
)
def test_guesses_the_lemma_of_any_expression(language, form, lemma):
    if language == "pl":
        pytest.importorskip("morfeusz2")
    assert Lexicon(language).lemma_of(form) == lemma


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_starter_finds_its_lemmas_and_none_of_its_synonyms(language):
    lexicon = Lexicon(language)
    for term in lexicon.terms:
        if term.lemma not in starter(language).only:
            assert lexicon.find(term.lemma) == [Find(0, len(term.lemma), term.lemma)]
        assert not lexicon.find(", ".join(term.milder)), term


PIECES = [
    "kurwa",
    "puta",
    "hijo de ",
    "mierda",
    "ja ",
    "jeb",
    *"*#@.-_ \n!1aKó\u0301\u200d😡\ud800",
    "http://",
]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join), st.sampled_from(list(LANGUAGES)))
def test_finds_are_in_order_and_apart(text, language):
    edges = [edge for find in Lexicon(language).find(text) for edge in (find.start, find.end)]
    assert [0, *edges, len(text)] == sorted([0, *edges, len(text)])


def test_catches_the_banpl_vulgarisms(real_data):
    words = (real_data / "vulgar" / "pl_banpl_vulgarisms.txt").read_text(encoding="utf-8").splitlines()
    lexicon = Lexicon("pl")
    assert sum(bool(lexicon.find(word)) for word in words) >= 0.95 * len(words)
