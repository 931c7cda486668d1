"""Single values as files and DataFrames hold them. A fault is an `UnreadableRecord`."""

import ast
import io
import json
import tokenize
import warnings
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import numpy as np
import pandas as pd

from disf.errors import UnreadableRecord
from disf.limits import NESTING, RECORD_CHARACTERS

# Python's parser reports deep nesting as a MemoryError.
_NOT_A_LITERAL = (
    ValueError,
    TypeError,
    SyntaxError,
    RecursionError,
    MemoryError,
    tokenize.TokenError,
)


def is_null(cell: Any) -> bool:
    return cell is None or (pd.api.types.is_scalar(cell) and bool(pd.isna(cell)))


def is_blank(cell: Any) -> bool:
    return not cell.strip() if isinstance(cell, str) else is_null(cell)


def as_text(cell: Any, what: str) -> str:
    """A string as it is, and a number as a person would type it. Null is empty."""
    if isinstance(cell, str):
        try:
            cell.encode()
        except UnicodeEncodeError:
            raise UnreadableRecord(f"{what} holds half of a Unicode surrogate pair") from None
        return str(cell)
    if is_null(cell):
        return ""
    if isinstance(cell, list | tuple | np.ndarray | Mapping | bytes):
        raise UnreadableRecord(f"{what} must be text, not a {type(cell).__name__}")
    # pandas turns a column of whole numbers into floats once it has a gap.
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def as_name(cell: Any, what: str) -> str | None:
    """Text without its edge whitespace, or None where there is none."""
    return as_text(cell, what).strip() or None


def require_size(size: int, unit: str = "characters") -> None:
    if size > RECORD_CHARACTERS:
        raise UnreadableRecord(
            f"its {size:,} {unit} are past a record's limit of {RECORD_CHARACTERS:,}", "too_long"
        )


def as_list(cell: Any) -> list[Any] | None:
    """A list, or one written into a text cell as JSON or by pandas. None for anything else."""
    if isinstance(cell, list | tuple | np.ndarray | pd.Series):
        require_size(len(cell), "items")
        return list(cell)
    if not (isinstance(cell, str) and cell.lstrip()[:1] == "[" and cell.rstrip()[-1:] == "]"):
        return None
    require_size(len(cell))
    for parse in (json.loads, _python_literal):
        with suppress(*_NOT_A_LITERAL):
            parsed = parse(cell.strip())
            return parsed if isinstance(parsed, list) else None
    return None


def as_mapping(cell: Any) -> dict[str, Any] | None:
    """An object with its keys in lower case. None for anything else."""
    if not isinstance(cell, Mapping):
        return None
    return {str(key).strip().lower(): value for key, value in cell.items()}


def _python_literal(text: str) -> Any:
    """A list's repr, or a NumPy array's, whose missing commas Python would take for one string."""
    pieces: list[str] = []
    ended_item, depth = False, 0
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        if token.type == tokenize.COMMENT:
            raise ValueError("text follows the list")
        depth += (token.string in ("(", "[", "{")) - (token.string in (")", "]", "}"))
        if depth > NESTING:
            raise ValueError("no list of passages is this deep")
        if token.string.strip():
            is_atom = token.type in (tokenize.STRING, tokenize.NUMBER, tokenize.NAME)
            if ended_item and (is_atom or token.string in ("[", "{")):
                pieces.append(",")
            pieces.append("None" if token.string == "nan" else token.string)
            ended_item = is_atom or token.string in (")", "]", "}")
    with warnings.catch_warnings(action="ignore"):
        return ast.literal_eval(_Unwrapped().visit(ast.parse(" ".join(pieces), mode="eval")))


class _Unwrapped(ast.NodeTransformer):
    """Takes the values out of NumPy's `array([3, 9], dtype=int32)` and `np.str_('a')`."""

    def visit_Call(self, node: ast.Call) -> ast.AST:
        is_wrapper = ast.unparse(node.func).partition(".")[0] in ("array", "list", "np")
        return self.visit(node.args[0]) if is_wrapper and node.args else node
