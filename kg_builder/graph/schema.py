"""The graph's nodes and relationships. A node's fields are its properties on both stores; an empty one is null."""

from dataclasses import dataclass, field
from typing import NamedTuple

from kg_builder.vocabulary import Vocabulary

# Raise this when the schema or the way it is derived changes: published graphs are then rebuilt.
GRAPH_FORMAT = 5

LARGE_GRAPH = 50_000  # facts
NAME_SEPARATOR = "; "
CONDITION_SEPARATOR = "; "
ANY_PLANT = "plants"  # the host of disorders that can strike any plant; never a question's subject


class EntityNode(NamedTuple):
    id: str
    name: str
    kind: str
    category: str
    scientific_name: str
    aliases: str  # everyday names, from fact sheets and the administrator
    other_names: str  # every other name that a source gave
    prominence: float  # 1 or more with a fact sheet; settles which of two namesakes a question means
    variety_of: str = ""  # the name of its crop or animal, if a table gave it as a variety or breed of one


class FactNode(NamedTuple):
    """A statement, or one end of a relation: then `measure` is the relation and `other` the entity's id."""

    id: str
    topic: str
    measure: str
    text: str
    low: float | None
    high: float | None
    unit: str
    other: str
    position: int  # on its page
    score: float
    recency: float
    reliability: float
    popularity: float
    proximity: float
    conditions: str = ""
    page: int = 0  # 0 where the source has no pages


class PassageNode(NamedTuple):
    """No entity has one whose section has no known subject."""

    id: str
    heading: str
    text: str
    conditions: str = ""
    page: int = 0
    position: int = 0  # in its source


class ProcessNode(NamedTuple):
    """A life cycle or a how-to."""

    id: str
    kind: str
    heading: str
    steps: int
    reliability: float  # of its source
    digest: str  # of its steps
    tracker: str  # the identity of the one that gave its states; empty while it waits


class StepNode(NamedTuple):
    id: str
    number: int  # from 1
    text: str


class StateNode(NamedTuple):
    """One participant at one step. A place is empty if it does not exist, and "?" if the text does not say where."""

    id: str
    participant: str
    action: str  # create, move or destroy, if anything happens to it
    place_before: str
    place: str
    confidence_before: float
    confidence: float


class SourceNode(NamedTuple):
    """One page or file, or a work that it credits."""

    id: str
    title: str
    url: str
    retrieved: str
    licence: str
    collection: str  # the name of the ledger's source
    kind: str
    region: str
    local: bool
    doses_approved: bool


class LocalAnswerNode(NamedTuple):
    id: str
    question: str
    answer: str  # with its line breaks
    dated: str
    wordings: str = ""  # other wordings of the question, one on each line
    conditions: str = ""
    source: str = ""  # the id of the imported file's Source node; empty for one that the operator typed in


class RejectionNode(NamedTuple):
    """A pair that the administrator rejected or hid, and that is never suggested. Both ends are entities' ids."""

    id: str
    host: str
    problem: str


class EditionNode(NamedTuple):
    """The one node that says which ledger the graph came from, and at which revision."""

    id: str
    ledger: str
    version: str
    entities: int
    facts: int
    relations: int
    pages: int
    unmatched: str = ""  # the ids of the corrections that no longer find their fact or entity, with spaces between

    @property
    def to_review(self) -> frozenset[int]:
        return frozenset(map(int, (self.unmatched or "").split()))

    @property
    def is_large(self) -> bool:
        """Whether publishing and indexing it take too long to do while an asker waits."""
        return self.facts >= LARGE_GRAPH


ProcessPart = ProcessNode | StepNode | StateNode
Node = EntityNode | FactNode | PassageNode | ProcessPart | SourceNode | LocalAnswerNode | RejectionNode | EditionNode

NODE_TYPES: dict[str, type[Node]] = {
    "Entity": EntityNode,
    "Fact": FactNode,
    "Passage": PassageNode,
    "Process": ProcessNode,
    "Step": StepNode,
    "State": StateNode,
    "Source": SourceNode,
    "LocalAnswer": LocalAnswerNode,
    "Rejection": RejectionNode,
    "Edition": EditionNode,
}

# Besides these, each relation of the vocabulary joins two entities under its name in capitals, with a `score`.
STRUCTURAL_RELATIONSHIPS = {
    "HAS_FACT": ("Entity", "Fact"),
    "STATED_IN": ("Fact", "Source"),
    "HAS_PASSAGE": ("Entity", "Passage"),
    "QUOTED_FROM": ("Passage", "Source"),
    "HAS_PROCESS": ("Entity", "Process"),
    "DESCRIBED_IN": ("Process", "Source"),
    "HAS_STEP": ("Process", "Step"),
    "HAS_STATE": ("Step", "State"),
}


def trait_types(vocabulary: Vocabulary) -> dict[str, type]:
    """An entity's further properties: both ends of each measure that has a unit, and each quality."""
    figures = [name for name, measure in vocabulary.measures.items() if measure.unit is not None]
    ends: dict[str, type] = {f"{name}_{end}": float for name in figures for end in ("low", "high")}
    return ends | dict.fromkeys(vocabulary.qualities, bool)


class ProcessBundle(NamedTuple):
    node: ProcessNode
    source: str  # its id
    steps: list[StepNode]
    states: list[list[StateNode]]  # for each step


@dataclass(slots=True)
class EntityBundle:
    """An entity with all that it owns: the unit that a store replaces atomically."""

    node: EntityNode
    facts: list[tuple[FactNode, str]] = field(default_factory=list)  # each with its source's id
    passages: list[tuple[PassageNode, str]] = field(default_factory=list)
    processes: list[ProcessBundle] = field(default_factory=list)
    relations: dict[tuple[str, str], float] = field(default_factory=dict)  # (relation, object's id): score
    traits: dict[str, float | bool] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Graph:
    edition: EditionNode
    entities: list[EntityBundle]
    sources: list[SourceNode]
    local_answers: list[LocalAnswerNode]
    rejections: list[RejectionNode] = field(default_factory=list)
    passages: list[tuple[PassageNode, str]] = field(default_factory=list)  # those that no entity has
