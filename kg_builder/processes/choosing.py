"""Finds the life cycles and how-tos in what a page says, and cuts each into steps."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import groupby
from typing import Literal

from kg_builder.extraction.wording import pattern, patterns
from kg_builder.records import PATH_SEPARATOR, Entry, Passage, Statement
from language.sentences import split_sentences

Kind = Literal["life_cycle", "how_to"]

KIND_OF_MEASURE: dict[str, Kind] = {"life_cycle": "life_cycle", "process_steps": "how_to"}
HAVE_CYCLES = frozenset({"pest", "disease", "weed", "livestock"})  # whose prose is searched though no heading tells
FEWEST_STEPS, MOST_STEPS = 3, 30
LONGEST_STEP = 500  # characters
# The share of its sentences that must tell of something happening.
UNDER_HEADING, UNDER_TITLE, UNANNOUNCED = 0.3, 0.6, 0.75
NUMBERED = re.compile(r"(?:step|stage) \d{1,2}\b[:.) –—-]*", re.IGNORECASE)
NEXT_STEP = re.compile(r"(?<=[.!?]) (?=(?:step|stage) \d{1,2}:)", re.IGNORECASE)
PART = re.compile(r" ?\(part (\d+) of \d+\)$")  # ends the heading of a process that was cut
ENDED = re.compile(r"""[.!?。।]["'”’)]*$""")


@dataclass(frozen=True, slots=True)
class Procedure:
    kind: Kind
    heading: str
    steps: tuple[str, ...]
    credit: str = ""


def procedures_in(entry: Entry, title: str = "") -> Iterator[Procedure]:
    """`title` is the page's, which speaks for the passages that have no heading."""
    if not entry.passages:
        yield from _from_statements(entry.statements)
    for (kind, heading), section in groupby(_whole(entry.passages, title), lambda passage: _section(passage.heading)):
        passages = list(section)
        if kind:
            yield from _from_passages(kind, heading, passages, UNDER_HEADING)
        elif NUMBERED.match(passages[-1].text):
            numbered = [passage for passage in passages if NUMBERED.match(passage.text)]
            yield from _from_passages(announced_kind(title) or "how_to", heading or title, numbered, 0)
        elif not heading and (by_title := announced_kind(title)):
            yield from _from_passages(by_title, title, passages, UNDER_TITLE)
        elif entry.subject.kind in HAVE_CYCLES:
            yield from _from_passages("life_cycle", heading, passages, UNANNOUNCED)


def _whole(passages: Iterable[Passage], title: str) -> list[Passage]:
    """Paragraphs and lists as they were before they were cut to be quoted, under their own headings alone."""
    whole: list[Passage] = []
    for passage in passages:
        if passage.continues and whole:
            lead, colon, rest = passage.text.partition(": ")
            text = rest if colon and lead in whole[-1].text else passage.text
            whole[-1] = replace(whole[-1], text=f"{whole[-1].text} {text}")
        else:
            heading = PATH_SEPARATOR.join(each for each in passage.heading.split(PATH_SEPARATOR) if each != title)
            whole.append(passage if heading == passage.heading else replace(passage, heading=heading))
    return [replace(passage, text=text) for passage in whole for text in NEXT_STEP.split(passage.text)]


@lru_cache(maxsize=1 << 12)
def announced_kind(heading: str) -> Kind | None:
    cues = patterns("processes.headings")
    return next((kind for kind in KIND_OF_MEASURE.values() if cues[kind].search(heading)), None)


def as_sentences(items: Iterable[str]) -> str:
    """A list of steps as one text that can be cut into the same steps again."""
    trimmed = (item.strip().rstrip(";,") for item in items)
    return " ".join(item[:1].upper() + item[1:] + ("" if ENDED.search(item) else ".") for item in trimmed)


