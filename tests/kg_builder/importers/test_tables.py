import io
from datetime import datetime

import openpyxl
import pytest

from crawler.page import Page
from kg_builder.errors import InputError
from kg_builder.importers.files import FileReader
from kg_builder.vocabulary import farm_vocabulary

ROWS = [
    ["name", "kind", "category", "soil pH", "Row spacing (in)", "uses", "pests"],
    ["jícama", "crop", "root", "6.5-7.5", "10", "salads; stews", "bean weevil; Tarn root borer"],
]
ECOCROP = (
    "EcoPortCode,ScientificName,FAMNAME,SYNO,COMNAME,CAT,TOPMN,TOPMX,TMIN,TMAX,PHMIN,PHMAX,LIOPMN,LIOPMX,KTMPR,GMIN,GMAX\n"
    '1,Planta ficta,Liliopsida:Fictaceae,"Planta vetus L., (1753)","aardnoot (Dutch), fict bean",roots/tubers,'
    "18,25,0,30,NA,NA,very bright,light shade,0,0,0\n"
)


@pytest.fixture(scope="module")
def read():
    reader = FileReader(farm_vocabulary())
    return lambda content, name="t.csv": reader.read(
        Page(name, content.encode() if isinstance(content, str) else content)
    )


def joined(separator=",", rows=ROWS):
    return "".join(separator.join(f'"{cell}"' if separator in cell else cell for cell in row) + "\n" for row in rows)


def workbook(*sheets):
    book, output = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(output)
    return output.getvalue()


def facts(entry):
    return [
        (fact.measure or fact.topic, fact.text if fact.high is None else (fact.low, fact.high))
        for fact in entry.statements
    ]


def named(entry):
    return [(link.relation, link.other.name, link.other.kind, link.inverse) for link in entry.links]


def test_a_row_gives_an_entity_with_metric_ranges_lists_and_relations(read):
    (entry,) = read(joined())[0].entries
    assert (entry.subject.kind, entry.subject.category) == ("crop", "root")
    assert facts(entry) == [
        ("optimal_ph", (6.5, 7.5)),
        ("row_spacing", (25.4, 25.4)),
        ("uses", "salads"),
        ("uses", "stews"),
    ]
    assert [(link.relation, link.other.kind) for link in entry.links] == [("has_pest", "pest")] * 2
    assert entry.links[1].other.name == "Tarn root borer"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("t.csv", joined(";").replace(".5", ",5").encode("cp1252")),
        ("t.txt", joined("\t").replace("\n", "\r\n").encode("utf-16")),
        (
            "T.CSV",
            ("Crop, notes for 2026\n,,\n" + joined().replace("\n", "\n\n") + "Source: our trials").encode("utf-8-sig"),
        ),
        ("t.csv", "sep=|\n" + joined("|", [[cell.upper() for cell in ROWS[0]], ROWS[1]])),
        ("t.xlsx", workbook([["Read me"]], [["Our crops"], [], ROWS[0], [*ROWS[1][:4], 10, *ROWS[1][5:]]])),
    ],
    ids=["European", "Unicode text", "title and footnote", "capitals", "workbook"],
)
def test_files_as_people_save_them_give_the_same_entries(read, name, content):
    assert read(content, name)[0].entries == read(joined())[0].entries


def test_a_remark_in_a_relations_column_is_not_a_name(read):
    (entry,) = read("name,diseases\nleek,none; few serious diseases; rust (resistant); white tip\n")[0].entries
    assert [link.other.name for link in entry.links] == ["white tip"]
    assert [fact.text for fact in entry.statements] == ["diseases: few serious diseases", "diseases: rust (resistant)"]


def test_plants_to_avoid_are_neither_pests_nor_companions(read):
    (entry,) = read('name,Helps,Helped by,Avoid\nleek,carrots and celery,"onions, such as these",beans\n')[0].entries
    assert {(link.relation, link.other.name) for link in entry.links} == {
        ("companion_of", name) for name in ("carrot", "celery", "onion")
    }
    assert ("companions", "Avoid: beans") in facts(entry)


def test_a_row_per_triple(read):
    (entry,) = read("Subject,Relation,Object\nleek,HAS_PEST,leek moth\nleek,soil pH,6-7\nleek,kind,crop\n")[0].entries
    assert named(entry) == [("has_pest", "leek moth", "pest", False)]
    assert facts(entry) == [("optimal_ph", (6, 7))]


