"""Which of a sentence's figures are measures, going by the words around each."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from kg_builder.extraction.wording import compiled, data_file, pattern
from kg_builder.vocabulary import Vocabulary
from language.quantities import Quantity, Range, quantities

MAX_FIGURES = 12


@dataclass(frozen=True, slots=True)
class Rule:
    says: re.Pattern[str]
    unless: re.Pattern[str] | None
    within: tuple[float, float]
    realm: str  # the only one that it applies to, if any
    topic_needed: bool  # its words are too common to go by unless the sentence is about its topic
    spans: bool  # a single figure is only one end of it

    def believes(self, found: Range) -> bool:
        return all(end is None or self.within[0] <= end <= self.within[1] for end in found)


@cache
def rules() -> dict[str, Rule]:
    return {
        name: Rule(
            compiled(rule["says"]),
            compiled(rule["unless"]) if "unless" in rule else None,
            (float(rule["within"][0]), float(rule["within"][1])),
            rule.get("realm", ""),
            "topic_needed" in rule,
            "spans" in rule,
        )
        for name, rule in data_file("measures").items()
    }


def measures_in(text: str, vocabulary: Vocabulary) -> dict[str, Range]:
    """Each measure that the text states. A figure that is denied ("not hardy to -10 °C") states none."""
    found: dict[str, Range] = {}
    figures = quantities(text)[:MAX_FIGURES]
    if figures and pattern("cues.paired_figures").search(text):
        return {}
    takers: dict[Quantity, list[str]] = {}
    ruled = rules().keys() if figures else ()
    units = {name: vocabulary.measures[name].unit or "" for name in ruled if name in vocabulary.measures}
    for figure in figures:
        masked = _masked(text, figures, figure)
        clause = next(part for part in clauses(masked) if "QTY" in part)
        if pattern("cues.negation").search(re.sub(r"not? (?:more|less) than", "", clause.partition("QTY")[0])):
            continue
        taken = set()
        ranges = {unit: figure.range_in(unit) for unit in set(units.values())}
        for name, unit in units.items():
            stated, rule = ranges[unit], rules()[name]
            if (
                not stated
                or vocabulary.measures[name].topic in taken
                or not rule.believes(stated)
                or (rule.spans and stated[0] == stated[1])
            ):
                continue
            if rule.says.search(clause) and not (rule.unless and rule.unless.search(clause)):
                if name == "killing_temperature":  # "hardy to at least -10" is a figure, not an open range
                    stated = (
                        stated[0] if stated[0] is not None else stated[1],
                        stated[1] if stated[1] is not None else stated[0],
                    )
                found.setdefault(name, stated)
                takers.setdefault(figure, []).append(name)
                taken.add(vocabulary.measures[name].topic)
    return {name: stated for name, stated in found.items() if not _has_rival(name, units[name], text, figures, takers)}


def _has_rival(name: str, unit: str, text: str, figures: Sequence[Quantity], takers: dict[Quantity, list[str]]) -> bool:
    """Whether a like figure is left over: "20 kg/ha on light soils and 35 kg/ha on heavy" has no one rate."""
    own = next(figure for figure in figures if name in takers.get(figure, ()))
    return any(
        (other.unit, other.per) == (own.unit, own.per)
        and takers.get(other, [name]) == [name]
        and (stated := other.range_in(unit)) not in (None, own.range_in(unit))
        and rules()[name].believes(stated or (None, None))
        and not pattern("cues.own_purpose").search(f"{text[: other.start][-40:]}QTY{text[other.end :][:20]}")
        for other in figures
    )


def clauses(sentence: str) -> list[str]:
    return [part for piece in sentence.split(";") for part in pattern("cues.clause_break").split(piece)]


def _masked(text: str, figures: Sequence[Quantity], chosen: Quantity) -> str:
    pieces, done = [], 0
    for figure in figures:
        pieces += [text[done : figure.start], "QTY" if figure is chosen else "NUM"]
        done = figure.end
    return re.sub(r"(QTY|NUM)\.(?= [a-z(])", r"\1", "".join([*pieces, text[done:]]))
