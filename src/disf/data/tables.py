"""JSON Lines, JSON, CSV, TSV and Parquet files, DataFrames and lists of dicts, as rows of cells."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Set
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from disf.data.cells import is_blank
from disf.data.nesting import is_too_deep, parse_json
from disf.errors import DisfError, UnreadableRecord, listing
from disf.limits import TOO_DEEP
from disf.text import read_text

Source = str | PathLike[str] | pd.DataFrame | Iterable[Mapping[str, Any]]

_SEPARATORS = ",;\t|"
_HEADER_WITHIN_ROWS = 20


@dataclass(frozen=True)
class Row:
    """`origin` names the file and the place. A row that could not be parsed has a `fault`."""

    origin: str
    cells: Mapping[str, Any] = field(default_factory=dict)
    fault: str | None = None

    @contextmanager
    def laid_out_as(self, benchmark: str) -> Iterator[None]:
        """Around code that picks a benchmark's row apart: says where a row is not as published."""
        if self.fault:
            raise DisfError(f"{self.origin}: {self.fault}")
        try:
            yield
        except KeyError as error:
            raise DisfError(f"{self.origin}: {benchmark}'s field {error} is missing") from None
        except (TypeError, AttributeError, IndexError, UnreadableRecord) as error:
            raise DisfError(f"{self.origin}: not in {benchmark}'s layout: {error}") from None


def source_name(source: Source) -> str:
    return str(source) if isinstance(source, str | PathLike) else "the records"


def column_key(name: object) -> str:
    """`Source ID`, `source-id` and `source_id` are one column."""
    return "_".join(str(name).lower().replace("-", " ").split())


def read_rows(source: Source, expected: Set[str] = frozenset()) -> list[Row]:
    """A file's blank rows are left out, and a CSV's header is the row that names most `expected`
    keys. Rows in memory all stay, since the caller matches results to them by position."""
    if isinstance(source, str | PathLike):
        rows: Iterable[Row] = (
            row
            for row in _file_rows(Path(source).expanduser(), expected)
            if row.fault or not all(map(is_blank, row.cells.values()))
        )
    elif isinstance(source, pd.DataFrame):
        rows = _frame_rows(source_name(source), source)
    else:
        rows = _document_rows(source_name(source), source)
    kept = list(rows)
    if not kept:
        raise DisfError(f"{source_name(source)}: there are no records")
    return kept


def _file_rows(path: Path, expected: Set[str]) -> Iterable[Row]:
    suffix = path.suffix.lower()
    if not path.exists():
        raise DisfError(f"{path}: no such file")
    if suffix in (".parquet", ".pq"):
        try:
            return numbered_rows(str(path), pq.read_table(path).to_pylist())
        except (OSError, pa.ArrowException) as error:
            raise DisfError(f"{path}: not a readable Parquet file: {error}") from None
    if suffix in (".jsonl", ".ndjson", ".json"):
        return _json_rows(path, read_text(path))
    if suffix in (".csv", ".tsv", ".txt"):
        return _csv_rows(path, read_text(path), expected)
    hint = "; a RAGTruth folder needs data.format: ragtruth" if path.is_dir() else ""
    raise DisfError(f"{path}: records are a .jsonl, .json, .csv, .tsv or .parquet file{hint}")


def _frame_rows(name: str, frame: pd.DataFrame) -> Iterator[Row]:
    # After set_index("id"), the ids are still the user's.
    levels = [level for level in frame.index.names if level is not None and level not in frame]
    frame = frame.reset_index(levels)
    _require_distinct(name, map(str, frame.columns))
    return numbered_rows(name, frame.to_dict("records"))


def _document_rows(name: str, document: Any) -> Iterator[Row]:
    """A list of records, or one by itself."""
    if isinstance(document, Mapping):
        if document and all(isinstance(cell, list | Mapping) for cell in document.values()):
            raise DisfError(
                f"{name}: one object holds whole lists under {listing(document)}; give a list "
                "with an object per record (in pandas, orient='records')"
            )
    elif isinstance(document, Iterable) and not isinstance(document, str):
        return numbered_rows(name, document)
    return numbered_rows(name, [document])


def _require_distinct(name: str, header: Iterable[str]) -> None:
    repeated = [column for column, count in Counter(header).items() if column.strip() and count > 1]
    if repeated:
        raise DisfError(f"{name}: the header names {listing(repeated)} more than once")


def numbered_rows(name: str, items: Iterable[Any]) -> Iterator[Row]:
    return (_object_row(f"{name}, row {number}", item) for number, item in enumerate(items))


def _object_row(origin: str, item: Any) -> Row:
    if not isinstance(item, Mapping):
        return Row(origin, fault=f"a record must be an object, not a {type(item).__name__}")
    if is_too_deep(item):
        return Row(origin, fault=TOO_DEEP)
    return Row(origin, {str(name): cell for name, cell in item.items()})


def _json_rows(path: Path, text: str) -> Iterator[Row]:
    """One array, one object, or an object per line, whichever the file's name says."""
    try:
        document = parse_json(text)
    except ValueError as error:
        first_line = text.lstrip().partition("\n")[0].strip()
        if first_line == "{" or (first_line.startswith("[") and not first_line.endswith("]")):
            raise DisfError(f"{path}: not valid JSON: {error}") from None
    else:
        rows = _document_rows(str(path), document)
        # One object on one line is JSON Lines, and its faults are told by line.
        if not isinstance(document, Mapping) or "\n" in text.strip():
            yield from rows
            return
    # Not splitlines(), which also breaks at separators that JSON allows inside a string.
    for number, line in enumerate(io.StringIO(text, newline=None), start=1):
        if line.strip():
            origin = f"{path}, line {number}"
            try:
                yield _object_row(origin, parse_json(line.strip()))
            except ValueError as error:
                yield Row(origin, fault=f"not valid JSON: {getattr(error, 'msg', error)}")


def _csv_rows(path: Path, text: str, expected: Set[str]) -> Iterator[Row]:
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    separator, rows_above, padded = _find_header(text, expected)
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=padded, strict=True
    )
    line = 1
    try:
        header = next(islice(reader, rows_above, None), [])
        _require_distinct(str(path), header)
        line = reader.line_num + 1
        for cells in reader:
            origin, line = f"{path}, line {line}", reader.line_num + 1
            if any(cell.strip() for cell in cells[len(header) :]):
                fault = (
                    f"{len(cells)} cells under a header of {len(header)}; "
                    f"a cell that holds {separator!r} must be in quotes"
                )
                yield Row(origin, fault=fault)
            else:
                named = zip(header, cells, strict=False)
                yield Row(origin, {name: cell for name, cell in named if name.strip()})
    except csv.Error as error:
        raise DisfError(
            f"{path}, line {line}: a quotation mark is out of place ({error})"
        ) from None


def _find_header(text: str, expected: Set[str]) -> tuple[str, int, bool]:
    """The separator, the number of rows above the header, and whether spaces pad the separators.

    Unless the header is padded, a space that starts a response is its own, and spans count it.
    """
    candidates = []
    for separator in _SEPARATORS:
        rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
        for number, cells in enumerate(islice(rows, _HEADER_WITHIN_ROWS)):
            known = len(expected & {column_key(cell.strip(' "')) for cell in cells})
            padded = all(cell.startswith(" ") for cell in cells[1:])
            candidates.append(((known, -number, len(cells)), (separator, number, padded)))
    return max(candidates, key=lambda candidate: candidate[0], default=((), (",", 0, False)))[1]
