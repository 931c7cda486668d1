"""Lookback Lens (Chuang et al. 2024): each head's attention on the prompt against the response."""

import torch
from torch import Tensor

from disf.baselines.case import Case, Layer
from disf.baselines.method import Baseline
from disf.features.maths import ratio
from disf.metrics.ranking import Floats


class Lookback(Baseline):
    name = "lookback_lens"
    supervised = True

    def __init__(self, case: Case) -> None:
        super().__init__(case)
        self._ratios: list[Tensor] = []
        self._said_so_far = torch.arange(len(case.ids), device=case.ids.device) + 1

    def read(self, layer: Layer) -> None:
        on_prompt = layer.attention[..., : self.case.prompt_length].mean(-1)
        on_response = layer.attention[..., self.case.prompt_length :].sum(-1) / self._said_so_far
        self._ratios.append(ratio(on_prompt, on_prompt + on_response))

    def measure(self) -> Floats:
        return self.pooled(torch.cat(self._ratios).T)
