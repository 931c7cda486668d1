"""YAML text into plain values, within the limits."""

import re
from collections.abc import Hashable
from itertools import chain
from typing import Any, ClassVar

import yaml

from disf.errors import DisfError
from disf.limits import CONFIG_CHARACTERS, CONFIG_VALUES, NESTING, TOO_DEEP


class _PastLimit(yaml.MarkedYAMLError):
    pass


class _Loader(yaml.SafeLoader):
    """Leaves scalars as typed for the schema to convert: YAML reads `007` as 7, `no` as false."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._open = 0
        # Each finished node's count of values and its depth, with aliases written out.
        self._extents: dict[yaml.Node, tuple[int, int]] = {}

    def compose_node(self, parent: yaml.Node | None, index: yaml.Node | int | None) -> yaml.Node:
        mark = self.peek_event().start_mark
        if self._open > NESTING:
            raise _PastLimit(problem=TOO_DEEP, problem_mark=mark)
        is_alias = self.check_event(yaml.AliasEvent)
        self._open += 1
        node = super().compose_node(parent, index)
        self._open -= 1
        if not is_alias:
            self._extents[node] = self._extent(node)
        elif node not in self._extents:
            raise _PastLimit(problem="an alias is inside what it stands for", problem_mark=mark)
        values, depth = self._extents[node]
        if depth > NESTING:
            raise _PastLimit(problem=TOO_DEEP, problem_mark=mark)
        if values > CONFIG_VALUES:
            problem = f"with aliases written out, it is past the limit of {CONFIG_VALUES:,} values"
            raise _PastLimit(problem=problem, problem_mark=mark)
        return node

    def _extent(self, node: yaml.Node) -> tuple[int, int]:
        if isinstance(node, yaml.ScalarNode):
            return 1, 0
        children = chain(*node.value) if isinstance(node, yaml.MappingNode) else node.value
        values, depths = zip((1, 0), *map(self._extents.__getitem__, children), strict=True)
        return sum(values), 1 + max(depths)

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise yaml.MarkedYAMLError(
                    problem="a key must be a name; put text with braces in quotes",
                    problem_mark=key.start_mark,
                )
            if key.value in seen:
                raise yaml.MarkedYAMLError(
                    problem=f"the key '{key.value}' is given twice", problem_mark=key.start_mark
                )
            seen.add(key.value)
        return super().construct_mapping(node, deep)


for _tag, _pattern in {"null": "~|null|", "bool": "true|false", "merge": "<<"}.items():
    _Loader.add_implicit_resolver(
        f"tag:yaml.org,2002:{_tag}", re.compile(f"(?:{_pattern})$", re.IGNORECASE), None
    )


def parse_yaml(text: str, source: str) -> Any:
    if len(text) > CONFIG_CHARACTERS:
        raise DisfError(
            f"{source}: {len(text):,} characters are past a config's limit of {CONFIG_CHARACTERS:,}"
        )
    try:
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        kind = "" if isinstance(error, _PastLimit) else "not valid YAML: "
        raise DisfError(f"{source}{line}: {kind}{error.problem}") from None
    except Exception as error:  # Tags such as !!int let Python's own errors through.
        raise DisfError(f"{source}: not valid YAML: {error}") from None
