"""Several sequences in one row, with no padding, where a common beginning is read only once."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import torch
from torch import Tensor, nn

from disf.backbone.attention import Attention


def shared_length(earlier: Tensor, later: Tensor) -> int:
    """How many leading ids, [S], or embeddings, [S, d], are equal. `later` keeps its last token."""
    length = min(len(earlier), len(later) - 1)
    if earlier.shape[1:] != later.shape[1:] or not length:
        return 0
    equal = (earlier[:length] == later[:length]).reshape(length, -1).all(1)
    return int(equal.cumprod(0).sum())


def in_rows(inputs: Sequence[Tensor], budget: int) -> Iterator[slice]:
    """Runs of sequences with about `budget` tokens to read. One that mostly repeats the sequence
    before it stays in the same row, since a new row would cost more than it saves."""
    start, used = 0, len(inputs[0])
    for place, (earlier, later) in enumerate(pairwise(inputs), start=1):
        shared = shared_length(earlier, later)
        used += len(later) - shared
        if used > budget and 2 * shared < len(later):
            yield slice(start, place)
            start, used = place, len(later)
    yield slice(start, len(inputs))


class PackedRow:
    """Each sequence adds to the row what follows the beginning it shares with the one before.

    `attentions` holds each sequence's attention in the latest layer.
    """

    def __init__(self, inputs: Sequence[Tensor]) -> None:
        self._shared = [0, *(shared_length(*pair) for pair in pairwise(inputs))]
        self._places: list[Tensor] = []
        self._starts: list[int] = []
        self.attentions: list[Attention] = []
        places, end = torch.arange(0), 0
        for sequence, shared in zip(inputs, self._shared, strict=True):
            start, end = end, end + len(sequence) - shared
            places = torch.cat([places[:shared], torch.arange(start, end)])
            self._places.append(places)
            self._starts.append(start)

    def pack(self, parts: Sequence[Tensor]) -> Tensor:
        """From a value per token of each sequence, [S, ...], to one per token of the row."""
        return torch.cat([part[shared:] for part, shared in zip(parts, self._shared, strict=True)])

    def unpack(self, packed: Tensor, index: int, dim: int = 0) -> Tensor:
        """The values of sequence `index`; a view, unless it shares its beginning."""
        places = self._places[index]
        if not self._shared[index]:
            return packed.narrow(dim, self._starts[index], len(places))
        # Kept there, since a copy to a GPU waits for all the work before it.
        self._places[index] = places.to(packed.device)
        return packed.index_select(dim, self._places[index])

    def attend(
        self,
        module: nn.Module,
        query: Tensor,
        key: Tensor,
        value: Tensor,
        scale: float,
        window: int | None,
    ) -> Tensor:
        groups = query.shape[1] // key.shape[1]
        if groups > 1:
            # `enable_gqa` would send some dtypes and masks to CUDA's unfused kernel.
            key, value = key.repeat_interleave(groups, 1), value.repeat_interleave(groups, 1)
        self.attentions, outputs = [], []
        for index, shared in enumerate(self._shared):
            q, k, v = (self.unpack(part[0], index, dim=1) for part in (query, key, value))
            self.attentions.append(Attention(q, k, v, groups, scale, window))
            outputs.append(self.attentions[-1].output(shared).transpose(0, 1))
        return torch.cat(outputs)[None]
