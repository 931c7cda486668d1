"""Single tensors out of a model's checkpoint, without building the model."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import torch
from safetensors import safe_open
from torch import Tensor
from transformers import AutoConfig, AutoTokenizer, PreTrainedConfig, PreTrainedTokenizerBase
from transformers.utils.hub import cached_file

from disf.backbone.architectures import architecture_of
from disf.config.stored import full_model_name
from disf.errors import DisfError

_WEIGHT_FILES = ("model.safetensors", "pytorch_model.bin")


@contextmanager
def loading(key: str, name: str) -> Iterator[None]:
    """Around a download or a load: names the config `key` whose model cannot be had."""
    try:
        yield
    # The hub client, its HTTP library and the tokenizers share no narrower class of error.
    except Exception as error:
        cause = " ".join(str(error).split())
        raise DisfError(f"{key}: cannot load '{name}': {cause}") from error


class Checkpoint:
    """A model on the hub or in a folder. None of its code is run, and pickles give tensors only."""

    def __init__(self, name: str, revision: str | None) -> None:
        self.name, self._revision = full_model_name(name), revision
        with loading("model.name", name):
            self.config: PreTrainedConfig = AutoConfig.from_pretrained(
                self.name, revision=revision, trust_remote_code=False
            )
            self._architecture = architecture_of(self.config)

    def tokenizer(self) -> PreTrainedTokenizerBase:
        with loading("model.name", self.name):
            return AutoTokenizer.from_pretrained(
                self.name, revision=self._revision, trust_remote_code=False
            )

    @property
    def width(self) -> int:
        return self.config.get_text_config().hidden_size

    def input_embeddings(self) -> Tensor:
        """As the first block takes them: [V, d], float32."""
        found = self.tensors(lambda key: key.endswith(f"{self._architecture.embedding}.weight"))
        if len(found) != 1:
            raise DisfError(f"model.name: cannot find the input embeddings of '{self.name}'")
        table = found.popitem()[1].float()
        return table * self.width**0.5 if self._architecture.scales_embedding else table

    def tensors(self, wanted: Callable[[str], bool]) -> dict[str, Tensor]:
        """Of a sharded checkpoint, only the shards that hold a wanted tensor are fetched."""
        tensors: dict[str, Tensor] = {}
        with loading("model.name", self.name):
            for file in self._files(wanted):
                if file.suffix == ".safetensors":
                    with safe_open(file, "pt") as shard:
                        tensors |= {k: shard.get_tensor(k) for k in filter(wanted, shard.keys())}
                else:
                    state = torch.load(file, "cpu", weights_only=True, mmap=True)
                    tensors |= {key: state[key].clone() for key in filter(wanted, state)}
        return tensors

    def _files(self, wanted: Callable[[str], bool]) -> list[Path]:
        for name in _WEIGHT_FILES:
            if whole := self._fetch(name, required=False):
                return [Path(whole)]
            if index := self._fetch(f"{name}.index.json", required=False):
                shard_of = json.loads(Path(index).read_bytes())["weight_map"]
                shards = sorted({shard_of[key] for key in filter(wanted, shard_of)})
                return [Path(str(self._fetch(shard, required=True))) for shard in shards]
        raise DisfError(f"it has neither {' nor '.join(_WEIGHT_FILES)}, whole or in shards")

    def _fetch(self, file: str, *, required: bool) -> str | None:
        return cached_file(
            self.name, file, revision=self._revision, _raise_exceptions_for_missing_entries=required
        )
