import json
import random
import re
from itertools import combinations

import pytest

from odio_desktop import OdioError
from odio_desktop.cli import main
from odio_desktop.sampling.options import QueryOptions
from odio_desktop.sampling.queries import search_queries
from odio_desktop.sampling.rules import Matcher
from odio_desktop.sampling.word_lists import KINDS, WordLists, built_in_lists, words_of


def finder(queries):
    """X's documented grammar: a space is AND, which binds before OR."""

    def translated(query):
        code = ""
        for token in re.findall(r'"[^"]*"|[()]|[^\s()]+', query):
            if token not in (")", "OR") and code.endswith((")", "text")):
                code += " and "
            code += {"(": "(", ")": ")", "OR": " or "}.get(
                token
            ) or f"' {' '.join(words_of(token))} ' in text"
        return code

    code = compile(" or ".join(map(translated, queries)), "queries", "eval")
    return lambda text: eval(code, {"text": f" {' '.join(words_of(text))} "})


def random_lists(seed):
    chance, words = random.Random(seed), [f"palabra{n}" for n in range(30)] + ["año", "ANO", "dos cosas"]
    groups = {name: {kind: chance.sample(words, chance.randrange(12)) for kind in KINDS} for name in "abc"}
    for group in groups.values():
        del group["hateful"][1:]
    return WordLists(chance.sample(words, 15), groups)


@pytest.mark.parametrize("limit", [70, 512, 4096])
@pytest.mark.parametrize("lists", [built_in_lists(), *map(random_lists, range(3))])
def test_the_queries_find_exactly_what_meets_a_rule(lists, limit):
    queries = search_queries(lists, QueryOptions(limit, retweets=True)).lines
    assert max(map(len, queries)) < limit
    finds, matcher, terms = finder(queries), Matcher(lists), sorted(set(lists.terms()))
    for text in (*terms, *map(" y ".join, combinations(terms, 2))):
        assert finds(text) == bool(matcher.match(words_of(text))), text


def test_no_term_acts_as_an_operator_and_wildcards_are_warned_of():
    terms = ["OR", "-Ñoño", "#trol", "from:ana", 'a "b") c\\d', "coca-cola", "trolu*", "gru\u0308n", "गधा"]
    queries = search_queries(WordLists([], {"a": {"hateful": terms}}), QueryOptions(language="ES "))
    assert queries.lines == [
        '("or" OR ñoño OR trol OR "from:ana" OR "a b ) c d" OR "coca-cola" OR trolu OR grün OR "गधा") '
        "lang:es -is:retweet"
    ]
    assert "wildcards" in queries.warnings[0] and "trolu*" in queries.warnings[0]


def test_a_term_that_loses_its_signs_is_warned_of():
    queries = search_queries(WordLists([], {"a": {"hateful": ["c++", "rata 🐀", "¡ojo!"]}}), QueryOptions())
    assert queries.warnings[0].endswith("too much: c++, rata 🐀.")


def test_names_and_short_links_of_other_networks_hold_no_words():
    text = "hola @el-facho.bsky.social y @trol@facho.example, mira x.com/facho-de... @ana.Adiós"
    assert words_of(text) == ["hola", "y", "mira", "x", "adios"]


MANY = [f"palabra{n}" for n in range(4000)]


@pytest.mark.parametrize(
    ("group", "options", "fault"),
    [
        ({"hateful": ["a" * 600]}, {}, "does not fit"),
        ({"dependent": ["a", "b"]}, {}, "No tweet could"),
        ({"aggressive": MANY}, {}, "over 1,000 queries"),
        ({"hateful": ["a"]}, {"language": "es OR x"}, "not a language"),
        ({"hateful": ["a"]}, {"limit": 5000}, "4,096"),
    ],
)
def test_what_cannot_be_asked_is_refused(group, options, fault):
    with pytest.raises(OdioError, match=fault):
        search_queries(WordLists([], {"a": group}), QueryOptions(**options))


def test_the_command_prints_or_writes_a_query_on_each_line(tmp_path, capsys):
    out, flags = tmp_path / "queries.txt", ["--language", "es", "--limit", "1024"]
    assert main(["queries", *flags]) == 0
    printed = capsys.readouterr().out
    assert main(["queries", str(out), *flags, "--json"]) == 0
    assert out.read_bytes().decode() == printed
    assert json.loads(capsys.readouterr().out)["queries"] == printed.splitlines()
    assert 512 < max(map(len, printed.splitlines())) < 1024
    assert main(["queries", str(out)]) == 2 and out.read_bytes().decode() == printed
    assert main(["queries", str(out), "--overwrite"]) == 0 and out.read_bytes().decode() != printed
