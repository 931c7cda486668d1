"""The part of a run's records that one of several processes does."""

import os
import re
from collections.abc import Sequence
from typing import NamedTuple, Self

from disf.data.record import Record
from disf.errors import DisfError

# A context with more answers than this is spread over processes.
_RECORDS_PER_GROUP = 16


def by_context(records: Sequence[Record]) -> list[list[Record]]:
    """Groups of records on one context, with those of one prompt side by side.

    The longest come first, so that a batch holds like lengths and a lack of memory shows at once.
    """
    contexts: dict[object, dict[object, list[Record]]] = {}
    for record in records:
        prompts = contexts.setdefault(record.passages, {})
        prompts.setdefault((record.question, record.prompt), []).append(record)
    joined = [[one for same in prompts.values() for one in same] for prompts in contexts.values()]
    groups = [
        group[start : start + _RECORDS_PER_GROUP]
        for group in joined
        for start in range(0, len(group), _RECORDS_PER_GROUP)
    ]
    return sorted(groups, key=_characters, reverse=True)


def _characters(group: Sequence[Record]) -> int:
    context = sum(len(passage.text) for passage in group[0].passages)
    return context + max(len(record.response) for record in group)


class Portion(NamedTuple):
    """Number `place`, from 0, of `total`."""

    place: int = 0
    total: int = 1

    @classmethod
    def asked(cls, shard: str | None = None) -> Self:
        """From `--shard i/n` and torchrun's variables. With both, the ranks divide the shard."""
        match = re.fullmatch(r"\s*(\d{1,6})\s*/\s*(\d{1,6})\s*", "0/1" if shard is None else shard)
        if not match or int(match[1]) >= int(match[2]):
            raise DisfError(
                f"--shard: '{shard}' is not i/n, with i from 0 to n - 1; "
                "four shards are 0/4, 1/4, 2/4 and 3/4"
            )
        launched = "RANK" in os.environ and "WORLD_SIZE" in os.environ
        rank, ranks = (
            (int(os.environ[key]) for key in ("RANK", "WORLD_SIZE")) if launched else (0, 1)
        )
        return cls(int(match[1]) + int(match[2]) * rank, int(match[2]) * ranks)

    def of(self, records: Sequence[Record]) -> list[Record]:
        """Pass all the records, finished or not: processes that start at different times would
        disagree on which remain."""
        return [one for group in by_context(records)[self.place :: self.total] for one in group]


WHOLE = Portion()
