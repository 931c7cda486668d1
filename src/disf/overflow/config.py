"""The keys of an overflow config, with their defaults."""

import math
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from disf.config.schema import (
    Count,
    Folder,
    MatchConfig,
    ModelConfig,
    OneOrMore,
    QuestionsConfig,
    ScoringConfig,
    Section,
    Seed,
    Share,
)

Probability = Annotated[float, Field(ge=0, le=1)]
Rate = Annotated[float, Field(gt=0)]

_KEYS_OF = {"merge": {"ratio"}, "xrag": {"chunk_tokens", "projector"}}


def _whole(value: Any) -> Any:
    return None if value == "whole" else value


class Level(Section):
    """A strength of compression. `amount` is a ratio or a chunk's tokens; None: whole passages."""

    name: str
    amount: float | None


class CompressorConfig(Section):
    """A key that is left unset takes the compressor's own default."""

    kind: Literal["merge", "xrag"]
    retriever: str | None = None
    device: str | None = None
    ratio: Annotated[list[Annotated[float, Field(ge=1)]], OneOrMore, Field(min_length=1)] = [2.0]
    chunk_tokens: Annotated[
        list[Annotated[Count | None, BeforeValidator(_whole)]], OneOrMore, Field(min_length=1)
    ] = [None]
    projector: Folder | None = None
    template: str | None = None
    closed_book_template: str | None = None
    max_new_tokens: Count | None = None

    @field_validator("template")
    @classmethod
    def _holds_both(cls, template: str | None) -> str | None:
        if template is not None and (
            template.count("{context}") != 1 or "{question}" not in template
        ):
            raise ValueError("the template must hold {question}, and {context} once")
        return template

    @field_validator("closed_book_template")
    @classmethod
    def _holds_question(cls, template: str | None) -> str | None:
        if template is not None and "{question}" not in template:
            raise ValueError("the template must hold {question}")
        return template

    @model_validator(mode="after")
    def _keys_fit_kind(self) -> Self:
        for kind, keys in _KEYS_OF.items():
            if kind != self.kind and (misplaced := keys & self.model_fields_set):
                raise ValueError(f"{min(misplaced)} is for kind: {kind}, not {self.kind}")
        return self

    @property
    def levels(self) -> list[Level]:
        """In the config's order. The tables of probes are for the first."""
        if self.kind == "merge":
            levels = [Level(name=f"ratio-{ratio:g}", amount=ratio) for ratio in self.ratio]
        else:
            levels = [
                Level(name=f"chunk-{n}" if n else "whole", amount=n) for n in self.chunk_tokens
            ]
        return list({level.name: level for level in levels}.values())

    @property
    def cheapest_first(self) -> list[Level]:
        return sorted(self.levels, key=lambda level: -(level.amount or math.inf))


class LabelsConfig(MatchConfig):
    epsilon: Share | None = None


class ProbesConfig(Section):
    folds: int = Field(default=5, ge=2)
    grouped: bool = True
    ablation: Annotated[list[Literal["linear", "mlp", "mlp_scl"]], OneOrMore] = [
        "linear",
        "mlp",
        "mlp_scl",
    ]
    max_epochs: Count | None = None


class GateConfig(Section):
    threshold: Probability | None = None


class RestateStage(Section):
    """`steps` defaults to one pass over the data."""

    steps: Annotated[int, Field(ge=0)] | None = None
    learning_rate: Rate = 6e-3


class AnswerStage(RestateStage):
    learning_rate: Rate = 2e-5
    kl_weight: float = Field(default=2.0, ge=0)


class ProjectorConfig(Section):
    data: QuestionsConfig | None = None
    vectors: Count = 1
    batch_size: Count = 8
    restate: RestateStage = RestateStage()
    answer: AnswerStage = AnswerStage()


class OverflowConfig(Section):
    model: ModelConfig
    compressor: CompressorConfig
    data: QuestionsConfig
    output: Folder
    labels: LabelsConfig = LabelsConfig()
    probes: ProbesConfig = ProbesConfig()
    gate: GateConfig = GateConfig()
    projector: ProjectorConfig = ProjectorConfig()
    batch_size: Count = 16
    seed: Seed = 0

    @property
    def projector_data(self) -> QuestionsConfig:
        return self.projector.data or self.data

    @property
    def projector_folder(self) -> Path:
        return self.compressor.projector or self.output / "projector"


class ServingCompressorConfig(Section):
    retriever: str | None = None
    device: str | None = None


class ServingConfig(ScoringConfig):
    """The keys that `--set` takes in `overflow score` and `overflow answer`."""

    compressor: ServingCompressorConfig = ServingCompressorConfig()
    gate: GateConfig = GateConfig()
    batch_size: Count = 16
