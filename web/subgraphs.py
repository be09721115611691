"""Small pieces of the graph, in the shape that static/graph.js draws."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain, zip_longest
from typing import Any

from flask import url_for

from qa.answer import Fact
from qa.knowledge.browse import source_name
from qa.knowledge.catalog import Entity
from web.presentation import figure

MAX_NEIGHBOURS = 24
MAX_FACTS = 8


class _Drawing:
    def __init__(self, entities: Mapping[str, Entity]) -> None:
        self._entities = entities
        self._nodes: dict[str, dict[str, str]] = {}
        self._edges: dict[tuple[str, str], str] = {}

    def node(self, key: str, label: str, kind: str, href: str = "") -> str:
        self._nodes[key] = {"id": key, "label": label, "kind": kind, "href": href}
        return key

    def entity(self, key: str, name: str) -> str:
        kind = self._entities[key].kind if key in self._entities else ""
        return self.node(key, name, kind, url_for("entities.entity", key=key))

    def edge(self, start: str, end: str, label: str) -> None:
        self._edges[start, end] = label

    def relation(self, fact: Fact) -> None:
        ends = [self.entity(fact.entity_id, fact.entity), self.entity(fact.other_id, fact.text)]
        start, end = reversed(ends) if is_inverse(fact) else ends
        self.edge(start, end, fact.measure.upper())

    def finished(self) -> dict[str, Any]:
        edges = [{"source": start, "target": end, "label": label} for (start, end), label in self._edges.items()]
        return {"nodes": list(self._nodes.values()), "edges": edges}


def is_inverse(fact: Fact) -> bool:
    """Whether this is the object's end of a relation."""
    return fact.id.endswith("<")


def evidence(facts: Sequence[Fact], entities: Mapping[str, Entity]) -> dict[str, Any]:
    """The nodes that an answer was read from."""
    drawing = _Drawing(entities)
    for fact in [fact for fact in facts if fact.other_id][: MAX_NEIGHBOURS // 2]:
        drawing.relation(fact)
    for fact in [fact for fact in facts if fact.entity_id and not fact.other_id][:MAX_FACTS]:
        label = fact.text if fact.low is fact.high is None else figure(fact)
        node = drawing.node(f"fact {fact.id}", label, "fact")
        owned, stated = ("HAS_FACT", "STATED_IN") if fact.topic else ("HAS_PASSAGE", "QUOTED_FROM")
        drawing.edge(drawing.entity(fact.entity_id, fact.entity), node, owned)
        drawing.edge(node, drawing.node(f"source {fact.source.id}", source_name(fact.source), "source"), stated)
    return drawing.finished()


def neighbourhood(facts: Sequence[Fact], entities: Mapping[str, Entity]) -> dict[str, Any]:
    """The best of each relation in turn, so that a long list of pests does not crowd out the rest."""
    groups: dict[tuple[str, str], dict[str, Fact]] = defaultdict(dict)
    for fact in facts:
        if fact.other_id:
            groups[fact.topic, fact.measure].setdefault(fact.other_id, fact)
    in_turn = [fact for fact in chain(*zip_longest(*(group.values() for group in groups.values()))) if fact]
    drawing = _Drawing(entities)
    for fact in sorted(in_turn[:MAX_NEIGHBOURS], key=lambda fact: fact.measure):
        drawing.relation(fact)
    return drawing.finished()
