"""The chat page's place setting and its calendar, in a real Chromium."""

from playwright.sync_api import expect

from tests.web.test_browser import ask, faults_of

QUESTION = "when do I plant tomatoes?"


def test_the_place_is_kept_in_the_browser_and_brings_a_calendar(page):
    page.goto("/")
    page.get_by_text("Your place").click()
    page.get_by_label("Your place").fill("Sydney")
    page.reload()
    calendar = ask(page, QUESTION).get_by_role("table", name="Calendar for Sydney")
    planting = calendar.get_by_role("row", name="Plant tomato")
    expect(planting.get_by_role("img", name="October")).to_be_visible()
    expect(planting.get_by_role("img", name="May")).to_have_count(0)
    assert not faults_of(page)


def test_a_place_is_taken_over_http(client):
    answer = client.post("/api/ask", json={"question": QUESTION, "place": "Ohio"}).json
    assert answer["place"] == "Ohio, United States"
    assert client.post("/api/ask", json={"question": QUESTION, "place": "x" * 200}).status_code == 400
