from lxml import html

DOCUMENTS = [
    {"title": "Tungro", "text": "Tungro is a disease of rice. It is spread by the green leafhopper."},
    {"title": "Green leafhopper", "text": "This insect sucks sap. Females lay their <b>eggs</b> in the leaf sheath."},
]


def test_the_chat_draws_the_chain_with_each_source_and_marks_the_answer(client):
    question = "Where does the insect that spreads tungro lay its eggs?"
    turn = client.post("/turn", json={"question": question, "documents": DOCUMENTS, "route": "multi_hop"})
    page = html.fromstring(turn.text)
    first, *_, last = page.cssselect(".chain li")
    assert "spread by the green leafhopper" in first.text_content()
    assert [step.cssselect("p b")[0].text for step in (first, last)] == ["Tungro", "Green leafhopper"]
    assert "leaf sheath" in last.cssselect("mark")[0].text
    assert "<b>eggs</b>" in last.text_content()
    assert len(page.cssselect(".reply p")) == 1
