"""Answers a question that describes its subject in two steps: find what is described, then ask its article."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from language.en.lexicon import terms
from language.models.calibration import Calibration
from language.sentences import is_prose
from qa.knowledge.retrieval.retriever import Hit, Retriever
from qa.routes.multi_hop.bridges import Bridge, Lead, bridges, leads, near_side
from qa.routes.multi_hop.description import Description
from qa.routes.multi_hop.paragraphs import Paragraph
from qa.routes.multi_hop.reader import Reader
from qa.routes.multi_hop.readings import Reading
from qa.routes.multi_hop.splitter import Splitter

MODELS = ("bridge", "crossing", "whole")
MOST_BRIDGES = 2
LEAST_BRIDGE = 0.15
SENTENCES_READ = 6


@dataclass(frozen=True, slots=True)
class Crossing:
    """One head's answer from the article on the far side of a bridge."""

    bridge: Bridge
    hit: Hit  # the sentence that holds the answer
    text: str
    signals: dict[str, float]


@dataclass(frozen=True, slots=True)
class Steps:
    description: Description
    leads: list[Lead]
    bridges: list[Bridge]
    confidence: float
    crossing: Crossing | None


@dataclass(frozen=True, slots=True)
class Stepper:
    reader: Reader
    splitter: Splitter
    models: dict[str, Calibration]  # one for each of MODELS

    def take(self, question: str, retriever: Retriever) -> Steps | None:
        """None for a question that names its subject."""
        if (description := self.splitter.split(question)) is None:
            return None
        found = leads(description, near_side(description, retriever), retriever, self.reader)
        likely = worth_crossing(bridges(found, self.models["bridge"]))
        crossings = [
            crossing
            for bridge in likely
            for crossing in cross(description, bridge, far_side(description, bridge, retriever), self.reader)
        ]
        return Steps(description, found, likely, *surest(crossings, self.models["crossing"]))


def surest(crossings: Sequence[Crossing], model: Calibration) -> tuple[float, Crossing | None]:
    rated = ((model.probability(crossing.signals), crossing) for crossing in crossings)
    return max(rated, key=lambda pair: pair[0], default=(0.0, None))


def worth_crossing(found: Sequence[Bridge]) -> list[Bridge]:
    return [bridge for bridge in found[:MOST_BRIDGES] if bridge.probability >= LEAST_BRIDGE]


def far_side(description: Description, bridge: Bridge, retriever: Retriever) -> list[Hit]:
    naming = bridge.lead.naming
    return retriever.search_article(description.about(naming.said), naming.title)


def cross(description: Description, bridge: Bridge, hits: Sequence[Hit], reader: Reader) -> Iterator[Crossing]:
    name, hits = bridge.lead.naming.said, hits[:SENTENCES_READ]
    paragraph = Paragraph(name.capitalize(), tuple(hit.sentence for hit in hits))
    for reading in reader.read(description.about(name), [paragraph]) if hits else ():
        if reading.place is not None:
            hit = hits[reading.place[1]]
            yield Crossing(bridge, hit, reading.text, _signals(description, bridge, reading, hit, hits[0]))


def _signals(description: Description, bridge: Bridge, reading: Reading, hit: Hit, best: Hit) -> dict[str, float]:
    lead, own = bridge.lead, reading.signals
    signals = {
        "split": description.probability,
        "bridge": bridge.probability,
        "log_bridge": math.log(bridge.probability),
        "lead_coverage": lead.hit.coverage,
        "lead_focus": lead.signals["focus"],
        "own_article": lead.signals["own_article"],
        "coverage": hit.coverage,
        "meaning": hit.meaning,
        "behind": best.relevance - hit.relevance,
        "prose": float(is_prose(hit.sentence)),
        "pretrained_head": float(reading.head == "plain"),
        "echo": float(set(terms(f"{description.question} {lead.naming.said}")).issuperset(terms(reading.text))),
        **{name: own[name] for name in ("answer", "log_answer", "margin", "agreement", "no_answer", "holder")},
    }
    return {name: round(value, 3) for name, value in signals.items()}
