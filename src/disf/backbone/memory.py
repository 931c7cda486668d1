"""Going on when a batch does not fit in the device's memory."""

import gc
from collections.abc import Callable, Sequence

import torch

from disf.errors import OUT_OF_MEMORY, Item, UnreadableRecord, Value

# Only CUDA's allocator has an exception of its own.
_OTHER_ALLOCATORS = ("can't allocate memory", "not enough memory", "out of memory")


def within_memory(
    work: Callable[[Sequence[Item]], Sequence[Value | UnreadableRecord]],
    items: Sequence[Item],
    on_halving: Callable[[], None] = lambda: None,
) -> list[Value | UnreadableRecord]:
    """`work` on all the items, or else on each half. One that does not fit alone is a fault."""
    try:
        return list(work(items))
    except (MemoryError, torch.OutOfMemoryError):
        pass
    except RuntimeError as error:
        if not any(words in str(error) for words in _OTHER_ALLOCATORS):
            raise
    # Outside the handler, whose traceback holds on to the tensors.
    gc.collect()
    torch.cuda.empty_cache()
    if len(items) == 1:
        return [UnreadableRecord(OUT_OF_MEMORY, "too_long")]
    on_halving()
    halves = items[: len(items) // 2], items[len(items) // 2 :]
    return [result for half in halves for result in within_memory(work, half, on_halving)]
