"""Finding an entity, what it inherits, and what a citation opens."""

import pytest
from lxml import html

from agriqa import Agriqa
from agriqa.commands.serving import web_services
from qa.answer import Citation
from qa.knowledge.browse import source_date, source_name
from tests.web.orchard import plant_orchard
from tests.web.test_pages import page, texts
from web.app import create_app
from web.excerpts import excerpt_address


@pytest.fixture
def orchard(store_settings, tmp_path):
    with Agriqa(plant_orchard(store_settings, tmp_path)) as app:
        yield app, create_app(web_services(app)).test_client()


def opened(client, facts):
    with client.application.test_request_context():
        address = excerpt_address(facts)
    return client.get(address.partition("#")[0])


def test_names_are_found_as_in_the_chat_and_a_kind_shows_what_it_inherits(orchard):
    _, client = orchard
    for typed, name in {
        "Tomatoes": "Tomato",
        "jalapeño": "Jalapeno",
        "tomatto": "Tomato",
        "jalapeñ": "Jalapeno",
    }.items():
        assert texts(page(client, "/browse", name=typed), "//ul[@class='entities']//b")[0] == name
    lemon = page(client, "/entity/lemon")
    assert texts(lemon, "//section[@id='diseases']//div[@class='inherited']//a[not(@tabindex)]") == [
        "citrus",
        "citrus canker",
    ]
    shown = lemon.text_content()
    assert "Citrus trees need full sun" in shown and "toxic" not in shown and "6–7" not in shown


def test_a_citation_opens_its_section_under_the_dose_rule(orchard):
    app, client = orchard
    browser = app._wiring.answerer.snapshots.current().browser
    [source] = app._wiring.published.reader().query("MATCH (s:Source {collection: 'okra.md'}) RETURN s.id")
    passage = next(each for each in browser.passages(source[0]) if "caterpillars" in each.text)
    quoted, dose = (passage.as_fact(text) for text in ("Burn the bored pods.", "Spray cypermethrin at 3 ml"))

    body = opened(client, [quoted]).text
    assert texts(html.fromstring(body), "//mark") == ["Burn the bored pods."]
    assert "Pick caterpillars" in body and "Some sentences are left out" in body
    assert "3 ml" not in body and "Wear gloves" not in body
    assert opened(client, [dose]).status_code == 404

    app.mark_source("okra.md", doses_approved=True)
    assert "3 ml" in opened(client, [quoted]).text
    app.forget("okra.md")
    assert opened(client, [quoted]).status_code == 404


def test_a_fact_sheets_citation_opens_among_its_facts_under_the_dose_rule(client):
    [address] = page(client, "/", q="how do I control aphids?").xpath("//a[contains(@class, 'in-context')]/@href")
    body = client.get(address.partition("#")[0]).text
    assert texts(html.fromstring(body), "//mark") == ["Wash aphids off with water."] and "2 ml" not in body


def test_a_disagreement_names_each_file(client):
    sides = texts(page(client, "/", q="what pH do potatoes like?"), "//div[contains(@class, 'disagreement')]//li")
    assert sorted(side.rpartition("says ")[2] for side in sides) == ["handbook", "notes"]


def test_the_guide_is_named_by_its_title_and_has_no_date():
    guide = Citation("Starter guide", "", "2027-01-04", collection="starter")
    assert (source_name(guide), source_date(guide)) == ("Starter guide", "")


@pytest.mark.parametrize("after", ["eJw9k81u5C", "é", "eJyLjgUAARUAuQ"])
def test_a_damaged_link_says_so(client, after):
    response = client.get("/", query_string={"q": "and potatoes?", "after": after})
    assert response.status_code == 400 and "cut short" in response.text
