import pytest

from kg_builder.extraction.passages import LONGEST
from kg_builder.importers.documents import read_passages

SENTENCES = [f"Bed number {number} is dug over well before the rains come." for number in range(30)]
ARTICLE = "".join(f"<p>{each}</p>" for each in SENTENCES[:10])


def read(body, head="<h1>Notes</h1>"):
    return [
        (each.heading, each.text) for each in read_passages(f"<meta charset=utf-8>{head}{body}".encode(), "a.html")[1]
    ]


def said(body, **options):
    return " ".join(text for _, text in read(body, **options))


def test_a_long_paragraph_is_cut_evenly_between_sentences_and_loses_none():
    texts = [text for _, text in read(f"<p>{' '.join(SENTENCES)}</p>")]
    assert " ".join(texts) == " ".join(SENTENCES)
    assert all(LONGEST / 2 < len(text) <= LONGEST and text.endswith(".") for text in texts)


def test_each_part_of_a_long_list_repeats_its_lead_in():
    texts = [
        text for _, text in read(f"<p>Never assume that:</p><ul>{''.join(f'<li>{s}</li>' for s in SENTENCES)}</ul>")
    ]
    assert len(texts) > 2 and all(text.startswith("Never assume that: Bed") for text in texts)
    assert sum(text.count("Bed number") for text in texts) == len(SENTENCES)


def test_terse_notes_are_joined_only_under_one_heading():
    body = "<h2>Monday</h2><p>Dig the bed over.</p><p>Rake it all level.</p><h2>Friday</h2><p>Sow it with care.</p>"
    assert read(body) == [("Monday", "Dig the bed over. Rake it all level."), ("Friday", "Sow it with care.")]


def test_a_row_has_the_line_that_introduces_its_table_and_the_band_above_it():
    rows = "<tr><th>Soil<th>Hills<th>Plains<tr><td colspan=3>In winter<tr><td>Clay<td>18<td>9"
    assert read(f"<p>Days between waterings are as follows:</p><table>{rows}</table>")[-1] == (
        "Days between waterings are as follows > In winter",
        "Soil: Clay; Hills: 18; Plains: 9",
    )


@pytest.mark.parametrize("name", ["body-ad-wrapper", "share-block", "sidebar-left", "related", "comments"])
def test_no_class_hides_most_of_a_pages_prose(name):
    assert SENTENCES[9] in said(f"<p>A word first.</p><div class='{name}'>{ARTICLE}</div>")


def test_comments_are_left_out_though_they_outweigh_the_article():
    comments = "".join(f"<p>{each}</p>" for each in SENTENCES[10:])
    assert SENTENCES[10] not in said(f"{ARTICLE}<div class='comments'>{comments}</div>")


@pytest.mark.parametrize("heading", ["December Newsletter", "<a href='/more'>Kinds for the cool season</a>"])
def test_a_heading_like_a_teasers_does_not_hide_a_whole_section(heading):
    assert SENTENCES[9] in said(f"<p>A word first.</p><h2>{heading}</h2>{ARTICLE}")


def test_wikipedias_generated_ids_and_mixed_fractions_are_read_as_shown():
    half = "<span class=frac>1<span class=sr-only>+</span><span class=num>1</span>⁄<span class=den>2</span></span>"
    body = (
        f"<section id=mwCTA><p id=mwAds>Sow it <link rel=x>{half} inches<meta typeof=y> deep in spring.</p></section>"
    )
    assert "Sow it 1 1⁄2 inches deep in spring." in said(ARTICLE + body)


def test_a_tab_that_is_a_link_labels_its_panel():
    tabs = "<ul class=nav-tabs><li><a href=#a>Hills</a><li><a href=#b>Plains</a></ul>"
    panels = "<div id=a><p>Sow it in early March.</p></div><div id=b hidden><p>Sow it in late June.</p></div>"
    assert read(tabs + panels) == [("Hills", "Sow it in early March."), ("Plains", "Sow it in late June.")]


def test_columns_of_plain_text_are_a_table():
    text = "Seed\n====\n\nKind\tRate\tDepth\nEarly\t9 kg\t2 cm\nLate\t7 kg\t3 cm\n"
    assert read_passages(text.encode(), "a.txt")[1][-1].text == "Kind: Late; Rate: 7 kg; Depth: 3 cm"