def test_a_minimum_and_a_maximum_make_one_range(read):
    (entry,) = read("crop,ph_min,ph_max,Min temperature (°F),Max temperature (°F)\nokra,6,7,68,86\n")[0].entries
    assert facts(entry) == [("optimal_ph", (6, 7)), ("optimal_temperature", (20, 30))]


@pytest.mark.parametrize("figure", ["1200", '"1,200"', "1 200", "1.2E+03", "１２００"])
def test_a_figure_may_be_spelt_in_several_ways_under_a_row_of_units(read, figure):
    (entry,) = read(f"name,rainfall\n,(mm)\nokra,{figure}\n")[0].entries
    assert facts(entry) == [("optimal_rainfall", (1200, 1200))]


def test_symptoms_belong_to_the_pest_and_not_to_its_crop(read):
    (entry,) = read("Crop,Pest,Symptoms\nleek,leek moth,White patches on leaves\n")[0].entries
    assert (entry.subject.name, entry.subject.kind) == ("leek moth", "pest")
    assert [(link.other.name, link.inverse) for link in entry.links] == [("leek", True)]


def test_a_variety_is_a_kind_of_its_crop(read):
    (entry,) = read("Crop,Variety,Days to maturity\ntomato,Tarn Red,70\n")[0].entries
    assert entry.subject.name == "Tarn Red" and named(entry)[0][:2] == ("is_a", "tomato")


def test_no_unit_is_guessed_and_the_operator_is_told(read):
    reading, notes = read("name,spacing,Zqx\nleek,15,blue\n")
    assert facts(reading.entries[0]) == [("spacing", "spacing: 15")]
    assert "Zqx" in notes[0] and "Give a unit" in notes[1]


def test_ecocrop_is_known_by_its_header_and_loses_its_placeholders(read):
    reading, _ = read(ECOCROP)
    (entry,) = reading.entries
    subject = entry.subject
    assert (reading.title, subject.name, subject.category) == ("FAO EcoCrop", "Planta ficta", "root")
    assert (subject.synonyms, subject.aliases) == (("Planta vetus",), ("aardnoot", "fict bean"))
    assert facts(entry) == [
        ("optimal_temperature", (18, 25)),
        ("absolute_temperature", (0, 30)),
        ("family", "Fictaceae"),
        ("light", "Best light: full sun (very bright) to light shade"),
        ("uses", "Grown for: roots/tubers"),
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("name,kind,pH\n\nleek,crop,6\n,crop,7\n", "line 4: the name column is empty"),
        ('name,uses\nleek,"a\nb"\nokra,c,d\n', "line 4: it has 3 values"),
        ('name,uses\nleek,"soup\nokra,stew\n', "line 2: .* quotation marks"),
        ("name,pH\nleek,65\n", "line 2: 65 is not a possible soil pH"),
        ("name;pH;rainfall (mm)\nleek;6,5;1.200\n", "line 2: .* could mean two things"),
        ("subject,predicate,object\nleek,zqx,okra\n", "line 2: 'zqx' is not a topic"),
        (ECOCROP.replace("18,25", "warm,25"), "line 2: TOPMN"),
        ("leek,crop,6\nokra,crop,7\n", "no header row"),
        ("name,pH\n", "no rows"),
        (bytes(range(256)), "save it as UTF-8"),
    ],
)
def test_a_bad_table_is_refused_with_its_line(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content)


def test_a_range_that_a_spreadsheet_made_a_date_is_refused(read):
    with pytest.raises(InputError, match=r"line 2: .* date"):
        read(workbook([["name", "soil pH"], ["leek", datetime(2026, 6, 7)]]), "t.xlsx")


@pytest.mark.parametrize(("column", "kind"), [("soil pH,6-7", "plant"), ("gestation,150 days", "livestock")])
def test_one_telling_column_settles_the_kind_of_an_unknown_name(read, column, kind):
    label, value = column.split(",")
    reading, _ = read(f"name,{label}\nquillet,{value}\nzorbel,{value}\n")
    assert {entry.subject.kind for entry in reading.entries} == {kind}
