"""The score from which to flag."""

import numpy as np

from disf.errors import DisfError
from disf.metrics.ranking import Floats, Ranking, at_or_above


def weights_at(base_rate: float | None, labels: Floats) -> Floats:
    """[N]: 1 for a hallucinated answer, and for the others what makes the rate `base_rate`."""
    if base_rate is None:
        return np.ones(len(labels))
    wanted = labels.sum() * (1 - base_rate) / base_rate
    return np.where(labels == 1, 1, wanted / (1 - labels).sum())


def choose_threshold(
    labels: Floats,
    probabilities: Floats,
    *,
    base_rate: float | None = None,
    precision: float | None = None,
    recall: float | None = None,
) -> float:
    """For the most recall at that `precision`, the most precision at that `recall`, or else the
    best F1. It lies halfway below the lowest flagged score, so that rounding cannot flip it."""
    ranking = Ranking.of(labels, probabilities, weights_at(base_rate, labels)[None])
    hits, alarms = at_or_above(ranking.positives)[0], at_or_above(ranking.totals)[0]
    precisions, recalls = hits / alarms, hits / labels.sum()
    if precision is not None:
        if precisions.max() < precision:
            raise DisfError(
                f"no threshold reaches a precision of {precision:g} on these {len(labels)} "
                f"answers; the highest is {precisions.max():.2f}"
            )
        # Of two thresholds that catch as much, the higher has fewer false alarms.
        merit = np.where(precisions >= precision, hits + precisions / 2, -1)
    elif recall is not None:
        merit = np.where(recalls >= recall, precisions, -1)
    else:
        merit = hits / (alarms + labels.sum())
    best = int(merit.argmax())
    return float((ranking.scores[best] + (ranking.scores[best - 1] if best else 0)) / 2)
