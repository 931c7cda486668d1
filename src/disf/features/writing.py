"""Questions into answers, whose CTX pass is the generation itself."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import torch
from transformers import PreTrainedModel, PreTrainedTokenizerBase

from disf.backbone.generation import require_room
from disf.backbone.memory import within_memory
from disf.backbone.prompts import ctx_prompt
from disf.backbone.recording import Recorder
from disf.backbone.views import TokenSequence
from disf.data.record import Record
from disf.errors import DisfError, UnreadableRecord, Value, attempt, skipping_faults
from disf.features.module import Subject
from disf.features.reader import FeatureReader, Written

_NEW_TOKENS = 256

Work = Callable[[Sequence[Subject]], Sequence[Value | UnreadableRecord]]


class Writer:
    def __init__(
        self, reader: FeatureReader, model: PreTrainedModel, tokenizer: PreTrainedTokenizerBase
    ) -> None:
        self._reader, self._recorder = reader, Recorder(model, tokenizer)

    def run(
        self, work: Work[Value], records: Sequence[Record], options: Mapping[str, Any], budget: int
    ) -> list[tuple[Record, Value] | UnreadableRecord]:
        """Each record with its answer as the `response`, and what `work` makes of that.

        A batch holds `budget` tokens, counting padding and the longest answers allowed.
        """
        room = options.get("max_new_tokens") or _NEW_TOKENS
        if not isinstance(room, int) or room < 1:
            raise DisfError(f"generate: max_new_tokens is a positive whole number, not {room!r}")
        prompts = [attempt(partial(self._prompt, room=room), record) for record in records]
        sound = {n: one for n, one in enumerate(prompts) if isinstance(one, TokenSequence)}

        def answer(rows: Sequence[int]) -> list[tuple[Record, Value] | UnreadableRecord]:
            asked = [(records[row], sound[row]) for row in rows]
            return self._answer(work, asked, {**options, "max_new_tokens": room})

        results: dict[int, tuple[Record, Value] | UnreadableRecord] = {}
        for rows in self._batches(sound, room, budget):
            results.update(zip(rows, within_memory(answer, rows), strict=True))
        return [
            one if isinstance(one, UnreadableRecord) else results[row]
            for row, one in enumerate(prompts)
        ]

    def _prompt(self, record: Record, room: int) -> TokenSequence:
        if not record.passages:
            raise UnreadableRecord("the context is empty", "empty")
        reader, nothing = self._reader, torch.empty(0, dtype=torch.long)
        prompt = reader.tokenizer.sequence(ctx_prompt(record, reader.options.prompt), nothing)
        require_room(reader.backbone, prompt, room)
        return prompt

    def _batches(
        self, prompts: Mapping[int, TokenSequence], room: int, budget: int
    ) -> Iterator[list[int]]:
        long_rope = self._reader.backbone.uses_long_rope
        rows = sorted(prompts, key=lambda row: -len(prompts[row]))
        while rows:
            longest = len(prompts[rows[0]])
            some = rows[: max(1, budget // (longest + room))]
            batch = [row for row in some if long_rope(len(prompts[row])) == long_rope(longest)]
            yield batch
            rows = rows[len(batch) :]

    def _answer(
        self,
        work: Work[Value],
        asked: Sequence[tuple[Record, TokenSequence]],
        options: Mapping[str, Any],
    ) -> list[tuple[Record, Value] | UnreadableRecord]:
        answers = self._recorder.generate([prompt.inputs for _, prompt in asked], options)
        records, subjects = [], []
        for (record, prompt), (ids, replay) in zip(asked, answers, strict=True):
            text, tokens = self._reader.tokenizer.written(ids)
            written = Written(prompt.inputs, tokens, replay)
            records.append(replace(record, response=text))
            subjects.append(attempt(partial(self._reader.subject, written=written), records[-1]))
        return [
            result if isinstance(result, UnreadableRecord) else (record, result)
            for record, result in zip(records, skipping_faults(work, subjects), strict=True)
        ]
