"""The terms are invented stand-ins, except where the built-in lists are the subject."""

import pytest

from odio_desktop import OdioError
from odio_desktop.sampling.days import day_of, months_of
from odio_desktop.sampling.rules import Match, Matcher
from odio_desktop.sampling.word_lists import WordLists, built_in_lists, load_lists, save_lists, words_of

LISTS = WordLists(
    ["bobo", "de cartón", "pelma"],
    {
        "trolls": {
            "hateful": ["trolucho"],
            "aggressive": ["gruñón", "patán", "pelma"],
            "dependent": ["trol", "cartón"],
        },
        "elves": {"hateful": ["oreja larga"], "aggressive": ["cursi"], "dependent": ["elfo"]},
    },
)


def match(text, lists=LISTS):
    return Matcher(lists).match(words_of(text))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("vaya trolucho", Match("hateful", "trolls", ("trolucho",))),
        ("bobo el elfo", Match("dependent+insult", "elves", ("elfo", "bobo"))),
        ("un cursi de cartón", Match("aggressive+insult", "elves", ("cursi", "de cartón"))),
        ("ese trol es un patán", Match("aggressive+dependent", "trolls", ("patán", "trol"))),
        ("gruñón y patán", Match("aggressive+aggressive", "trolls", ("gruñón", "patán"))),
        ("elfo bobo, oreja larga", Match("hateful", "elves", ("oreja larga",))),
    ],
)
def test_each_combination_picks_and_the_first_gets_the_credit(text, expected):
    assert match(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        *("un trol", "un patán", "un bobo"),
        "trol de papel y cartón",  # two dependent terms
        "de cartón",  # a dependent term inside an insult
        "patán, PATAN",  # the thesis leaves out repeated terms
        "pelma pelma",  # even one that is in two lists
        "elfo patán",  # different groups
        "troluchos con la oreja muy larga",
        "@trolucho https://example.org/trolucho",
    ],
)
def test_what_no_combination_picks(text):
    assert match(text) is None


@pytest.mark.parametrize(
    "text", ["GRUÑÓN, Patán!", "grunon patan", "grun\u0303o\u0301n #pátan", "gruñón😡patán"]
)
def test_case_and_accents_do_not_matter(text):
    assert match(text).terms == ("gruñón", "patán")


def test_the_built_in_lists_are_the_annex():
    lists = built_in_lists()
    sizes = {name: [*map(len, group.values())] for name, group in lists.groups.items()}
    assert sizes == {
        "homophobia": [6, 3, 4],
        "misogyny": [6, 5, 2],
        "political": [4, 4, 4],
        "racism": [2, 5, 6],
    }
    assert len(lists.insults) == 26
    assert match("Comunista ESTUPIDO", lists) == Match(
        "dependent+insult", "political", ("comunista", "estúpido")
    )


def test_saved_lists_load_the_same(tmp_path):
    save_lists(LISTS, tmp_path / "lists.toml")
    assert load_lists(tmp_path / "lists.toml") == LISTS


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (b"insults = [", "not valid TOML"),
        (b"insults = ['a']", "needs a target group"),
        (b"[groups.a]\nhatefull = []", "“hatefull” is none of"),
        (b"[groups.a]\nhateful = 'a'", "must be a list"),
        (b"[groups.a]\nhateful = ['!!']", "could never match"),
        (b"[groups.a]\nhateful = ['\xf1']", "UTF-8"),
    ],
)
def test_bad_lists_are_refused(tmp_path, content, fault):
    (tmp_path / "lists.toml").write_bytes(content)
    with pytest.raises(OdioError, match=fault):
        load_lists(tmp_path / "lists.toml")


@pytest.mark.parametrize(
    "cell",
    [
        "2019-03-04T10:00:00Z",
        "2019/3/4",
        "20190304",
        "Mon Mar 04 10:00:00 +0000 2019",
        "4 March 2019",
        "1551693600000",
    ],
)
def test_a_day_however_it_is_spelt(cell):
    assert day_of(cell) == "2019-03-04"


def test_the_month_of_a_slashed_date_is_not_guessed():
    assert day_of("2019-02-30") == day_of("ayer") == ""
    assert months_of([day_of("03/04/2019")]) == {"3/4/2019": "unknown"}
    assert set(months_of([day_of("03/04/2019"), day_of("25.4.19")]).values()) == {"2019-04"}
