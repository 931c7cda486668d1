"""Short answers among irrelevant passages, so that a long context does not come to mean a fault."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from recipe.negations import mirrored
from recipe.pairs import Answer, Source
from recipe.statements import Statement, full_answer

_QUESTIONS_PER_CONTEXT = 2


def crowded(sources: Sequence[Source]) -> Iterator[Answer]:
    """Each source's passages are the others' padding, so one reading of them serves all."""
    passages = [passage for source in sources for passage in source.passages]
    for source in sources:
        for record in source.questions[-_QUESTIONS_PER_CONTEXT:]:
            twins = source.of_question(record, source.text, passages)
            yield from (answer for answer in twins if answer.kind != "dropped")

    negations = [answer for source in sources for answer in mirrored(source)]
    cut = list(dict.fromkeys(passage for answer in negations for passage in answer.passages))
    yield from (replace(answer, passages=cut) for answer in negations)


def foreign(source: Source, others: Sequence[Source]) -> Iterator[Answer]:
    """An answer whose passage is missing, as it is from all but one window of a long context."""
    passages = [passage for other in others for passage in other.passages]
    for record in source.questions[:_QUESTIONS_PER_CONTEXT]:
        if said := full_answer(record.question or "", record.answers[0], source.text):
            yield Answer("foreign", Statement("", said.text, ""), True, record.question, passages)
