"""JSON and rows within the limit on nesting."""

import json
from collections.abc import Mapping
from typing import Any

from disf.limits import NESTING, TOO_DEEP


def is_too_deep(value: Any) -> bool:
    """Level by level, so that what the limit is there for cannot overflow this check either."""
    level = [value]
    for _ in range(NESTING + 1):
        # By identity, since a list in memory may hold itself many times over.
        holders = {id(one): one for one in level if isinstance(one, list | tuple | Mapping)}
        if not holders:
            return False
        level = [
            item
            for one in holders.values()
            for item in (one.values() if isinstance(one, Mapping) else one)
        ]
    return True


def parse_json(text: str) -> Any:
    """Allows raw line breaks and tabs in strings. A fault is a `ValueError`."""
    try:
        return json.loads(text, strict=False)
    except RecursionError:
        raise ValueError(TOO_DEEP) from None
