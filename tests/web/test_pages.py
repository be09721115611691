import pytest
from lxml import html

from tests.web.conftest import ask
from web import entities


def page(client, path, **query):
    response = client.get(path, query_string=query)
    assert response.status_code == 200
    return html.fromstring(response.text)


def texts(tree, path):
    return [" ".join(found.text_content().split()) for found in tree.xpath(path)]


def test_an_answer_shows_its_source_with_date_and_licence(client):
    tree = page(client, "/", q="what pH do tomatoes like?")
    [source] = texts(tree, "//ul[@class='sources']/li")
    assert source.startswith("handbook · Growers' handbook · 20") and "CC BY 4.0" in source
    assert tree.xpath("//ul[@class='sources']//a/@href")[:1] == ["https://handbook.example/crops"]


def test_a_range_is_drawn_at_its_place_on_the_scale(client):
    [bar] = page(client, "/", q="what pH do tomatoes like?").xpath("//rect[@class='range']")
    assert (bar.get("x"), bar.get("width")) == ("40.0%", "16.0%")  # 6–6.8 on 4–9


def test_a_comparison_is_a_table(client):
    tree = page(client, "/", q="what pH do tomatoes and potatoes like?")
    assert texts(tree, "//table[@class='comparison']/tbody/tr") == ["Tomato 6–6.8", "Potato 5–67.5–8"]


def test_a_disagreement_shows_both_sides(client):
    sides = texts(page(client, "/", q="what pH do potatoes like?"), "//div[contains(@class, 'disagreement')]//li/b")
    assert sorted(sides) == ["5–6", "7.5–8"]


def test_a_decline_names_whom_to_contact(open_site):
    tree = page(open_site(help_contact="the district office"), "/", q="who won the football world cup?")
    assert "the district office" in texts(tree, "//div[@class='reply']")[0]


def test_only_examples_that_the_graph_can_answer_are_offered(client):
    offered = texts(page(client, "/"), "//form[@class='examples']/button")
    assert offered and all(ask(client, question)["status"] == "answered" for question in offered)


@pytest.mark.parametrize("path", ["/?q=what is the origin of the potato?", "/entity/potato", "/admin/entity/potato"])
def test_a_sources_markup_stays_text_and_its_address_is_not_linked(admin, path):
    body = admin.get(path).text
    assert "&lt;img src=x" in body and "&lt;script&gt;alert" in body
    assert not html.fromstring(body).xpath("//main//script | //main//img | //a[starts-with(@href, 'javascript')]")


def test_an_entity_is_reached_through_its_kind_and_category(client):
    [category] = page(client, "/browse").xpath("//a[contains(., 'vegetable')]/@href")
    [entity] = html.fromstring(client.get(category).text).xpath("//ul[@class='entities']//a/@href")
    tree = page(client, entity)
    assert texts(tree, "//div[contains(@class, 'topics')]//h2")[-3:] == ["Light", "Soil pH", "Pests"]
    assert "/entity/aphid" in tree.xpath("//@data-graph")[0]


def test_a_long_listing_has_pages(client, monkeypatch):
    monkeypatch.setattr(entities, "PAGE_SIZE", 2)
    names = "//ul[@class='entities']//b"
    assert texts(page(client, "/browse", kind="crop", page="x"), names) == ["Potato", "Spud"]
    assert texts(page(client, "/browse", kind="crop", page=99), names) == ["Tomato"]


def test_an_entity_page_withholds_a_dose_from_an_unapproved_source(client):
    body = client.get("/entity/aphid").text
    assert "Wash aphids off" in body and "2 ml" not in body and "Some facts are left out" in body


@pytest.mark.parametrize("path", ["/entity/nothing", "/browse?kind=nothing"])
def test_what_is_not_there_is_a_404(client, path):
    assert client.get(path).status_code == 404
