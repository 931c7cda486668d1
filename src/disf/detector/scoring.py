"""`disf score`: a detector's verdict on every record of a file."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from disf.config.schema import ScoringConfig
from disf.data.record import Record
from disf.data.records import ANSWERS
from disf.detector.detector import Detector
from disf.errors import UnreadableRecord
from disf.runs.results import Result, ResultFile, Worker

_SCORES = ResultFile(ANSWERS, "detector", ("score", "hallucinated", "spans"))
# Rows are saved in order, a few batches at a time. The paper's features take the longer to redo.
_BUDGET_PER_ROW = {"token": 128, "response": 512}


def score_file(
    file: Path, folder: Path | None, output: Path, config: ScoringConfig, keep: Sequence[str] = ()
) -> list[Result]:
    """Returns each row's line, with its `question` and `response` if they could be read."""

    def load() -> Worker:
        model = config.model
        place = model.model_dump(exclude={"name"})
        detector = Detector.load(
            folder, model=model.name, batch_tokens=config.batch_tokens, **place
        )

        def work(records: Sequence[Record]) -> list[Result | UnreadableRecord]:
            verdicts = detector._verdicts(records)
            return [v if isinstance(v, UnreadableRecord) else asdict(v) for v in verdicts]

        size = max(1, detector._batcher().budget // _BUDGET_PER_ROW[detector._description.level])
        return Worker(detector.name, detector.version, detector._dtype, work, size)

    return [
        {
            "id": entry.id,
            **{key: getattr(entry.content, key, None) for key in ("question", "response")},
            **result,
        }
        for entry, result in _SCORES.write(file, output, load, config.data.columns, keep)
    ]
