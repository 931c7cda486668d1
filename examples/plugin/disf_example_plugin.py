"""A feature module and a baseline, which disf finds through this package's entry points."""

import torch

from disf.baselines import Baseline
from disf.features import FeatureModule


class Sink(FeatureModule):
    """How much attention each token spends on the prompt's first token, averaged over blocks."""

    name = "sink"
    columns = ("sink_attention",)

    def __init__(self, subject, wanted):
        super().__init__(subject, wanted)
        self.layers = []

    def read(self, layer):
        self.layers.append(layer.attention[1:, 0])

    def finish(self, ctx):
        return {"sink_attention": torch.stack(self.layers).mean(0)}


class LeastLikely(Baseline):
    """The surprise of the answer's least likely token."""

    name = "least_likely"

    def read(self, layer):
        if layer.is_last:
            self.surprise = -layer.log_probs.gather(1, self.case.ids[:, None])

    def measure(self):
        return self.surprise.max()
