"""Every metric of one set of scores, each with an interval from a bootstrap over groups."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from disf.metrics.ranking import Floats, Ranking, auprc, aurc, auroc, divide, flagging, prr, risk_at
from disf.metrics.spans import SPAN_COUNTS, span_metrics

RESAMPLES = 1000
COVERAGES = {"risk_at_50": 0.5, "risk_at_80": 0.8, "risk_at_90": 0.9}
METRICS = ("auroc", "auprc", "f1", "precision", "recall", "pcc", "prr", "aurc", *COVERAGES)
_WEIGHTS_AT_ONCE = 2**20


def pearson(x: Floats, y: Floats, weights: Floats) -> Floats:
    """[B] from [N], [N] and [B, N]. NaN where either side is constant."""
    total = weights.sum(1)
    dx, dy = (values - divide(weights @ values, total)[:, None] for values in (x, y))
    spreads = [np.sqrt(divide((weights * d**2).sum(1), total)) for d in (dx, dy)]
    # A constant's spread is rounding error, not zero.
    varies = np.minimum(*spreads) > 1e-12
    return divide((weights * dx * dy).sum(1), total * spreads[0] * spreads[1] * varies)


def group_resamples(groups: "pd.Series[Any]", seed: int) -> Iterator[Floats]:
    """How often each of N answers is drawn when whole groups are resampled, as [B, N] batches."""
    group_of, names = pd.factorize(groups, sort=True)
    generator = np.random.default_rng(seed)
    batch = max(1, _WEIGHTS_AT_ONCE // len(groups))
    chances = np.full(len(names), 1 / len(names))
    for start in range(0, RESAMPLES, batch):
        draws = generator.multinomial(len(names), chances, size=min(batch, RESAMPLES - start))
        yield draws[:, group_of].astype(float)


def paired_gain(
    answers: pd.DataFrame, column: str, reference: str, seed: int
) -> dict[str, tuple[float | None, list[float] | None]]:
    """By how much `column` ranks better than `reference`, with the 95% interval of that difference
    when both are measured on the same resamples."""
    labels, *pair = (answers[name].to_numpy(float) for name in ("label", column, reference))
    metrics = {"auroc": auroc, "auprc": auprc, "prr": prr}

    def gains(weights: Floats) -> Floats:
        own, other = (Ranking.of(labels, scores, weights) for scores in pair)
        return np.array([metric(own) - metric(other) for metric in metrics.values()])

    values = gains(np.ones((1, len(answers))))[:, 0]
    if np.isnan(values).any() or answers["source_id"].nunique() < 2:
        return dict.fromkeys(metrics, (None, None))
    resampled = np.hstack(list(map(gains, group_resamples(answers["source_id"], seed))))
    intervals = np.nanpercentile(resampled, [2.5, 97.5], axis=1).T.tolist()
    return dict(zip(metrics, zip(values.tolist(), intervals, strict=True), strict=True))


def summarise(answers: pd.DataFrame, column: str, threshold: float, seed: int) -> dict[str, Any]:
    """The metrics of the scores in `column`, with 95% `intervals`. An undefined one is None.

    `answers` also has `label`, `source_id` and `severity` (NaN where it is unknown). The detector's
    own scores get the span metrics too, if `answers` has SPAN_COUNTS.
    """
    labels, scores, severity = (answers[c].to_numpy(float) for c in ("label", column, "severity"))
    known = ~np.isnan(severity)
    with_spans = column == "score" and SPAN_COUNTS[0] in answers
    counts = answers[SPAN_COUNTS].to_numpy(float) if with_spans else None

    def measure(weights: Floats) -> dict[str, Floats]:
        ranking = Ranking.of(labels, scores, weights)
        return {
            "auroc": auroc(ranking),
            "auprc": auprc(ranking),
            **flagging(ranking, threshold),
            "pcc": pearson(scores[known], severity[known], weights[:, known]),
            "prr": prr(ranking),
            "aurc": aurc(ranking),
            **{name: risk_at(ranking, coverage) for name, coverage in COVERAGES.items()},
            **({} if counts is None else span_metrics(counts, weights)),
        }

    values = {
        name: None if np.isnan(value[0]) else float(value[0])
        for name, value in measure(np.ones((1, len(answers)))).items()
    }
    intervals: dict[str, list[float] | None] = dict.fromkeys(values)
    # One group resamples only to itself, which would look like certainty.
    if answers["source_id"].nunique() > 1:
        batches = [measure(weights) for weights in group_resamples(answers["source_id"], seed)]
        for name in (name for name, value in values.items() if value is not None):
            resampled = np.concatenate([batch[name] for batch in batches])
            intervals[name] = np.nanpercentile(resampled, [2.5, 97.5]).tolist()
    return {**values, "intervals": intervals}
