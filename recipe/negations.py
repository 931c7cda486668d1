"""Twins whose context is negated too, so that "not" does not come to mean "unsupported"."""

import re
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from recipe import facts
from recipe.pairs import SENTENCE_LENGTHS, Answer, Source, sentences_of
from recipe.rewording import reworded
from recipe.statements import PAST_TENSE, full_answer

# Above a half, since the other rules mostly negate the answer alone.
_NEGATED_CONTEXTS = 0.8
_NEIGHBOURS = 2
_REGULAR = """add affect allow appear attack attend believe call cause change claim contain continue
create defeat describe develop establish expand form gain help include increase introduce involve
join launch live move occupy offer open own pass play produce propose provide publish reach receive
reduce release remain replace report require return serve show sign start state support use want
work"""
_BASE = {past: base for base, past in PAST_TENSE.items() if base not in ("have", past)}
_BASE |= {
    re.sub(r"(?<=p)y$", "i", verb.removesuffix("e")) + "ed": verb for verb in _REGULAR.split()
}
_THIRD_PERSON = {f"{verb}s": verb for verb in _BASE.values()}
_NEGATION = re.compile(r"\b(not?|never|nor|none|cannot|without)\b|n't")
_SITE = re.compile(
    r"\b(?:(?P<auxiliary>is|was|are|were|could|will|would|can|ha[sd](?= \w+e[dn]\b))"
    r"|(?P<owning>(?:ha[sd]|have|contains?) an?)"
    rf"|(?P<verb>{'|'.join([*_BASE, *_THIRD_PERSON])})(?= (?:the|an?|his|its|their|that) )"
    r"|(?P<with>with))\b(?= (?:(?:the|an?|been|also) )?(?P<next>\w+))"
)


class Site(NamedTuple):
    """Where a sentence can be negated. Sites with one `topic` are taken for the same claim."""

    match: re.Match[str]
    topic: str

    def denial(self, random: Random) -> str:
        said = self.match[0]
        if self.match["with"]:
            return "without"
        if self.match["owning"]:
            return f"{said.split()[0]} no"
        if self.match["verb"]:
            do, base = ("did", _BASE[said]) if said in _BASE else ("does", _THIRD_PERSON[said])
            return random.choice([f"{do} not {base}"] * 3 + [f"{do}n't {base}", f"never {said}"])
        short = {"can": ["cannot", "can't"], "will": ["won't"]}.get(said, [f"{said}n't"])
        return random.choice([f"{said} not"] * 3 + [f"{said} never", *short])


def sites(sentence: str) -> list[Site]:
    """None in a sentence that is negated already."""
    found = [] if _NEGATION.search(sentence) else _SITE.finditer(sentence)
    return [Site(match, (match["verb"] or match["next"]).lower()) for match in found]


def mirrored(source: Source) -> Iterator[Answer]:
    """One claim, said and denied. The context is cut to the few sentences around it."""
    random, text = source.random, source.text
    every = sentences_of(text)
    claims = [
        (record.question, statement.text, place)
        for record in source.questions
        if (statement := full_answer(record.question or "", record.answers[0], text))
        for place, sentence in enumerate(every)
        if record.answers[0] in sentence
    ]
    copies = [
        (None, reworded(sentence, random), place)
        for place, sentence in enumerate(every)
        if len(sentence) in SENTENCE_LENGTHS
    ]
    # A question's wording is further from the context's, so it teaches more.
    for offered in (claims, copies):
        usable = [
            (question, place, said, given)
            for question, claim, place in offered
            for said in sites(claim)
            for given in sites(every[place])
            if said.topic == given.topic
        ]
        if usable:
            break
    else:
        return
    weights = [0.2 if said.match["with"] else 1 for _, _, said, _ in usable]
    ((question, place, said, given),) = random.choices(usable, weights)
    if denied := random.random() < _NEGATED_CONTEXTS:
        every[place] = facts.around(given.match, given.denial(random)).text
    first = max(0, place - random.randint(0, _NEIGHBOURS))
    passages = [" ".join(every[first : max(first + _NEIGHBOURS, place) + 1])]
    twins = [facts.around(said.match, words) for words in (said.match[0], said.denial(random))]
    for statement, false in zip(twins[::-1] if denied else twins, (False, True), strict=True):
        yield Answer("negation", statement, false, question, passages)
