from statistics import fmean, pstdev

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from disf import DisfError
from disf.features import pool


def test_by_hand():
    tokens = pd.DataFrame(
        {"text": list("abcdefgh"), "x": [2, 4, 4, 4, 5, 5, 7, 9], "y": [-1.0] * 8}
    )
    assert list(pool(tokens).items()) == [
        *{"x_mean": 5, "x_std": 2, "x_max": 9, "x_topk": 6}.items(),
        *{"y_mean": -1, "y_std": 0, "y_max": -1, "y_topk": -1}.items(),
        ("response_length", 8),
    ]


@pytest.mark.parametrize(
    ("length", "rho", "k"), [(1, 0.1, 1), (3, 0.1, 3), (50, 0.1, 5), (51, 0.1, 6), (100, 0.07, 7)]
)
def test_k(length, rho, k):
    tokens = pd.DataFrame({"x": range(1, length + 1)})
    assert pool(tokens, rho=rho)["x_topk"] == length - (k - 1) / 2


def test_ranking_by_magnitude_catches_a_very_negative_value():
    tokens = pd.DataFrame({"x": [1, -9, 3, 2]})
    assert pool(tokens, k_min=2)["x_topk"] == 2.5
    assert pool(tokens, k_min=2, rank="magnitude")["x_topk"] == -3


@given(
    st.lists(st.integers(-50, 50), min_size=1, max_size=60), st.integers(1, 100), st.integers(1, 9)
)
def test_pooling_equals_plain_statistics_in_any_order(values, percent, k_min):
    k = max(k_min, -(-percent * len(values) // 100))
    expected = [fmean(values), pstdev(values), max(values), fmean(sorted(values)[-k:]), len(values)]
    for order in (values, values[::-1]):
        pooled = pool(pd.DataFrame({"x": order}), rho=percent / 100, k_min=k_min)
        assert pooled.tolist() == pytest.approx(expected, abs=1e-9)


def test_several_answers_are_pooled_one_at_a_time():
    tokens = pd.DataFrame({"id": ["a", "a", "b"], "position": [0, 1, 0], "x": [1.0, 3.0, 5.0]})
    with pytest.raises(DisfError, match="groupby"):
        pool(tokens)
    assert tokens.groupby("id").apply(pool)["x_mean"].to_dict() == {"a": 2, "b": 5}
