"""The alphas of public corpora with spans, scales, options and voters' attributes."""

import csv
import json

import pytest

from odio_desktop.cli import main


@pytest.fixture
def odio(tmp_path, capsys):
    def run(command, *arguments):
        assert not main([command, str(tmp_path / "p.odio"), *map(str, arguments), "--json"])
        return json.loads(capsys.readouterr().out)

    return run


def test_toxic_spans(odio, real_data):
    odio("import", real_data / "toxic_spans/spans.csv", "--question", "toxic")
    alpha = odio("agreement")["questions"]["toxic"]["alpha"]
    assert (round(alpha["value"], 5), alpha["words"]) == (0.40312, 52_820)


def test_babe_by_politics(odio, real_data):
    odio("import", real_data / "babe/items.csv", real_data / "babe/crowd.csv", "--column", "words=spans")
    odio("import", real_data / "babe/voters.csv", "--as", "voters")
    groups = odio("agreement", "--voter-group", "politics", "--question", "bias")["questions"]["bias"][
        "voter_groups"
    ]["groups"]
    alphas = {name: round(group["alpha"]["value"], 5) for name, group in groups.items()}
    assert alphas == {"liberal": 0.25188, "centre": 0.22504, "conservative": 0.13636}


def test_convabuse(odio, real_data, tmp_path):
    with (real_data / "convabuse/ConvAbuseEMNLPfull.csv").open(encoding="utf-8", newline="") as stream:
        rows, ids = list(csv.DictReader(stream)), {}
    kept = [name for name in rows[0] if name.startswith(("annotator", "is_abuse.", "type."))]
    with (tmp_path / "votes.csv").open("w", encoding="utf-8", newline="") as stream:
        out = csv.writer(stream)
        out.writerow(["id", *kept])
        for row in rows:
            item = tuple(row[name] for name in ("conv_id", "prev_agent", "prev_user", "agent", "user"))
            out.writerow([ids.setdefault(item, f"c{len(ids)}"), *map(row.get, kept)])
    odio("import", tmp_path / "votes.csv", "--level", "ordinal")
    questions = odio("status")["questions"]
    alphas = [
        round(questions[key]["alpha"]["crowd"], 5) for key in ("is_abuse", "type.sexist", "type.racist")
    ]
    assert alphas == [0.65916, 0.65133, 0.7402]
