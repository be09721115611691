"""Turns a label and its value, from a fact box or a table's cell, into statements and links."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from kg_builder.extraction.gazetteer import everyday_case, gazetteer, problem_named, problems_in, realm_of, singular
from kg_builder.extraction.headings import Meaning
from kg_builder.extraction.latin import latin_names
from kg_builder.extraction.measures import measures_in, rules
from kg_builder.extraction.relations import host_link, pathogen_link, problem_link
from kg_builder.extraction.wording import pattern, patterns, words
from kg_builder.records import Link, Statement, Subject
from kg_builder.vocabulary import Vocabulary
from language.quantities import Range, find_range, quantities
from language.sentences import is_prose

MAX_VALUE = 2000
MAX_FIGURE_LINE = 120
VAGUE_TOPICS = ("", "planting_method", "light", "harvest")  # of labels such as "Site", "Exposure" and "Duration"
LEADER = re.compile(r" ?[—–-]{2,} ?|(?<=[a-z])—(?=\d)")  # "Hen ——- 4 lbs"
ITEM_BREAK = re.compile(r"[;,](?![^()]*\))| and | & ")
HEIGHT_BY_SPREAD = re.compile(r"([\d.]+(?: ?[a-z]+)?)? ?[x×] ?([\d.]+)? ?([a-z]+)")
ZONE_LIST = re.compile(r"(?:(?:zones? )?(?:1[0-3]|[1-9])[ab]?(?:[;,] ?| |$)){2,26}", re.IGNORECASE)
OTHER_PERIOD = re.compile(r"(?:\bper |\ba |/ ?)(?:week|month|lactation)|weekly", re.IGNORECASE)


class FieldReader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary

    def read(self, label: str, meaning: Meaning, values: Sequence[str], kind: str = "") -> list[Statement | Link]:
        """`meaning` is the label's, and `kind` the subject's. A value that is not a name or a figure stays in words."""
        text = re.sub(r"(?<=pH)(?=[<>])", " ", "; ".join(LEADER.sub(" ", value).strip(" ;") for value in values))
        if meaning.role == "medicine" and meaning.exact:
            meaning = Meaning("uses", exact=True)
        elif meaning.topic in ("pests", "diseases") and not meaning.exact and not pattern("cues.spared").search(label):
            meaning = replace(meaning, role="problems")
        elif meaning.topic in ("planting_method", "spacing") and pattern("cues.dates").fullmatch(text):
            # "Sowing: March to April" is a planting time. "Cuttings: July" stays with propagation.
            meaning = meaning if meaning.measure == "propagation" else Meaning("planting_time", exact=True)
        elif meaning.topic in VAGUE_TOPICS and (shown := topic_of_value(text, kind)) not in ("", meaning.topic):
            meaning = Meaning(shown, exact=True)
        if not _is_borne_out(label, meaning, text, kind):
            return []
        if not text or len(text) > MAX_VALUE or not (meaning.topic or meaning.role in ("problems", "type")):
            return []
        if meaning.relation or meaning.role == "problems" or meaning.topic == "hosts":
            # In "tolerates rust, mildew and scab", the first word speaks for all three.
            items = (item for part in text.split(";") for item in takewhile(_is_undenied, ITEM_BREAK.split(part)))
            links = [link for item in items for link in self._links(item.strip(" ."), meaning, kind)]
            if links and len(links) >= len(ITEM_BREAK.split(text)):
                return [*links]
            if not links and pattern("naming.not_names").search(text) and not is_prose(text.partition(";")[0]):
                return []  # a list of other pages
            topic = meaning.topic or self._vocabulary.relations[links[0].relation if links else "has_pest"].topic
            return [*links, Statement(topic, text if meaning.plain and is_prose(text) else f"{label}: {text}")]
        return [*self._statements(label, replace(meaning, topic=meaning.topic or "description"), text, kind)]

    def gives_figure(self, meaning: Meaning, text: str) -> bool:
        """Whether a line under a measure's own heading is brief, and holds a figure of its kind."""
        unit = self._vocabulary.measures[meaning.measure].unit if meaning.measure else None
        return bool(unit and len(text) <= MAX_FIGURE_LINE and any(each.unit for each in quantities(text)))

    def _statements(self, label: str, meaning: Meaning, text: str, kind: str) -> Iterator[Statement]:
        measures = self._vocabulary.measures
        if meaning.topic == "size" and kind in ("crop", "plant", "weed") and (both := HEIGHT_BY_SPREAD.fullmatch(text)):
            yield from self._height_and_spread(label, both)
            return
        if meaning.measure == "hardiness_zone" and ZONE_LIST.fullmatch(text):
            zones = [int(zone) for zone in re.findall(r"\d+", text)]
            yield Statement(meaning.topic, text.replace(";", ","), meaning.measure, min(zones), max(zones))
            return
        ranges = self._ranges(label, meaning, text)
        if meaning.unit and ranges and not any(figure.unit for figure in quantities(text)):
            text = re.sub(r"^.*[\d¼-¾⅓-⅞]", lambda figure: f"{figure[0]} {meaning.unit}", text)
        labelled = f"{label}: {text}" if len(label) > 1 else text  # one sign is an icon
        is_narrowed = bool(pattern("headings.narrowing").search(label))
        for name, found in ranges.items():
            says_enough = (meaning.plain or (meaning.exact and meaning.measure == name)) and not is_narrowed
            yield Statement(measures[name].topic, text if says_enough else labelled, name, *found)
        if not ranges or meaning.topic == "soil":
            in_words = meaning.measure if meaning.measure and measures[meaning.measure].unit is None else ""
            # Without its figure, a value no longer follows from the name of its measure.
            says_enough = meaning.plain and (in_words == meaning.measure or meaning.topic in label.lower().split())
            says_enough = says_enough and not (meaning.unit or meaning.role) and bool(re.search(r"[^\W\d]{2}", text))
            yield Statement(meaning.topic, text if says_enough else labelled, in_words)

    def _ranges(self, label: str, meaning: Meaning, text: str) -> dict[str, Range]:
        if not quantities(text):
            return {}
        measures = self._vocabulary.measures
        # The value's own words come first: "Spacing: 10 cm, in rows 30 cm apart" holds two measures.
        ranges = {
            name: found
            for name, found in measures_in(f"{label}: {text}", self._vocabulary).items()
            if measures[name].topic == meaning.topic
            or (meaning.topic, measures[name].topic) == ("soil", "ph")
            or (meaning.topic == "planting_method" and not rules()[name].topic_needed)
        }
        name = meaning.measure
        unit = measures[name].unit if name else None
        if unit is None or (OTHER_PERIOD.search(text) and "year" not in text.lower()):
            return ranges
        found = _adult_range(text, unit) if meaning.topic == "size" else _joined_bands(text, unit)
        stated = {find_range(part, unit, meaning.unit or None) for part in re.split(r"[;,] ", text)} - {None}
        found = found or ranges.get(name) or (stated.pop() if len(stated) == 1 else None)
        if found and (name not in rules() or rules()[name].believes(found)):
            others = {other: theirs for other, theirs in ranges.items() if other != name}
            if found not in others.values() or name in ranges:
                return {name: found, **others}
            return others if meaning.plain else {name: found}
        return ranges

    def _height_and_spread(self, label: str, both: re.Match[str]) -> Iterator[Statement]:
        for name, figure in (("height", both[1]), ("spread", both[2])):
            text = figure and (figure if figure[-1].isalpha() else f"{figure} {both[3]}")
            if text and (found := find_range(text, "m")):
                yield Statement("size", text, name, *found)
            elif text:
                yield Statement("size", f"{label}: {both[0]}")

    def _links(self, item: str, meaning: Meaning, kind: str) -> Iterator[Link]:
        relation = meaning.relation
        name = re.sub(r" ?\(.*|^(?:and|or) ", "", item).strip()
        is_name = (
            0 < len(name.split()) <= 4
            and not re.search(r"[\d:]", name)
            and not pattern("naming.not_names").search(name)
        )
        if relation == "caused_by" and (latin := latin_names(item, trusted=True)):
            yield from map(pathogen_link, latin)
        elif meaning.role == "problems" or relation in ("has_pest", "has_disease"):
            named = [problem] if (problem := problem_named(name)) else [found.subject for found in problems_in(item)]
            if not named and is_name and is_plain_name(name) and relation:
                named = [Subject(everyday_case(singular(name)), self._vocabulary.relations[relation].creates)]
            yield from map(problem_link, named)
        elif is_name:
            known = gazetteer().named(name, aliases=False)
            other = Subject(known.name, known.kind) if known else Subject(everyday_case(singular(name)))
            if relation:
                yield Link(relation, replace(other, kind=other.kind or self._vocabulary.relations[relation].creates))
            elif realm_of(kind) == "problem":
                yield host_link(kind, other)


