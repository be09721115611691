"""What each of a table's columns is for: naming the subject or its crop, giving a condition, or giving a value."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from kg_builder.extraction.fields import topic_of_value
from kg_builder.extraction.gazetteer import bare_name, gazetteer, realm_of
from kg_builder.extraction.headings import Headings
from kg_builder.importers.dittos import as_above
from kg_builder.importers.grids import Grid
from kg_builder.importers.months import month_columns, month_in
from kg_builder.importers.words import header_key, is_blank, is_figure, spelt_out, words
from kg_builder.records import Subject
from language.names import name_key
from language.units import unit_named

END = re.compile(
    r"\b(?:(min|minimum|lowest)|max|maximum|highest)\b\.?"
    r"|\b(?:(start|starts|begins|earliest|from|low)|end|ends|latest|until|to|high)(?= ?\(|$)"
    r"|^(?:(start|earliest)|end|latest)\b(?: of)?",
    re.IGNORECASE,
)
SAMPLE = 200  # rows
MAX_CONDITION_WORDS = 4

_HARDINESS_ZONES = re.compile(r"\d\d?[ab]?(?:(?: ?[-–,] ?| to )\d\d?[ab]?)*")
_ASIDE = re.compile(r" ?\(([^()]+)\)")


@dataclass(frozen=True, slots=True)
class Column:
    """One column, or a pair that gives a range's two ends."""

    label: str
    index: int | None = None
    low: int | None = None
    high: int | None = None
    condition: str = ""  # that its header gives


@dataclass(slots=True)
class Layout:
    """Of a table with a row per entity."""

    name: int | None = None  # none where the sheet or a title names the one subject
    word: str = ""  # that heads the names
    species: int | None = None  # a variety's crop, or a problem's host
    header_species: Subject | None = None  # "Chicken breed"
    latin: int | None = None  # of a variety's species
    conditions: list[int] = field(default_factory=list)
    months: dict[int, str] = field(default_factory=dict)
    task: int | None = None  # what a row's months are for
    columns: list[Column] = field(default_factory=list)

    @property
    def keys(self) -> list[int]:
        """The columns that say what a row is about."""
        return sorted(index for index in (self.name, self.species, self.task, *self.conditions) if index is not None)


def mostly(tests: Iterable[object]) -> bool:
    results = list(map(bool, tests))
    return sum(results) * 2 >= len(results) > 0


def species_named(text: str) -> Subject | None:
    """The known crop, plant or animal."""
    known = gazetteer().named(bare_name(text[:200])) or gazetteer().of_species(text[:200])
    return known if known and realm_of(known.kind) in ("plant", "animal") else None


def triple_columns(header: Sequence[str]) -> dict[str, int] | None:
    keys = [name_key(cell) for cell in header]
    found = {
        part: next((keys.index(key) for key in map(name_key, spellings) if key in keys), -1)
        for part, spellings in words().triple.items()
    }
    found = {part: index for part, index in found.items() if index >= 0}
    if len(keys) == 3 and found.keys() == {"subject", "predicate"} and keys[found["predicate"]].startswith("relation"):
        found["object"] = 3 - sum(found.values())  # whatever the third is called
    return found if found.keys() >= {"subject", "predicate", "object"} else None


def naming_columns(header: Sequence[str]) -> dict[str, tuple[int, Subject | None]]:
    """For each word that could head the subjects' names, best first: its column, and a species named with it."""
    found: dict[str, tuple[int, Subject | None]] = {}
    for index, cell in enumerate(header):
        first, *others = re.split(r" ?/ ?| or ", header_key(cell))
        *before, last = first.split() or [""]
        if others and last in words().problems:
            before, last = [], "problem"
        if last in words().names:
            may_qualify = last in (*words().varieties, *words().variety_lists)
            species = species_named(" ".join(before)) if before and may_qualify else None
            if species or not before or (last in words().varieties and len(before) == 1):
                found.setdefault(last, (index, species))
    return {word: found[word] for word in words().names if word in found}


def entity_layout(grid: Grid, headings: Headings) -> Layout:
    labels = [spelt_out(cell) or "Notes" for cell in grid.header]
    layout = _subjects(grid, labels, headings)
    layout.months = month_columns(grid.header)
    keys = {index: header_key(label) for index, label in enumerate(labels) if index not in (*layout.keys, layout.latin)}
    if layout.months:
        layout.task = next((index for index, key in keys.items() if key in words().task_columns), None)
    if layout.word in words().varieties and layout.name is not None and not _repeats(grid, layout.name):
        for index in [index for index, key in keys.items() if key == "country"]:  # a breed's home, and no condition
            labels[index] = keys[index] = "country of origin"
    layout.conditions = [index for index, key in keys.items() if _is_condition(grid, layout, index, key)]
    layout.conditions += _telling_apart(grid, layout, labels, headings)
    is_also_latin = layout.word in words().scientific
    taken = {*layout.keys, *layout.months, layout.latin} - {layout.name if is_also_latin else None}
    labels = ["" if index in taken else label for index, label in enumerate(labels)]
    layout.columns = _paired(_with_conditions(labels, grid.conditions))
    return layout


def _values(grid: Grid, index: int) -> list[str]:
    return [row.cell(index) for row in grid.rows[:SAMPLE] if row.width > 1 and not is_blank(row.cell(index))]


