"""Turns the heads' outputs into readings: an answer, the sentences behind it, and signs of how far to trust it."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from language.en.answer_types import fits
from language.en.lexicon import terms
from language.models.loading import Array, sigmoid, softmax
from qa.routes.multi_hop.description import CHOICE
from qa.routes.multi_hop.graph import Graph, Level, Node
from qa.routes.multi_hop.paragraphs import key, mentions
from qa.routes.multi_hop.selector import Chosen

Place = tuple[int, int]  # a paragraph, and a sentence in it

LONGEST_SPAN = 50  # tokens
SPANS_WEIGHED = 12
SUPPORTS = 0.45
MASKED = -1e4


class Kind(IntEnum):
    SPAN, YES, NO, WINNER, NONE = range(5)


class Logits(NamedTuple):
    kind: Array
    ends: Array  # 2 by tokens
    support: Array  # for each node
    winner: Array  # for each node, of which only the graph's options count


@dataclass(frozen=True, slots=True)
class Reading:
    head: str  # "graph" for our heads, "plain" for the pretrained one, which is at its best on a single sentence
    kind: Kind
    text: str
    place: Place | None  # of the sentence that holds a span
    support: tuple[Place, ...]  # strongest first
    signals: dict[str, float]
    confidence: float = 0.0


@dataclass(frozen=True, slots=True)
class _Proposal:
    kind: Kind
    text: str
    probability: float
    node: Node | None = None
    margin: float = 0.0  # over the pretrained head's "no answer"


class Focus:
    """How much of a head's belief about where the answer lies falls on a name."""

    def __init__(self, graph: Graph, ends: Array) -> None:
        self._graph = graph
        self._chances = softmax(np.where(graph.offsets[:, 1] == 0, MASKED, ends)).mean(0)

    def on(self, paragraph: int, name: str) -> float:
        graph, total = self._graph, 0.0
        for node in (graph.nodes[n] for n in graph.at(Level.PARAGRAPH) + graph.at(Level.SENTENCE)):
            if node.paragraph == paragraph:
                for start, end in mentions(graph.context[node.start : node.end], name):
                    total += float(self._chances[graph.tokens_of(node.start + start, node.start + end)].sum())
        return total


def readings(question: str, graph: Graph, chosen: Sequence[Chosen], logits: Logits, plain_ends: Array) -> list[Reading]:
    """One reading for each head; none if no sentence was short enough to read."""
    strengths = sigmoid(logits.support).tolist()
    sentences = {graph.nodes[n]: strengths[n] for n in sorted(graph.at(Level.SENTENCE), key=lambda n: -strengths[n])}
    if not sentences:
        return []
    kinds, asked = softmax(logits.kind).tolist(), set(terms(question))
    old = set() if len(graph.options) > 1 or CHOICE.search(question) else asked

    def is_wanted(text: str) -> bool:
        return fits(question, text) and (text == "yes" or not old.issuperset(terms(text)))

    ours, plain = (
        _graph_proposal(graph, logits, kinds, plain_ends, is_wanted),
        _span(graph, plain_ends, plain_ends, is_wanted),
    )

    def coverage(nodes: Sequence[Node]) -> float:
        titles = [graph.nodes[n] for n in graph.at(Level.PARAGRAPH)]
        told = [*nodes, *(title for title in titles if any(title.paragraph == node.paragraph for node in nodes))]
        return len(asked & {t for node in told for t in terms(graph.context[node.start : node.end])}) / (
            len(asked) or 1
        )

    def reading(head: str, proposal: _Proposal) -> Reading:
        holder = _sentence_of(proposal.node, list(sentences))
        chain = [node for node, strength in sentences.items() if strength >= SUPPORTS or node == holder]
        chain = chain or list(sentences)[:2]
        signals = {
            "answer": proposal.probability,
            "log_answer": math.log(proposal.probability + 0.01),
            "margin": max(-10, min(10, proposal.margin)) / 5,
            "agreement": agreement(ours.text, plain.text),
            "no_answer": kinds[Kind.NONE],
            "holder": sentences[holder] if holder else min(sentences[node] for node in chain),
            "chain_coverage": coverage(chain),
            "sentence_coverage": coverage([holder] if holder else []),
            "echo": float(proposal.kind == Kind.SPAN and asked.issuperset(terms(proposal.text))),
            "verdict": kinds[Kind.YES] + kinds[Kind.NO],
            "comparison": kinds[Kind.WINNER],
        }
        place = (chosen[holder.paragraph].index, holder.sentence) if holder else None
        support = tuple((chosen[node.paragraph].index, node.sentence) for node in chain)
        return Reading(head, proposal.kind, proposal.text, place, support, {k: round(v, 3) for k, v in signals.items()})

    return [reading("graph", ours), reading("plain", plain)]


