"""What the timed benchmarks share: their text, and rounds in which the paths take turns."""

import json
import platform
import statistics
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import torch

EXAMPLES = Path(__file__).parents[1] / "examples"

Paths = Mapping[str, Callable[[], object]]


def examples(name: str) -> list[dict]:
    return list(map(json.loads, (EXAMPLES / name).read_text(encoding="utf-8").splitlines()))


def example_prose() -> str:
    passages = (passage for record in examples("answers.jsonl") for passage in record["context"])
    return " ".join(dict.fromkeys(passages))


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    if torch.cuda.is_initialized():
        torch.cuda.synchronize()
    return time.perf_counter() - start


def compare(cases: Sequence[Paths], rounds: int, *, warm_up: bool = True) -> dict[str, float]:
    """Prints each path's mean time over the cases, and its ratio to the first path's.

    Returns the seconds, which like the ratios are medians over the rounds.
    """
    for path in cases[0].values() if warm_up else ():
        seconds(path)
    timed = []
    for _ in range(rounds):
        times = [{name: seconds(path) for name, path in paths.items()} for paths in cases]
        timed.append({name: statistics.mean(case[name] for case in times) for name in times[0]})

    base = next(iter(cases[0]))
    typical = {name: statistics.median(times[name] for times in timed) for name in cases[0]}
    print(f"\n{platform.machine()} CPU, {torch.get_num_threads()} threads")
    print(f"{'':18} {'ms each':>9}  x {base}: median (range) of {rounds} rounds")
    for name, each in typical.items():
        ratios = [times[name] / times[base] for times in timed]
        spread = f"({min(ratios):.3f} to {max(ratios):.3f})"
        print(f"{name:18} {1000 * each:9.1f}  {statistics.median(ratios):.3f} {spread}", flush=True)
    return typical
