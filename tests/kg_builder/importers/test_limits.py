"""Small files that would unpack, or parse, to something enormous."""

import io
import zipfile
import zlib

import openpyxl
import pytest

from crawler.page import Page
from kg_builder.errors import InputError
from kg_builder.importers import grids
from kg_builder.importers.files import FileReader
from kg_builder.importers.pdf import reader as pdf_reader
from kg_builder.vocabulary import farm_vocabulary

LEEK = "<h1>How to Grow Leeks</h1><p>Soil pH: 6.0-7.0</p>"


def workbook(rows):
    plain, packed = io.BytesIO(), io.BytesIO()
    openpyxl.Workbook().save(plain)
    sheet = f'<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>{rows}'
    with zipfile.ZipFile(plain) as source, zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as copy:
        for name in source.namelist():
            copy.writestr(name, f"{sheet}</sheetData></worksheet>" if "sheet1" in name else source.read(name))
    return packed.getvalue()


def repeating_pdf(drawing, pages):
    """Every page has the same packed contents."""
    stream = zlib.compress(b"BT /F 9 Tf " + drawing + b" ET", 1)
    kids = b" ".join(b"%d 0 R" % (4 + number) for number in range(pages))
    fonts = b"<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>"
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Count %d/Kids[%s]>>" % (pages, kids),
        b"<</Length %d/Filter/FlateDecode>>stream\n%s\nendstream" % (len(stream), stream),
        *[b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 3 0 R/Resources%s>>" % fonts] * pages,
    ]
    body = b"".join(b"%d 0 obj\n%s\nendobj\n" % pair for pair in enumerate(objects, 1))
    return b"%PDF-1.4\n" + body + b"trailer<</Root 1 0 R>>\nstartxref\n0\n%%EOF"


@pytest.fixture(scope="module")
def read():
    reader = FileReader(farm_vocabulary())
    return lambda name, content: reader.read(Page(name, content.encode() if isinstance(content, str) else content))[0]


BOMBS = {
    "elements.xlsx": (lambda: workbook("<row>" + "<c/>" * grids.MAX_ELEMENTS + "</row>"), "XML elements"),
    "far down.xlsx": (lambda: workbook('<row r="2000000000"><c><v>1</v></c></row>'), "cells, with the empty"),
    "far right.xlsx": (lambda: workbook('<row><c r="XFD1"/></row>' * 2000), "cells, with the empty"),
    "long.csv": (lambda: "name,pH\n" + "leek,6\n" * grids.MAX_ROWS, "200,000 rows"),
    "wide.csv": (lambda: "name,pH\n" + "," * 1000 + "6", "500 columns"),
    "cell.csv": (lambda: "name,pH\nleek," + "6" * 200_000, "field limit"),
    "repeated.pdf": (lambda: repeating_pdf(b"(a) Tj " * 100_000, 200), "pieces of text on one page"),
    "wordy.pdf": (lambda: repeating_pdf(b"(%s) Tj" % (b"leek " * 10_000), 1000), "5,000,000 characters"),
    "pages.pdf": (lambda: repeating_pdf(b"(a) Tj", 1001), "1,000 pages"),
    "marks.md": (lambda: "*a [b " * 200_000, "marks such as"),
    "attributes.html": (lambda: f"<p {' '.join(f'a{number}' for number in range(200_000))}>", "1,000 attributes"),
    "references.yaml": (lambda: "a: &a [x, x]\nb: &b [*a, *a]", "no \\*references"),
    "huge.txt": (lambda: bytes(50_000_001), "over 50 MB"),
}


@pytest.mark.parametrize("name", BOMBS)
def test_a_file_past_a_limit_is_refused_with_that_limit(read, name):
    make, limit = BOMBS[name]
    with pytest.raises(InputError, match=limit):
        read(name, make())


@pytest.mark.parametrize(
    ("module", "limit", "name", "content"),
    [
        (grids, "MAX_UNPACKED", "a.xlsx", workbook("<row/>")),
        (grids, "MAX_TEXT", "a.csv", "name,soil\n" + "leek,clay\n" * 100),
        (pdf_reader, "MAX_SECONDS", "a.pdf", repeating_pdf(b"(a) Tj " * 100, 2)),
    ],
    ids=["unpacked", "text", "drawing"],
)
def test_the_limits_that_are_costly_to_reach_hold_when_lowered(read, monkeypatch, module, limit, name, content):
    monkeypatch.setattr(module, limit, 0.001 if module is pdf_reader else 100)
    with pytest.raises(InputError, match="split it"):
        read(name, content)


def test_a_spreadsheets_trailing_empty_rows_and_columns_are_no_obstacle(read):
    text = "name,soil pH" + "," * 600 + "\nleek,6-7" + "," * 600 + "\n" + ",,,\n" * 300_000
    assert [entry.subject.name for entry in read("a.csv", text).entries] == ["leek"]


@pytest.mark.parametrize("rest", ["<div>" * 100_000, "<table><tr>" + "<td>" * 600_000], ids=["deep", "huge"])
def test_the_start_of_a_huge_or_deep_page_is_read_with_a_warning(read, caplog, rest):
    [entry] = read("a.html", LEEK + rest).entries
    assert entry.statements[0].low == 6 and "Only the start of a.html was read" in caplog.text
