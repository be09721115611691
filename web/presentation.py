"""Facts as the pages draw them: bars for ranges, a table for a comparison, and links that are safe to follow."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from kg_builder.graph.identify import short_id
from kg_builder.records import Statement
from kg_builder.vocabulary import Vocabulary
from qa.answer import Answer, Citation, Fact
from qa.knowledge.browse import source_date, source_name
from qa.knowledge.facts import given_figure
from qa.wording.facts import worded
from qa.wording.messages import capital
from web.controls import with_controls

MAX_ROWS = 12
# A lone range means something only on a scale that people know. Each is widened to fit.
FAMILIAR_SCALES = {"pH": (4.0, 9.0), "°C": (0.0, 40.0)}


@dataclass(frozen=True, slots=True)
class Bar:
    label: str
    figure: str
    start: float  # per cent of the scale
    width: float


@dataclass(frozen=True, slots=True)
class Chart:
    unit: str
    bars: list[Bar]
    ticks: list[tuple[float, str]]  # per cent of the scale, and label


@dataclass(frozen=True, slots=True)
class Comparison:
    columns: list[str]
    rows: dict[str, list[list[Fact]]]


def label_of(fact: Fact | Statement, vocabulary: Vocabulary) -> str:
    """Empty for evidence that has no topic, such as a quoted passage."""
    known = vocabulary.measures.get(fact.measure) or vocabulary.topics.get(fact.topic)
    return known.label if known else ""


def cited(fact: Fact) -> Citation:
    """Without its id or section, so that the many sheets of one guide are one source."""
    return replace(fact.source, id="", section="", retrieved=source_date(fact.source))


def citations(facts: Sequence[Fact]) -> dict[Citation, list[Fact]]:
    by_source: dict[Citation, list[Fact]] = defaultdict(list)
    for fact in facts:
        by_source[cited(fact)].append(fact)
    return dict(by_source)


def charts(facts: Sequence[Fact], vocabulary: Vocabulary) -> list[Chart]:
    groups: dict[str, list[Fact]] = defaultdict(list)
    for fact in facts:
        if fact.low is not None or fact.high is not None:
            groups[fact.unit if fact.unit in FAMILIAR_SCALES else fact.measure].append(fact)
    drawn = (group for key, group in groups.items() if key in FAMILIAR_SCALES or len(group) > 1)
    return [_chart(group[:MAX_ROWS], vocabulary) for group in drawn]


def by_column(answer: Answer) -> Sequence[Fact]:
    """Each fact under the name of every entity that it is shown for, marked where that entity inherits it."""
    facts = {fact.id: fact for fact in answer.facts}
    return [
        fact
        if fact.entity_id == column.entity_id
        else replace(
            fact,
            entity=column.entity,
            entity_id=column.entity_id,
            conditions=(*fact.conditions, f"inherited from {fact.entity}"),
        )
        for column in answer.compared
        for fact in (facts[key] for key in column.fact_ids if key in facts)
    ] or answer.facts


def comparison(facts: Sequence[Fact], vocabulary: Vocabulary) -> Comparison | None:
    """A table of the measures that several entities share, with its longer side down the page."""
    cells: dict[str, dict[str, list[Fact]]] = defaultdict(lambda: defaultdict(list))
    for fact in facts:
        if fact.topic and not fact.other_id:
            cells[label_of(fact, vocabulary)][fact.entity].append(fact)
    with_figures = {label_of(fact, vocabulary) for fact in facts if fact.low is not None or fact.high is not None}
    labels = [label for label, by_entity in cells.items() if len(by_entity) > 1]
    # Prose has just been read in the reply, so it is repeated only where there are no figures to compare.
    labels = [label for label in labels if label in with_figures] or labels
    entities = list(dict.fromkeys(entity for label in labels for entity in cells[label]))[:MAX_ROWS]
    if not labels:
        return None
    if len(labels) >= len(entities):
        return Comparison(entities, {label: [cells[label][entity] for entity in entities] for label in labels})
    return Comparison(labels, {entity: [cells[label][entity] for label in labels] for entity in entities})


def figure(fact: Fact) -> str:
    if fact.unit == "days" and (fact.low or 0) % 1 + (fact.high or 0) % 1:  # months, which make no whole days
        return given_figure(fact)
    low, high = (
        None if end is None else f"{float(f'{end:.4g}'):,g}".replace("-", "−") for end in (fact.low, fact.high)
    )
    if low is None or high is None:
        text = f"up to {high}" if low is None else f"from {low}"
    else:
        text = low if low == high else f"{low} to {high}" if "−" in low else f"{low}–{high}"
    return text if fact.unit in ("pH", "", None) else f"{text} {fact.unit}"


def _chart(facts: list[Fact], vocabulary: Vocabulary) -> Chart:
    unit = facts[0].unit or ""
    ends = [end for fact in facts for end in (fact.low, fact.high) if end is not None]
    ends += FAMILIAR_SCALES.get(unit, (0,))
    step = _round_step((max(ends) - min(ends)) / 6 or 1)
    first = math.floor(min(ends) / step)
    last = max(first + 1, math.ceil(max(ends) / step))

    def place(value: float) -> float:
        return round(100 * (value / step - first) / (last - first), 2)

    bars = []
    several_entities = len({fact.entity for fact in facts}) > 1
    names = [f"{fact.entity}: " * several_entities + label_of(fact, vocabulary) for fact in facts]
    for fact, name in zip(facts, names, strict=True):
        start = 0 if fact.low is None else place(fact.low)
        width = max(1.5, (100 if fact.high is None else place(fact.high)) - start)
        label = f"{name} ({', '.join((source_name(fact.source), *fact.conditions))})" if names.count(name) > 1 else name
        bars.append(Bar(label, figure(fact), min(start, 100 - width), round(width, 2)))
    return Chart(unit, bars, [(place(n * step), f"{n * step:,g}".replace("-", "−")) for n in range(first, last + 1)])


def _round_step(least: float) -> float:
    power = 10.0 ** math.floor(math.log10(least))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)


def web_address(url: str) -> str:
    """Empty for anything but HTTP(S), such as a file's name or a script."""
    return url if url.lower().startswith(("http://", "https://")) else ""


FILTERS: dict[str, Callable[..., Any]] = {
    "by_column": by_column,
    "charts": charts,
    "citations": citations,
    "cited": cited,
    "comparison": comparison,
    "figure": figure,
    "label_of": label_of,
    "source_date": source_date,
    "source_name": source_name,
    "web_address": web_address,
    "with_controls": with_controls,
    "worded": worded,
    "digest": short_id,
    "sentence": capital,
    "number": "{:,}".format,
    "percent": "{:.0%}".format,
    "moment": lambda seconds: datetime.fromtimestamp(seconds).astimezone().strftime("%Y-%m-%d %H:%M %Z"),
}
