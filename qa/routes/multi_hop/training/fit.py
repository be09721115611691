"""Fits the selector, then the adapters, graph layers and heads together. The encoder's lower half runs only once."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from kg_builder.pretrained.encoder import PretrainedEncoder
from language.models import loading
from language.models.training import Hyperparameters, batches_of, fit
from qa.routes.multi_hop.graph import Graph, Level, build_graph
from qa.routes.multi_hop.paragraphs import names
from qa.routes.multi_hop.readings import Kind
from qa.routes.multi_hop.selector import pair_features, rank
from qa.routes.multi_hop.training.examples import Example
from qa.routes.multi_hop.training.network import Network, Outputs, Selector

SELECTOR_STEPS, SELECTOR_BATCH = 250, 64
BATCH = 8
ADAPTER_RATE, HEAD_RATE = 6e-4, 1e-3
SUPPORT_WEIGHT = 4.0


@dataclass(frozen=True, slots=True)
class Lesson:
    graph: Graph
    halfway: Tensor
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
            cases.append((torch.from_numpy(pair_features(example.question, example.paragraphs, links)), right))
    chance = random.Random(0)
    fit(
        selector,
        [(selector.parameters(), 1e-2)],
        lambda: [chance.sample(cases, min(SELECTOR_BATCH, len(cases))) for _ in range(SELECTOR_STEPS)],
        lambda batch: -torch.stack([selector(pairs)[right].logsumexp(0) for pairs, right in batch]).mean(),
        Hyperparameters(1, weight_decay=0.05, mixed_precision=False),
    )


def lesson(encoder: PretrainedEncoder, selector: loading.Network, example: Example) -> Lesson:
    """From the paragraphs that the selector chooses, with any that it missed put back."""
    ranked, count = rank(selector, example.question, example.paragraphs)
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
    halfway = torch.from_numpy(encoder.encode(graph.tokens, encoder.depth // 2))
    return Lesson(graph, halfway, kind, spans, torch.tensor(support).float(), winner)


def fit_reader(network: Network, course: list[Lesson], epochs: int) -> None:
    def loss_of(batch: list[Lesson]) -> Tensor:
        losses = [_loss(outputs, each) for each in batch for outputs in network(each.graph, each.halfway)]
        return torch.stack(losses).sum() / BATCH

    heads, shuffler = [*network.reasoner.parameters(), *network.flat.parameters()], random.Random(0)
    rates = [(list(network.upper.parameters()), ADAPTER_RATE), (heads, HEAD_RATE)]
    settings = Hyperparameters(epochs, mixed_precision=False)
    fit(network, rates, lambda: batches_of(course, BATCH, shuffler), loss_of, settings)


def _spans(graph: Graph, answer: str, support: Sequence[bool]) -> list[tuple[int, int]]:
    spans = []
    for node, supports in zip(graph.nodes, support, strict=True):
        start = graph.context.find(answer, node.start, node.end)
        if supports and node.level != Level.ENTITY and start >= 0:
            tokens = graph.tokens_of(start, start + len(answer)).nonzero()[0]
            spans += [(int(tokens[0]), int(tokens[-1]))] if len(tokens) else []
    return spans


def _loss(outputs: Outputs, lesson: Lesson) -> Tensor:
    kind, span_ends, support, winner = outputs
    judged = lesson.graph.at(Level.SENTENCE) + lesson.graph.at(Level.PARAGRAPH)
    loss = cross_entropy(kind, torch.tensor(lesson.kind))
    loss += SUPPORT_WEIGHT * binary_cross_entropy_with_logits(support[judged], lesson.support[judged])
    if lesson.spans:
        starts, ends = span_ends.log_softmax(-1)
        loss -= torch.stack([starts[first] + ends[last] for first, last in lesson.spans]).logsumexp(0) / 2
    if lesson.kind == Kind.WINNER:
        loss += cross_entropy(winner[lesson.graph.options], torch.tensor(lesson.winner))
    return loss
