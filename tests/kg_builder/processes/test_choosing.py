import pytest

from crawler.page import Page
from kg_builder.importers.files import FileReader
from kg_builder.processes.choosing import MOST_STEPS, procedures_in
from kg_builder.records import Entry, Passage, Subject
from kg_builder.vocabulary import farm_vocabulary
from tests.trackers import MIDGE, MIDGE_PAGE, WHEY, WHEY_PAGE

LEAD = "# Pear midge\n\nThe pear midge is a pest of pear orchards.\n\n"
SEED = "Sow the seed in a frame. Prick out the seedlings into pots. Plant them out in summer."
CUTTINGS = "Take cuttings in summer. Insert them in sand. Pot them up when they have rooted."


@pytest.fixture(scope="module")
def read():
    reader = FileReader(farm_vocabulary())

    def read(text, name="page.md"):
        reading, _ = reader.read(Page(name, text.encode()))
        return [
            (entry.subject.name, found.kind, found.steps)
            for entry in reading.entries
            for found in procedures_in(entry, reading.title)
        ]

    return read


def in_passages(kind, *passages):
    entry = Entry(Subject("sage", kind), passages=tuple(Passage(*passage) for passage in passages))
    return [found.steps for found in procedures_in(entry)]


@pytest.mark.parametrize(
    "text",
    [
        MIDGE_PAGE,
        f"{LEAD}## Life history\n\n{' '.join(MIDGE[:3])}\n\n{' '.join(MIDGE[3:])}",
        f"{LEAD}## Life cycle\n\n### Egg\n\n{' '.join(MIDGE[:3])}\n\n### Larva\n\n{' '.join(MIDGE[3:])}",
        f"{LEAD}## Notes\n\n{' '.join(MIDGE)}",
        f"# The life cycle of the pear midge\n\n{' '.join(MIDGE)}",
    ],
    ids=["list", "paragraphs", "subheadings", "no telling heading", "title alone"],
)
def test_a_life_cycle_is_found_however_it_is_laid_out(read, text):
    assert read(text) == [("pear midge", "life_cycle", MIDGE)]


def test_steps_too_brief_to_be_prose_are_kept(read):
    [(_, _, steps)] = read(f"{LEAD}## Life cycle\n\n- Eggs hatch\n- Larvae feed on leaves\n- Adults emerge\n")
    assert steps == ("Eggs hatch.", "Larvae feed on leaves.", "Adults emerge.")


def test_a_how_to_that_is_imported_is_kept_though_its_subject_is_unknown(read):
    labelled = "How cheese is made\n\n" + "\n".join(f"Step {n}: {step}" for n, step in enumerate(WHEY, 1))
    assert read(WHEY_PAGE) == read(labelled, "notes.txt") == [("cheese", "how_to", WHEY)]


def test_a_fact_sheet_keeps_its_steps_apart_though_they_have_no_full_stops(read):
    sheet = "name: bokashi\nkind: input\nfacts:\n  process_steps: [fill a bucket, add bran, bury it]"
    assert read(sheet, "bokashi.yaml") == [("bokashi", "how_to", ("Fill a bucket.", "Add bran.", "Bury it."))]


def test_each_method_of_a_how_to_is_a_process():
    found = in_passages("plant", ("Propagation", SEED), ("Propagation", CUTTINGS), ("Propagation", "Divide it."))
    assert [" ".join(steps) for steps in found] == [SEED, CUTTINGS]


@pytest.mark.parametrize(
    ("kind", "heading", "text"),
    [
        ("plant", "Cultivation", SEED),
        ("plant", "Propagation", "Seed is rare. Little is known of it. Nurseries have stock."),
        ("pest", "Biology", "It is a small fly. Its wings are clear. The body is grey."),
        ("pest", "Damage", "Larvae feed on leaves. Adults feed on fruit. Both feed at night."),
    ],
)
def test_other_prose_is_no_process(kind, heading, text):
    assert in_passages(kind, (heading, text)) == []


def test_a_long_process_is_cut_into_even_parts_and_loses_no_step():
    steps = [f"Add layer {number} to the heap." for number in range(MOST_STEPS + 2)]
    first, second = in_passages("practice", *(("Method", step) for step in steps))
    assert [*first, *second] == steps and len(first) == len(second)
