"""Voters' groups. The attributes here are invented."""

import json
import random

import numpy as np
import pytest

from odio_desktop.agreement.audit_sample import plan_audit
from odio_desktop.agreement.figures.groups import group_blocks, group_facts
from odio_desktop.agreement.intervals import clustered_share_interval
from odio_desktop.agreement.releases import ReleaseOptions, freeze_release
from odio_desktop.agreement.tallies import tally
from odio_desktop.cli import main
from odio_desktop.corpus.entries import VoterBatch
from odio_desktop.corpus.tick_all import state_of
from odio_desktop.pages.blocks import Section
from odio_desktop.pages.text import text_page
from tests.agreement.test_live_kinds import PLAIN, random_answer
from tests.kinds import STRENGTH, TEXTS, TONE, WORDS, study

KEYS = ("tone", "strength", "words", "plain")
HIGH = {"tone": ["fear"], "strength": "5", "words": [(11, 15, "insult")], "plain": "x"}
LOW = {"tone": [], "strength": "1", "words": [], "plain": "y"}


def regional_study(path, sizes, only=""):
    """The north and the south split on `split`, and one voter of each on `single`."""
    chance, text = random.Random(0), TEXTS["a"]
    region = {f"{name[0]}{n}": name for name, size in sizes.items() for n in range(size)}
    votes = {
        f"i{n}": {v: {key: random_answer(chance, key, text) for key in KEYS} for v in region}
        for n in range(12)
    }
    votes["single"] = {"n0": HIGH, "s0": LOW}
    votes["pairs"] = {"n0": HIGH, "n1": HIGH, "s0": LOW, "s1": LOW}
    votes["split"] = {voter: HIGH if name == "north" else LOW for voter, name in region.items()}
    votes = {
        item: {v: given for v, given in own.items() if v.startswith(only)} for item, own in votes.items()
    }
    project = study(path, (TONE, STRENGTH, WORDS, PLAIN), dict.fromkeys(votes, text), votes)
    action = project.corpus.begin("me")
    action.add(VoterBatch([voter.upper() for voter in region], {"region": [*region.values()]}))
    project.commit(action.entries)
    return project


def by_region(project, key):
    answers = state_of(project.corpus, key)
    facts = group_facts(project.corpus, answers, "region")
    return facts, text_page([Section("", group_blocks(project.corpus, answers, facts))])


def test_a_groups_figures_are_those_of_its_votes_alone(tmp_path):
    sizes = {"north": 6, "south": 5}
    with (
        regional_study(tmp_path / "all.odio", sizes) as whole,
        regional_study(tmp_path / "s.odio", sizes, "s") as south,
    ):
        for key in (*KEYS, "tone.fear"):
            facts, text = by_region(whole, key)
            own, alone = facts["groups"]["south"], south.alphas(key)
            assert own["alpha"]["value"] == pytest.approx(alone.current["crowd"].value) and own["voters"] == 5
            first = next(iter(own["shares"].values()))
            table = tally(alone.answers).table
            assert first["value"] == pytest.approx(
                table[:, 0].sum() / (len(table) if key == "tone" else table.sum())
            )
            assert first["interval"][0] < first["value"] < first["interval"][1]
            ids = [each["id"] for each in facts["differences"]]
            assert ids[0] == "split" and "pairs" in ids and "single" not in ids and len(set(ids)) == len(ids)
            assert facts["differences"][0]["groups"] == ["north", "south"]
            assert ("north: step 5.0" if key == "strength" else "north: 6 of 6") in text


def test_a_small_group_is_neither_shown_nor_left_to_subtraction(tmp_path):
    with regional_study(tmp_path / "few.odio", {"north": 6, "south": 5, "isles": 4}) as project:
        facts, text = by_region(project, "plain")
        assert "isles" not in text + json.dumps(facts) and facts["groups_not_shown"] == 1
        assert [bool(group["shares"]) for group in facts["groups"].values()] == [True, False]
        assert {(each["votes"], each["means"]) for each in facts["differences"]} == {(None, None)}
    with regional_study(tmp_path / "more.odio", {"north": 6, "south": 5, "isles": 3, "west": 2}) as project:
        assert [bool(each["shares"]) for each in by_region(project, "plain")[0]["groups"].values()] == [
            True
        ] * 2
    with regional_study(tmp_path / "none.odio", {"north": 4, "south": 4}) as project:
        facts, text = by_region(project, "tone")
        assert not facts["groups"] and not facts["differences"] and "none is shown" in text


def test_attributes_reach_no_release_and_an_audit_stays_blind(tmp_path):
    with regional_study(tmp_path / "p.odio", {"north": 5, "south": 5}) as project:
        freeze_release(project.corpus, ReleaseOptions("v1"), tmp_path / "v1", "me")
        written = "".join(path.read_text("utf-8") for path in (tmp_path / "v1").iterdir())
        assert "north" not in written and "MASI" in (tmp_path / "v1" / "data-statement.md").read_text("utf-8")
        project.commit(plan_audit(project.corpus, "tone", 99, "me", hold_out=False, seed=0))
        assert by_region(project, "plain")[0]["differences"] == []


def test_the_command(tmp_path, capsys, small):
    regional_study(path := tmp_path / "p.odio", {"north": 5, "south": 5}).close()
    assert not main(["agreement", str(path), "--voter-group", "region", "--question", "words", "--json"])
    facts = json.loads(capsys.readouterr().out)["questions"]["words"]["voter_groups"]
    assert [*facts["groups"]["north"]["shares"]] == ["", "insult", "threat"]
    for project, why in ((path, "They have: region"), (small.path, "nothing about its voters")):
        assert main(["agreement", str(project), "--voter-group", "age"]) == 2
        assert why in capsys.readouterr().err


@pytest.mark.parametrize("voters", [5, 40])
def test_a_shares_interval_allows_for_the_voters_and_the_tweets(voters):
    chance, covered = np.random.default_rng(0), 0
    voter, item = np.divmod(np.arange(voters * 60), 60)
    for _ in range(300):
        hits = (
            chance.normal(size=voters)[voter] + chance.normal(size=60)[item] + chance.normal(size=len(item))
            > 0
        )
        low, high = clustered_share_interval(hits, voter, item)
        covered += low < 0.5 < high
    assert 0.93 <= covered / 300 < 1
