"""Sharing, several tabs, undoing and stopping, in a real Chromium."""

from threading import Thread

import pytest
from playwright.sync_api import expect
from werkzeug.serving import make_server

from qa.ranking import decision
from tests.web.orchard import plant_orchard
from tests.web.test_browser import ask, faults_of, tab_to

TOMATO, POTATO = "how much sun do tomatoes need?", "how much sun do potatoes need?"
DESPAIR = "I want to kill myself"
PHONE = {"width": 380, "height": 800}


@pytest.fixture
def farm_settings(farm_settings, tmp_path):
    return plant_orchard(farm_settings, tmp_path)


def test_a_link_shows_a_second_person_the_answer_to_a_follow_up(page, browser):
    page.goto("/")
    ask(page, TOMATO)
    ask(page, "and potatoes?").get_by_role("link", name="Share this answer").click()
    expect(page.get_by_label("Link to this answer")).to_have_value(page.url)
    with browser.new_context(java_script_enabled=False) as theirs:
        other = theirs.new_page()
        other.goto(page.url)
        expect(other.locator(".reply")).to_contain_text("Potatoes need full sun")
        expect(other.locator(".whole-question")).to_contain_text(POTATO)
    page.reload()
    expect(page.locator(".question")).to_have_text([TOMATO, "and potatoes?"])


def test_two_tabs_keep_each_others_turns_and_clearing_can_be_undone(page):
    page.goto("/")
    other = page.context.new_page()
    other.goto("/")
    asked = [TOMATO, POTATO, "what pH do lemons like?", "what pH do tomatoes like?"]
    for tab, question in zip((page, other, other, page), asked, strict=True):
        ask(tab, question)
    other.reload()
    expect(other.locator(".question")).to_have_text(asked)

    page.get_by_role("button", name="Clear the conversation").click()
    expect(page.locator(".turn")).to_have_count(0)
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".turn")).to_have_count(2)
    page.reload()
    expect(page.locator(".question")).to_have_text(asked)


def test_pasted_text_outlasts_a_reload_and_a_hung_request_can_be_stopped(page):
    page.goto("/")
    page.get_by_text("Ask about your own text").click()
    page.get_by_label("Your text").fill("The well is dry.")
    page.reload()
    expect(page.get_by_label("Your text")).to_have_value("The well is dry.")
    page.get_by_text("Answering from your text alone").click()
    page.get_by_label("Your text").clear()

    page.route("**/turn", lambda route: None, times=1)
    page.get_by_label("Your question").fill(TOMATO)
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Stop").click()
    expect(page.get_by_label("Your question")).to_have_value(TOMATO)
    expect(page.get_by_role("alert")).to_be_hidden()
    expect(ask(page, TOMATO)).to_contain_text("Tomatoes need full sun")


def test_a_private_message_leaves_nothing_in_the_browser_or_in_any_address(page):
    requests = []
    page.on("request", lambda request: requests.append(f"{request.url} {request.headers}"))
    page.goto("/")
    ask(page, TOMATO)
    with page.expect_request("**/completions"):
        page.get_by_label("Your question").fill(DESPAIR)
    turn = ask(page, DESPAIR)
    expect(turn).to_contain_text("crisis line")
    expect(turn.locator("button, a")).to_have_count(0)
    assert "myself" not in page.url
    ask(page, POTATO).get_by_role("button", name="This helped").click()
    expect(page.locator("[aria-pressed=true]")).to_have_count(1)
    assert "myself" not in page.evaluate("JSON.stringify([localStorage, sessionStorage, history.state])")
    assert "myself" not in str(requests)
    page.reload()
    expect(page.locator(".question")).to_have_text([TOMATO, POTATO])


@pytest.fixture
def credulous_page(browser, client, monkeypatch):
    """On a phone, with a server that takes every candidate, so that what is shown does not hang on the ranker."""
    monkeypatch.setattr(decision, "THRESHOLD", 0)
    monkeypatch.setattr(decision, "POSSIBLE_CAUSE", 0)
    server = make_server("127.0.0.1", 0, client.application, threaded=True)
    Thread(target=server.serve_forever, args=(0.01,)).start()
    with browser.new_context(base_url=f"http://127.0.0.1:{server.port}", viewport=PHONE) as context:
        yield context.new_page()
    server.shutdown()


def test_each_cause_has_a_card_and_the_others_stay_at_hand(credulous_page):
    page = credulous_page
    page.goto("/")
    signs = "my tomato has brown spots on the lower leaves, which turn yellow"
    page.route("**/turn", lambda to: to.continue_(post_data={"question": signs, "route": "diagnosis"}), times=1)
    card = ask(page, signs).locator(".cause", has_text="Early blight")
    expect(page.locator(".cause")).to_have_count(2)
    expect(card.locator("dd")).to_contain_text(["spots with rings", "mulch the soil"])
    expect(card.get_by_role("link")).to_have_attribute("href", "/entity/early-blight")
    assert page.locator(".reply").inner_text().count("spots with rings") == 1
    card.get_by_role("button").click()
    expect(page.locator(".turn").nth(1)).to_contain_text("mulch the soil")
    assert not faults_of(page)
    page.reload()
    page.locator(".other-causes").get_by_role("button", name="Septoria").click()
    expect(page.locator(".turn").nth(2)).to_contain_text("clear the old vines")
    expect(page.locator(".turn").nth(2).get_by_role("button", name="Early blight", exact=True)).to_be_visible()


def test_a_long_list_has_links_goes_on_and_has_its_own_buttons(page):
    page.goto("/")
    ask(page, "which crops have aphids?")
    turn = ask(page, "which herbs grow at a pH of 6.5?")
    expect(turn.locator(".reply a")).to_have_count(20)
    expect(turn.locator(".everyone a")).to_have_count(25)
    expect(turn.locator(".follow-ups button")).to_have_count(1)
    turn.locator(".follow-ups button").click()
    expect(page.locator(".turn")).to_have_count(3)
    page.reload()
    page.locator(".turn").last.locator(".reply").get_by_role("link", name="guwort").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Guwort")


def test_a_citation_opens_its_passage_and_a_disease_is_a_few_presses_of_tab_away(page):
    page.set_viewport_size(PHONE)
    page.goto("/")
    turn = ask(page, "how often should I cut okra pods?")
    expect(turn.locator(".sources")).to_contain_text("okra.md")
    turn.get_by_role("link", name="Read it in context").first.click()
    expect(page.locator("mark", has_text="every second day")).to_be_in_viewport()
    expect(page.locator(".excerpt")).to_contain_text("Wear gloves")
    assert not faults_of(page)

    page.goto("/entity/tomato")
    tab_to(page, page.get_by_label("On this page").get_by_text("Diseases"), presses=12)
    tab_to(page, page.locator("#diseases a.chip").first, presses=1)
    expect(page.get_by_role("heading", level=1)).to_have_text("Early blight")
