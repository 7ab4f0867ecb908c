"""The search, held to plain regular expressions. All texts are invented."""

import random
import re
import unicodedata

import numpy as np
import pytest

from odio_desktop.common.errors import OdioError
from odio_desktop.corpus import text_index
from odio_desktop.corpus.entries import ItemBatch, pack_context
from odio_desktop.corpus.state import Corpus
from odio_desktop.queue import patterns
from odio_desktop.queue.query import query_at, with_accents
from odio_desktop.queue.search import Search


def search_in(texts, contexts=None):
    action = Corpus().begin("setup")
    packed = [pack_context(each) for each in contexts or [{}] * len(texts)]
    action.add(ItemBatch([f"id-{number}" for number in range(len(texts))], texts, packed))
    return Search(Corpus(action.entries))


def found(texts, query):
    """What is hit in each text that is found."""
    search = search_in(texts)
    rows = np.flatnonzero(search.matches(query))
    return [texts[row][start:end] for row in rows for start, end in search.spans(query, row)]


LETTERS = {"a": "aáą", "n": "nń", "ñ": "ñ", "l": "lł", "r": "r"}
WORD = r"\w\u0300-\u036f"


def oracle(phrase, accents):
    """One regular expression, for the decomposed text."""

    def letter(typed):
        if typed == "*":
            return f"[{WORD}]*"
        same = typed if accents else next((each for each in LETTERS.values() if typed in each), typed)
        return f"(?:{'|'.join(unicodedata.normalize('NFD', each) for each in same)})(?![\u0300-\u036f])"

    def word(typed):
        if typed[0] in "#@":
            return f"{typed[0]}(?=\\w){''.join(map(letter, typed[1:]))}(?![{WORD}])"
        return f"(?<![{WORD}])(?=\\w){''.join(map(letter, typed))}(?![{WORD}])"

    words = [each if each == "😀" else word(each) for each in phrase]
    return re.compile(f"[^{WORD}😀]*".join(words), re.IGNORECASE)


@pytest.mark.parametrize("seed", range(4))
def test_the_search_finds_what_a_regular_expression_finds(seed, monkeypatch):
    monkeypatch.setattr(text_index, "_BLOCK", 7)
    monkeypatch.setattr(text_index, "_REMEMBERED", 50)
    chance, letters, accents = random.Random(seed), "aaaáąnnńñlłr", bool(seed % 2)
    alphabet = [*letters, *"AÁÑŁ_1", "n\u0303", "a\u0301", *"      ", *"#@,.¡…\n\0😀", "\ud83d"]
    texts = [None, "", *("".join(chance.choices(alphabet, k=chance.randrange(30))) for _ in range(152))]
    decomposed, search = [unicodedata.normalize("NFD", text or "") for text in texts], search_in(texts)

    def word():
        typed = chance.choices(letters, k=chance.randint(1, 2))
        for _ in range(chance.choice([0, 0, 1, 2])):
            typed.insert(chance.randint(0, len(typed)), "*")
        return "😀" if chance.random() < 0.1 else chance.choice(["", "", "", "#", "@"]) + "".join(typed)

    def term():
        phrase, unwanted = [word() for _ in range(chance.choice([1, 1, 2]))], chance.random() < 0.25
        pattern = oracle(phrase, accents)
        flags = np.array([bool(pattern.search(text)) for text in decomposed])
        return "-" * unwanted + (f'"{" ".join(phrase)}"' if phrase[1:] else phrase[0]), flags != unwanted

    sizes = set()
    for _ in range(100):
        groups = [[term() for _ in range(chance.randint(1, 2))] for _ in range(chance.randint(1, 2))]
        query = with_accents(" ".join(" OR ".join(typed for typed, _ in group) for group in groups), accents)
        expected = np.all([np.any([flags for _, flags in group], axis=0) for group in groups], axis=0)
        assert (search.matches(query) == expected).all(), query
        sizes.add(expected.sum())
    assert len(sizes) > 20
    for typed in (word() for _ in range(20)):
        for row, text in enumerate(texts):
            spans = search.spans(with_accents(typed, accents), row)
            moved = [tuple(len(unicodedata.normalize("NFD", text[:at])) for at in span) for span in spans]
            assert moved == [each.span() for each in oracle([typed], accents).finditer(decomposed[row])]


