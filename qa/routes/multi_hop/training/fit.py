"""Fits the selector, then the adapters, graph layers and heads together. The encoder's lower half runs only once."""

import logging
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from kg_builder.pretrained.encoder import PretrainedEncoder
from qa.routes.multi_hop.graph import Graph, Level, build_graph
from qa.routes.multi_hop.network import Encoded, Kind, Logits, Network, encode
from qa.routes.multi_hop.paragraphs import names
from qa.routes.multi_hop.selector import Selector, pair_features
from qa.routes.multi_hop.training.examples import Example

SELECTOR_STEPS, SELECTOR_BATCH = 250, 64
BATCH = 8
ADAPTER_RATE, HEAD_RATE = 6e-4, 1e-3
SUPPORT_WEIGHT = 4.0

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Lesson:
    graph: Graph
    encoded: Encoded
    kind: Kind
    spans: list[tuple[int, int]]  # the first and last token of each place that gives the answer
    support: Tensor
    winner: int


def fit_selector(selector: Selector, examples: Sequence[Example], links: bool) -> None:
    """Any pair that holds all the needed paragraphs is right, so a question that needs only one teaches too."""
    cases = []
    for example in examples:
        if example.answers and len(example.needed) <= 2 <= len(example.paragraphs):
            needed = torch.tensor([number in example.needed for number in range(len(example.paragraphs))]).int()
            right = (needed[:, None] + needed == len(example.needed)).triu(1)
            cases.append((pair_features(example.question, example.paragraphs, links), right))
    optimiser = torch.optim.AdamW(selector.parameters(), 1e-2, weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0.05, SELECTOR_STEPS)
    for _ in range(SELECTOR_STEPS):
        batch = (cases[row] for row in torch.randperm(len(cases))[:SELECTOR_BATCH])
        torch.autograd.backward(-torch.stack([selector(pairs)[right].logsumexp(0) for pairs, right in batch]).mean())
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
    selector.eval()


def lesson(encoder: PretrainedEncoder, selector: Selector, example: Example) -> Lesson:
    """From the paragraphs that the selector chooses, with any that it missed put back."""
    with torch.no_grad():
        ranked, count = selector.rank(example.question, example.paragraphs)
    needed = example.needed if example.answers else []
    spare = [choice for choice in ranked if choice.index not in needed][: max(0, count - len(needed))]
    chosen = [choice for choice in ranked if choice.index in needed or choice in spare]
    paragraphs = [example.paragraphs[choice.index] for choice in chosen]
    graph = build_graph(encoder.tokenizer, example.question, paragraphs, [choice.probability for choice in chosen])
    facts = {*example.support, *((paragraph, -1) for paragraph in example.needed)}
    support = [False, *((chosen[node.paragraph].index, node.sentence) in facts for node in graph.nodes[1:])]
    spans = [span for answer in example.answers for span in _spans(graph, answer, support)]
    answer = example.answers[0] if example.answers else ""
    winners = [place for place, number in enumerate(graph.options) if names(answer, graph.nodes[number].name)]
    if answer in ("yes", "no"):
        kind, spans = Kind[answer.upper()], []
    elif len(graph.options) > 1 and len(winners) == 1:
        kind = Kind.WINNER
    else:
        kind = Kind.SPAN if spans else Kind.NONE
    winner = winners[0] if kind == Kind.WINNER else -1
    return Lesson(graph, encode(encoder, graph), kind, spans, torch.tensor(support).float(), winner)


def fit_reader(network: Network, course: list[Lesson], epochs: int) -> Iterator[int]:
    """Yields after each epoch, so that the caller can keep a checkpoint."""
    adapters = [weight for weight in network.upper.parameters() if weight.requires_grad]
    heads = [*network.reasoner.parameters(), *network.flat.parameters()]
    groups: list[dict[str, object]] = [{"params": adapters, "lr": ADAPTER_RATE}, {"params": heads}]
    optimiser = torch.optim.AdamW(groups, HEAD_RATE, fused=True)
    steps = epochs * -(-len(course) // BATCH)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min((step + 1) / 20, 1.02 - step / steps))
    for epoch in range(1, epochs + 1):
        random.Random(epoch).shuffle(course)
        network.reasoner.train()
        network.flat.train()
        total = 0.0
        for first in range(0, len(course), BATCH):
            for taught in course[first : first + BATCH]:
                with_graph, flat = (_loss(logits, taught) for logits in network(taught.graph, taught.encoded))
                torch.autograd.backward((with_graph + flat) / BATCH)
                total += with_graph.item()
            torch.nn.utils.clip_grad_norm_([*adapters, *heads], 2.0)
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
        network.eval()
        log.info("Epoch %d of %d: loss %.3f", epoch, epochs, total / len(course))
        yield epoch


def _spans(graph: Graph, answer: str, support: Sequence[bool]) -> list[tuple[int, int]]:
    spans = []
    for node, supports in zip(graph.nodes, support, strict=True):
        start = graph.context.find(answer, node.start, node.end)
        if supports and node.level != Level.ENTITY and start >= 0:
            tokens = graph.tokens_of(start, start + len(answer)).nonzero()
            spans += [(int(tokens[0]), int(tokens[-1]))] if len(tokens) else []
    return spans


def _loss(logits: Logits, lesson: Lesson) -> Tensor:
    judged = lesson.graph.at(Level.SENTENCE) + lesson.graph.at(Level.PARAGRAPH)
    loss = cross_entropy(logits.kind, torch.tensor(lesson.kind))
    loss += SUPPORT_WEIGHT * binary_cross_entropy_with_logits(logits.support[judged], lesson.support[judged])
    if lesson.spans:
        starts, ends = logits.ends.log_softmax(-1)
        loss -= torch.stack([starts[first] + ends[last] for first, last in lesson.spans]).logsumexp(0) / 2
    if lesson.kind == Kind.WINNER:
        loss += cross_entropy(logits.winner, torch.tensor(lesson.winner))
    return loss
