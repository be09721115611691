"""Lays a question and its paragraphs out as one input, with a graph of them, their sentences and their entities."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import combinations, pairwise

import numpy as np
from tokenizers import Encoding, Tokenizer

from language.en.lexicon import terms
from language.models.loading import Array
from qa.routes.multi_hop.paragraphs import Paragraph, key, mentions, names

MOST_TOKENS = 400
MOST_QUESTION_CHARACTERS = 600
MOST_ENTITIES = 48
NODE_FEATURES = 10
PROPER_NAME = re.compile(r"(?<=[a-z,] )[A-Z][\w'-]+(?: [A-Z][\w'-]+)*")
YEAR = re.compile(r"\b(?:1\d|20)\d\d\b")


class Level(IntEnum):
    QUESTION, PARAGRAPH, SENTENCE, ENTITY = range(4)


class Edge(IntEnum):
    NONE, SELF, ASKS, HOLDS, NEXT, SAME_NAME, LINK, PEER = range(8)


@dataclass(frozen=True, slots=True)
class Node:
    level: Level
    start: int  # characters of the context; a paragraph stands on its title
    end: int
    paragraph: int = -1
    sentence: int = -1
    name: str = ""


@dataclass(frozen=True, slots=True)
class Graph:
    context: str
    tokens: Encoding
    offsets: Array  # each token's characters in the context; (0, 0) outside it
    nodes: list[Node]  # the question is the first
    members: Array  # nodes by tokens
    features: Array  # nodes by NODE_FEATURES
    edges: Array  # nodes by nodes, each an Edge
    options: list[int]  # a paragraph of each subject that the question names: a comparison is won by one of these

    def at(self, level: Level) -> list[int]:
        return [number for number, node in enumerate(self.nodes) if node.level == level]

    @property
    def inputs(self) -> dict[str, Array]:
        """What the reasoner takes of it."""
        return {
            "members": self.members.astype(np.float32),
            "readable": self.members[self.at(Level.SENTENCE) + self.at(Level.PARAGRAPH)].max(0),
            "features": self.features,
            "edges": self.edges,
            "is_choice": np.array([len(self.options) > 1], np.float32),
        }

    def tokens_of(self, start: int, end: int) -> Array:
        """Which tokens overlap these characters of the context."""
        return (self.offsets[:, 1] > start) & (self.offsets[:, 0] < end)


def build_graph(
    tokenizer: Tokenizer, question: str, paragraphs: Sequence[Paragraph], priors: Sequence[float], links: bool = True
) -> Graph:
    """`priors` are the selector's probabilities. Without `links`, no name joins one paragraph to another."""
    question = question[-MOST_QUESTION_CHARACTERS:]
    context, nodes = _lay_out(paragraphs, _sentences_that_fit(tokenizer, question, paragraphs, priors))
    nodes += _entities(context, nodes, paragraphs)[:MOST_ENTITIES]
    encoding = tokenizer.encode(question, context)
    side = np.array([-1 if part is None else part for part in encoding.sequence_ids])
    offsets = np.array(encoding.offsets) * (side == 1)[:, None]
    bounds = np.array([(node.start, node.end) for node in nodes])
    members = (offsets[:, 1] > bounds[:, :1]) & (offsets[:, 0] < bounds[:, 1:])
    members[0] = side == 0
    titles = {key(node.name): n for n, node in reversed(list(enumerate(nodes))) if node.level == Level.PARAGRAPH}
    named = sorted(number for number in titles.values() if names(question, nodes[number].name))
    features = _features(question, context, nodes, paragraphs, priors, named)
    return Graph(context, encoding, offsets, nodes, members, features, _edges(question, nodes, links), named)


def _sentences_that_fit(
    tokenizer: Tokenizer, question: str, paragraphs: Sequence[Paragraph], priors: Sequence[float]
) -> set[tuple[int, int]]:
    """The first to go are those that neither open a paragraph, echo the question nor name another paragraph."""
    asked = set(terms(question))

    def worth(place: tuple[int, int]) -> float:
        paragraph = paragraphs[place[0]]
        sentence = paragraph.sentences[place[1]]
        echo = len(asked.intersection(terms(sentence)) - set(terms(paragraph.name))) / max(1, len(asked))
        leads = any(names(sentence, other.name) for other in paragraphs if other.title != paragraph.title)
        return 3 * echo + 0.5 * leads + 0.6 / (1 + place[1]) + priors[place[0]]

    room = MOST_TOKENS - len(tokenizer.encode(question, " ".join(f"{p.name}:" for p in paragraphs)))
    places = [(number, index) for number, p in enumerate(paragraphs) for index in range(len(p.sentences))]
    kept = set()
    for number, index in sorted(places, key=worth, reverse=True):
        size = len(tokenizer.encode(f" {paragraphs[number].sentences[index]}", add_special_tokens=False))
        if size <= room and paragraphs[number].sentences[index]:
            kept.add((number, index))
            room -= size
    return kept


