"""The reader: chooses paragraphs, encodes them, reasons over their graph, and keeps the surer of two readings."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import torch

from kg_builder.pretrained.encoder import PretrainedEncoder
from language.models.calibration import Calibration
from qa.routes.multi_hop.graph import build_graph
from qa.routes.multi_hop.network import Network, encode
from qa.routes.multi_hop.paragraphs import Paragraph
from qa.routes.multi_hop.readings import Focus, Reading, readings


@dataclass(frozen=True, slots=True)
class Read:
    readings: list[Reading]
    without_graph: list[Reading]  # for the benchmark


class Reader:
    """Safe to share between threads."""

    def __init__(self, encoder: PretrainedEncoder, network: Network, calibrations: dict[str, Calibration]) -> None:
        self._encoder = encoder
        self._network = network
        self._calibrations = calibrations

    def answer(self, question: str, paragraphs: Sequence[Paragraph]) -> Reading | None:
        return self.surest(self.read(question, paragraphs).readings)

    def read(self, question: str, paragraphs: Sequence[Paragraph], links: bool = True) -> Read:
        network = self._network
        with torch.inference_mode():
            ranked, count = (network.selector if links else network.unlinked_selector).rank(question, paragraphs, links)
            chosen = ranked[:count]
            picked, priors = [paragraphs[c.index] for c in chosen], [c.probability for c in chosen]
            graph = build_graph(self._encoder.tokenizer, question, picked, priors, links)
            encoded = encode(self._encoder, graph)
            return Read(*(readings(question, graph, chosen, found, encoded.ends) for found in network(graph, encoded)))

    def focus(self, question: str, paragraphs: Sequence[Paragraph]) -> Focus:
        """Where the pretrained head looks for the answer."""
        graph = build_graph(self._encoder.tokenizer, question, paragraphs, [1.0] * len(paragraphs))
        return Focus(graph, encode(self._encoder, graph).ends)

    def surest(self, found: Sequence[Reading]) -> Reading | None:
        rated = [replace(r, confidence=self._calibrations[r.head].probability(r.signals)) for r in found]
        return max(rated, key=lambda reading: reading.confidence, default=None)
