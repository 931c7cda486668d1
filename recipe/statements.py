"""A question and its answer as a sentence. People worded the questions, so it is no copy."""

import re
from random import Random
from typing import NamedTuple

PAST_TENSE = dict(
    pair.split(":")
    for pair in """become:became begin:began break:broke bring:brought build:built buy:bought
    choose:chose come:came draw:drew fall:fell feel:felt fight:fought find:found flee:fled get:got
    give:gave go:went grow:grew have:had hold:held keep:kept lead:led leave:left lose:lost make:made
    mean:meant meet:met pay:paid put:put run:ran say:said see:saw sell:sold send:sent set:set
    speak:spoke spend:spent take:took teach:taught tell:told think:thought win:won
    write:wrote""".split()  # noqa: SIM905
)
_PARTICIPLE = re.compile(
    r"\b(\w{2,}ed|born|built|chosen|found|given|held|known|made|paid|sent|shown|sold|taken|won"
    r"|written)\b"
)
_BE, _DO = "is|was|are|were", "did|does|do"
_PREPOSITION = "in|on|at|by|for|to|from|with|during|of"
# "What", and up to three words that say what kind of thing is asked for.
_ASKING = (
    rf"(?:(?P<before>{_PREPOSITION}) )?(?P<word>what|which|whom?|when|where|how many|how much)"
    rf"(?P<kind>(?: (?!(?:{_BE}|{_DO}|has|had|have|can|could|would|will)\b)[a-z]+){{0,3}}?)"
)
_INVERTED = re.compile(rf"{_ASKING} (?P<verb>{_BE}|{_DO}) (?P<rest>.+)", re.IGNORECASE)
_SUBJECT = re.compile(
    rf"{_ASKING} (?P<rest>(?:[a-z]{{2,}}ed|has|{'|'.join(PAST_TENSE.values())}) .+)", re.IGNORECASE
)
_AT_THE_END = re.compile(
    r"(?P<rest>.{15,}) (?P<word>what|which|whom?|how many)(?P<kind>(?: [a-z]+){0,2})"
)
_SHORT = ["{}", "{}.", "{}.", "The answer is {}.", "According to the passage, the answer is {}."]


class Statement(NamedTuple):
    """A sentence around one `fact`."""

    before: str
    fact: str
    after: str

    @property
    def text(self) -> str:
        return "".join(self)


def short_answer(answer: str, random: Random) -> Statement:
    before, after = random.choice(_SHORT).split("{}")
    return Statement(before, answer, after)


def full_answer(question: str, answer: str, context: str) -> Statement | None:
    """None where no rule fits. `context` shows which of the question's words is a verb."""
    asked = " ".join(question.split()).rstrip("? .")
    if " or " in asked:
        return None
    if match := _INVERTED.fullmatch(asked):
        clause = _uninverted(match["verb"].lower(), match["rest"], context)
        if clause is None:
            return None
        return _sentence(f"{clause} {_preposition(match, clause, answer)}", answer, _unit(match))
    if match := _SUBJECT.fullmatch(asked):
        return _sentence("", answer, f"{_unit(match)} {match['rest']}")
    if match := _AT_THE_END.fullmatch(asked):
        return _sentence(f"{match['rest']} ", answer, _unit(match))
    return None


def _sentence(before: str, fact: str, after: str) -> Statement:
    if before:
        return Statement(before[0].upper() + before[1:], fact, f"{after}.")
    return Statement("", fact[0].upper() + fact[1:], f"{after}.")


def _unit(match: re.Match[str]) -> str:
    return match["kind"] if match["word"].lower() == "how many" else ""


def _preposition(match: re.Match[str], clause: str, answer: str) -> str:
    if re.match(rf"({_PREPOSITION}|between|after|before)\b", answer, re.IGNORECASE):
        return ""
    if match["before"]:
        return f"{match['before'].lower()} "
    of_time_or_place = match["word"].lower() in ("when", "where") or match["kind"] == " year"
    return "in " if of_time_or_place and not re.search(rf"\b({_PREPOSITION})$", clause) else ""


def _uninverted(verb: str, rest: str, context: str) -> str | None:
    """`was` and `it built` give `it was built`; `did` and `it open` give `it opened`."""
    if verb not in _DO.split("|"):
        participle = _PARTICIPLE.search(rest, 1)
        if participle and not rest[: participle.start()].lower().endswith(("the ", "that ")):
            return f"{rest[: participle.start()]}{verb} {rest[participle.start() :]}"
        return f"{rest} {verb}"
    words = rest.split()
    for place, word in enumerate(words[1:], start=1):
        past = PAST_TENSE.get(word, f"{word.removesuffix('e')}ed")
        is_verb = word in PAST_TENSE or re.search(rf"\b{re.escape(past)}\b", context)
        if word.islower() and is_verb and words[place - 1].lower() not in ("the", "a", "of"):
            inflected = {"did": past, "does": "has" if word == "have" else f"{word}s", "do": word}
            return " ".join([*words[:place], inflected[verb], *words[place + 1 :]])
    return None
