"""Tokenized answers into margins, with a detector's readout and its language model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from disf.data.record import Record
from disf.detector.cascade import Cascade
from disf.detector.decision import Margins
from disf.detector.evidence import Gaze
from disf.detector.network import TokenNetwork
from disf.detector.readouts import Readout
from disf.detector.storage import StoredDetector
from disf.detector.verdict import Evidence
from disf.detector.windows import in_windows
from disf.detector.words import Offsets, Words
from disf.errors import UnreadableRecord
from disf.features.module import Subject
from disf.features.pooling import pool_values
from disf.features.reader import FeatureReader, Tokens
from disf.metrics.ranking import Floats


class Window(NamedTuple):
    words: Words
    gaze: Gaze


class Checked(NamedTuple):
    """`offsets` are the tokens'. `windows` is empty at the response level."""

    margins: Margins
    offsets: Offsets
    windows: Sequence[Window] = ()

    def evidence(self, record: Record, run: slice) -> Evidence:
        """From the window that comes nearest to supporting those words."""
        words, gaze = min(self.windows, key=lambda window: window.words.margins[run].mean())
        return gaze.evidence(record, words.stretch(run))


@dataclass(frozen=True)
class Checker:
    stored: StoredDetector
    reader: FeatureReader

    def check(self, subjects: Sequence[Subject]) -> list[Checked | UnreadableRecord]:
        readout, band = self.stored.readout, self.stored.description.cascade
        if isinstance(readout, TokenNetwork):
            return self._in_windows(readout, subjects)
        if not isinstance(readout, Cascade):
            return _whole_answers(partial(self._margin, readout), self.reader.read(subjects))
        assert band

        def doubts(tokens: Tokens) -> bool:
            return bool(band.doubts(self._margin(readout.first, tokens)))

        def margin(tokens: Tokens) -> Floats:
            if list(tokens.columns) == band.features:
                return band.rescaled(self._margin(readout.first, tokens))
            return self._margin(readout.second, tokens)

        return _whole_answers(margin, self.reader.read(subjects, doubts=doubts))

    def _margin(self, readout: Readout, tokens: Tokens) -> Floats:
        vector = pool_values(tokens.matrix(), self.stored.description.pooling)
        return readout.margins(vector[None])[0]

    def _in_windows(
        self, network: TokenNetwork, subjects: Sequence[Subject]
    ) -> list[Checked | UnreadableRecord]:
        """A word is supported if any window supports it."""
        cut = [in_windows(subject, self.stored.description.window) for subject in subjects]
        windows: list[list[Window]] = [[] for _ in subjects]
        faults = {}
        for number in range(max(map(len, cut))):
            parts = {row: own[number] for row, own in enumerate(cut) if number < len(own)}
            gazes = [Gaze(part, self.reader.deepest_block) for part in parts.values()]
            read = self.reader.read(list(parts.values()), gazes)
            for row, tokens, gaze in zip(parts, read, gazes, strict=True):
                if isinstance(tokens, UnreadableRecord):
                    faults[row] = tokens
                    continue
                margins = network.margins(tokens.matrix())
                words = Words.of(subjects[row].response, tokens.offsets, margins)
                windows[row].append(Window(words, gaze))
        return [faults.get(row) or _combined(subjects[row], own) for row, own in enumerate(windows)]


def _whole_answers(
    margin: Callable[[Tokens], Floats], read: Sequence[Tokens | UnreadableRecord]
) -> list[Checked | UnreadableRecord]:
    return [
        Checked(Margins(float(margin(one))), one.offsets) if isinstance(one, Tokens) else one
        for one in read
    ]


def _combined(subject: Subject, windows: Sequence[Window]) -> Checked:
    lowest = np.min([window.words.margins for window in windows], axis=0)
    words = windows[0].words._replace(margins=lowest)
    return Checked(Margins.of_words(words), subject.offsets.numpy(), windows)