def _subjects(grid: Grid, labels: Sequence[str], headings: Headings) -> Layout:
    naming = {
        word: found
        for word, found in naming_columns(grid.header).items()
        if not mostly(cell.lower() in words().ticks | words().unticked for cell in _values(grid, found[0]))
    }
    meanings = [headings.meaning(label) if headings.is_known(label) else None for label in labels]
    # A column of crops is known by its values too, since its header may be "Veggie" or "Commodity".
    crops = [index for word, (index, _) in naming.items() if word in words().species]
    crops += [index for index, label in enumerate(labels) if label.lower() in words().variety_of]
    crops += [
        index
        for index, meaning in enumerate(meanings)
        if not (meaning and meaning.topic)
        and header_key(labels[index]) not in (*words().varieties, "kind", "category", "type")
        and mostly(map(species_named, _values(grid, index)))
    ]
    for word in (
        set(words().variety_lists) & naming.keys()
    ):  # beside one row for each crop, it lists that crop's varieties
        if (others := [index for index, _ in naming.values() if index != naming[word][0]]) and not _repeats(
            grid, others[0]
        ):
            del naming[word]
    word = next(iter(naming), "")
    variety = next((each for each in naming if each in (*words().varieties, *words().variety_lists)), "")
    problem = next((each for each in naming if each in words().problems), "")
    is_free = not word or word in words().species or naming[word][0] in crops or word in (variety, problem)
    if problem and is_free and any(meaning and meaning.topic in words().problem_topics for meaning in meanings):
        word = problem
    elif variety and is_free:
        word = variety
    elif not word:
        first = next((index for index in range(len(labels)) if index in crops), None)
        return Layout(first, "name")
    index, species = naming[word]
    beside = word in (variety, problem, "name", "names", "entity")
    crops = [other for other in crops if other != index and beside]
    if word not in (variety, problem):  # here "Species" and "Fruit" are as likely to describe the subject
        crops = [
            other
            for other in crops
            if labels[other].lower() in ("crop", *words().variety_of)
            or (header_key(labels[other]) in words().species and mostly(map(gazetteer().named, _values(grid, other))))
        ]
    latin = next((at for at, meaning in enumerate(meanings) if meaning and meaning.measure == "scientific_name"), None)
    return Layout(index, word, next(iter(crops), None), species, latin if word == variety else None)


def _repeats(grid: Grid, index: int) -> bool:
    """Whether a name comes twice, or is left blank to stand for the one above."""
    cells = [row.cell(index).lower() for row in grid.rows if row.width > 1]
    return len(set(cells) - {""}) < len(cells)


def _is_condition(grid: Grid, layout: Layout, index: int, key: str) -> bool:
    if key not in words().conditions:
        return False
    values = _values(grid, index)
    if key == "zone" and mostly(map(_HARDINESS_ZONES.fullmatch, values)):
        return layout.name is None or _repeats(grid, layout.name)
    return mostly(len(cell.split()) <= 2 * MAX_CONDITION_WORDS and not topic_of_value(cell, "crop") for cell in values)


def _telling_apart(grid: Grid, layout: Layout, labels: Sequence[str], headings: Headings) -> list[int]:
    """Where one subject has several rows of figures, the columns that say which row holds when."""
    figures, candidates = [], []
    for index, label in enumerate(labels):
        if index in (*layout.keys, layout.latin) or header_key(label) in words().notes | words().serials:
            continue
        values, meaning = _values(grid, index), headings.meaning(label) if headings.is_known(label) else None
        is_stage = header_key(label) in words().stages
        if index in layout.months or (not is_stage and mostly(is_figure(cell) or month_in(cell) for cell in values)):
            figures.append(index)
        elif label.lower() == "kind" or (
            meaning and (meaning.relation or meaning.measure or meaning.role in ("aliases", "type"))
        ):
            continue
        elif mostly(len(cell.split()) <= MAX_CONDITION_WORDS for cell in values):
            candidates.append(index)
    chosen: list[int] = []
    rows = as_above(grid.rows, sorted(layout.keys + candidates), layout.species) if candidates and figures else []
    for index in candidates if rows else ():
        groups: dict[tuple[str, ...], list[Sequence[str]]] = defaultdict(list)
        for row in rows:
            groups[tuple(row.cell(at).lower() for at in (*layout.keys, *chosen))].append(
                [row.cell(at) for at in (index, *figures)]
            )
        if any(
            len({cells[0] for cells in group}) > 1 and len({tuple(cells[1:]) for cells in group}) > 1
            for group in groups.values()
        ):
            chosen.append(index)
    return chosen


def _with_conditions(labels: Sequence[str], given: Sequence[str]) -> list[Column]:
    """ "Yield (irrigated)" beside "Yield (rainfed)" is one measure under two conditions."""
    bases = Counter(_ASIDE.sub("", label) for label in labels)
    columns = []
    for index, label in enumerate(labels):
        condition = given[index] if index < len(given) else ""
        for aside in _ASIDE.finditer(label) if bases[_ASIDE.sub("", label)] > 1 else ():
            if not unit_named(re.split("/| per ", aside[1].removeprefix("in "))[0]) and not END.fullmatch(aside[1]):
                label, condition = label.replace(aside[0], ""), aside[1]
        columns.append(Column(label, index, condition=condition))
    return [column for column in columns if column.label]


def _paired(columns: Sequence[Column]) -> list[Column]:
    """Makes one range of "pH min" and "pH max", or of "Planting start" and "Planting end"."""
    ends: dict[tuple[str, str], dict[str, Column]] = defaultdict(dict)
    for column in columns:
        if end := END.search(column.label):
            label = " ".join(END.sub("", column.label).replace("()", "").split())
            ends[label, column.condition]["low" if any(end.groups()) else "high"] = column
    paired = {
        column: Column(label, condition=condition, **{end: each.index for end, each in pair.items()})
        for (label, condition), pair in ends.items()
        for column in pair.values()
        if label and (len(pair) == 2 or re.search("min|max|lowest|highest", column.label, re.IGNORECASE))
    }
    return list(dict.fromkeys(paired.get(column, column) for column in columns))
