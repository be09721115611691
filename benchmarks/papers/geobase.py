"""GeoQuery's facts as a graph, and its FunQL programs as our logical forms."""

import ast
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.papers.small_graphs import entity
from kg_builder.graph.schema import EntityBundle
from kg_builder.vocabulary import Measure, Quality, Relation, Vocabulary
from qa.knowledge import forms
from qa.knowledge.forms import Best, Beyond, Class, Form, Join, Named, Not, Scale, Set, Step, Tally, all_of

USA = "country:usa"
MAJOR = {"city": 150_000, "river": 750, "lake": 5_000}
VOCABULARY = Vocabulary(
    kinds={
        "state": (),
        "city": ("capital",),
        "river": (),
        "lake": (),
        "mountain": (),
        "place": ("high", "low"),
        "country": (),
    },
    topics={},
    measures={name: Measure("", name, "") for name in ("population", "area", "density", "size", "length", "elevation")},
    relations={"loc": Relation("", "is in", "", "holds"), "next_to": Relation("", "borders", "", "borders")},
    qualities={"major": Quality("", "major")},
)

IN, HOLDS, NEXT_TO = Step(("loc",)), Step(("loc",), True), Step(("next_to",))
STEPS = {"loc_1": IN, "loc_2": HOLDS, "traverse_1": IN, "traverse_2": HOLDS, "next_to_1": NEXT_TO, "next_to_2": NEXT_TO}
PARTS = {"capital": "capital", "high_point": "high", "low_point": "low"}
FIGURES = {
    "population_1": "population",
    "area_1": "area",
    "density_1": "density",
    "size": "size",
    "len": "length",
    "elevation_1": "elevation",
}
EXTREMES = {
    "largest": ("size", True),
    "smallest": ("size", False),
    "highest": ("elevation", True),
    "lowest": ("elevation", False),
    "longest": ("length", True),
    "shortest": ("length", False),
}
COMPARISONS = {
    "higher_2": ("elevation", True),
    "lower_1": ("elevation", True),
    "lower_2": ("elevation", False),
    "higher_1": ("elevation", False),
    "longer": ("length", True),
}


def read_geobase(path: Path) -> tuple[list[EntityBundle], dict[str, str]]:
    """The entities, and the state that each abbreviation stands for."""
    base = json.loads(path.read_bytes())
    found: dict[str, EntityBundle] = {}
    for bundle, states in _entities(base):
        kept = found.setdefault(bundle.node.id, bundle)
        kept.relations |= {("loc", key): 1.0 for key in (*(f"state:{s}" for s in states), USA) if key != kept.node.id}
        if bundle.node.kind in MAJOR:
            kept.traits["major"] = kept.traits.get("size_high", 0) > MAJOR[bundle.node.kind]
    for state, _, neighbours in base["border"]:
        found[f"state:{state}"].relations |= {("next_to", f"state:{other}"): 1.0 for other in neighbours}
    return list(found.values()), {row[1]: row[0] for row in base["state"]}


def _entities(base: dict[str, list[list[Any]]]) -> Iterator[tuple[EntityBundle, list[str]]]:
    capitals = {(row[2], row[0]) for row in base["state"]}
    regions: list[Any] = [("state", row[0], row[3], row[4]) for row in base["state"]] + [
        ("country", *base["country"][0])
    ]
    for kind, name, people, area in regions:
        yield entity(f"{kind}:{name}", name, kind, population=people, area=area, size=area, density=people / area), []
    for state, _, name, people in base["city"]:
        category = "capital" if (name, state) in capitals else ""
        yield entity(f"city:{name}:{state}", name, "city", category, population=people, size=people), [state]
    for name, state in sorted(capitals):
        yield entity(f"city:{name}:{state}", name, "city", "capital"), [state]
    for name, length, states in base["river"]:
        yield entity(f"river:{name}", name, "river", length=length, size=length), states
    for name, area, states in base["lake"]:
        yield entity(f"lake:{name}", name, "lake", area=area, size=area), states
    for state, _, name, height in base["mountain"]:
        yield entity(f"mountain:{name}", name, "mountain", elevation=height, size=height), [state]
    for state, _, top, highest, bottom, lowest in base["highlow"]:
        for category, name, height in (("high", top, highest), ("low", bottom, lowest)):
            yield entity(f"place:{name}:{state}", name, "place", category, elevation=height, size=height), [state]


