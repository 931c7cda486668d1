"""`disf compare`: DISF, the baselines and the controls under one protocol."""

import logging
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from statistics import median

import numpy as np
import pandas as pd

from disf.backbone.devices import training_device
from disf.baselines.measuring import Measured, Method, measure, reason
from disf.baselines.timed import timing_of
from disf.baselines.workbench import Workbench
from disf.config.schema import Config, DetectorConfig
from disf.data.dataset import load_dataset
from disf.data.record import Record
from disf.data.selection import sample_split
from disf.detector.protocol import plan_training
from disf.detector.token_training import TokenSet, fit_tokens
from disf.errors import DisfError
from disf.features.extraction import extract
from disf.features.token_table import open_finished
from disf.runs.folder import RunFolder
from disf.studies.scoreboard import Row, Scoreboard, Scored, by_response, with_means
from disf.studies.stored_run import StoredRun, require_own_outputs

log = logging.getLogger(__name__)

METHODS, LINEAR, CONTROLS = "methods", "logistic readout", "controls"
_TIMED_ANSWERS = 5


def compare(configs: Sequence[Config], methods: Sequence[Method]) -> pd.DataFrame:
    require_own_outputs(configs)
    datasets = [load_dataset(config.data, config.seed) for config in configs]
    for config, records in zip(configs, datasets, strict=True):
        plan_training([record for record in records if not record.empty_field], config)
    runs = (_of_run(*pair, methods) for pair in zip(configs, datasets, strict=True))
    return with_means([row for rows in runs for row in rows])


def _of_run(config: Config, records: Sequence[Record], methods: Sequence[Method]) -> list[Row]:
    if not _is_extracted(config, records):
        extract(config, records)
    with RunFolder(config.output).locked():
        run = StoredRun.open(config, records)
        subset = _subset(run)
        timed = subset[:: max(1, len(subset) // _TIMED_ANSWERS)][:_TIMED_ANSWERS]
        clocks = [timing_of(tuple(names)) for names in (run.pooled_features, run.settings.features)]
        wanted = {method: subset if method.dear else run.records for method in methods}
        found = measure(
            Workbench(config, run.settings, run.records), wanted | dict.fromkeys(clocks, timed)
        )

        def seconds(method: Method) -> float | None:
            results = found[method].results
            own = [results[record.id].seconds for record in timed if record.id in results]
            return median(own) if own else None

        log.info("fitting and measuring the methods on %s", run.name)
        board = Scoreboard(run.name, run.settings.model.name, run.records, run.offsets, run.plan)
        vectors = run.pooled()
        for part, name, detector in _readouts("disf", config):
            scored = Scored.of_vectors(vectors, run.plan, detector)
            board.add(name, scored, part=part, seconds=seconds(clocks[0]))
        board.add("disf by token", _by_token(run), part=METHODS, seconds=seconds(clocks[1]))
    for method in methods:
        try:
            for part, name, scored in _scored(method, found[method], run):
                board.add(name, scored, part=part, seconds=seconds(method))
        except Exception as error:
            board.add_failure(method.name, reason(error), part=METHODS)
    board.add_controls(config.detector, part=CONTROLS)
    return sorted(board.rows, key=lambda row: [METHODS, LINEAR, CONTROLS].index(row["part"]))


def _is_extracted(config: Config, records: Sequence[Record]) -> bool:
    """Unlike `extract`, this loads no model."""
    with RunFolder(config.output).locked(), suppress(DisfError):
        open_finished(config, records)
        return True
    return False


def _subset(run: StoredRun) -> list[Record]:
    """`baselines.subset` answers from each split: the training ones set the thresholds."""
    size, seed = run.config.baselines.subset, run.config.seed
    if size is None:
        return run.records
    return sample_split(sample_split(run.records, "train", size, seed), "test", size, seed)


def _readouts(name: str, config: Config) -> Iterator[tuple[str, str, DetectorConfig]]:
    yield METHODS, name, by_response(config.detector, "xgboost")
    yield LINEAR, f"{name}, logistic", by_response(config.detector, "logistic")


def _by_token(run: StoredRun) -> Scored:
    config, own = run.config, run.config.detector
    detector = own if own.level == "token" else own.model_copy(update={"readout": "network"})
    with tempfile.TemporaryFile(dir=config.output) as scratch:
        tokens = TokenSet.of(run.records, partial(run.tokens, run.settings.features), scratch)
        network, words = fit_tokens(
            tokens, run.plan, detector, training_device(config.model.device)
        )
    margins = np.array([answer.margins.max() for answer in words])
    return Scored.of_margins(margins, run.plan, detector, network.width)


def _scored(method: Method, found: Measured, run: StoredRun) -> Iterator[tuple[str, str, Scored]]:
    if found.failure:
        raise DisfError(found.failure)
    kept = np.array([record.id in found.results for record in run.records])
    plan, config = run.plan.among(kept), run.config
    if len(set(plan.labels[plan.train])) < 2:
        raise DisfError(f"its {len(plan.train)} training answers do not have both labels")
    values = np.array([found.results[r.id].values for r in run.records if r.id in found.results])
    if not method.supervised:
        scores = method.scores(values, plan, config)
        scored = Scored.of_scores(scores, plan, config.detector, values[0].size)
        yield METHODS, method.name, scored.spread(kept)
        return
    for part, name, detector in _readouts(method.name, config):
        scored = Scored.of_vectors(values.reshape(len(values), -1), plan, detector)
        yield part, name, scored.spread(kept)
