"""The progress bar of a long job."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from tqdm import tqdm

Item = TypeVar("Item")


def progress(
    remaining: Sequence[Item], done: int, action: str, unit: str = "answer"
) -> Iterator[Item]:
    """Shows the rate and the time left on standard error; seldom, where that is a job's log."""
    return (batch[0] for batch in progress_in_batches(remaining, 1, done, action, unit))


def progress_in_batches(
    remaining: Sequence[Item], size: int, done: int, action: str, unit: str
) -> Iterator[Sequence[Item]]:
    batches = [remaining[start : start + size] for start in range(0, len(remaining), size)]
    return progress_over(batches, done, len(remaining), action, unit)


def progress_over(
    batches: Iterable[Sequence[Item]], done: int, remaining: int, action: str, unit: str = "answer"
) -> Iterator[Sequence[Item]]:
    with tqdm(
        desc=action,
        initial=done,
        total=done + remaining,
        unit=unit,
        smoothing=0.05,
        mininterval=0.2 if sys.stderr.isatty() else 30,
        maxinterval=60,
    ) as bar:
        for batch in batches:
            yield batch
            bar.update(len(batch))
