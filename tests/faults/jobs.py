"""Every long command as a small job, with the results that no fault may change."""

import json
import shutil
from typing import NamedTuple

import pandas as pd
from safetensors.numpy import load_file

from tests.overflow import samples as overflow
from tests.samples import BY_TOKEN, labelled_rows, read_lines, write_config, write_lines

_QUICK = {"folds": 2, "xgboost": {"n_estimators": 3}, "network": {"hidden": 2}}
_SAMPLING = {"max_new_tokens": 3, "samples": 2}


class Job(NamedTuple):
    """`results` are patterns within the job's folder, and `shards` those that it can redo."""

    arguments: list
    results: list[str]
    shards: str | None = None


def judge(request):
    answer = json.loads(request["messages"][-1]["content"])["answer"]
    return json.dumps({"unsupported": ["ZQX"] * ("ZQX" in answer)})


def jobs(fixture, folder, judge_url):
    """By name, what sets each job up in `folder`."""
    rows = labelled_rows(10)

    def config(rows=rows, **keys):
        return ["-c", write_config(folder, fixture("model_folder"), rows, batch_tokens=100, **keys)]

    def after(run, arguments):
        shutil.copytree(fixture(run) / "run", folder / "run", ignore=_RESULTS)
        return arguments

    def questions(rows=None, **sections):
        models, rows = map(fixture, ("speaker", "retriever")), rows or overflow.question_rows(4)
        return ["-c", overflow.write_config(folder, *models, rows, batch_size=2, **sections)]

    def serving(rows, *options):
        return [write_lines(folder / "in.jsonl", rows), "-o", folder / "run/out.jsonl", *options]

    def detector():
        return "--detector", fixture("by_token") / "run/detector"

    def gate():
        return "--gate", fixture("merged") / "run/gate", "--set=batch_size=2"

    def probed():
        probes = {"folds": 3, "ablation": []}
        return questions(read_lines(fixture("merged") / "questions.jsonl"), probes=probes)

    asking = {"questions": {"path": str(folder / "answers.jsonl")}, "generation": {"top_p": 0.5}}
    training = {"restate": {"steps": 5}, "answer": {"steps": 5}, "batch_size": 2}
    return {
        "extract": lambda: Job(["extract", *config()], ["tokens"], "tokens"),
        "train": lambda: Job(
            after("by_token", ["train", *config(**BY_TOKEN), "--set=detector.readout=logistic"]),
            ["predictions.parquet", "detector/*.safetensors"],
        ),
        "score": lambda: Job(
            ["score", *serving(rows, *detector(), "--set=batch_tokens=100")], ["out.jsonl"]
        ),
        "evaluate": lambda: Job(
            ["evaluate", *config([r | {"split": "test"} for r in rows]), *detector()],
            ["evaluate.parquet"],
            "margins-*",
        ),
        "compare": lambda: Job(
            [
                "compare",
                *config(features="confidence", detector=_QUICK, baselines=_SAMPLING),
                "--methods=perplexity,eigenscore",
            ],
            ["compare.csv", "baselines/perplexity-*", "baselines/eigenscore-*"],
            "baselines/perplexity-*",
        ),
        "generate": lambda: Job(
            ["generate", *config(labelled_rows(), **asking), "--set=generation.max_new_tokens=6"],
            ["generated.jsonl"],
            "answers-*",
        ),
        "label": lambda: Job(
            ["label", *config(labels={"judge": {"model": "m", "base_url": judge_url}})],
            ["labelled.jsonl"],
            "judge",
        ),
        "overflow extract": lambda: Job(
            ["overflow", "extract", *questions()], ["answers.parquet", "ratio-4"], "ratio-4"
        ),
        "overflow probe": lambda: Job(
            after("merged", ["overflow", "probe", *probed()]),
            ["predictions.parquet", "gate/*.safetensors"],
        ),
        "overflow answer": lambda: Job(
            ["overflow", "answer", *serving(overflow.question_rows(4), *gate())], ["out.jsonl"]
        ),
        "overflow train-projector": lambda: Job(
            [
                "overflow",
                "train-projector",
                *questions(compressor={"kind": "xrag"}, projector=training),
            ],
            ["projector/weights-*"],
        ),
    }


_RESULTS = shutil.ignore_patterns("predictions.parquet", "detector", "gate")


def results_of(job, folder):
    return [_table(*(folder / "run").glob(pattern)) for pattern in job.results]


def _table(path):
    if path.suffix == ".safetensors":
        return pd.DataFrame(
            [{key: value.ravel() for key, value in sorted(load_file(path).items())}]
        )
    if path.suffix == ".jsonl":
        return pd.DataFrame(read_lines(path))
    table = pd.read_csv(path) if path.suffix == ".csv" else pd.read_parquet(path)
    order = [column for column in ("id", "position") if column in table]
    table = table.drop(columns="seconds", errors="ignore")
    return table.sort_values(order, ignore_index=True) if order else table