@pytest.mark.parametrize(
    ("query", "texts", "hits"),
    [
        ("rata", ["se trata de una RATA", "barata", "😡😡rata!", "rata_2"], ["RATA", "rata"]),
        ("ano", ["año", "an\u0303o", "ano", "anó"], ["ano", "anó"]),
        ("AÑO", ["año", "an\u0303o", "ano"], ["año", "an\u0303o"]),
        ("accents:on si", ["sí", "Si", "si\u0301"], ["Si"]),
        ("zolw", ["Żółw", "żółwie"], ["Żółw"]),
        ("accents:on łaska", ["laska", "ŁASKA"], ["ŁASKA"]),
        ("rata", ["#rata", "@Rata", "𝐫𝐚𝐭𝐚"], ["rata", "Rata", "𝐫𝐚𝐭𝐚"]),
        ("#*", ["#uno dos#tres @no # no"], ["#uno", "#tres"]),
        ("👍", ["👍🏽👍", "👎"], ["👍🏽", "👍"]),
        ("accents:on 👍🏽", ["👍🏽👍"], ["👍🏽"]),
        ("❤", ["te❤️"], ["❤️"]),
        ("🇸🇪", ["🇪🇸🇪🇸", "🇸🇪"], ["🇸🇪"]),
        ("كتب", ["هو كَتَبَ", "مكتب"], ["كَتَبَ"]),
        ("«una * gris»", ["una rata, gris", "una gris"], ["una rata, gris"]),
        ("e-mail", ["un E-mail", "mail e"], ["E-mail"]),
        ('rat* "la rata"', ["la rata y el ratón"], ["la rata", "ratón"]),
        ("/a.o/", ["😀 e\u0301l an\u0303o", "ao"], ["an\u0303o"]),
        (r"/\ban/", ["an\u0303o", "Ana"], ["An"]),
        (r"/p\*ta ya/ -no", ["p*ta ya", "no p*ta ya"], ["p*ta ya"]),
        ("/x*/", ["axa"], ["x"]),
        ("lemma:ser", ["fue el que era", "sed"], ["fue", "era"]),
        ("lemma:pies", ["nie ma psa", "że to pies"], ["psa", "pies"]),
    ],
)
def test_hits(query, texts, hits):
    assert found(texts, query) == hits


def test_a_stretch_of_a_tweet_finds_that_tweet():
    for text in ("OR", "-a (b", 'él dijo "no', "lemma:x /y", "#sí"):
        assert len(found([text, "otro"], query_at(text, 0, len(text)))) == 1
    stretches = [(5, 7), (6, 6), (2, 6), (8, 10)]
    assert [query_at("una rata ¡!", *each) for each in stretches] == ["rata", "rata", '"una rata"', ""]


def test_it_covers_every_column_of_context_and_the_id():
    search = search_in(["una rata", None, "un gato"], [{}, {"post": "Rata\nvieja"}, {"rata": "no"}])
    for query, rows in {
        "rata": [0, 1],
        "text:rata": [0],
        "/^vieja|a.$/": [],
        "/vie/": [1],
        "id-2": [2],
    }.items():
        assert np.flatnonzero(search.matches(query)).tolist() == rows, query
    assert search.spans("rata", 1) == []


def test_it_covers_notes_and_tags_as_they_are_shown(small, monkeypatch):
    small.decide("b", {"hate": "0"}, by="B", note="Ver la guía", tags=["irony"])
    monkeypatch.setenv("ODIO_LANGUAGE", "es")
    search = Search(small.corpus)
    for query in ("ironia", "irony", '"la guia" llueve', "/gu.a/", "lemma:guía"):
        assert np.flatnonzero(search.matches(query)).tolist() == [1]
        assert not search.matches(query, lambda entry, row: False).any()
    assert search.matches("-guia", lambda entry, row: False).all()


@pytest.mark.parametrize(
    ("query", "says"),
    [
        ('"una rata', "quotation mark"),
        ("rata OR", "each side"),
        ("OR rata", "each side"),
        ("a OR OR b", "each side"),
        ("(a OR b) c", "for either"),
        ("a AND b", "for both"),
        ("/rata", "two slashes"),
        ("/rat(a/", "not a regular expression: missing"),
        ("/(a{9999}){9999}/", "too large"),
        (f"/{'(' * 2000}/", "not a regular expression"),
        ("lemma:", "one whole word"),
        ("lemma:rat*", "one whole word"),
        *((each, "no word") for each in ("-", "*", '""', "¡!")),
    ],
    ids=lambda value: value[:20],
)
def test_a_malformed_query_gets_a_sentence(query, says):
    with pytest.raises(OdioError, match=says):
        search_in(["rata"]).matches(query)


def test_a_regular_expression_is_stopped(monkeypatch):
    monkeypatch.setattr(patterns, "SECONDS", 0.05)
    search = search_in(["a" * 80 + "!"])
    with pytest.raises(OdioError, match="was stopped"):
        search.matches("/(a|aa)+$/")
    assert search.matches("*a*a*a*a*a*a*a*a*a*a*a*a*b OR a*").all()


def test_a_large_index_is_built_in_steps_and_a_search_takes_those_left(monkeypatch):
    monkeypatch.setattr(text_index, "_BLOCK", 1)
    search = search_in([f"palabra{number}" for number in range(50)])
    assert not search.is_quick("palabra49") and search.is_quick("")
    assert np.flatnonzero(search.matches("palabra49")).tolist() == [49]
    assert search.is_quick("otra") and not search.is_quick("/otra/")