def _lay_out(paragraphs: Sequence[Paragraph], kept: set[tuple[int, int]]) -> tuple[str, list[Node]]:
    context, nodes = "", [Node(Level.QUESTION, 0, 0)]
    for number, paragraph in enumerate(paragraphs):
        nodes.append(Node(Level.PARAGRAPH, len(context), len(context + paragraph.name), number, name=paragraph.name))
        context += f"{paragraph.name}: "
        for index, sentence in enumerate(paragraph.sentences):
            if (number, index) in kept:
                nodes.append(Node(Level.SENTENCE, len(context), len(context + sentence), number, index))
                context += f"{sentence} "
    return context.rstrip(), nodes


def _entities(context: str, nodes: Sequence[Node], paragraphs: Sequence[Paragraph]) -> list[Node]:
    """Mentions of the paragraphs' subjects first, then other proper names."""
    subjects: list[Node] = []
    others: list[Node] = []
    for node in (node for node in nodes if node.level == Level.SENTENCE):
        text = context[node.start : node.end]
        linked = {span: paragraph.name for paragraph in paragraphs for span in mentions(text, paragraph.name)}
        proper = {found.span(): found[0] for found in PROPER_NAME.finditer(text)}
        for (start, end), name in (proper | linked).items():
            entity = Node(Level.ENTITY, node.start + start, node.start + end, node.paragraph, node.sentence, name)
            (subjects if (start, end) in linked else others).append(entity)
    return subjects + others


def _edges(question: str, nodes: Sequence[Node], links: bool) -> Array:
    edges = [[Edge.SELF if row == column else Edge.NONE for column in range(len(nodes))] for row in range(len(nodes))]

    def join(first: int, second: int, edge: Edge) -> None:
        edges[first][second] = edges[second][first] = edge

    titles = {node.paragraph: n for n, node in enumerate(nodes) if node.level == Level.PARAGRAPH}
    sentences = {(node.paragraph, node.sentence): n for n, node in enumerate(nodes) if node.level == Level.SENTENCE}
    for first, second in combinations([0, *titles.values()], 2):
        join(first, second, Edge.PEER)
    for (paragraph, _), number in sentences.items():
        join(titles[paragraph], number, Edge.HOLDS)
    for before, after in pairwise(sentences):
        if before[0] == after[0]:
            join(sentences[before], sentences[after], Edge.NEXT)
    named = [(number, node) for number, node in enumerate(nodes) if node.name]
    for number, node in named:
        if names(question, node.name):
            join(0, number, Edge.ASKS)
        if node.level == Level.ENTITY:
            join(sentences[node.paragraph, node.sentence], number, Edge.HOLDS)
    for (first, one), (second, other) in combinations(named, 2):
        apart = one.paragraph != other.paragraph
        if key(one.name) == key(other.name) and (links or not apart):
            join(first, second, Edge.SAME_NAME)
            if apart and other.level == Level.ENTITY:
                source = sentences.get((one.paragraph, one.sentence), first)
                join(source, sentences[other.paragraph, other.sentence], Edge.LINK)
    return np.array(edges, np.int64)


def _features(
    question: str,
    context: str,
    nodes: Sequence[Node],
    paragraphs: Sequence[Paragraph],
    priors: Sequence[float],
    options: Sequence[int],
) -> Array:
    asked = set(terms(question))
    # An encoder cannot tell which of two years is the earlier, and many comparisons turn on that.
    years = {n: int(found[0]) for n in options if (found := YEAR.search(paragraphs[nodes[n].paragraph].text))}
    middle = sum(years.values()) / max(1, len(years))
    rows = [[0.0] * (NODE_FEATURES - len(Level))]
    for number, node in enumerate(nodes[1:], 1):
        told, year = set(terms(context[node.start : node.end])), years.get(number, middle)
        shared = len(told & asked)
        place = 1 / (1 + node.sentence) if node.sentence >= 0 else 0.0
        echoes = (2 * shared / max(1, len(asked)), shared / max(1, len(told)))
        rows.append([priors[node.paragraph], *echoes, place, number in options, (year > middle) - (year < middle)])
    return np.hstack([np.eye(len(Level))[[node.level for node in nodes]], rows], dtype=np.float32)
