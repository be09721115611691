"""The text that can be searched: the graph's passages and sentence facts, or the asker's own documents."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date

from kg_builder.graph.identify import short_id
from kg_builder.graph.schema import NAME_SEPARATOR
from kg_builder.graph.store import GraphReader
from kg_builder.ledger.sources import DEFAULT_RELIABILITY
from language.sentences import is_prose, split_sentences
from qa.answer import Citation
from qa.documents import Document
from qa.knowledge.retrieval.definitions import defines, names_given
from qa.safety import is_dose

SOURCES = (
    "MATCH (s:Source)"
    " RETURN s.id, s.title, s.url, s.retrieved, s.licence, s.region, s.local, s.doses_approved, s.collection"
)
PASSAGES = (
    "MATCH (e:Entity)-[:HAS_PASSAGE]->(p:Passage)-[:QUOTED_FROM]->(s:Source)"
    " RETURN p.id, e.id, e.name, p.heading, p.text, s.id"
)
STATEMENTS = (
    "MATCH (e:Entity)-[:HAS_FACT]->(f:Fact)-[:STATED_IN]->(s:Source) WHERE f.other IS NULL AND size(f.text) > 15"
    " RETURN f.id, e.id, e.name, f.topic, f.text, s.id"
)
NAMES = "MATCH (e:Entity) RETURN e.id, e.scientific_name, e.aliases"
RELIABILITIES = "MATCH (f:Fact)-[:STATED_IN]->(s:Source) RETURN s.collection, max(f.reliability)"
QUALIFIER = re.compile(r" \([^()]*\)$|, .*")
FRONT_MATTER = 25  # passages, such as captions and fact boxes, that may come before an article opens
SENTENCES_IN_PASSAGE = 12  # a document with no blank lines is still searched in pieces


@dataclass(frozen=True, slots=True)
class Passage:
    id: str
    entity_id: str  # empty in the asker's own documents
    title: str  # the entity's name, or the document's
    heading: str
    text: str
    source: Citation
    reliability: float
    other_names: tuple[str, ...] = ()  # of its subject; only one passage of a subject carries them

    def sentences(self) -> list[str]:
        """Those that may be shown. Their topic is unknown, so any rate counts as a treatment's."""
        found = split_sentences(self.text)
        if self.source.doses_approved:
            return found
        befores = ["", *found]
        return [
            s for before, s in zip(befores, found, strict=False) if not is_dose("control", s, f"{self.title} {before}")
        ]


def everyday_name(title: str) -> str:
    """What running text calls the subject: "Mustard" for "Mustard_(plant)"."""
    return QUALIFIER.sub("", title.replace("_", " ")) or title


def graph_passages(graph: GraphReader) -> Iterator[Passage]:
    """A fact is a passage too when it is a sentence that none of its entity's passages holds."""
    sources = {
        key: Citation(title, url or "", retrieved, licence or "", region or "", local, doses, collection, key)
        for key, title, url, retrieved, licence, region, local, doses, collection in graph.query(SOURCES)
    }
    reliabilities = {row[0]: row[1] for row in graph.query(RELIABILITIES)}
    names = {key: NAME_SEPARATOR.join(filter(None, given)) for key, *given in graph.query(NAMES)}

    def passage(key: str, entity_id: str, name: str, heading: str | None, text: str, source_id: str) -> Passage:
        source = sources[source_id]
        reliability = reliabilities.get(source.collection, DEFAULT_RELIABILITY["site"])
        others = tuple(filter(None, names.pop(entity_id, "").split(NAME_SEPARATOR)))
        return Passage(key, entity_id, name, heading or "", " ".join(text.split()), source, reliability, others)

    told: dict[str, str] = defaultdict(str)
    for found in (passage(*row) for row in graph.query(PASSAGES)):
        told[found.entity_id] += found.text
        yield found
    for key, entity_id, name, topic, text, source_id in graph.query(STATEMENTS):
        if is_prose(text) and text not in told[entity_id]:
            yield passage(key, entity_id, name, topic.replace("_", " "), text, source_id)


def document_passages(documents: Iterable[Document]) -> Iterator[Passage]:
    for number, document in enumerate(documents):
        source = Citation(document.title, "", date.today().isoformat())
        paragraphs = [split_sentences(paragraph) for paragraph in document.paragraphs()]
        names = _other_names(everyday_name(document.title), [sentences[0] for sentences in paragraphs[:FRONT_MATTER]])
        for place, sentences in enumerate(paragraphs):
            for first in range(0, len(sentences), SENTENCES_IN_PASSAGE):
                text = " ".join(sentences[first : first + SENTENCES_IN_PASSAGE])
                key = short_id(f"{number} {place} {first}", text)
                yield Passage(key, "", document.title, "", text, source, DEFAULT_RELIABILITY["file"], names)
                names = ()


def _other_names(title: str, first_sentences: list[str]) -> tuple[str, ...]:
    """Those that its definition gives, and each without its adjectives: text says "goat" for "Domestic goat"."""
    definition = next((sentence for sentence in first_sentences if defines(title, sentence)), "")
    given = (title, *names_given(definition))
    return tuple(dict.fromkeys((*given, *(name.rpartition(" ")[2] for name in given))))
