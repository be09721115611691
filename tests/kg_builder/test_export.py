import csv
import io

import pytest
import rdflib

from agriqa import Agriqa

SHEET = """
name: leek
kind: crop
category: vegetable
aliases: [poireau]
facts:
  optimal_ph: pH 6–7
  storage: '=1+1, "cool" \\ dry'
relations:
  has_pest: leek moth
"""


@pytest.fixture
def exported(store_settings, tmp_path):
    (tmp_path / "leek.yaml").write_text(SHEET, encoding="utf-8")
    with Agriqa(store_settings) as app:
        app.import_files([tmp_path / "leek.yaml"])
        outputs = {"csv": io.StringIO(), "rdf": io.StringIO()}
        for form, output in outputs.items():
            app.export(output, form)
        yield app, {form: output.getvalue() for form, output in outputs.items()}


def test_csv_keeps_text_as_text_and_imports_to_the_same_graph(exported, tmp_path):
    app, texts = exported
    rows = {row["predicate"]: row for row in csv.DictReader(io.StringIO(texts["csv"])) if row["subject"] == "leek"}
    assert rows["storage"]["object"].startswith("'=1+1")
    assert (rows["optimal_ph"]["low"], rows["optimal_ph"]["source_title"]) == ("6.0", "leek.yaml")

    query = "MATCH (e:Entity)-[:HAS_FACT]->(f:Fact) RETURN e.name, e.category, f.measure, f.text, f.low ORDER BY f.text"
    before = app._wiring.published.reader().query(query)
    (tmp_path / "graph.csv").write_text(texts["csv"], encoding="utf-8")
    app.import_files([tmp_path / "graph.csv"], name="leek.yaml")
    assert [row for row in app._wiring.published.reader().query(query) if row[0] == "leek"] == [
        row for row in before if row[0] == "leek"
    ]


def test_rdf_parses_and_ties_each_fact_to_its_source(exported):
    graph = rdflib.Graph().parse(data=exported[1]["rdf"], format="turtle")
    query = "SELECT ?value ?title { ?fact rdf:object ?value ; prov:wasDerivedFrom/dct:title ?title }"
    values = ("pH 6–7", '=1+1, "cool" \\ dry', "urn:agriqa:entity:leek-moth")
    assert {tuple(map(str, row)) for row in graph.query(query)} == {(value, "leek.yaml") for value in values}
