"""Lapsed sign-ins, drafts, remedies and the console, in a real Chromium."""

import threading
from itertools import combinations

from playwright.sync_api import expect

from tests.sites import Reply, guide, links
from tests.web.conftest import PASSWORD
from tests.web.test_browser import faults_of, run_query, sign_in

ENDLESS = "UNWIND range(1, 9000) AS a UNWIND range(1, 9000) AS b UNWIND range(1, 9000) AS c RETURN sum(a + b + c) AS n"


def test_typed_work_outlasts_a_lapsed_sign_in_and_the_saving_of_another_form(page):
    sign_in(page, "/admin/entity/tomato")
    first, second = (page.locator(".records > li", has_text=text) for text in ("45–60 cm", "full sun"))
    for fact, text in ((first, "50–70 cm"), (second, "Tomatoes like light shade.")):
        fact.get_by_text("Correct", exact=True).click()
        fact.get_by_label("Corrected text").fill(text)
    page.context.clear_cookies()
    second.get_by_role("button", name="Save").click()
    page.get_by_label("Admin password").fill("wrong")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("That is not the password.")
    assert not faults_of(page)
    page.get_by_label("Admin password").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_have_text("The fact is corrected.")
    expect(first.get_by_label("Corrected text")).to_be_visible()
    expect(first.get_by_label("Corrected text")).to_have_value("50–70 cm")


def test_old_tabs_can_save_and_sign_out_after_a_new_sign_in(page):
    sign_in(page, "/admin/entity/tomato")
    old, new = page.context.new_page(), page.context.new_page()
    old.goto("/browse")
    sign_in(new, "/sign-in")
    page.get_by_label("Other names").fill("love apple")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_have_text("It is now also called love apple.")
    old.get_by_role("button", name="Sign out").click()
    expect(old.get_by_label("Your question")).to_be_visible()
    new.reload()
    expect(new.get_by_role("heading", name="Sign in", exact=True)).to_be_visible()


def test_a_cancelled_first_crawl_resumes_and_a_remedy_links_to_its_control(page, site):
    site.plant("leek", "okra", "kale")
    site.pages |= {"/kale": guide("kale", extra=links("last")), "/last": Reply("<p>a", hold=threading.Event())}
    sign_in(page, "/admin")
    page.get_by_label("Start page").fill(site.url)
    page.get_by_label("Delay in seconds").fill("0")
    page.get_by_label("Most pages").fill("99999999")
    page.get_by_role("button", name="Crawl", exact=True).click()
    expect(page.get_by_role("alert")).to_have_text("“Most pages” must be a whole number from 1 to 10,000,000.")
    expect(page.get_by_label("Most pages")).to_be_focused()
    page.get_by_label("Most pages").fill("40")
    page.get_by_role("button", name="Crawl", exact=True).click()
    expect(page.locator(".figures dd").nth(1)).to_have_text("4")
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_role("button", name="Resume")).to_be_visible()
    site.pages["/last"].hold.set()
    page.get_by_role("button", name="Resume").click()
    expect(page.locator("#news")).to_contain_text("Resumed")

    site.pages |= {f"/{crop}": "<title>Shop</title><p>Closed" for crop in ("leek", "okra", "kale")}
    page.goto("/admin")
    page.get_by_role("button", name="Re-crawl").click()
    expect(page.locator("#news")).to_contain_text("collapsed")
    assert "--" not in page.locator("main").inner_text()
    page.get_by_role("link", name="Accept losses").click()
    expect(page.get_by_label("Start pages")).to_have_value(f"{site.url}/")
    expect(page.get_by_label("Most pages")).to_have_value("40")
    assert not faults_of(page)
    page.locator(":target").check()
    page.get_by_role("button", name="Re-crawl now").click()
    expect(page.get_by_label("What changed")).to_contain_text("12")


def test_a_query_chosen_during_another_replaces_it_and_large_integers_stay_whole(page):
    sign_in(page, "/console")
    run_query(page, "RETURN 'first' AS word")
    expect(page.get_by_role("cell")).to_have_text("first")
    run_query(page, ENDLESS)
    expect(page.get_by_role("button", name="Stop")).to_be_visible()
    page.get_by_text("History").click()
    with page.expect_response(lambda reply: "/api/cypher" in reply.url and not reply.ok) as stopped:
        page.locator("#history button").click()
    assert "no longer wanted" in stopped.value.text()
    expect(page.get_by_role("cell")).to_have_text("first")
    expect(page.get_by_role("alert")).to_be_hidden()

    page.get_by_label("Parameters").fill('{"n": 9007199254740993}')
    expect(page.locator("#edited")).to_be_visible()
    run_query(page, "RETURN $n AS n, [$n + 2] AS more")
    expect(page.get_by_role("cell")).to_have_text(["9007199254740993", "[9007199254740995]"])


def test_a_graph_of_150_nodes_has_no_label_over_another_and_zooms_and_drags(page):
    sign_in(page, "/console")
    node = "{_label: 'Fact', _key: CAST(%s AS STRING), name: 'spotted leaf beetle'}"
    edge = "{_type: 'NEAR', _from: CAST(i AS STRING), _to: CAST(i % 7 AS STRING)}"
    run_query(page, f"UNWIND range(0, 149) AS i RETURN {node % 'i'} AS a, {edge} AS r")
    expect(page.locator("#graph .node")).to_have_count(150)
    labels = page.locator("#graph .node:not(.crowded)")
    boxes = labels.locator("text:first-of-type").evaluate_all("all => all.map(text => text.getBoundingClientRect())")
    assert len(boxes) > 10
    for a, b in combinations(boxes, 2):
        assert a["right"] <= b["left"] or b["right"] <= a["left"] or abs(a["top"] - b["top"]) > 12
    for _ in range(3):
        page.get_by_label("Zoom in").click()
    assert labels.count() > 140

    page.get_by_label("Fit it all").click()
    dot = page.locator("#graph circle").last
    dot.hover()
    before = dot.bounding_box()
    page.mouse.down()
    page.mouse.move(before["x"] + 70, before["y"] + 10, steps=3)
    page.mouse.up()
    assert dot.bounding_box()["x"] > before["x"] + 50
