from qa.documents import Document
from qa.routes.multi_hop.hops import FIRST_HOP, SECOND_HOP, WINDOW, gather
from qa.routes.multi_hop.paragraphs import Paragraph, mentions, names

QUESTION = "How big is the carrier of the disease that turns rice leaves orange?"


def crowded():
    """The second article shares no word with the question, and many others do."""
    noise = [Document(f"Note {n}", f"The disease of rice number {n} is a big one.") for n in range(40)]
    return [
        Document("Tungro", "Tungro, a disease spread by green leafhoppers, turns rice leaves orange."),
        Document("Green leafhopper (insect)", "Adults measure 5 mm. They suck sap."),
        *noise,
    ]


def titles(candidates):
    return {candidate.paragraph.title for candidate in candidates}


def test_a_name_in_the_first_hop_leads_to_an_article_that_the_question_cannot_find(search):
    found = search(QUESTION, crowded())
    assert "Green leafhopper (insect)" in titles(gather(found))
    assert "Green leafhopper (insect)" not in titles(gather(found, links=False))


def test_long_articles_come_as_a_bounded_number_of_short_paragraphs(search):
    text = " ".join(f"Rice disease number {n} turns leaves orange." for n in range(2000))
    candidates = gather(search(QUESTION, [Document("Rice", text)]))
    assert 0 < len(candidates) <= FIRST_HOP + SECOND_HOP
    assert all(len(candidate.paragraph.sentences) <= WINDOW for candidate in candidates)


def test_a_name_is_found_in_any_number_or_case_but_not_inside_a_word():
    text = "Green Leafhoppers avoid peanuts."
    assert [text[start:end] for start, end in mentions(text, "green leafhopper")] == ["Green Leafhoppers"]
    assert not names(text, "pea")
    assert not names(text, "?")
    assert Paragraph("Mustard_(plant)", ()).name == "Mustard"