def _from_statements(statements: Sequence[Statement]) -> Iterator[Procedure]:
    """A fact sheet or a table says outright that these are steps."""
    for statement in statements:
        if statement.measure in KIND_OF_MEASURE and len(steps := split_sentences(statement.text)) > 1:
            yield from _procedures(KIND_OF_MEASURE[statement.measure], "", steps, statement.credit)


@lru_cache(maxsize=1 << 12)
def _section(path: str) -> tuple[Kind | None, str]:
    """ "Egg" and "Larva" under "Life cycle" are one section, as are "Step 1" and "Step 2"; two methods are not."""
    headings = [heading for heading in path.split(PATH_SEPARATOR) if not NUMBERED.match(heading)]
    kinds = list(map(announced_kind, headings))
    if "life_cycle" in kinds:
        return "life_cycle", PATH_SEPARATOR.join(headings[: kinds.index("life_cycle") + 1])
    return announced_kind(path), PATH_SEPARATOR.join(headings)


def _from_passages(kind: Kind, heading: str, passages: list[Passage], least_share: float) -> Iterator[Procedure]:
    paragraphs = [steps_of(passage.text) for passage in passages]
    is_list = max(map(len, paragraphs)) < FEWEST_STEPS or any(NUMBERED.search(each.heading) for each in passages)
    # A cycle runs on from one paragraph to the next, whereas each paragraph of a how-to is a method of its own.
    if is_list or (kind == "life_cycle" and least_share < UNANNOUNCED):
        paragraphs = [tuple(step for paragraph in paragraphs for step in paragraph)]
    for steps in paragraphs:
        if len(steps) >= FEWEST_STEPS and _tells_process(kind, steps, least_share):
            yield from _procedures(kind, heading, steps)


def _procedures(kind: Kind, heading: str, steps: Sequence[str], credit: str = "") -> Iterator[Procedure]:
    parts = list(in_parts(steps))
    for number, part in enumerate(parts, 1):
        label = f" (part {number} of {len(parts)})" if len(parts) > 1 else ""
        yield Procedure(kind, f"{heading}{label}".strip(), part, credit)


@lru_cache(maxsize=1 << 12)
def steps_of(text: str) -> tuple[str, ...]:
    sentences = split_sentences(text[number.end() :] if (number := NUMBERED.match(text)) else text)
    # A list, which cleaning made one sentence, or a few if it was long.
    if sentences and all(sentence.count("; ") >= FEWEST_STEPS - 1 for sentence in sentences):
        first, *others = (item for sentence in sentences for item in sentence.rstrip(".").split("; "))
        return tuple(f"{item}." for item in (first.rpartition(": ")[2], *others))
    return tuple(sentence for sentence in sentences if " " in sentence and not sentence.endswith((":", "?")))


@lru_cache(maxsize=1 << 12)
def _tells_process(kind: Kind, steps: tuple[str, ...], least_share: float) -> bool:
    if kind == "how_to":
        told = [bool(_order().search(step) or pattern("processes.happening").search(step)) for step in steps]
        return sum(told) >= least_share * len(steps)
    events = [{name for name, cue in patterns("processes.life_events").items() if cue.search(step)} for step in steps]
    variety = len(set().union(*events))
    return sum(map(bool, events)) >= least_share * len(steps) and variety >= (4 if least_share == UNANNOUNCED else 2)


@cache
def _order() -> re.Pattern[str]:
    """A verb where an order has it: at the start of the sentence or of a clause."""
    return re.compile(rf"(?:^|[,;:–-] |\b(?:and|then) ){pattern('processes.order').pattern}", re.IGNORECASE)


def in_parts(steps: Sequence[str]) -> Iterator[tuple[str, ...]]:
    """A long process is cut evenly into parts that the tracker can take."""
    if any(len(step) > LONGEST_STEP for step in steps):  # a table or a list that lost its shape
        return
    count = -(-len(steps) // MOST_STEPS)
    for part in range(count):
        yield tuple(steps[len(steps) * part // count : len(steps) * (part + 1) // count])
