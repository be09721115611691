import pytest

from kg_builder.errors import InputError
from kg_builder.importers.fact_sheet import read_fact_sheet
from kg_builder.records import Link, Statement, Subject
from kg_builder.vocabulary import farm_vocabulary

SHEET = """name: oca
kind: crop
source: Notes from our allotment
facts:
  soil: [Oca likes light soil., Oca rots in wet clay.]
  Sowing depth: 2–4 inches
  optimal_ph: {text: 5.3–7.8, credit: A seed catalogue}
relations:
  has_pest: oca weevil
"""


def read(text, encoding="utf-8"):
    return read_fact_sheet(text.encode(encoding), "oca.yaml", farm_vocabulary())


def test_a_sheet_gives_statements_in_metric_units_with_their_credit():
    reading = read(SHEET)
    [entry] = reading.entries
    assert reading.title == "Notes from our allotment"
    assert entry.statements[2:] == (
        Statement("planting_method", "2–4 inches", "sowing_depth", 5.08, 10.16),
        Statement("ph", "5.3–7.8", "optimal_ph", 5.3, 7.8, credit="A seed catalogue"),
    )
    assert entry.links == (Link("has_pest", Subject("oca weevil", "pest")),)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_sheet_saved_on_windows_reads_the_same(encoding):
    assert read(SHEET.replace("\n", "\r\n"), encoding) == read(SHEET)


def test_no_break_spaces_read_as_spaces():
    assert read(SHEET.replace(" ", "\xa0")) == read(SHEET)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("soil:", "soyl:", "did you mean soil"),
        ("kind: crop", "kind: tuber", "not a kind"),
        ("kind: crop\n", "", "kind"),
        ("2–4 inches", "deep", "needs a figure"),
        ("2–4 inches", "2–4", "needs a figure"),
        ("  Sowing", "  soil: Again.\n  Sowing", "line 6: 'soil' is given twice"),
        ("source: Notes", "source: Notes: mine,", "line 3"),
        ("relations:", "hosts: [potato]\nrelations:", "only a pest"),
        ("oca weevil", "[" * 100_000, "levels|nesting"),
        (SHEET, "", "empty"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_named(old, new, message):
    with pytest.raises(InputError, match=message):
        read(SHEET.replace(old, new))


def test_a_fact_keeps_its_conditions():
    sheet = "name: oca\nkind: crop\nfacts:\n  sowing_depth: [5 cm, {text: 8 cm, conditions: [South Asia, dry]}]\n"
    assert [fact.conditions for fact in read(sheet).entries[0].statements] == [(), ("South Asia", "dry")]
    with pytest.raises(InputError, match="only facts have conditions"):
        read("name: oca\nkind: crop\nrelations:\n  has_pest: {text: slug, conditions: [wet]}\n")