def _graph_proposal(
    graph: Graph, logits: Logits, kinds: Sequence[float], plain_ends: Array, is_wanted: Callable[[str], bool]
) -> _Proposal:
    """The best answer, even when "no answer" is likelier: that lowers its confidence."""
    if kinds[Kind.YES] + kinds[Kind.NO] > kinds[Kind.SPAN] + kinds[Kind.WINNER] and is_wanted("yes"):
        kind = max(Kind.YES, Kind.NO, key=kinds.__getitem__)
        return _Proposal(kind, kind.name.lower(), kinds[kind])
    if kinds[Kind.WINNER] > kinds[Kind.SPAN] and len(graph.options) > 1:
        chances = softmax(logits.winner[graph.options])
        return _Proposal(Kind.WINNER, graph.nodes[graph.options[int(chances.argmax())]].name, float(chances.max()))
    return _span(graph, logits.ends, plain_ends, is_wanted)


def _span(graph: Graph, ends: Array, plain_ends: Array, is_wanted: Callable[[str], bool]) -> _Proposal:
    """A span stays inside one sentence or title, and is a wanted one if any is. Like spans pool chances."""
    holders = graph.at(Level.SENTENCE) + graph.at(Level.PARAGRAPH)
    members = graph.members[holders].astype(np.float32)
    firsts, lasts = np.tril(np.triu(members.T @ members), LONGEST_SPAN).nonzero()
    chances = softmax(ends[0, firsts] + ends[1, lasts])
    pooled: dict[str, list[tuple[float, int, int, str]]] = defaultdict(list)
    for position in np.argsort(-chances)[:SPANS_WEIGHED]:
        first, last = int(firsts[position]), int(lasts[position])
        text = _whole_words(graph.context, int(graph.offsets[first, 0]), int(graph.offsets[last, 1]))
        pooled[key(text)].append((float(chances[position]), first, last, text))
    news = [spans for spans in pooled.values() if is_wanted(spans[0][3])]
    alike = max(news or pooled.values(), key=lambda spans: sum(span[0] for span in spans))
    _, first, last, text = alike[0]
    margin = float(plain_ends[0, first] + plain_ends[1, last] - plain_ends[:, 0].sum())
    node = graph.nodes[holders[int(members[:, first].argmax())]]
    return _Proposal(Kind.SPAN, text, sum(span[0] for span in alike), node, margin)


def _whole_words(context: str, start: int, end: int) -> str:
    while start > 0 and context[start - 1 : start + 1].isalnum():
        start -= 1
    while end < len(context) and context[end - 1 : end + 1].isalnum():
        end += 1
    return context[start:end].strip(" ,;:")


def _sentence_of(node: Node | None, strongest_first: Sequence[Node]) -> Node | None:
    """A span that is a title rests on its paragraph's strongest sentence."""
    if node is None or node.level == Level.SENTENCE:
        return node
    return next((sentence for sentence in strongest_first if sentence.paragraph == node.paragraph), None)


def agreement(first: str, second: str) -> float:
    ours, theirs = set(key(first).split()), set(key(second).split())
    return 2 * len(ours & theirs) / (len(ours) + len(theirs) or 1)
