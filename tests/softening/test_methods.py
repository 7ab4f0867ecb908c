"""The examples are model-labelled."""

import subprocess
import sys
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from odio_desktop.corpus.lexicon import LANGUAGES, Find, Term
from odio_desktop.softening.grammar.languages import lemmas
from odio_desktop.softening.lexicon.finder import Lexicon
from odio_desktop.softening.methods import METHODS, fitting, replacements, soften, splice
from odio_desktop.softening.substitution import inflected


def lexicon_of(language, *terms):
    if language == "pl":
        pytest.importorskip("morfeusz2")
    return Lexicon(language, terms)


@pytest.mark.parametrize(
    ("text", "softened"),
    [
        ("Ta kurwa", "Ta ladacznica"),
        ("nie ma kurwy", "nie ma ladacznicy"),
        ("te kurwy", "te ladacznice"),
        ("z KURWAMI", "z LADACZNICAMI"),
        ("dostał w dupe", "dostał w pupę"),
        ("daj temu skurwysynowi", "daj temu draniowi"),
        ("widzę sk*rwiela", "widzę drania"),
        ("jebanego psa i zajebistej kawy", "cholernego psa i świetnej kawy"),
        ("pojebani ludzie, pojebane dzieci", "szaleni ludzie, szalone dzieci"),
        ("wkurwiłaś mnie, wkurwiacie nas", "zdenerwowałaś mnie, denerwujecie nas"),
        ("spierdolilibyśmy to, spierdalaj", "schrzanilibyśmy to, zmykaj"),
        ("Kuuurwa, co to, kurwa, jest", "Kurczę, co to, kurczę, jest"),
        ("to jest do dupy", "to jest do bani"),
        ("temu chujowi", "temu c******"),
        ("kurwiszonowaty", "k*************"),
    ],
)
def test_substitute_keeps_polish_grammar(text, softened):
    assert soften(text, lexicon_of("pl"), "substitute") == softened


@pytest.mark.parametrize(
    ("text", "softened"),
    [
        ("las putas leyes y los PUTOS jueces", "las malditas leyes y los MALDITOS jueces"),
        ("Pendeja, pendejos", "Tonta, tontos"),
        ("unas hijas de puta", "unas desgraciadas"),
        ("estas m1erdas, sus culos", "estas porquerías, sus traseros"),
        ("un gilipollas, los gilipollas", "un idiota, los idiotas"),
        ("qué cagadas", "qué meteduras de pata"),
        ("nos jodieron, no jodas, la cagué", "nos fastidiaron, no fastidies, la fastidié"),
        ("jódete, estás jodiéndome", "fastídiate, estás fastidiándome"),
        ("¡Joder! Lo vas a joder", "¡Caramba! Lo vas a fastidiar"),
        ("¡Coño! Tu coño", "¡Caramba! Tu c***"),
        ("#HijaDePuta #QuéMalaHostia", "#Desgraciada #QuéMalaUva"),
    ],
)
def test_substitute_keeps_spanish_grammar(text, softened):
    assert soften(text, Lexicon("es"), "substitute") == softened


@pytest.mark.parametrize(
    ("language", "term", "text", "softened"),
    [
        ("es", Term("bosta", milder=("estiércol", "boñiga")), "las bostas", "las boñigas"),
        ("es", Term("bosta", milder=("excremento",)), "bostas", "excrementos"),
        ("es", Term("zopenco", milder=("ingenuo",)), "zopencas", "ingenuas"),
        ("es", Term("zopenco"), "zopencas", "z*******"),
        ("es", Term("currar", milder=("hacer", "trabajar")), "curró", "trabajó"),
        ("pl", Term("morda", milder=("pysk", "buzia")), "tą mordą", "tą buzią"),
        ("pl", Term("żreć", milder=("zjeść",)), "żre", "ż**"),
        ("pl", Term("ćwok", milder=("xyzzy",)), "ćwok, ćwokami", "xyzzy, ć******"),
    ],
)
def test_substitute_takes_the_synonym_that_agrees_or_masks(language, term, text, softened):
    assert soften(text, lexicon_of(language, term), "substitute") == softened


