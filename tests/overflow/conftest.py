import shutil

import pytest

from tests.overflow.samples import write_config
from tests.samples import read_lines


@pytest.fixture
def remerged(merged, speaker, retriever, tmp_path):
    """The config of a copy of that run, in `tmp_path`."""
    shutil.copytree(merged / "run", tmp_path / "run")
    return write_config(tmp_path, speaker, retriever, read_lines(merged / "questions.jsonl"))
