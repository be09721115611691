"""A process as the route reads it, from the graph or from the asker's own documents."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import groupby
from typing import Any

from kg_builder.graph.store import GraphReader
from kg_builder.ledger.processes import steps_digest
from kg_builder.ledger.sources import DEFAULT_RELIABILITY
from kg_builder.processes.choosing import ENDED, MOST_STEPS, in_parts, steps_of
from kg_builder.processes.steps import MAX_CHARACTERS, split_steps
from kg_builder.processes.tracking import Track, Tracking
from language.en.process.step import Step, read_steps
from language.en.process.terms import terms_in, wording
from qa.answer import Citation, Query
from qa.documents import Document
from qa.doses import is_dose
from qa.knowledge.catalog import Entity

MOST_CHOICES = 6  # of processes, that an asker is offered
STEPS = (
    "MATCH (e:Entity {id: $entity})-[:HAS_PROCESS]->(p:Process)-[:DESCRIBED_IN]->(s:Source), (p)-[:HAS_STEP]->(t:Step)"
    " RETURN t.text, p.id, p.kind, p.heading, p.reliability, p.tracker, s.title, s.url, s.retrieved, s.licence,"
    " s.region, s.local, s.doses_approved, s.collection, s.id ORDER BY p.id, t.number"
)
STATES = (
    "MATCH (e:Entity {id: $entity})-[:HAS_PROCESS]->(p:Process)-[:HAS_STEP]->(t:Step)-[:HAS_STATE]->(x:State)"
    " WHERE p.id = $process"
    " RETURN x.participant, x.place_before, x.confidence_before, x.place, x.confidence ORDER BY t.number, x.id"
)
TELLING = (
    "MATCH (e:Entity)-[:HAS_PROCESS]->(:Process)-[:HAS_STEP]->(t:Step) WHERE t.text CONTAINS $words"
    f" RETURN DISTINCT e.id AS id ORDER BY id LIMIT {MOST_CHOICES + 1}"
)
LONGEST_HEADING = 4  # words


@dataclass(frozen=True)
class Process:
    id: str
    kind: str  # empty in the asker's own documents
    heading: str
    texts: tuple[str, ...]
    source: Citation
    reliability: float
    entity: Entity | None = None
    is_tracked: bool = False  # the graph has its states

    @cached_property
    def steps(self) -> list[Step]:
        """As they may be shown. Their topic is unknown, so any rate counts as a treatment's."""
        name = self.entity.name if self.entity else self.source.title
        return read_steps(
            [
                wording().withheld
                if not self.source.doses_approved and is_dose("control", text, f"{name} {before}")
                else text
                for before, text in zip(("", *self.texts), self.texts, strict=False)
            ]
        )

    @cached_property
    def terms(self) -> frozenset[str]:
        return frozenset(terms_in(" ".join(self.texts)))


class ProcessReader:
    """Reads for one question, and notes the queries that it ran."""

    def __init__(self, graph: GraphReader, queries: list[Query]) -> None:
        self._graph = graph
        self._queries = queries

    def of_entity(self, entity: Entity) -> Iterator[Process]:
        for about, rows in groupby(self._run(STEPS, entity=entity.id), lambda row: tuple(row[1:])):
            key, kind, heading, reliability, tracker, title, url, retrieved, licence, region, *marks = about
            source = Citation(title, url or "", retrieved, licence or "", region or "", *marks)
            yield Process(
                key, kind, heading or "", tuple(row[0] for row in rows), source, reliability, entity, bool(tracker)
            )

    def tracking(self, process: Process) -> Tracking:
        assert process.entity
        states: dict[str, list[tuple[str | None, float]]] = defaultdict(list)
        for name, before, chance_before, place, chance in self._run(
            STATES, entity=process.entity.id, process=process.id
        ):
            states[name] += [(place, chance)] if states[name] else [(before, chance_before), (place, chance)]
        tracks = (Track(name, *map(tuple, zip(*found, strict=True))) for name, found in states.items())
        return Tracking(process.texts, tuple(tracks))

    def telling_of(self, words: str) -> list[str]:
        """The ids of the first few entities with those words in a step."""
        return [key for (key,) in self._run(TELLING, words=words)]

    def _run(self, cypher: str, **parameters: str) -> Sequence[Sequence[Any]]:
        if (query := Query(cypher, parameters)) not in self._queries:
            self._queries.append(query)
        return self._graph.query(cypher, parameters)


def document_processes(document: Document) -> Iterator[Process]:
    """A short text is one process, with the steps that `agriqa track` gives it. A long one is cut at its headings."""
    source = Citation(document.title, "", date.today().isoformat())
    whole = split_steps(document.text) if len(document.text) <= MAX_CHARACTERS else []
    is_short = 0 < len(whole) <= MOST_STEPS
    lines = whole if is_short else document.paragraphs()
    is_punctuated = 2 * sum(bool(ENDED.search(line)) for line in lines) > len(lines)
    sections: list[tuple[str, list[str]]] = [("", [])]
    for line in lines:
        if is_punctuated and not ENDED.search(line) and line.count(" ") < LONGEST_HEADING:
            sections += [] if is_short else [(line, [])]
        else:
            sections[-1][1].extend([line] if is_short else steps_of(line))
    for heading, steps in sections:
        for part in [tuple(steps)] if is_short else in_parts(steps):
            yield Process(steps_digest(part), "", heading, part, source, DEFAULT_RELIABILITY["file"])
