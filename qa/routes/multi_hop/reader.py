"""The reader: chooses paragraphs, encodes them, reasons over their graph, and keeps the surer of two readings."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kg_builder.pretrained.encoder import PretrainedEncoder, through
from language.models.calibration import Calibration
from language.models.loading import Network
from qa.routes.multi_hop.graph import build_graph
from qa.routes.multi_hop.paragraphs import Paragraph
from qa.routes.multi_hop.readings import Focus, Logits, Reading, readings
from qa.routes.multi_hop.selector import rank


@dataclass(frozen=True, slots=True)
class Networks:
    """`unlinked_selector` and `flat` are there to measure what the links and the graph add."""

    selector: Network
    unlinked_selector: Network
    upper: list[Network]  # the encoder's upper half, with our adapters
    reasoner: Network
    flat: Network


class Reader:
    """Safe to share between threads."""

    def __init__(self, encoder: PretrainedEncoder, networks: Networks, calibrations: dict[str, Calibration]) -> None:
        self._encoder = encoder
        self._networks = networks
        self._calibrations = calibrations

    def answer(self, question: str, paragraphs: Sequence[Paragraph]) -> Reading | None:
        return self.surest(self.read(question, paragraphs))

    def read(
        self, question: str, paragraphs: Sequence[Paragraph], links: bool = True, attention: bool = True
    ) -> list[Reading]:
        encoder, networks, half = self._encoder, self._networks, self._encoder.depth // 2
        ranked, count = rank(networks.selector if links else networks.unlinked_selector, question, paragraphs, links)
        chosen = ranked[:count]
        picked, priors = [paragraphs[c.index] for c in chosen], [c.probability for c in chosen]
        graph = build_graph(encoder.tokenizer, question, picked, priors, links)
        halfway = encoder.encode(graph.tokens, half)
        adapted, plain = through(networks.upper, halfway), through(encoder.layers[half:], halfway)
        reasoner = networks.reasoner if attention else networks.flat
        logits = Logits(*reasoner(states=adapted, ends=encoder.answer_ends(adapted), **graph.inputs))
        return readings(question, graph, chosen, logits, encoder.answer_ends(plain))

    def focus(self, question: str, paragraphs: Sequence[Paragraph]) -> Focus:
        """Where the pretrained head looks for the answer."""
        graph = build_graph(self._encoder.tokenizer, question, paragraphs, [1.0] * len(paragraphs))
        return Focus(graph, self._encoder.answer_ends(self._encoder.encode(graph.tokens)))

    def surest(self, found: Sequence[Reading]) -> Reading | None:
        rated = [replace(r, confidence=self._calibrations[r.head].probability(r.signals)) for r in found]
        return max(rated, key=lambda reading: reading.confidence, default=None)
