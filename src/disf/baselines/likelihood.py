"""Perplexity, and length-normalised entropy as the DISF paper and as its own authors define it."""

from statistics import fmean

from torch import Tensor
from torch.nn.functional import nll_loss

from disf.baselines.case import Layer
from disf.baselines.method import Baseline
from disf.baselines.samples import sampling_settings
from disf.baselines.workbench import Workbench
from disf.features.maths import entropy, in_row_tiles


class Perplexity(Baseline):
    name = "perplexity"

    def read(self, layer: Layer) -> None:
        if layer.is_last:
            self._mean_nll = nll_loss(layer.log_probs, self.case.ids)

    def measure(self) -> Tensor:
        return self._mean_nll.exp()


class TokenEntropy(Baseline):
    name = "ln_entropy"

    def read(self, layer: Layer) -> None:
        if layer.is_last:
            self._entropies = in_row_tiles(entropy, layer.log_probs)

    def measure(self) -> Tensor:
        return self._entropies.mean()


class SampledEntropy(Baseline):
    name = "ln_entropy_sampled"
    dear = True

    @classmethod
    def settings(cls, bench: Workbench) -> object:
        return sampling_settings(bench)

    def measure(self) -> float:
        return fmean(self.case.samples.mean_nll)
