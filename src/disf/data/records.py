"""Users' own records: which column is which field, and rows into `Record`s."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from disf.data.cells import as_list, as_name, is_blank
from disf.data.fields import question_of, record_of, with_answers, with_labels
from disf.data.record import Record
from disf.data.tables import Row, Source, column_key, read_rows, source_name
from disf.errors import DisfError, UnreadableRecord, attempt, listing, suggestion

Cells = Mapping[str, Any]


@dataclass(frozen=True)
class Layout:
    """The `fields` of a kind of file, with their other names, and how they make a record."""

    fields: Mapping[str, tuple[str, ...]]
    required: tuple[str, ...]
    build: Callable[[Cells], Record]


def _answer(cells: Cells) -> Record:
    return record_of(
        cells["context"], cells["response"], cells.get("question"), cells.get("prompt")
    )


def _question(cells: Cells) -> Record:
    return question_of(cells["context"], cells["question"])


# The other names are those that Ragas, DeepEval and habit give a field.
_SHARED = {
    "context": ("contexts", "retrieved_contexts", "retrieval_context", "retrievalcontext"),
    "question": ("query", "user_input", "input"),
    **dict.fromkeys(("id", "source_id", "split", "task", "generator"), ()),
}
_REFERENCES = ("answer", "reference", "ground_truth", "expected_output", "expectedoutput")
ANSWERS = Layout(
    {
        **_SHARED,
        "response": ("answer", "actual_output", "actualoutput"),
        **dict.fromkeys(("prompt", "label", "spans"), ()),
    },
    ("context", "response"),
    _answer,
)
TO_ANSWER = Layout(
    {**_SHARED, "prompt": ()}, ("context",), lambda cells: _answer({**cells, "response": ""})
)
LABELLED_ANSWERS = replace(ANSWERS, build=lambda cells: with_labels(_answer(cells), cells))
PROMPTS = Layout(
    {**TO_ANSWER.fields, "answers": _REFERENCES},
    ("context",),
    lambda cells: with_answers(TO_ANSWER.build(cells), cells, required=False),
)
QUESTIONS = Layout(_SHARED, ("context", "question"), _question)
ANSWERED_QUESTIONS = Layout(
    {**_SHARED, "answers": _REFERENCES},
    ("context", "question", "answers"),
    lambda cells: with_answers(_question(cells), cells),
)


@dataclass(frozen=True)
class Entry:
    """A row and its id, with the record that it holds or the fault that keeps it from being one."""

    id: str
    row: Row
    content: Record | UnreadableRecord


def read_records(
    sources: Sequence[Source], columns: Mapping[str, str], layout: Layout = LABELLED_ANSWERS
) -> list[Record]:
    """The first faulty row is an error."""
    return records_of(read_entries(sources, columns, layout))


def records_of(entries: Iterable[Entry]) -> list[Record]:
    records = []
    for entry in entries:
        if isinstance(entry.content, UnreadableRecord):
            named = "" if entry.row.fault else f" (id {entry.id})"
            raise DisfError(f"{entry.row.origin}{named}: {entry.content}")
        records.append(entry.content)
    return records


def read_entries(
    sources: Sequence[Source], columns: Mapping[str, str], layout: Layout
) -> list[Entry]:
    """An entry per row, in order. Only a fault of a whole file is an error."""
    fields = layout.fields
    for name in columns:
        if name not in fields:
            raise DisfError(f"data.columns: unknown field '{name}' ({suggestion(name, fields)})")
    expected = {*fields, *map(column_key, columns.values())}.union(*fields.values())
    mapped = []
    for source in sources:
        rows = read_rows(source, expected)
        present = list(dict.fromkeys(name for row in rows for name in row.cells))
        matched = _match_columns(source_name(source), rows, present, columns, layout).items()
        is_deepeval = "retrieval_context" in map(column_key, present)
        for row in rows:
            # An optional key that a row leaves out is null, as it is in a table.
            cells = {
                field: row.cells.get(name)
                for field, name in matched
                if name in row.cells or field not in layout.required
            }
            # DeepEval's CSV and JSON Lines join the passages with bars.
            context = cells.get("context")
            if is_deepeval and isinstance(context, str) and attempt(as_list, context) is None:
                cells["context"] = context.split("|")
            mapped.append((row, cells))
    return entries_of(mapped, layout)


def entries_of(rows: Iterable[tuple[Row, Cells]], layout: Layout) -> list[Entry]:
    """Each row comes with its cells under their field names."""
    entries = []
    first_with: dict[str, Row] = {}
    for number, (row, cells) in enumerate(rows):
        record_id = str(number)
        content: Record | UnreadableRecord
        try:
            if row.fault:
                raise UnreadableRecord(row.fault)
            record_id = as_name(cells.get("id"), "the id") or record_id
            if first_with.setdefault(record_id, row) is not row:
                raise UnreadableRecord(f"a duplicate id, first at {first_with[record_id].origin}")
            for field in layout.required:
                if field not in cells:
                    raise UnreadableRecord(f"the field '{field}' is missing")
            content = replace(layout.build(cells), id=record_id, origin=row.origin, extra=row.cells)
        except UnreadableRecord as fault:
            content = fault
        entries.append(Entry(record_id, row, content))
    return entries


def _match_columns(
    file: str, rows: Sequence[Row], present: list[str], mapping: Mapping[str, str], layout: Layout
) -> dict[str, str]:
    """The column that holds each field which the file has."""
    if not present:
        raise DisfError(f"{rows[0].origin}: {rows[0].fault}")
    taken = set(map(column_key, mapping.values()))
    column_of = {}
    for field, aliases in layout.fields.items():
        keys = {column_key(mapping[field])} if field in mapping else {field, *aliases} - taken
        found = [name for name in present if column_key(name) in keys]
        if mapping.get(field) in found:
            found = [mapping[field]]
        if len(found) > 1:
            # An export has every column of its tool, used or not.
            used = [name for name in found if not all(is_blank(r.cells.get(name)) for r in rows)]
            found = used or found[:1]
        if len(found) > 1:
            choices = " or ".join(f"{{{field}: {name}}}" for name in reversed(found))
            raise DisfError(
                f"{file}: the columns {' and '.join(map(repr, found))} could each be the {field}; "
                f"choose with data.columns: {choices}"
            )
        if found:
            column_of[field] = found[0]
        elif field in mapping:
            raise DisfError(
                f"{file}: data.columns.{field} names '{mapping[field]}', "
                f"but the columns are {listing(present)}"
            )
        elif field in layout.required:
            raise DisfError(
                f"{file}: the field '{field}' is missing; the columns are {listing(present)}. "
                f"Name one with data.columns: {{{field}: my_column}}"
            )
    return column_of