def _is_undenied(item: str) -> bool:
    return not (
        pattern("cues.negation").search(item)
        or pattern("cues.spared").search(item)
        or item.strip(" .").lower() == "none"
    )


def _is_borne_out(label: str, meaning: Meaning, text: str, kind: str) -> bool:
    """A label that is only near a known one, or that promises a figure and has none, needs a word of its topic."""
    rule, realm = rules().get(meaning.measure), realm_of(kind)
    is_foreign = rule and rule.realm and realm and kind != "weed" and rule.realm != realm
    if is_foreign or pattern("cues.broken_off").search(text[-10:]):
        return False
    has_figure = any(map(str.isnumeric, text))
    if meaning.role == "type" and text.isdecimal():
        return False
    if (meaning.exact and not rule) or (meaning.measure and has_figure) or meaning.role:
        return True
    cue = patterns("cues.topics").get(meaning.topic)
    return not cue or bool(cue.search(f"{label}: {text}") or pattern("cues.looks").search(label))


def is_plain_name(name: str) -> bool:
    """Whether words that nothing shows to be a name look like one, and not like a remark or a list."""
    parts = name.lower().split()
    if not 0 < len(parts) <= 3 or re.search(r"[\d:,/;&]", name):
        return False
    return words("naming.not_modifiers").isdisjoint(parts) and singular(parts[-1]) not in words("naming.vague_words")


