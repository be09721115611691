"""Tries a question step by step and as a whole, and keeps the surer answer with its chain."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from kg_builder.pretrained.encoder import PretrainedEncoder
from qa.knowledge.retrieval.index import title_key
from qa.routes.multi_hop.chain import Finding, chain_across, chain_of
from qa.routes.multi_hop.comparing import compare
from qa.routes.multi_hop.hops import Asked, Candidate
from qa.routes.multi_hop.paragraphs import names
from qa.routes.multi_hop.reader import Reader
from qa.routes.multi_hop.readings import Reading, agreement
from qa.routes.multi_hop.steps import Stepper, Steps
from qa.routes.multi_hop.weights import load_calibrations, load_networks, load_stepper
from qa.routes.reading import Search

SETTLED = 0.75  # steps this sure are not worth a second opinion


@dataclass(frozen=True, slots=True)
class Finder:
    """Safe to share between threads."""

    reader: Reader
    stepper: Stepper | None  # a reader that was trained without farm questions has none

    @classmethod
    def load(cls, encoder_folder: Path, folder: Path) -> "Finder":
        encoder = PretrainedEncoder.shared(encoder_folder)
        reader = Reader(encoder, load_networks(encoder, folder), load_calibrations(folder))
        return cls(reader, load_stepper(encoder, reader, folder))

    def find(self, search: Search, candidates: Sequence[Candidate], links: bool = True) -> list[Finding]:
        """Surest first."""
        if search.compares:
            return [compared] if (compared := compare(search, self.reader)) else []
        asked, found = Asked(search.question, search.retriever.index, search.subject), []
        steps = self.stepper.take(search.question, search.retriever) if self.stepper and links else None
        if steps and (crossing := steps.crossing):
            chain = chain_across(crossing.bridge.lead.hit, crossing.hit)
            found.append(Finding(crossing.text, steps.confidence, chain, crossing.signals))
            if steps.confidence >= SETTLED:
                return found
        paragraphs = [candidate.paragraph for candidate in candidates]
        if (steps or not search.described) and (reading := self.reader.answer(search.question, paragraphs)):
            if steps and self.stepper:
                signals = second_opinion(reading, candidates, steps)
                reading = replace(reading, confidence=self.stepper.models["whole"].probability(signals))
            chain = chain_of(candidates, reading.support, reading.place, asked)
            if found and agreement(found[0].text, reading.text) == 1:
                chain = found[0].chain
            found.append(Finding(reading.text, reading.confidence, chain, reading.signals))
        return sorted(found, key=lambda finding: -finding.confidence)


def second_opinion(reading: Reading, candidates: Sequence[Candidate], steps: Steps) -> dict[str, float]:
    """What the steps say of a reading of the whole question. It often takes the first hop's subject for the bridge."""
    source = sentence = ""
    if reading.place:
        paragraph = candidates[reading.place[0]].paragraph
        source, sentence = title_key(paragraph.title), paragraph.sentences[reading.place[1]]
    agrees = agreement(reading.text, steps.crossing.text) if steps.crossing else 0.0
    return {
        "reading": math.log((reading.confidence + 0.01) / (1.01 - reading.confidence)),
        "split": steps.description.probability,
        "from_bridge": sum(b.probability for b in steps.bridges if b.lead.naming.title == source),
        "other_bridge": sum(b.probability for b in steps.bridges if b.lead.naming.title != source),
        "in_first_hop": float(any(lead.hit.sentence == sentence and lead.signals["first"] for lead in steps.leads)),
        "names_bridge": sum(b.probability for b in steps.bridges if names(reading.text, b.lead.naming.said)),
        "rest_unmet": steps.description.unmet_by(sentence),
        "steps_agree": steps.confidence * agrees,
        "steps_differ": steps.confidence * (1 - agrees),
    }
