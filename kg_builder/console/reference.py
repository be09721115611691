"""What the console shows beside its editor: examples, and the schema with the published graph's counts."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
import yaml

from kg_builder.graph.schema import NODE_TYPES, STRUCTURAL_RELATIONSHIPS
from kg_builder.graph.store import GraphReader
from kg_builder.vocabulary import Vocabulary


@dataclass(frozen=True)
class Example:
    title: str
    query: str
    parameters: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class SchemaItem:
    pattern: str
    properties: tuple[str, ...]
    count: int


@cache
def examples() -> list[Example]:
    return msgspec.convert(yaml.safe_load(Path(__file__).with_name("examples.yaml").read_bytes()), list[Example])


def live_schema(reader: GraphReader, vocabulary: Vocabulary) -> list[SchemaItem]:
    patterns: dict[str, tuple[str, ...]] = {f"(:{label})": node._fields for label, node in NODE_TYPES.items()}
    patterns["(:Entity)"] += ("MEASURE_low", "MEASURE_high", *vocabulary.qualities)
    patterns |= {f"(:{start})-[:{name}]->(:{end})": () for name, (start, end) in STRUCTURAL_RELATIONSHIPS.items()}
    patterns |= {f"(:Entity)-[:{name.upper()}]->(:Entity)": ("score",) for name in vocabulary.relations}
    return [
        SchemaItem(pattern, properties, reader.query(f"MATCH {pattern} RETURN count(*)")[0][0])
        for pattern, properties in patterns.items()
    ]
