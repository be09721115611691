import pytest

from crawler.page import Page
from kg_builder.errors import InputError
from kg_builder.importers.files import FileReader
from kg_builder.importers.text import decode
from kg_builder.vocabulary import farm_vocabulary

LINES = [
    "How to Grow Leeks",
    "Soil pH: 6.0-7.0",
    "Planting",
    "Leeks are sown in spring and moved to their bed when as thick as a pencil. Plant them in",
    "rows 30 cm apart.",
]


def pdf(lines):
    text = "BT /F1 11 Tf 14 TL 50 750 Td " + " ".join(f"({line}) Tj T*" for line in lines) + " ET"
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R/Resources<</Font<</F1 5 0 R>>>>>>",
        f"<</Length {len(text)}>>\nstream\n{text}\nendstream",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    ]
    body, table = "%PDF-1.4\n", "xref\n0 6\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    return f"{body}{table}trailer\n<</Size 6/Root 1 0 R>>\nstartxref\n{len(body)}\n%%EOF".encode()


@pytest.fixture(scope="module")
def reader():
    return FileReader(farm_vocabulary())


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "\r\n".join(LINES).encode("utf-16")),
        ("a.pdf", pdf(LINES)),
        ("a.md", "---\ntitle: {}\n---\n- {}\n\n## {}\n{}\n{}".format(*LINES).encode()),
        ("a.html", "<h1>{}</h1><p>{}</p><h2>{}</h2><p>{} {}</p>".format(*LINES).encode()),
    ],
    ids=["text", "PDF", "Markdown", "HTML"],
)
def test_each_format_gives_the_subject_its_fields_and_its_prose(reader, name, content):
    (entry,) = reader.read(Page(name, content))[0].entries
    assert entry.subject.name == "leek"
    assert {(fact.measure, fact.low) for fact in entry.statements} >= {("optimal_ph", 6), ("row_spacing", 30)}


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.pdf", pdf([]), "probably a scan"),
        ("a.pdf", b"leeks", "is not a PDF"),
        ("a.xlsx", b"leeks", "is not a workbook"),
        ("a.md", b" \n", "is empty"),
        ("a.docx", b"leeks", "is not a Word file"),
        ("a.odt", b"leeks", "save it as one of"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(reader, name, content, message):
    with pytest.raises(InputError, match=message):
        reader.read(Page(name, content))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["5°C", "name\njalapeño – ½ m²\n"])
def test_short_files_are_decoded_rightly(text, encoding):
    assert decode(text.encode(encoding), "a.txt") == text


@pytest.mark.parametrize("title", ["#\xa0Leek", "# Leek\0"])
def test_what_pasting_leaves_in_markdown_does_not_hide_its_title(reader, title):
    assert reader.read(Page("a.md", f"{title}\n\nLeeks need full sun.".encode()))[0].title == "Leek"


def test_an_accent_that_is_saved_apart_joins_its_letter():
    assert decode("jalapen\u0303o".encode(), "a.txt") == "jalapeño"


def test_a_stray_mark_is_no_title_and_a_rank_is_no_advice(reader):
    text = "#copyright\n\nLeek\n\nKingdom: Plantae\nDivision: Magnoliophyta\n\nThe leek is a vegetable crop.\n"
    (entry,) = reader.read(Page("saved.txt", text.encode()))[0].entries
    assert entry.subject.name == "leek"
    assert [statement.text for statement in entry.statements] == ["The leek is a vegetable crop."]


LEEKS = "Leeks are sown in spring and moved when as thick as a pencil. Plant leeks in rows 30 cm apart."


@pytest.mark.parametrize(
    ("name", "text", "subject"),
    [
        ("notes.txt", LEEKS, "leek"),
        ("2024-03.md", f"# Meeting minutes\n\n{LEEKS}", "leek"),
        ("page.html", f"<p>{LEEKS}</p>", "leek"),
        ("notes.txt", "Sow carrots thinly in April, about 1 cm deep. Carrots need loose soil.", "carrot"),
        ("notes.txt", "The codling moth is a pest of apples. Control codling moth with traps.", "codling moth"),
    ],
)
def test_a_document_with_no_telling_title_is_about_the_subject_that_it_keeps_to(reader, name, text, subject):
    reading, (note, _) = reader.read(Page(name, text.encode()))
    assert reading.entries[0].subject.name == subject and reading.entries[0].statements
    assert f"read as about {subject}" in note


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("notes.txt", f"{LEEKS} Onions are planted 10 cm apart."),
        ("notes.txt", "The water chestnut grows in flooded soil. Plant each chestnut 10 cm deep in spring."),
        ("notes.txt", "Water chestnuts grow in flooded soil. Plant them 10 cm deep in spring."),
        ("notes.txt", "Apple cactus grows in dry soil. Plant it 2 m apart in full sun."),
        ("notes.txt", "Turkey is a country between Europe and Asia. The capital of Turkey is Ankara."),
        ("onions and leeks.txt", LEEKS),
    ],
)
def test_a_document_whose_subject_is_not_plain_gives_nothing_and_says_what_to_do(reader, name, text):
    reading, (note,) = reader.read(Page(name, text.encode()))
    assert not reading.entries and reading.passages and "--subject" in note


def test_a_page_that_gives_no_facts_is_warned_of_once(reader, caplog):
    reader.read(Page("deep.html", b"<h1>Minutes</h1>" + b"<div>" * 3000 + b"Nothing was decided."))
    assert caplog.text.count("Only the start of deep.html") == 1