class Funql:
    def __init__(self, entities: list[EntityBundle], abbreviations: dict[str, str]) -> None:
        self._nodes = [bundle.node for bundle in entities]
        self._abbreviations = abbreviations

    def form(self, program: str) -> Form | None:
        """None for a program that our language cannot express."""
        try:
            return self._form(ast.parse(program, mode="eval").body)
        except (ValueError, KeyError):
            return None

    def _form(self, node: ast.expr) -> Form:
        match node:
            case ast.Call(ast.Name("answer"), [inner]):
                return self._form(inner)
            case ast.Call(ast.Name("count"), [inner]):
                return forms.Count(self._set(inner))
            case ast.Call(ast.Name("sum"), [ast.Call(ast.Name(figure), [inner])]):
                return forms.Total(self._set(inner), Scale((FIGURES[figure],)))
            case ast.Call(ast.Name(figure), [inner]) if figure in FIGURES:
                return forms.Values(self._set(inner), Scale((FIGURES[figure],)))
        return self._set(node)

    def _set(self, node: ast.expr) -> Set:
        match node:
            case ast.Name("all"):
                return all_of()
            case ast.Call(ast.Name(name), [ast.Constant(str(text)), *rest]):
                state = self._abbreviations[str(rest[0].value)] if rest and isinstance(rest[0], ast.Constant) else ""
                named = [n.id for n in self._nodes if f"{n.kind}id" == name and n.name == text and n.id.endswith(state)]
                return Named(tuple(sorted(named)))
            case ast.Call(ast.Name("elevation_2"), [ast.Constant(int(height))]):
                return forms.Figure(Scale(("elevation",)), "covers", height, height)
            case ast.Call(ast.Name("intersection" | "exclude" as name), [first, second]):
                return all_of(self._set(first), self._set(second) if name == "intersection" else Not(self._set(second)))
            case ast.Call(ast.Name("largest_one" | "smallest_one" as name), [ast.Call(ast.Name(figure), [inner])]):
                return Best(self._set(inner), Scale((FIGURES[figure],)), name == "largest_one")
            case ast.Call(ast.Name("most" | "fewest" as name), [inner]):
                parts = forms.conjuncts(self._set(inner))
                (join,) = (part for part in parts if isinstance(part, Join))
                step = join.step if join.step == NEXT_TO else Step(join.step.relations, not join.step.reverse)
                return Best(all_of(*(parts - {join})), Tally(step, join.of), name == "most")
            case ast.Call(ast.Name(name), [inner]):
                return _applied(name, self._set(inner))
        raise ValueError(ast.unparse(node))


def _applied(name: str, inner: Set) -> Set:
    if name in VOCABULARY.kinds or name == "capital":
        return all_of(Class((name,)), inner)
    if name == "major":
        return all_of(forms.Has("major"), inner)
    if name in STEPS:
        return all_of(Join(STEPS[name], inner), *[Class(("river",))] * (name == "traverse_2"))
    if name in EXTREMES:
        return Best(inner, Scale(EXTREMES[name][:1]), EXTREMES[name][1])
    if name in COMPARISONS:
        return Beyond(all_of(), Scale(COMPARISONS[name][:1]), COMPARISONS[name][1], inner)
    part = Class((PARTS[name[:-2]],))
    if name.endswith("_1"):
        return all_of(part, Join(HOLDS, inner))
    return all_of(Class(("state",)), Join(IN, all_of(part, inner)))
