"""What each method would cost alone, measured while they share their work."""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

import torch


def clock() -> float:
    if torch.cuda.is_initialized():
        torch.cuda.synchronize()
    return time.perf_counter()


class Meter:
    """For one answer. An account is a method, or a piece of work that methods share."""

    def __init__(self) -> None:
        self.seconds: defaultdict[str, float] = defaultdict(float)
        self._used: defaultdict[str, set[str]] = defaultdict(set)
        self._open = [""]

    @contextmanager
    def charging(self, account: str) -> Iterator[None]:
        """Time inside goes to `account`, and not also to the account around it."""
        start = clock()
        self._open.append(account)
        try:
            yield
        finally:
            spent = clock() - start
            self.seconds[self._open.pop()] += spent
            self.seconds[self._open[-1]] -= spent

    def uses(self, shared: str) -> None:
        self._used[self._open[-1]].add(shared)

    def alone(self, account: str) -> float:
        """Its own seconds, and in full those of all that it used."""
        return sum(self.seconds[name] for name in {account} | self._used[account])
