"""Twins whose wrong fact is another from the same passage, which word overlap cannot tell."""

from collections.abc import Iterator

from recipe import facts
from recipe.pairs import Answer, Source
from recipe.statements import Statement, full_answer


def rivalled(source: Source) -> Iterator[Answer]:
    """For each question that allows it; then all their answers as one text, with one wrong."""
    random, passages, text = source.random, source.passages, source.text
    stated, wrong = [], []
    for record in source.questions:
        answer, question = record.answers[0], record.question or ""
        if answer not in text or not (true := full_answer(question, answer, text)):
            continue
        stated.append(true)
        said = " ".join([question, *record.answers])
        if other := facts.another(answer, said, text, [text], random, from_context=1):
            wrong.append((len(stated) - 1, other))
            yield Answer("rival", true, False, question, passages)
            yield Answer("rival", true._replace(fact=other), True, question, passages)
    if len(stated) > 1 and wrong:
        place, other = random.choice(wrong)
        before = "".join(f"{one.text} " for one in stated[:place]) + stated[place].before
        after = stated[place].after + "".join(f" {one.text}" for one in stated[place + 1 :])
        for fact, false in ((stated[place].fact, False), (other, True)):
            yield Answer("rival", Statement(before, fact, after), false, None, passages)
