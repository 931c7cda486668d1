import errno
import os
import random
import shutil
from pathlib import Path

import pytest
from pandas.testing import assert_frame_equal

from tests.faults.jobs import jobs, judge, results_of
from tests.faults.processes import run_for
from tests.judge.endpoint import serving
from tests.samples import disf, refusal


def no_space(_):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


@pytest.fixture
def endpoint():
    with serving(judge) as server:
        yield server


@pytest.mark.parametrize("name", jobs(None, Path(), ""))
def test_kills_a_full_disk_and_a_cut_shard_change_no_result(
    name, request, tmp_path, endpoint, monkeypatch
):
    job, run = jobs(request.getfixturevalue, tmp_path, endpoint.url)[name](), tmp_path / "run"
    run.mkdir(exist_ok=True)
    start = shutil.copytree(run, tmp_path / "start")
    seconds = run_for(job.arguments)
    unbroken = results_of(job, tmp_path)

    def start_again():
        shutil.rmtree(run)
        shutil.copytree(start, run)

    def check_results():
        for found, expected in zip(results_of(job, tmp_path), unbroken, strict=True):
            assert_frame_equal(found, expected, rtol=2e-3, atol=2e-3)

    if job.shards:
        shard = max(run.glob(f"{job.shards}/*.parquet"))
        shard.write_bytes(shard.read_bytes()[:-40])
        assert "is damaged" in disf(*job.arguments).stderr
        check_results()

    start_again()
    if job.results != ["out.jsonl"]:
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", no_space)
            assert "free some space" in refusal(*job.arguments)

    moments, kills = random.Random(name), 0
    while kills < request.config.getoption("--kills"):
        if run_for(job.arguments, moments.uniform(0, seconds)) is None:
            kills += 1
        else:
            check_results()
            start_again()
    run_for(job.arguments)
    check_results()
