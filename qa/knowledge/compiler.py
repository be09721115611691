"""The one path to Cypher. The text is the same on both stores, and holds only names from the vocabulary."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import count
from typing import Any, Literal

from kg_builder.graph.schema import trait_types
from kg_builder.vocabulary import Vocabulary
from qa.answer import Query
from qa.knowledge import forms
from qa.knowledge.forms import TESTS, Form, Key, Scale, Set, Step, Tally, ordered

DEEPEST_KIND = 6  # Ladybug needs a bound on a path's length
FACT_COLUMNS = (
    "f.id, e.name, e.id, f.topic, f.measure, f.text, f.low, f.high, f.unit, f.other, f.position, f.score,"
    " f.recency, f.reliability, f.popularity, f.proximity,"
    " s.title, s.url, s.retrieved, s.licence, s.region, s.local, s.doses_approved, s.collection, s.id,"
    " f.page, f.conditions"
)


class Compiler:
    """Forms of one shape give one text, so a store plans it once. `Best` and `Beyond` are two queries: see Executor."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.traits = trait_types(vocabulary)
        self.compile = lru_cache(maxsize=1024)(self._compile)

    def _compile(self, form: Form) -> Query:
        writer = _Writer(self)
        return Query(writer.query(form), writer.parameters)


class _Writer:
    def __init__(self, compiler: Compiler) -> None:
        self._relations = compiler.vocabulary.relations
        self._kinds = compiler.vocabulary.kinds
        self._traits = compiler.traits
        self._variables = (f"x{number}" for number in count(1))
        self.parameters: dict[str, Any] = {}

    def query(self, form: Form) -> str:
        match form:
            case forms.Count(of):
                return f"{self._match(of, 'e')} RETURN count(e.id)"
            case forms.Whether(of):
                return f"{self._match(of, 'e')} RETURN count(e.id) > 0"
            case forms.Total(of, scale):
                return f"{self._match(of, 'e')} RETURN sum({self._value(scale, True)})"
            case forms.Values(of, key, most):
                figures = f"{self._match(of, 'e')} {self._figures(key, most)}"
                return f"{figures} RETURN id, figure ORDER BY figure{' DESC' * most}, id"
            case forms.Facts(of, topic):
                # Ladybug reads every fact after a WITH, so repeats are dropped at the end instead.
                members = self._match(of, "e")
                once = members.removesuffix(" WITH DISTINCT e")
                facts = f"{once} MATCH (e)-[:HAS_FACT]->(f:Fact)-[:STATED_IN]->(s:Source)"
                wanted = "f.other IS NULL" if topic is None else f"f.topic = {self._bind('topic', topic)}"
                return f"{facts} WHERE {wanted} RETURN {'DISTINCT ' * (once != members)}{FACT_COLUMNS}"
        return f"{self._match(form, 'e')} RETURN e.id"

    def _match(self, form: Set, node: str) -> str:
        """Clauses that bind `node` once to each member, starting from a named entity where there is one."""
        match form:
            case forms.Named((only,)):
                return f"MATCH ({node}:Entity {{id: {self._bind('entity', only)}}})"
            case forms.Join(_, of) | forms.Kinds(of) if _is_anchored(of):
                start = next(self._variables)
                return f"{self._match(of, start)} MATCH ({start}){self._path(form)}({node}:Entity) WITH DISTINCT {node}"
            case forms.And(parts) if anchor := next(filter(_is_anchored, ordered(parts)), None):
                rest = forms.And(parts - {anchor})
                return f"{self._match(anchor, node)} WITH {node} WHERE {self._test(rest, node)}"
        # A Neo4j may hold other people's nodes with our label; they have no prominence.
        return f"MATCH ({node}:Entity) WHERE {node}.prominence IS NOT NULL AND {self._test(form, node)}"

    def _test(self, form: Set, node: str) -> str:
        """A condition that is true or false, and never null: NOT would pass a null on."""
        match form:
            case forms.Named(ids):
                return f"{node}.id IN {self._bind('entities', list(ids))}" if ids else "false"
            case forms.And(parts):
                return _joined("AND", (self._test(part, node) for part in ordered(parts))) or "true"
            case forms.Or(parts):
                return _joined("OR", (self._test(part, node) for part in ordered(parts))) or "false"
            case forms.Not(of):
                return f"(NOT {self._test(of, node)})"
            case forms.Class(names):
                return _joined("OR", (self._in_class(name, node) for name in names))
            case forms.Join(_, of) | forms.Kinds(of):
                other = next(self._variables)
                return f"EXISTS {{ MATCH ({other}:Entity){self._path(form)}({node}) WHERE {self._test(of, other)} }}"
            case forms.Figure():
                return self._passes(form, node)
            case forms.Measured(scale):
                return _joined("OR", (self._is_known(measure, node) for measure in scale.measures))
            case forms.Has(quality, holds):
                return f"coalesce({self._trait(node, quality)} = {self._bind('holds', holds)}, false)"
            case forms.Stated(measure, text):
                fact = next(self._variables)
                is_measure = f"= {self._bind('measure', measure)}" if measure else "IS NULL"
                return (
                    f"EXISTS {{ MATCH ({node}){self._lineage('up')}-[:HAS_FACT]->({fact}:Fact)"
                    f" WHERE {fact}.measure {is_measure}"
                    f" AND {fact}.text = {self._bind('text', text)} }}"
                )
        raise ValueError(f"{forms.notation(form)} must be ranked before it is compiled")

    def _in_class(self, name: str, node: str) -> str:
        if name in self._kinds:
            return f"coalesce({node}.kind = {self._bind('kind', name)}, false)"
        if name.endswith(":") and name[:-1] in self._kinds:
            return f"({self._in_class(name[:-1], node)} AND {node}.category IS NULL)"
        category = self._bind("category", name)
        if "is_a" not in self._relations:
            return f"coalesce({node}.category = {category}, false)"
        above = next(self._variables)
        path = f"({node})-[:IS_A*0..{DEEPEST_KIND}]->({above}:Entity)"
        return f"EXISTS {{ MATCH {path} WHERE {above}.category = {category} }}"

    def _path(self, form: forms.Join | forms.Kinds) -> str:
        """From a member of the inner set to a member of the whole."""
        if isinstance(form, forms.Kinds):
            return f"<-[:IS_A*{0 if form.itself else 1}..{DEEPEST_KIND}]-"
        return self._step(form.step)

    def _step(self, step: Step) -> str:
        relations = [self._relations[name] for name in step.relations]
        edge = f"-[:{'|'.join(step.relations).upper()}]-"
        if any(relation.label != relation.inverse_label for relation in relations):
            edge = f"<{edge}" if step.reverse else f"{edge}>"
        if not step.inherited:
            return edge
        return edge + self._lineage("down") if step.reverse else self._lineage("up") + edge

    def _lineage(self, way: Literal["up", "down"]) -> str:
        if "is_a" not in self._relations:
            return ""
        return f"-[:IS_A*0..{DEEPEST_KIND}]->(:Entity)" if way == "up" else f"(:Entity)<-[:IS_A*0..{DEEPEST_KIND}]-"

    def _passes(self, figure: forms.Figure, node: str) -> str:
        bounds = [
            (end, operator, self._bind(asked, float(getattr(figure, asked))))
            for end, operator, asked in TESTS[figure.test]
        ]
        condition = ""
        for measure in reversed(figure.scale.measures):
            tests = (f"{self._trait(node, f'{measure}_{end}')} {operator} {value}" for end, operator, value in bounds)
            passes = f"coalesce({' AND '.join(tests)}, false)"
            condition = f"({passes} OR (NOT {self._is_known(measure, node)} AND {condition}))" if condition else passes
        return condition

    def _is_known(self, measure: str, node: str) -> str:
        return _joined("OR", (f"{self._trait(node, f'{measure}_{end}')} IS NOT NULL" for end in ("low", "high")))

    def _figures(self, key: Key, most: bool) -> str:
        if isinstance(key, Tally):
            other = next(self._variables)
            counted = f"MATCH (e){self._step(key.step)}({other}:Entity) WHERE {self._test(key.among, other)}"
            return f"{counted} WITH e.id AS id, count(DISTINCT {other}.id) AS figure"
        return f"WITH e.id AS id, {self._value(key, most)} AS figure WHERE figure IS NOT NULL"

    def _value(self, scale: Scale, most: bool) -> str:
        end = scale.end or ("high" if most else "low")
        return f"coalesce({', '.join(self._trait('e', f'{measure}_{end}') for measure in scale.measures)})"

    def _trait(self, node: str, name: str) -> str:
        if name not in self._traits:
            raise ValueError(f"the vocabulary has no trait {name!r}")
        return f"{node}.{name}"

    def _bind(self, name: str, value: object) -> str:
        name = f"{name}{len(self.parameters)}" if name in self.parameters else name
        self.parameters[name] = value
        return f"${name}"


def _is_anchored(form: Set) -> bool:
    if isinstance(form, forms.And):
        return any(map(_is_anchored, form.parts))
    return _is_anchored(form.of) if isinstance(form, forms.Join | forms.Kinds) else isinstance(form, forms.Named)


def _joined(operator: str, conditions: Iterable[str]) -> str:
    listed = list(conditions)
    return f"({f' {operator} '.join(listed)})" if len(listed) > 1 else "".join(listed)
