"""Writes the published graph, with its sources, as CSV or as RDF (Turtle)."""

import json
from collections.abc import Iterator
from typing import NamedTuple, TextIO
from urllib.parse import quote

from kg_builder.graph.schema import NAME_SEPARATOR
from kg_builder.graph.store import GraphReader
from kg_builder.spreadsheet import write_csv

# The first five are those that `agriqa import` reads as triples.
CSV_HEADER = (
    *("subject", "kind", "predicate", "object", "object_kind", "topic", "low", "high", "unit", "score"),
    *("source_title", "source_url", "retrieved", "licence", "region", "subject_id", "object_id"),
)
PREFIXES = {
    "agriqa": "urn:agriqa:term:",
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "dct": "http://purl.org/dc/terms/",
    "prov": "http://www.w3.org/ns/prov#",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
}


class _Entity(NamedTuple):
    id: str
    name: str
    kind: str
    category: str | None
    aliases: str | None
    other_names: str | None

    def names(self) -> list[str]:
        return [name for names in (self.aliases, self.other_names) if names for name in names.split(NAME_SEPARATOR)]


class _Source(NamedTuple):
    id: str
    title: str
    url: str | None
    retrieved: str
    licence: str | None
    region: str | None


class _Fact(NamedTuple):
    entity: str
    source: str
    id: str
    topic: str
    measure: str | None
    text: str
    low: float | None
    high: float | None
    unit: str | None
    other: str | None
    score: float


class Export:
    def __init__(self, graph: GraphReader) -> None:
        self._entities = {row[0]: _Entity(*row) for row in graph.query(_nodes("Entity", _Entity._fields))}
        self._sources = {row[0]: _Source(*row) for row in graph.query(_nodes("Source", _Source._fields))}
        rows = graph.query(
            "MATCH (e:Entity)-[:HAS_FACT]->(f:Fact)-[:STATED_IN]->(s:Source) RETURN e.id, s.id, "
            + ", ".join(f"f.{name}" for name in _Fact._fields[2:])
        )
        # A relation is a fact at both of its ends. The id of the one at its object ends in "<".
        facts = (fact for fact in map(_Fact._make, rows) if not fact.id.endswith("<"))
        self._facts = sorted(facts, key=lambda fact: (fact.entity, fact.topic, -fact.score, fact.id))

    def write_csv(self, output: TextIO) -> None:
        """A row for each fact or relation, after those for the entities' categories and other names."""
        write_csv([CSV_HEADER], output)
        write_csv(([row.get(column) for column in CSV_HEADER] for row in self._rows()), output)

    def write_rdf(self, output: TextIO) -> None:
        """Each fact is a plain triple, and an rdf:Statement with its range, score and source."""
        output.writelines(f"@prefix {prefix}: <{iri}> .\n" for prefix, iri in PREFIXES.items())
        for entity in self._entities.values():
            details = [("a", f"agriqa:{entity.kind.capitalize()}"), ("rdfs:label", _literal(entity.name))]
            details += [("agriqa:category", _literal(entity.category))]
            details += [("skos:altLabel", _literal(name)) for name in entity.names()]
            output.write(_described(_iri("entity", entity.id), details))
        for source in self._sources.values():
            details = [
                ("a", "prov:Entity"),
                ("dct:title", _literal(source.title)),
                ("dct:source", _literal(source.url)),
            ]
            details += [("agriqa:retrieved", f"{_literal(source.retrieved)}^^xsd:date")]
            details += [("dct:rights", _literal(source.licence)), ("dct:coverage", _literal(source.region))]
            output.write(_described(_iri("source", source.id), details))
        for fact in self._facts:
            subject, predicate = _iri("entity", fact.entity), f"agriqa:{fact.measure or fact.topic}"
            value = _iri("entity", fact.other) if fact.other else _literal(fact.text)
            details = [("a", "rdf:Statement"), ("rdf:subject", subject), ("rdf:predicate", predicate)]
            details += [("rdf:object", value), ("prov:wasDerivedFrom", _iri("source", fact.source))]
            details += [(f"agriqa:{name}", _literal(getattr(fact, name))) for name in ("low", "high", "unit", "score")]
            output.write(_described(subject, [(predicate, value)]) + _described(_iri("fact", fact.id), details))

    def _rows(self) -> Iterator[dict[str, str | float | None]]:
        for entity in self._entities.values():
            for predicate, value in (("category", entity.category), ("other names", "; ".join(entity.names()))):
                if value:
                    yield {**_naming(entity), "predicate": predicate, "object": value}
        for fact in self._facts:
            source, other = self._sources[fact.source], self._entities.get(fact.other or "")
            yield {
                **fact._asdict(),
                **source._asdict(),
                **_naming(self._entities[fact.entity]),
                "predicate": fact.measure or fact.topic,
                "object": fact.text,
                "object_kind": other.kind if other else None,
                "object_id": fact.other,
                "source_title": source.title,
                "source_url": source.url,
            }


def _naming(entity: _Entity) -> dict[str, str]:
    return {"subject": entity.name, "kind": entity.kind, "subject_id": entity.id}


def _nodes(label: str, fields: tuple[str, ...]) -> str:
    return f"MATCH (n:{label}) RETURN {', '.join(f'n.{name}' for name in fields)} ORDER BY n.id"


def _iri(sort: str, identifier: str) -> str:
    return f"<urn:agriqa:{sort}:{quote(identifier, safe='')}>"


def _literal(value: str | float | None) -> str:
    """JSON's strings and numbers are also Turtle's."""
    return "" if value in (None, "") else json.dumps(value, ensure_ascii=False)


def _described(subject: str, details: list[tuple[str, str]]) -> str:
    return f"\n{subject} " + " ;\n    ".join(f"{predicate} {value}" for predicate, value in details if value) + " .\n"
