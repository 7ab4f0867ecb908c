"""Finds English in the source that does not go through `tr`, and numbers grouped the English way.

A comment `# not translated: why` exempts its line or, on a line of its own, the statement or argument below.
"""

import ast
import re
from collections.abc import Iterator

from scripts.messages import CALLS

_MARK = "# not translated: "
# Two words, a word beside a value, or one capitalised word.
_PROSE = re.compile(
    r"[A-Za-z]*[a-z][,.:;]? [“(]?[A-Za-z]+[a-z]|[}\d][”)]?[,.:]? \(?[a-z]{2,}|[A-Za-z][a-z]+:? [“(]?\{"
    r"|^(?!Odio$)&?[A-Z][a-z][a-z-]*([…:.?]| [▾(].*| [A-Z]+…?)?$"
)


def bare_texts(source: str) -> Iterator[tuple[int, str]]:
    """Each with its line."""
    lines = ["", *source.splitlines()]

    def search(node: ast.AST) -> Iterator[tuple[int, str]]:
        line = getattr(node, "lineno", 0)
        if line and lines[line - 1].lstrip().startswith(_MARK):
            return
        if isinstance(node, ast.Constant | ast.JoinedStr):
            text = _text(node)
            if (_PROSE.search(text) or "{,}" in text) and _MARK not in lines[line]:
                yield line, text
        for child in _children(node):
            yield from search(child)

    return search(ast.parse(source))


def _text(node: ast.AST) -> str:
    if isinstance(node, ast.JoinedStr):
        return "".join(map(_text, node.values))
    if isinstance(node, ast.FormattedValue):
        return "{,}" if node.format_spec and "," in _text(node.format_spec) else "{}"
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def _children(node: ast.AST) -> list[ast.AST]:
    """Without docstrings, types in quotes, and the messages of the calls that translate."""
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return []
    if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "__all__":
        return []
    if isinstance(node, ast.JoinedStr):
        return [part.value for part in node.values if isinstance(part, ast.FormattedValue)]
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in CALLS:
        return [*node.keywords, *(each for each in node.args if not isinstance(each, ast.Constant))]
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == "Command":
        return [*node.args[:2]]  # the rest names keys
    types = (getattr(node, "annotation", None), getattr(node, "returns", None))
    return [child for child in ast.iter_child_nodes(node) if child not in types]