def topic_of_value(text: str, kind: str) -> str:
    """The topic to which every item of a plant's value belongs by its very words: "Clay; Loam"."""
    if realm_of(kind) != "plant":
        return ""
    items = [item.strip() for item in ITEM_BREAK.split(text)]
    return next((topic for topic, cue in patterns("headings.values").items() if all(map(cue.fullmatch, items))), "")


def _joined_bands(text: str, unit: str) -> Range | None:
    """One range from classes that adjoin: "Acid (<6.0); Neutral (6.0-8.0)"."""
    bands = [found for part in text.split(";") if (found := find_range(part, unit))]
    adjoin = len(bands) > 1 and all(low[1] is not None and low[1] == high[0] for low, high in pairwise(bands))
    return (bands[0][0], bands[-1][1]) if adjoin else None


def _adult_range(text: str, unit: str) -> Range | None:
    """From the least to the greatest, where a value gives a figure for each sex."""
    ends: list[float] = []
    done = adults = 0
    for figure in quantities(text):
        before, done = text[done : figure.start], figure.end
        named = re.search(r"[A-Za-z]{3}\W*$", before) and "(" not in before
        if named and (found := figure.range_in(unit)) and not pattern("naming.young").search(before):
            ends += [end for end in found if end is not None]
            adults += 1
    return (min(ends), max(ends)) if adults > 1 and not re.search(r"wide|spread|width", text, re.IGNORECASE) else None
