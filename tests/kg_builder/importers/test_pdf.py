import pytest

from kg_builder.errors import InputError
from kg_builder.importers.documents import read_passages
from kg_builder.importers.pdf.reader import read_pdf

PROSE = ["Plough the land twice and then make raised", "beds so that the water drains away quickly."]


def at(x, y, text, size=10, bold=False):
    text = text.replace("(", "\\(").replace(")", "\\)").replace("•", "\\267")
    return f"BT /{'B' if bold else 'R'} {size} Tf {x} {y} Td ({text}) Tj ET\n"


def lines(x, y, texts, size=10):
    return "".join(at(x, y - 1.2 * size * number, text, size) for number, text in enumerate(texts))


def table(y, rows, *, ruled):
    xs = [50 + 120 * column for column in range(len(rows[0]) + 1)]
    ys = [y + 14 - 20 * row for row in range(len(rows) + 1)]
    rules = [f"{x} {ys[0]} m {x} {ys[-1]} l S\n" for x in xs] + [f"50 {h} m {xs[-1]} {h} l S\n" for h in ys]
    cells = (
        at(x + 4, y - 20 * number, cell) for number, row in enumerate(rows) for x, cell in zip(xs, row, strict=False)
    )
    return "".join((*cells, *rules * ruled))


def pdf(*pages, size="595 842"):
    fonts = "/R<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>/B<</Type/Font/Subtype/Type1/BaseFont/Helvetica-Bold>>"
    kids = " ".join(f"{3 + 2 * number} 0 R" for number in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>"]
    for page in pages:
        contents = f"/Contents {len(objects) + 2} 0 R"
        objects.append(f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 {size}]{contents}/Resources<</Font<<{fonts}>>>>>>")
        objects.append(f"<</Length {len(page)}>>stream\n{page}\nendstream")
    body = "".join(f"{number} 0 obj\n{each}\nendobj\n" for number, each in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\nstartxref\n0\n%%EOF".encode()


def read(*pages, **options):
    return [(each.heading, each.text, each.page) for each in read_passages(pdf(*pages, **options), "a.pdf")[1]]


TOP = at(50, 780, "Growing Kale", 20, bold=True) + at(50, 740, "Spacing", 12, bold=True)
ROWS = [("Season", "Rows (cm)", "Plants (cm)"), ("Wet", "60", "45"), ("Dry", "50", "40")]


@pytest.mark.parametrize("ruled", [True, False])
def test_each_row_of_a_table_has_its_headers_and_units(ruled):
    assert read(TOP + table(700, ROWS, ruled=ruled)) == [
        ("Spacing", "Season: Wet; Rows: 60 cm; Plants: 45 cm", 1),
        ("Spacing", "Season: Dry; Rows: 50 cm; Plants: 40 cm", 1),
    ]


@pytest.mark.parametrize("repeated", [ROWS[:1], []])
def test_a_table_keeps_its_headers_on_the_next_page(repeated):
    rest = table(700, [*repeated, ("Cool", "40", "30"), ("Hot", "70", "55")], ruled=True)
    assert read(TOP + table(200, ROWS, ruled=True), rest)[2] == (
        "Spacing",
        "Season: Cool; Rows: 40 cm; Plants: 30 cm",
        2,
    )


def test_a_page_that_is_printed_sideways_reads_the_same():
    page = TOP + table(700, ROWS, ruled=True)
    assert read(f"0 1 -1 0 842 0 cm\n{page}", size="842 595") == read(page)


def test_a_folded_leaflet_is_read_panel_by_panel():
    names = ["Soil", "Planting", "Harvesting"]
    panels = [
        f"{20 + 270 * n} 20 260 550 re S\n"
        + at(30 + 270 * n, 500, name, 12, bold=True)
        + lines(30 + 270 * n, 480, PROSE)
        for n, name in enumerate(names)
    ]
    assert read("".join(reversed(panels)), size="842 595") == [(name, " ".join(PROSE), 1) for name in names]


def test_a_sentence_runs_on_past_a_footnote():
    first = TOP + lines(50, 200, [" ".join(PROSE), "Set the plants about"]) + at(50, 140, "1 From our own trials.", 7)
    assert "Set the plants about 40 cm apart." in read(first, lines(50, 700, ["40 cm apart."]))[0][1]


def test_slides_are_headed_by_their_titles_whatever_the_size_of_their_type():
    def slide(title, item, size):
        return (
            at(200, 470, title, size)
            + lines(50, 400, [f"• {item}"], 24)
            + at(40, 20, "12/03/2019")
            + at(300, 20, "Field day")
        )

    slides = [
        slide("Soil and site", "Loam is best", 28),
        slide("Pickers", "Pick daily", 44),
        slide("Contd.", "Use gloves", 44),
    ]
    assert read(at(100, 300, "Growing Okra", 48), *slides, size="720 540") == [
        ("Soil and site", "Soil and site: Loam is best", 2),
        ("Pickers", "Pick daily. Use gloves.", 3),
    ]


def test_numbered_sections_outrank_a_diagrams_large_labels_and_the_contents_are_left_out():
    page = at(50, 800, "Hen Book", 24, bold=True) + at(50, 770, "Houses " + "." * 40 + " 1")
    for number, (text, size) in enumerate(
        [("1. Houses", 14), ("1.1 Roofs", 12), ("Wrong", 18), ("1.2 Walls", 12), ("1.3 Doors", 12)]
    ):
        page += at(50, 730 - 80 * number, text, size, bold=True) + lines(50, 710 - 80 * number, PROSE)
    assert [heading for heading, _, _ in read(page)] == [
        "Houses",
        "Houses > Roofs",
        "Houses > Roofs > Wrong",
        "Houses > Walls",
        "Houses > Doors",
    ]


def test_a_watermark_is_no_text():
    mark = f"q 0.7 0.7 -0.7 0.7 100 300 cm {at(0, 0, 'DRAFT COPY', 60)} Q\n"
    assert read(TOP + mark + lines(50, 700, PROSE)) == [("Spacing", " ".join(PROSE), 1)]


def test_pages_with_no_text_are_named_and_a_scanners_stamp_is_no_text():
    [note] = read_pdf(pdf(TOP + lines(50, 700, PROSE), ""), "a.pdf")[1]
    assert "(2)" in note and "OCR" in note
    with pytest.raises(InputError, match="probably a scan"):
        read(*[at(400, 20, "Scanned by ScanApp")] * 5)
