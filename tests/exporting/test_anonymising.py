import pytest

from odio_desktop import ExportOptions
from odio_desktop.exporting.privacy import Masker
from tests.support import import_text


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("@cuenta_b y .@cuenta_a: @CUENTA_B", "@user1 y .@user2: @user1"),
        ("hola@cuenta @a@b ＠a", "hola@user1 @user2@user3 @user2"),
        ("mirahttps://t.co/abc ya", "mira <link> ya"),
        ("fotopic.twitter.com/abc", "foto <link>"),
        ("@cuentahttps://t.co/abc", "@user1 <link>"),
        ("verwww.example.org HTTP://EXAMPLE.ORG/@cuenta", "ver <link> <link>"),
        ("en example.com/cuenta", "en <link>"),
        ("escribe a cuenta@example.org", "escribe a <email>"),
        (
            "tod@s.Hola amig@ @ las 5, awww.qué bien.y/o mal",
            "tod@s.Hola amig@ @ las 5, awww.qué bien.y/o mal",
        ),
    ],
)
def test_masking(text, masked):
    assert Masker([text]).mask(text) == masked


@pytest.mark.parametrize(
    ("what", "ending"),
    [("gold", "csv"), ("gold", "tsv"), ("gold", "txt"), ("votes", "jsonl"), ("soft", "csv"), ("log", "csv")],
)
def test_no_name_or_link_is_left_anywhere(empty, tmp_path, what, ending):
    import_text(
        empty, "id,text,voter,hate,hate_type\na,@secret hola,secret voter,1,other", by="secret importer"
    )
    remarks = {"note": "verhttp://secret.example", "tags": ["@secret_tag"], "detail": "como @secret"}
    empty.decide("a", {"hate": "1", "hate_type": "other"}, by="secret expert", **remarks)
    empty.set_aside("a", by="secret expert", reason="por @secret")
    empty.save_guide("Ejemplo: @secret", by="secret expert")
    path = tmp_path / f"out.{ending}"
    empty.export(path, ExportOptions(what=what, anonymise=True, private=ending == "csv" and what != "soft"))
    assert "secret" not in path.read_text("utf-8")
    assert "@user1 hola" in path.read_text("utf-8")


def test_pseudonyms_follow_arrival_and_outlast_later_imports(empty, exported):
    import_text(empty, "id,text,voter,hate\na,@zeta,z,1\na,@zeta,m,0", "1.csv")
    before = exported(empty, what="votes", anonymise=True)
    assert {row["voter"]: row["hate"] for row in before} == {"voter 1": "1", "voter 2": "0"}
    import_text(empty, "id,text,voter,hate\nb,@alfa @zeta,a,1\nb,@alfa @zeta,Z,0", "2.csv")
    after = exported(empty, what="votes", anonymise=True)
    assert after[:2] == before
    assert {row["voter"]: row["hate"] for row in after[2:]} == {"voter 1": "0", "voter 3": "1"}
    assert after[2]["text"] == "@user2 @user1"
