"""The pages in a real Chromium, against a real `agriqa serve`."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.conftest import PASSWORD

AXE = Path(__file__).with_name("vendor") / "axe.js"


def ask(page, question):
    turns = page.locator(".turn")
    earlier = turns.count()
    page.get_by_label("Your question").fill(question)
    page.keyboard.press("Enter")
    expect(turns).to_have_count(earlier + 1)
    return turns.last


def sign_in(page, path):
    page.goto(path)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Sign out")).to_be_visible()
    page.wait_for_load_state()  # the page shows before its scripts have run


def tab_to(page, target, presses=80):
    """Reaches a control by keyboard alone, and presses it."""
    expect(target).to_be_visible()
    for _ in range(presses):
        page.keyboard.press("Tab")
        if target.evaluate("element => element === document.activeElement"):
            return page.keyboard.press("Enter")
    return pytest.fail(f"Tab never reached {target}")


def faults_of(page):
    """What axe finds wrong with it, and whether it is wider than the screen."""
    page.evaluate(AXE.read_text())
    faults = [(page.url, each["id"], each["nodes"][0]["html"]) for each in page.evaluate("axe.run()")["violations"]]
    is_wide = page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]
    return faults + [(page.url, "too wide")] * is_wide


def run_query(page, query):
    page.get_by_label("Query", exact=True).fill(query)
    page.keyboard.press("Control+Enter")


def test_a_conversation_carries_on_after_a_reload_until_cleared(page):
    page.goto("/")
    expect(ask(page, "how much sun do tomatoes need?")).to_contain_text("Tomatoes need full sun")
    page.reload()
    expect(ask(page, "and potatoes?")).to_contain_text("Potatoes need full sun")
    expect(page.locator(".turn")).to_have_count(2)
    page.get_by_role("button", name="Clear the conversation").click()
    page.reload()
    expect(page.locator(".turn")).to_have_count(0)


def test_examples_follow_ups_thumbs_and_the_explanation_work_by_keyboard(page):
    page.goto("/")
    tab_to(page, page.get_by_role("button", name="What pH do tomatoes like?"))
    tab_to(page, page.locator(".follow-ups button").nth(1))
    turn = page.locator(".turn").nth(1)
    expect(turn).to_contain_text("45–60 cm")
    tab_to(page, turn.get_by_role("button", name="This did not help"))
    expect(turn.get_by_role("button", name="This did not help")).to_have_attribute("aria-pressed", "true")
    tab_to(page, turn.get_by_text("How I got this"))
    tab_to(page, turn.locator(".graph a"))
    tab_to(page, page.locator(".graph a[href$=aphid]"))
    expect(page.get_by_role("heading", level=1)).to_have_text("Aphid")
    sign_in(page, "/admin/gaps")
    expect(page.locator("section", has_text="Thumbs down")).to_contain_text("45–60 cm")


def test_a_name_is_completed_by_keyboard(page):
    page.goto("/")
    page.get_by_label("Your question").fill("how do I grow tom")
    expect(page.get_by_role("option")).to_have_count(1)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Your question")).to_have_value("how do I grow tomato ")


def test_a_question_that_fails_stays_in_the_box(page):
    page.goto("/")
    page.context.set_offline(True)
    page.get_by_label("Your question").fill("when do I sow?")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Cannot reach the server")
    expect(page.get_by_label("Your question")).to_have_value("when do I sow?")


def test_an_answers_cypher_opens_in_the_console_after_signing_in(page):
    page.goto("/")
    turn = ask(page, "what pH do tomatoes like?")
    turn.get_by_text("How I got this").click()
    turn.get_by_role("link", name="Open in the console").first.click()
    page.get_by_label("Password", exact=True).fill("wrong")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("That is not the password.")
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.keyboard.press("Enter")
    tab_to(page, page.get_by_role("button", name="Run"))
    expect(page.get_by_role("cell", name="6–6.8")).to_be_visible()


def test_the_console_highlights_draws_downloads_remembers_and_points_at_errors(page):
    sign_in(page, "/console")
    query = "MATCH (a:Entity)-[r:HAS_PEST]->(b:Entity) RETURN a, r, b, '<b>x</b>' AS text"
    run_query(page, query)
    expect(page.locator("#graph a")).to_have_count(2)
    expect(page.locator(".editor .keyword").first).to_have_text("MATCH")
    tab_to(page, page.get_by_role("button", name="Table"))
    expect(page.get_by_role("cell").last).to_have_text("<b>x</b>")
    with page.expect_download() as download:
        tab_to(page, page.get_by_label("Download JSON"))
    assert json.loads(download.value.path().read_text())["columns"] == ["a", "r", "b", "text"]

    run_query(page, "UNWIND range(1, 2000) AS i RETURN i")
    expect(page.get_by_role("status")).to_contain_text("Cut short")
    run_query(page, "MATCH (n {name: '🌱'})\nDELETE n")
    expect(page.get_by_role("alert")).to_contain_text("Line 2, column 1")
    assert page.locator("#query").evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)") == "DELETE"
    page.reload()
    expect(page.locator("#history li").last).to_have_text(query)


def test_an_edit_shows_in_the_next_answer_after_a_recrawl(page, leek_site):
    sign_in(page, "/admin")
    page.get_by_label("Start page").fill(leek_site.url)
    page.get_by_label("Delay in seconds").fill("0")
    tab_to(page, page.get_by_role("button", name="Preview").first)
    expect(page.locator(".sample")).to_contain_text("6.0–7.0")
    tab_to(page, page.get_by_role("button", name="Add this source"))
    expect(page.get_by_label("What changed")).to_be_visible()
    page.goto("/")
    expect(ask(page, "what pH do leeks like?").locator(".reply")).to_contain_text("6.0–7.0")

    leek_site.ph = "6.2–6.6"
    page.goto("/admin")
    tab_to(page, page.get_by_role("button", name="Re-crawl"))
    page.wait_for_url("**/admin/jobs/*")
    page.goto("/admin")  # the job does not need its page
    expect(page.locator("#jobs li").first).to_contain_text("1 changed")
    page.goto("/")
    expect(ask(page, "what pH do leeks like?").locator(".reply")).to_contain_text("6.2–6.6")


def test_a_refused_form_keeps_what_was_typed(page):
    sign_in(page, "/admin/entity/spud")
    page.get_by_label("Into the entity named").fill("potatto")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("does not name exactly one")
    expect(page.get_by_label("Into the entity named")).to_have_value("potatto")
    page.get_by_label("Into the entity named").fill("potato")
    page.keyboard.press("Enter")
    page.wait_for_url("**/merge?*")
    tab_to(page, page.get_by_role("button", name="Merge"))
    tab_to(page, page.get_by_role("button", name="Undo"))
    expect(page.get_by_role("status")).to_have_text("It is undone.")


@pytest.mark.parametrize(("width", "scheme"), [(380, "dark"), (1280, "light")])
def test_every_page_passes_axe_and_fits_the_screen(page, width, scheme):
    page.set_viewport_size({"width": width, "height": 800})
    page.emulate_media(color_scheme=scheme)
    faults = []

    def inspect():
        faults.extend(faults_of(page))

    for path in ("/browse", "/browse?kind=crop", "/entity/potato", "/entity/tomato", "/nothing", "/sign-in", "/"):
        page.goto(path)
        inspect()
    ask(page, "who won the world cup?")
    ask(page, "what pH do tomatoes and potatoes like?").get_by_text("How I got this").click()
    inspect()
    sign_in(page, "/console")
    for query, view in (("MATCH p = ()-[:HAS_PEST]->() RETURN p", "#graph"), ("MATCH (f:Fact) RETURN f", "#table")):
        run_query(page, query)
        expect(page.locator(view)).to_be_visible()
        inspect()
    page.goto("/admin")
    page.set_input_files("[type=file]", {"name": "okra.csv", "mimeType": "text/csv", "buffer": b"name,pH\nokra,6-7"})
    page.get_by_role("button", name="Preview").last.click()
    expect(page.locator(".sample")).to_be_visible()
    inspect()
    for path in ("", "/source?name=notes", "/corrections?name=pot", "/entity/potato", "/answers", "/gaps"):
        page.goto(f"/admin{path}")
        inspect()
    assert not faults


def test_pasted_text_is_answered_from_with_its_sentence_and_program(page):
    sentence = "Ilse Quennevaux mended the <b>north</b> gate on Monday."
    page.goto("/")
    page.get_by_text("Ask about your own text").click()
    page.get_by_label("Your text").fill(f"It rained all week. {sentence}")
    expect(page.get_by_text("Answering from your text alone")).to_be_visible()
    turn = ask(page, "who mended the north gate?")
    turn.get_by_text("How I got this").click()
    expect(turn.locator(".pairs")).to_contain_text(sentence)
    expect(turn.locator(".pairs code").first).to_contain_text("V1 = ")
    page.get_by_label("Your text").clear()
    expect(ask(page, "what pH do tomatoes like?")).to_contain_text("6–6.8")
