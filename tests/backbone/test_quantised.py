import json

import numpy as np
import pytest
import torch
from numpy.testing import assert_allclose

from disf import Detector, DisfError
from disf.backbone.loading import load_model
from disf.config.schema import ModelConfig
from disf.features import Extractor
from tests.plain import eager_pass, plain_inputs
from tests.samples import (
    ANSWER,
    MESSAGE,
    PASSAGES,
    RESPONSE,
    disf,
    labelled_rows,
    refusal,
    write_config,
)
from tests.tiny import tiny_model

FOUR = {"quant_method": "bitsandbytes", "load_in_4bit": True, "bnb_4bit_quant_type": "nf4"}
EIGHT = {"quant_method": "bitsandbytes", "load_in_8bit": True, "llm_int8_threshold": 2.0}


@pytest.fixture(scope="module")
def folder(tmp_path_factory, tokenizer):
    """Wide enough for whole blocks of 64 weights."""
    path = tmp_path_factory.mktemp("wide")
    shape = {"hidden_size": 64, "intermediate_size": 64, "head_dim": 16, "num_hidden_layers": 2}
    tiny_model(**shape).save_pretrained(path)
    tokenizer.save_pretrained(path)
    return path


def load(folder, quantization):
    config = ModelConfig(name=str(folder), dtype="float32", device="cpu", quantization=quantization)
    return load_model(config)


@pytest.mark.parametrize("quantization", [FOUR, EIGHT])
def test_features_are_those_of_the_quantised_model_reading_each_path_alone(folder, quantization):
    shifts = {}
    for name, settings in {"plain": None, "quantised": quantization}.items():
        model, tokenizer = load(folder, settings)
        shifts[name] = Extractor(model, tokenizer)(**ANSWER)["logit_shift"]
    model.set_attn_implementation("eager")
    ctx, bare, said, _ = plain_inputs(tokenizer, MESSAGE, PASSAGES, RESPONSE)
    with_context, without = (
        eager_pass(model, torch.tensor(prompt + said))[2][
            range(len(prompt) - 1, len(prompt + said) - 1), said
        ]
        for prompt in (ctx, bare)
    )
    assert_allclose(shifts["quantised"], with_context - without, atol=2e-2)
    assert np.abs(shifts["quantised"] - shifts["plain"]).max() > 0.1


def test_a_detector_loads_its_model_as_it_was_quantised(folder, tmp_path):
    model = {"name": str(folder), "dtype": "float32", "device": "cpu", "quantization": FOUR}
    config = write_config(tmp_path, folder, labelled_rows())
    disf("run", "-c", config, f"--set=model={json.dumps(model)}")
    assert "model.quantization" in refusal("extract", "-c", config)
    rows = [row for row in labelled_rows() if row["split"] == "test"]
    verdicts = Detector.load(tmp_path / "run/detector", device="cpu").score_many(rows)
    assert [verdict.hallucinated for verdict in verdicts] == [row["label"] for row in rows]
    plain, tokenizer = load(folder, None)
    with pytest.raises(DisfError, match="other weights"):
        Detector.load(tmp_path / "run/detector", model=plain, tokenizer=tokenizer)


def test_a_quantised_head_is_refused_with_the_reason(folder):
    with pytest.raises(DisfError, match="leave the head unquantised"):
        Extractor(*load(folder, FOUR | {"llm_int8_skip_modules": ["none"]}))


@pytest.mark.parametrize(
    ("settings", "words"),
    [("{load_in_4bit: true}", "name the quant_method"), ("{quant_method: tiny}", "tiny")],
)
def test_a_mistaken_quantization_is_one_message(model_folder, tmp_path, settings, words):
    config = write_config(tmp_path, model_folder, labelled_rows(1))
    assert words in refusal("extract", "-c", config, f"--set=model.quantization={settings}")
