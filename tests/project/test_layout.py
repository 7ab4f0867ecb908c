"""What keeps the source easy to find one's way in. import-linter checks the layers."""

import ast
from collections import Counter
from pathlib import Path

from odio_desktop import Project

SOURCES = sorted((Path(__file__).parents[2] / "odio_desktop").rglob("*.py"))


def test_each_public_class_has_a_docstring_and_a_name_of_its_own():
    nodes = [node for path in SOURCES for node in ast.parse(path.read_bytes()).body]
    classes = [node for node in nodes if isinstance(node, ast.ClassDef) and not node.name.startswith("_")]
    assert [each.name for each in classes if not ast.get_docstring(each)] == []
    assert [name for name, count in Counter(each.name for each in classes).items() if count > 1] == []


def test_each_member_of_a_project_has_a_docstring():
    public = [name for name in vars(Project) if not name.startswith("_")]
    assert [name for name in public if not getattr(Project, name).__doc__] == []
