"""Runs logical forms on a graph. A ranking is a query of its own, whose winners the outer query then names."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from kg_builder.graph.store import GraphReader
from qa.answer import Query
from qa.knowledge.compiler import Compiler
from qa.knowledge.forms import Best, Beyond, Count, Form, Named, Not, Set, Total, Values, Whether, all_of, rewritten


class Executor:
    """Works for one question, and adds each query that it runs to `queries`. No result holds a `hidden` id."""

    def __init__(
        self, graph: GraphReader, compiler: Compiler, queries: list[Query], hidden: Sequence[str] = ()
    ) -> None:
        self._graph = graph
        self._compiler = compiler
        self._queries = queries
        self._visible = [Not(Named(tuple(hidden)))] if hidden else []
        self._results: dict[Form, Sequence[Sequence[Any]]] = {}

    def members(self, form: Set) -> list[str]:
        """In their order if the form ranks them."""
        if isinstance(form, Best):
            figures = self.values(Values(form.of, form.key, form.most))
            if not 0 < form.count < len(figures):
                return list(figures)
            last = list(figures.values())[form.count - 1]
            return [key for key, figure in figures.items() if (figure >= last if form.most else figure <= last)]
        if isinstance(form, Beyond):
            mark = next(iter(self.values(Values(form.standard, form.key, form.most)).values()), None)
            figures = self.values(Values(form.of, form.key, form.most))
            if mark is None:
                return []
            return [key for key, figure in figures.items() if (figure > mark if form.most else figure < mark)]
        return sorted(row[0] for row in self._rows(form))

    def values(self, form: Values) -> dict[str, float]:
        return {key: float(figure) for key, figure in self._rows(form)}

    def number(self, form: Count | Total) -> float:
        return float(self._rows(form)[0][0] or 0)

    def whether(self, form: Whether) -> bool:
        return bool(self._rows(form)[0][0])

    def _rows(self, form: Form) -> Sequence[Sequence[Any]]:
        if form not in self._results:
            ready = rewritten(form, self._ranked)
            if isinstance(ready, Set):
                ready = all_of(ready, *self._visible)
            else:
                ready = replace(ready, of=all_of(ready.of, *self._visible))
            query = self._compiler.compile(ready)
            self._queries.append(query)
            self._results[form] = self._graph.query(query.query, query.parameters)
        return self._results[form]

    def _ranked(self, form: Set) -> Set:
        return Named(tuple(self.members(form))) if isinstance(form, Best | Beyond) else rewritten(form, self._ranked)
