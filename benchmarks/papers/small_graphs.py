"""Graphs built in code, and the meaning of a logical form on one, worked out with sets and no Cypher."""

import operator
from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from kg_builder.graph.schema import EditionNode, EntityBundle, EntityNode, Graph
from kg_builder.vocabulary import Vocabulary
from qa.knowledge import forms
from qa.knowledge.forms import Form, Key, Set, Step, Tally
from qa.routes.logic.executor import Executor

Result = frozenset[str] | frozenset[float]

OPERATORS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


def entity(key: str, name: str, kind: str, category: str = "", **figures: float) -> EntityBundle:
    traits = {f"{measure}_{end}": float(figure) for measure, figure in figures.items() for end in ("low", "high")}
    return EntityBundle(EntityNode(key, name, kind, category, "", "", "", 0), traits=dict(traits))


def graph_of(entities: Iterable[EntityBundle]) -> Graph:
    listed = list(entities)
    return Graph(EditionNode("agriqa", "benchmark", "1", len(listed), 0, 0, 0), listed, [], [])


def on_store(executor: Executor, form: Form) -> Result:
    """The same as `NaiveEvaluator.result`, by way of the compiler and a real store."""
    match form:
        case forms.Count() | forms.Total():
            return frozenset({round(executor.number(form), 4)})
        case forms.Whether():
            return frozenset({float(executor.whether(form))})
        case forms.Values():
            return frozenset(round(figure, 4) for figure in executor.values(form).values())
    assert not isinstance(form, forms.Facts)
    return frozenset(executor.members(form))


class NaiveEvaluator:
    def __init__(self, graph: Graph, vocabulary: Vocabulary) -> None:
        self._entities = {bundle.node.id: bundle for bundle in graph.entities}
        self._everything = frozenset(self._entities)
        self._edges: dict[tuple[str, bool, str], set[str]] = defaultdict(set)
        for start, bundle in self._entities.items():
            for name, end in bundle.relations:
                relation = vocabulary.relations[name]
                for a, b in [(start, end), (end, start)][: 1 + (relation.label == relation.inverse_label)]:
                    self._edges[name, False, a].add(b)
                    self._edges[name, True, b].add(a)
        self._kinds = vocabulary.kinds
        self._has_kinds = "is_a" in vocabulary.relations
        self.members = cache(self._members)

    def result(self, form: Form) -> Result:
        match form:
            case forms.Count(of):
                return frozenset({float(len(self.members(of)))})
            case forms.Whether(of):
                return frozenset({float(bool(self.members(of)))})
            case forms.Total(of, key):
                return frozenset({round(sum(self._figures(of, key, True).values()), 4)})
            case forms.Values(of, key, most):
                return frozenset(round(figure, 4) for figure in self._figures(of, key, most).values())
        return self.members(form)

    def _members(self, form: Set) -> frozenset[str]:
        match form:
            case forms.Named(ids):
                return self._everything.intersection(ids)
            case forms.And(parts):
                sets = sorted(map(self.members, parts), key=len) or [self._everything]
                return sets[0].intersection(*sets[1:])
            case forms.Or(parts):
                return frozenset[str]().union(*map(self.members, parts))
            case forms.Not(of):
                return self._everything - self.members(of)
            case forms.Class(names):
                nodes = [bundle.node for bundle in self._entities.values()]
                by_kind = {n.id for n in nodes if n.kind in names or (not n.category and f"{n.kind}:" in names)}
                by_category = (n.id for n in nodes if n.category in names and n.category not in self._kinds)
                return self._lineage(by_category, down=True) | by_kind
            case forms.Kinds(of, itself):
                below = self._lineage(self._across(("is_a",), True, self.members(of)), down=True)
                return below | self.members(of) if itself else below
            case forms.Join(step, of):
                return self._step(step, self.members(of))
            case forms.Stated(measure, text):
                stating = (
                    key
                    for key, bundle in self._entities.items()
                    if any((fact.measure, fact.text) == (measure, text) for fact, _ in bundle.facts)
                )
                return self._lineage(stating, down=True)
            case forms.Best() | forms.Beyond():
                return self._ranked(form)
        return frozenset(key for key, bundle in self._entities.items() if _passes(form, bundle))

    def _ranked(self, form: forms.Best | forms.Beyond) -> frozenset[str]:
        figures, is_ahead = self._figures(form.of, form.key, form.most), operator.gt if form.most else operator.lt
        if isinstance(form, forms.Beyond):
            marks = self._figures(form.standard, form.key, form.most).values()
            return frozenset(k for k, own in figures.items() if marks and all(is_ahead(own, mark) for mark in marks))
        leaders = sorted(figures.values(), reverse=form.most)[: form.count or None]
        return frozenset(key for key, own in figures.items() if not is_ahead(leaders[-1], own))

    def _figures(self, of: Set, key: Key, most: bool) -> dict[str, float]:
        if isinstance(key, Tally):
            tallies = {one: len(self._step(key.step, [one]) & self.members(key.among)) for one in self.members(of)}
            return {one: tally for one, tally in tallies.items() if tally}
        names = [f"{measure}_{key.end or ('high' if most else 'low')}" for measure in reversed(key.measures)]
        traits = {one: self._entities[one].traits for one in self.members(of)}
        return {one: own[name] for one, own in traits.items() for name in names if name in own}

    def _step(self, step: Step, start: Iterable[str]) -> frozenset[str]:
        if step.inherited and not step.reverse:
            start = self._lineage(start, down=False)
        found = self._across(step.relations, step.reverse, start)
        return self._lineage(found, down=True) if step.inherited and step.reverse else found

    def _across(self, relations: tuple[str, ...], reverse: bool, start: Iterable[str]) -> frozenset[str]:
        return frozenset(
            end for one in start for name in relations for end in self._edges.get((name, reverse, one), ())
        )

    def _lineage(self, start: Iterable[str], *, down: bool) -> frozenset[str]:
        found = frozenset(start)
        while self._has_kinds and (further := self._across(("is_a",), down, found) - found):
            found |= further
        return found


def _passes(form: Set, bundle: EntityBundle) -> bool:
    traits = bundle.traits
    if isinstance(form, forms.Has):
        return traits.get(form.quality) is form.holds
    assert isinstance(form, forms.Figure | forms.Measured)
    known = [name for name in form.scale.measures if f"{name}_low" in traits or f"{name}_high" in traits]
    if isinstance(form, forms.Measured) or not known:
        return bool(known)
    return all(
        f"{known[0]}_{end}" in traits and OPERATORS[sign](traits[f"{known[0]}_{end}"], getattr(form, asked))
        for end, sign, asked in forms.TESTS[form.test]
    )
