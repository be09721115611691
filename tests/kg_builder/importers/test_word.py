import io
import zipfile

import docx
import pytest
from docx.oxml import OxmlElement
from docx.shared import Pt

from kg_builder.errors import InputError
from kg_builder.importers import word
from kg_builder.importers.documents import read_passages


@pytest.fixture
def document():
    document = docx.Document()
    document.add_heading("Melon Guide", 0)
    return document


def saved(document):
    document.save(file := io.BytesIO())
    return file.getvalue()


def read(document):
    return [(each.heading, each.text) for each in read_passages(saved(document), "a.docx")[1]]


def test_styles_give_the_headings_and_a_list_keeps_its_lead_in(document):
    document.add_heading("Planting", 1)
    document.add_heading("Irrigated", 2)
    document.add_paragraph("You will need:")
    for item in ("Drip lines", "Black mulch"):
        document.add_paragraph(item, style="List Bullet")
    assert read(document) == [("Planting > Irrigated", "You will need: Drip lines; Black mulch.")]


def test_large_or_bold_lines_are_headings_where_no_style_is_used(document):
    document.add_paragraph().add_run("Getting ready").font.size = Pt(16)
    paragraph = document.add_paragraph()
    paragraph.add_run("The beds").bold = True
    paragraph.add_run("\nMake them a metre wide, and raise them well.")
    assert read(document) == [("Getting ready > The beds", "Make them a metre wide, and raise them well.")]


def test_a_merged_cell_belongs_to_each_of_its_rows(document):
    table = document.add_table(3, 3)
    for row, texts in zip(
        table.rows, [("Stage", "Salt", "Rate (kg/ha)"), ("Basal", "N", "40"), ("", "P", "60")], strict=True
    ):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    table.cell(1, 0).merge(table.cell(2, 0))
    assert read(document)[1] == ("", "Stage: Basal; Salt: P; Rate: 60 kg/ha")


def test_text_is_read_as_it_is_shown_with_changes_accepted(document):
    paragraph = document.add_paragraph("Expect ")
    for tag, text in (("w:del", "9"), ("w:ins", "3")):
        change = OxmlElement(tag)
        change.append(paragraph.add_run(text).element)
        paragraph._p.append(change)
    paragraph.add_run(" kg per m")
    paragraph.add_run("2").font.superscript = True
    paragraph.add_run(" or more").font.strike = True
    paragraph.add_run(" in 90")
    paragraph.add_run("4").font.superscript = True
    paragraph.add_run(" days.")
    assert read(document) == [("", "Expect 3 kg per m² in 90 days.")]


def test_a_small_file_that_unpacks_to_a_huge_one_is_refused(document):
    file = io.BytesIO(saved(document))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("word/footnotes.xml", b" " * (word.MAX_XML + 1))
    with pytest.raises(InputError, match="unpacks to over"):
        read_passages(file.getvalue(), "a.docx")
