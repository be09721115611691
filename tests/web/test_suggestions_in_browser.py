from playwright.sync_api import expect

from tests.web.test_browser import AXE, ask, sign_in, tab_to
from tests.web.test_suggestions import farm_settings  # noqa: F401


def test_suggestions_are_reviewed_on_a_phone_and_the_chat_follows(page):
    page.set_viewport_size({"width": 380, "height": 800})
    page.goto("/")
    expect(ask(page, "can kohlrabi get cabbage aphid?")).to_contain_text("A prediction, not a recorded fact")

    sign_in(page, "/admin/suggestions?name=kohlrabi")
    expect(page.locator(".records li").first).to_contain_text("in the same family as kohlrabi")
    page.evaluate(AXE.read_text())
    assert not page.evaluate("axe.run()")["violations"]
    assert page.evaluate("document.documentElement.scrollWidth") <= 380

    tab_to(page, page.get_by_role("button", name="Reject swede midge on kohlrabi"))
    expect(page.get_by_role("status")).to_contain_text("will not be suggested again")
    page.wait_for_load_state()
    page.get_by_role("button", name="Accept cabbage aphid on kohlrabi").click()
    expect(page.get_by_role("status")).to_contain_text("is now a fact")
    expect(page.locator("#queue")).not_to_contain_text("swede midge")

    page.goto("/")
    expect(ask(page, "does cabbage aphid attack kohlrabi?")).to_contain_text("Accepted by the administrator")
    expect(ask(page, "can kohlrabi get swede midge?")).to_contain_text("Not recorded. I have no record")
