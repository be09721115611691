"""Seeded graphs of invented crops, in families that each have pests of their own."""

import random
from collections.abc import Iterator

from benchmarks.papers.small_graphs import entity, graph_of
from kg_builder.graph.schema import FactNode, Graph, SourceNode

SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]


def invented_name(number: int) -> str:
    """A different one for each number, and no likeness between neighbours."""
    mixed = number * 7_368_787 % len(SYLLABLES) ** 4
    return "".join(SYLLABLES[mixed // len(SYLLABLES) ** place % len(SYLLABLES)] for place in range(4))


def invented_hosts(families: int, crops: int, pests: int, share: float) -> Iterator[tuple[str, str, list[str]]]:
    """Each crop with its family, and about `share` of that family's pests."""
    chance = random.Random(0)
    for family in range(families):
        first = family * (1 + crops + pests)
        own = [f"{invented_name(first + 1 + crops + pest)} beetle" for pest in range(pests)]
        for crop in range(crops):
            recorded = [pest for pest in own if chance.random() < share]
            yield invented_name(first + 1 + crop), f"{invented_name(first).title()}ceae", recorded


def invented_graph(links: int) -> Graph:
    """With about this many links, and only what the model reads."""
    crops, pests, share = (5, 5, 0.8) if links < 1000 else (25, 25, 0.4)
    bundles = {}
    for name, family, recorded in invented_hosts(round(links / (crops * pests * share)), crops, pests, share):
        bundle = bundles[name] = entity(name, name, "crop")
        bundle.facts.append((FactNode(name, "taxonomy", "family", family, None, None, "", "", 0, 1, 1, 1, 1, 1), "s"))
        for pest in recorded:
            bundles.setdefault(pest, entity(pest, pest, "pest"))
            bundle.relations["has_pest", pest] = 1.0
    graph = graph_of(bundles.values())
    graph.sources.append(SourceNode("s", "invented", "", "", "", "", "file", "", local=False, doses_approved=False))
    return graph
