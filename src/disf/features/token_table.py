"""A run's stored token features: whether they fit a config, and reading them back."""

from collections.abc import Iterator, Sequence

import numpy as np
import pyarrow as pa

from disf.config.schema import Config
from disf.config.stored import FeatureSettings, full_model_name
from disf.data.record import Record
from disf.errors import DisfError, listing
from disf.features.catalogue import resolve_features
from disf.features.reader import Tokens
from disf.runs.folder import RunFolder
from disf.runs.shards import Outcomes, ShardedTable, array_of

_PLACES = ("position", "start", "end")


def token_schema(settings: FeatureSettings) -> pa.Schema:
    places = [(name, pa.int32()) for name in _PLACES]
    features = [
        (
            name,
            pa.list_(pa.float16(), width) if (width := settings.widths.get(name)) else pa.float32(),
        )
        for name in settings.features
    ]
    return pa.schema([("id", pa.string()), *places, *features])


def token_rows(record_id: str, tokens: Tokens, schema: pa.Schema) -> pa.Table:
    columns = {
        name: values
        if values.ndim == 1
        else pa.FixedSizeListArray.from_arrays(values.ravel(), values.shape[1])
        for name, values in tokens.columns.items()
    }
    return pa.table({"id": [record_id] * len(tokens.offsets), **tokens.places, **columns}, schema)


def require_same_settings(config: Config, stored: FeatureSettings) -> None:
    """All that can be compared without loading the model. Fewer features than stored are fine."""
    changes = []
    if config.model.dtype not in ("auto", stored.model.dtype):
        changes.append(f"model.dtype: {stored.model.dtype}")
    if config.model.quantization != stored.model.quantization:
        changes.append(f"model.quantization: {stored.model.quantization}")
    if config.noctx != stored.noctx:
        changes.append(f"noctx: {stored.noctx}")
    if config.depth != stored.depth:
        changes.append(f"depth: {stored.depth}")
    changes += [
        f"prompt.{key}: {value!r}"
        for key, value in stored.prompt
        if getattr(config.prompt, key) != value
    ]
    if absent := [
        name for name in resolve_features(config.features) if name not in stored.features
    ]:
        changes.append(f"features that leave out {listing(absent, most=3)}")
    if changes:
        raise other_settings(config, " and ".join(changes))


def other_settings(config: Config, difference: str) -> DisfError:
    return DisfError(
        f"{config.output} was extracted with other settings ({difference}). Go back to them, "
        f"choose another output, or delete {config.output / 'tokens'} to start afresh"
    )


def open_finished(
    config: Config, records: Sequence[Record]
) -> tuple[FeatureSettings, ShardedTable, Outcomes]:
    """The run's token table, if it holds every one of `records` as it now reads."""
    tokens = RunFolder(config.output).table("tokens", FeatureSettings)
    if tokens is None:
        raise DisfError(f"{config.output} has no token features yet; run `disf extract` first")
    settings, table = tokens
    require_same_settings(config, settings)
    model = settings.model
    if full_model_name(config.model.name) != model.name or config.model.revision not in (
        model.revision,
        model.commit,
    ):
        raise DisfError(
            f"{config.output} was extracted with model.name: {model.name} and model.revision: "
            f"{model.revision}; run `disf extract` to check that this config names the same model"
        )
    outcomes = table.keep_only({record.id: record.digest for record in records})
    if missing := [record.id for record in records if record.id not in outcomes]:
        raise DisfError(
            f"{config.output} lacks {len(missing)} of the {len(records)} records, which are new, "
            f"changed or unfinished (id {listing(missing, most=3)}); run `disf extract` first"
        )
    return settings, table, outcomes


def read_tokens(table: ShardedTable, features: Sequence[str]) -> Iterator[tuple[str, Tokens]]:
    """Every stored answer with its id, with one shard in memory at a time."""
    for path in table.shards():
        rows = table.read(path, ["id", *_PLACES, *features])
        offsets = np.column_stack([rows[name].to_numpy() for name in ("start", "end")])
        columns = {name: array_of(rows[name].combine_chunks()) for name in features}
        starts = np.flatnonzero(rows["position"].to_numpy() == 0)
        ends = [*starts[1:], len(rows)]
        for record_id, start, end in zip(rows["id"].take(starts), starts, ends, strict=False):
            own = {name: values[start:end] for name, values in columns.items()}
            yield record_id.as_py(), Tokens(offsets[start:end], own)
