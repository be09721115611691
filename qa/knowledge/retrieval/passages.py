"""The text that can be searched: the graph's passages and sentence facts, or the asker's own documents."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from kg_builder import records
from kg_builder.graph import scores
from kg_builder.graph.identify import short_id
from kg_builder.graph.schema import NAME_SEPARATOR
from kg_builder.graph.store import GraphReader
from kg_builder.ledger.sources import DEFAULT_RELIABILITY
from language.sentences import is_prose, split_sentences
from qa.answer import Citation, Fact
from qa.documents import Document, ReadDocument
from qa.doses import without_doses
from qa.knowledge.facts import conditions_in
from qa.knowledge.retrieval.definitions import defines, names_given

SOURCES = (
    "MATCH (s:Source)"
    " RETURN s.id, s.title, s.url, s.retrieved, s.licence, s.region, s.local, s.doses_approved, s.collection"
)
PASSAGES = (
    "MATCH (p:Passage)-[:QUOTED_FROM]->(s:Source)"
    " RETURN p.id, p.heading, p.text, s.id, p.page, p.conditions ORDER BY s.id, p.position"
)
OWNERS = "MATCH (e:Entity)-[:HAS_PASSAGE]->(p:Passage) RETURN p.id, e.id"
STATEMENTS = (
    "MATCH (e:Entity)-[:HAS_FACT]->(f:Fact)-[:STATED_IN]->(s:Source) WHERE f.other IS NULL AND size(f.text) > 15"
    " RETURN e.id, f.id, f.topic, f.text, s.id, f.page, f.conditions, f.measure, f.position"
)
NAMES = "MATCH (e:Entity) RETURN e.id, e.name, e.scientific_name, e.aliases"
RELIABILITIES = "MATCH (f:Fact)-[:STATED_IN]->(s:Source) RETURN s.collection, max(f.reliability)"
QUALIFIER = re.compile(r" \([^()]*\)$|, .*")
FRONT_MATTER = 25  # passages, such as captions and fact boxes, that may come before an article opens
SENTENCES_IN_PASSAGE = 12  # a document with no blank lines is still searched in pieces


@dataclass(frozen=True, slots=True)
class Passage:
    id: str
    entity_id: str  # empty where the subject is not known, as in the asker's own documents
    title: str  # the entity's name, or else the document's
    heading: str
    text: str
    source: Citation
    reliability: float
    other_names: tuple[str, ...] = ()  # of its subject; only one passage of a subject carries them
    conditions: tuple[str, ...] = ()
    topic: str = ""  # these three are set when it is a fact
    measure: str = ""
    position: int = 0

    def sentences(self) -> list[str]:
        """Those that may be shown."""
        if self.source.doses_approved:
            return split_sentences(self.text)
        return without_doses(self.text, f"{self.title} {self.heading}", self.topic)

    def as_fact(self, text: str, witnesses: int = 1, proximity: float = 1.0) -> Fact:
        """Some of its text as evidence, with the association score that a fact of its source would have."""
        parts = {
            "recency": scores.recency(self.source.retrieved, date.today()),
            "reliability": self.reliability,
            "popularity": scores.popularity(witnesses),
            "proximity": round(proximity, 3),
        }
        return Fact(
            id=self.id if text == self.text else short_id(self.id, text),
            entity=self.title if self.entity_id else "",
            entity_id=self.entity_id,
            topic=self.topic,
            measure=self.measure,
            text=text,
            low=None,
            high=None,
            unit=None,
            other_id="",
            position=self.position,
            score=scores.association_score(**parts),
            score_parts=parts,
            source=self.source,
            conditions=self.conditions,
        )


def everyday_name(title: str) -> str:
    """What running text calls the subject: "Mustard" for "Mustard_(plant)"."""
    return QUALIFIER.sub("", title.replace("_", " ")) or title


def graph_passages(graph: GraphReader) -> Iterator[Passage]:
    """A fact is a passage too when it is a sentence that none of its entity's passages holds."""
    sources = citations(graph)
    reliabilities = {row[0]: row[1] for row in graph.query(RELIABILITIES)}
    entities = list(graph.query(NAMES))
    titles = {key: name for key, name, *_ in entities}
    names = {key: NAME_SEPARATOR.join(filter(None, given)) for key, _, *given in entities}

    def passage(owner: str, row: Sequence[Any], *as_fact: Any) -> Passage:
        key, heading, text, source_id, page, conditions = row
        source = sources[source_id]
        if page or not as_fact:
            source = replace(source, page=page or 0, section="" if as_fact else heading or "")
        reliability = reliabilities.get(source.collection, DEFAULT_RELIABILITY["site"])
        others = tuple(filter(None, names.pop(owner, "").split(NAME_SEPARATOR)))
        said = (titles.get(owner, source.title), heading or "", " ".join(text.split()))
        return Passage(key, owner, *said, source, reliability, others, conditions_in(conditions), *as_fact)

    owners = {row[0]: row[1] for row in graph.query(OWNERS)}
    told: dict[str, str] = defaultdict(str)
    for row in graph.query(PASSAGES):
        found = passage(owners.get(row[0], ""), row)
        told[found.entity_id] += found.text if found.entity_id else ""
        yield found
    for owner, key, topic, text, *where, measure, position in graph.query(STATEMENTS):
        if is_prose(text) and text not in told[owner]:
            yield passage(owner, (key, topic.replace("_", " "), text, *where), topic, measure or "", position)


def citations(graph: GraphReader) -> dict[str, Citation]:
    return {
        key: Citation(title, url or "", retrieved, licence or "", region or "", local, doses, collection, key)
        for key, title, url, retrieved, licence, region, local, doses, collection in graph.query(SOURCES)
    }


def document_passages(documents: Iterable[Document]) -> Iterator[Passage]:
    for number, document in enumerate(documents):
        source = Citation(document.title, "", date.today().isoformat())
        plain = (records.Passage("", paragraph) for paragraph in document.paragraphs())
        parts = [
            (part, split_sentences(part.text))
            for part in (document.passages if isinstance(document, ReadDocument) else plain)
        ]
        names = _other_names(everyday_name(document.title), [said[0] for _, said in parts[:FRONT_MATTER] if said])
        for place, (part, sentences) in enumerate(parts):
            cited = replace(source, page=part.page, section=part.heading) if part.heading or part.page else source
            for first in range(0, len(sentences), SENTENCES_IN_PASSAGE):
                text = " ".join(sentences[first : first + SENTENCES_IN_PASSAGE])
                key, reliability = short_id(f"{number} {place} {first}", text), DEFAULT_RELIABILITY["file"]
                yield Passage(key, "", document.title, part.heading, text, cited, reliability, names, part.conditions)
                names = ()


def _other_names(title: str, first_sentences: list[str]) -> tuple[str, ...]:
    """Those that its definition gives, and each without its adjectives: text says "goat" for "Domestic goat"."""
    definition = next((sentence for sentence in first_sentences if defines(title, sentence)), "")
    given = (title, *names_given(definition))
    return tuple(dict.fromkeys((*given, *(name.rpartition(" ")[2] for name in given))))
