"""What must hold for every sheet of the starter guide, and the rules by which its figures are benchmarked."""

import re
from collections import Counter, defaultdict

import pytest

from benchmarks.answers.reference_tables import Reference
from benchmarks.answers.starter import compare, guide_entries
from kg_builder.records import Entry, Statement, Subject
from language.names import latin_key, name_key
from qa.doses import is_dose

ORGANISMS = {"crop", "plant", "livestock", "pest", "weed"}
PROBLEMS = {"pest", "disease", "weed"}
MONTH = re.compile(
    r"\b(January(?! King)|February|March|April|May|June(?! (drop|beetle|bug|-bearing))|July|August|September|October"
    r"|November|December)\b"
)


@pytest.fixture(scope="module")
def sheets():
    entries = guide_entries()
    names = Counter(name_key(entry.subject.name) for entry in entries)
    assert [name for name, count in names.items() if count > 1] == []
    return {entry.subject.name: entry for entry in entries}


@pytest.fixture(scope="module")
def facts(sheets):
    return [(name, statement) for name, entry in sheets.items() for statement in entry.statements]


def lineage(name, sheets):
    parents = [link.other.name for link in sheets[name].links if link.relation == "is_a"]
    return [name, *(ancestor for parent in parents for ancestor in lineage(parent, sheets))]


def topics(entry):
    return {statement.topic for statement in entry.statements}


@pytest.mark.parametrize(
    ("kinds", "least"), [({"crop", "plant"}, 220), (PROBLEMS, 200), ({"practice", "input"}, 60)], ids=str
)
def test_the_guide_is_broad(sheets, kinds, least):
    assert sum(entry.subject.kind in kinds for entry in sheets.values()) >= least


def test_fifteen_kinds_of_livestock_have_feed_housing_reproduction_and_diseases(sheets):
    livestock = {name for name, entry in sheets.items() if entry.subject.kind == "livestock"}
    complete = {name for name in livestock if topics(sheets[name]) >= {"feed", "housing", "reproduction", "diseases"}}
    assert len(complete) >= 15
    assert {"honey bee", "fish"} <= complete


def test_every_sheet_has_a_description(sheets):
    assert [name for name, entry in sheets.items() if "description" not in topics(entry)] == []


def test_every_problem_has_symptoms_and_control(sheets):
    problems = [name for name, entry in sheets.items() if entry.subject.kind in PROBLEMS]
    assert [name for name in problems if not topics(sheets[name]) >= {"symptoms", "control"}] == []


def test_every_relation_but_a_pathogen_names_a_sheet(sheets):
    links = [(name, link) for name, entry in sheets.items() for link in entry.links if link.relation != "caused_by"]
    assert [(name, link.other.name) for name, link in links if link.other.name not in sheets] == []


def test_most_organisms_have_or_inherit_a_scientific_name(sheets):
    """A mixed group, such as aphids, has none."""
    unnamed = {
        name
        for name, entry in sheets.items()
        if entry.subject.kind in ORGANISMS
        and not any(sheets[member].subject.scientific_name for member in lineage(name, sheets))
    }
    assert len(unnamed) < 0.2 * sum(entry.subject.kind in ORGANISMS for entry in sheets.values())


def test_no_two_sheets_of_a_kind_have_one_scientific_name(sheets):
    subjects = [entry.subject for entry in sheets.values() if entry.subject.scientific_name]
    counts = Counter((subject.kind, latin_key(subject.scientific_name)) for subject in subjects)
    assert [key for key, count in counts.items() if count > 1] == []


def test_a_name_means_one_plant_animal_or_practice_unless_it_really_is_ambiguous(sheets):
    """Problems may share names freely, because their hosts tell them apart."""
    owners = defaultdict(set)
    for name, entry in sheets.items():
        for alias in (name, *entry.subject.aliases) if entry.subject.kind not in PROBLEMS else ():
            owners[name_key(alias)].add(name)
    shared = {tuple(sorted(names)) for names in owners.values() if len(names) > 1}
    assert shared == {("jade plant", "pothos"), ("lemon", "lime"), ("lime", "liming"), ("rubber", "rubber plant")}


def test_no_fact_gives_a_pesticide_or_drug_dose(facts):
    assert [fact.text for name, fact in facts if is_dose(fact.topic, fact.text, name)] == []


def test_advice_to_use_an_approved_product_points_to_its_label(facts):
    advice = [fact.text for _, fact in facts if re.search("locally approved|approved locally", fact.text)]
    assert len(advice) > 100
    assert [text for text in advice if "label" not in text] == []


def test_a_fact_that_names_a_month_is_marked_with_its_region(facts):
    assert [fact.text for _, fact in facts if MONTH.search(fact.text) and not fact.conditions] == []


def test_a_notifiable_disease_says_to_get_help_at_once(facts):
    notices = [(name, fact.text) for name, fact in facts if "notifiable" in fact.text]
    assert {"foot-and-mouth disease", "anthrax", "bird flu", "rabies", "African swine fever"} <= dict(notices).keys()
    assert [text for _, text in notices if not re.search(r"\b(vet|inspector)\b.* at once", text)] == []


def test_a_fact_does_not_lean_on_the_one_before_it(facts):
    assert [fact.text for _, fact in facts if re.match(r"(It(?! is normal)|Its|They|Their|She|Her) ", fact.text)] == []


def test_no_range_is_reversed(facts):
    ranges = [(name, fact) for name, fact in facts if fact.low is not None and fact.high is not None]
    assert [(name, fact.text) for name, fact in ranges if fact.low > fact.high] == []


@pytest.mark.parametrize(
    ("measure", "ours", "theirs", "agrees"),
    [
        ("optimal_ph", (6, 7), (7, 8), True),
        ("optimal_ph", (6, 7), (7.1, 8), False),
        ("weight", (100, 200), (240, 240), True),
        ("weight", (100, 200), (260, 260), False),
        ("gestation", (100, 100), (110, 110), False),
        ("longevity", (10, 20), (40, 40), True),
        ("longevity", (10, 20), (19, 19), False),
    ],
)
def test_the_benchmark_gives_a_band_only_to_a_single_typical_figure(measure, ours, theirs, agrees):
    entry = Entry(Subject("goat"), (Statement("size", "", measure, *ours),))
    [comparison] = compare([entry], "AnAge", [Reference("goat", measure, "Goat", *theirs)])
    assert comparison.agrees() is agrees


def test_the_benchmark_never_compares_a_fact_with_the_table_that_it_credits():
    entry = Entry(Subject("sheep"), (Statement("reproduction", "146 days", "gestation", 146, 146, credit="AnAge"),))
    assert list(compare([entry], "AnAge", [Reference("sheep", "gestation", "Sheep", 146, 146)])) == []