@pytest.mark.parametrize(
    ("language", "text", "span", "lemma", "synonym", "expected"),
    [
        ("pl", "z Baranami", "Baranami", "baran", "niemądra osoba", "Niemądrymi osobami"),
        ("pl", "o starej krowie", "starej krowie", "stara krowa", "pani", "pani"),
        ("pl", "z kurwą", "kurwą", "kurwa", "kobieta lekkich obyczajów", "kobietą lekkich obyczajów"),
        ("pl", "z kurwą", "kurwą", "kurwa", "biegać", None),
        ("pl", "ta kurwa", "kurwa", "kurwa", "kurde", "kurde"),
        ("es", "son burros", "burros", "burro", "mala persona", "malas personas"),
        ("es", "son burras", "burras", "burro", "bribón", "bribonas"),
        ("es", "se largaron", "largaron", "largarse", "marcharse", "marcharon"),
        ("es", "jodieron", "jodieron", "joder", "mesa", None),
        ("es", "son burros", "burros", "burro", " ", None),
    ],
)
def test_inflects_a_synonym_for_any_selection(language, text, span, lemma, synonym, expected):
    find = Find(text.index(span), text.index(span) + len(span), lemma)
    inflection = inflected(text, find, synonym, language)
    assert (inflection and inflection.form) == expected


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_starter_synonym_can_stand_for_its_lemma(language):
    lexicon = lexicon_of(language)
    uses = [(t.lemma, Find(0, len(t.lemma), t.lemma)) for t in lexicon.terms if t.milder]
    assert [lemma for lemma, find in uses if not fitting(lemma, find, lexicon)] == []


def test_the_baselines():
    text, lexicon = unicodedata.normalize("NFD", "¡Cabrón, hijo de puta!"), Lexicon("es")
    assert soften(text, lexicon, "duplicate") == text
    assert soften(text, lexicon, "delete") == "¡C*****, h*** ** ****!"
    assert lexicon.find(soften(text, lexicon, "delete")) == []
    with pytest.raises(ValueError, match="shout"):
        soften(text, lexicon, "shout")


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("es", "  La  computadora\tde la disputa…\r\n@ana 👨‍👩‍👧 cancio\u0301n https://t.co/puta "),
        ("pl", "Duplikat\u00a0podsłuchuje,  ZAŻÓŁĆ gęślą\n#jaźń <b>&amp;"),
        ("pl", ""),
    ],
)
def test_clean_text_passes_unchanged(language, text, method):
    assert soften(text, Lexicon(language), method) == text


WORDS = ["kurwy", "Jebać", "do dupy", "putas", "JODER", "m*erda", "hijo de puta", "de", "ta", "e\u0301"]


@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    st.lists(st.sampled_from([*WORDS, *" \t\n,#*😡\0"]), max_size=12).map("".join),
    st.sampled_from(list(LANGUAGES)),
    st.sampled_from(METHODS),
)
def test_only_the_finds_change(text, language, method):
    lexicon = Lexicon(language)
    pairs = replacements(text, lexicon, method)
    expected = text
    for find, replacement in reversed(pairs):
        expected = expected[: find.start] + replacement + expected[find.end :]
    assert soften(text, lexicon, method) == splice(text, reversed(pairs)) == expected


def test_polish_is_found_and_masked_without_morfeusz():
    script = """
import sys
sys.modules["morfeusz2"] = None
from odio_desktop.softening.methods import Lexicon, soften
print(soften("Kurwa, z kurwami, spierdalaj, duplikat", Lexicon("pl"), "substitute"))
"""
    run = subprocess.run([sys.executable, "-X", "utf8", "-c", script], capture_output=True, encoding="utf-8")
    assert run.stdout.strip() == "Kurczę, z k******, s*********, duplikat", run.stderr


def test_lemmas():
    assert lemmas("Los perros comieron m*****.", "es") == ["el", "perro", "comer", "m*****"]
    assert lemmas("Psami, domami!", "pl") == ["pies", "dom"]
