"""The timeline of a process, as HTML and in a real Chromium."""

import pytest

from agriqa import Agriqa
from tests.trackers import MIDGE, MIDGE_PAGE, import_text, with_tracker
from tests.web.test_browser import AXE, ask

QUESTION = "where do pear midge larvae go after the fruit?"


@pytest.fixture(autouse=True)
def midge(farm_settings):
    with Agriqa(farm_settings) as app:
        with_tracker(app)
        import_text(app, "midge.md", MIDGE_PAGE)


def test_each_step_is_drawn_once_and_stays_text(client):
    step = "The larvae <img src=x onerror=alert(1)> drop to the soil."
    documents = [{"title": "<b>Notes</b>", "text": f"{MIDGE[2]} {step} {MIDGE[5]}"}]
    html = client.post("/turn", json={"question": "what are the steps?", "documents": documents}).text
    answer = html.partition("<footer>")[0]
    assert answer.count("drop to the soil") == 1 and "<img" not in html and "<b>Notes" not in html


@pytest.mark.parametrize(("width", "scheme"), [(360, "dark"), (1280, "light")])
def test_the_timeline_fits_the_screen_is_accessible_and_goes_on(page, width, scheme):
    page.set_viewport_size({"width": width, "height": 800})
    page.emulate_media(color_scheme=scheme)
    page.goto("/")
    turn = ask(page, QUESTION)
    assert turn.locator(".timeline > ol > li").count() == len(MIDGE)
    assert "larvae: moves to the soil" in " ".join(turn.locator("[aria-current=step]").text_content().split())
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    page.evaluate(AXE.read_text(encoding="utf-8"))
    assert page.evaluate("axe.run().then((result) => result.violations.map((each) => each.id))") == []
    turn.get_by_role("button", name="What happens next?").click()
    assert MIDGE[5] in page.locator(".turn").nth(1).locator("[aria-current=step]").text_content()
