"""An answer: the same from the command line, HTTP and Python."""

from dataclasses import dataclass, field
from typing import Any, Literal

import msgspec

from language.units import System

Status = Literal["answered", "clarify", "no_data", "unknown_entity", "out_of_scope"]
Route = Literal[
    "attribute",
    "diagnosis",
    "logical_form",
    "process",
    "prediction",
    "calculation",
    "ngm",
    "multi_hop",
    "passage",
    "none",
]


@dataclass(frozen=True, slots=True)
class Citation:
    title: str
    url: str
    retrieved: str
    licence: str = ""
    region: str = ""
    local: bool = False
    doses_approved: bool = False
    collection: str = ""
    id: str = ""
    page: int = 0  # 0 where the source has no pages
    section: str = ""  # the headings above a quoted passage


@dataclass(frozen=True, slots=True)
class Fact:
    id: str
    entity: str
    entity_id: str
    topic: str
    measure: str
    text: str
    low: float | None
    high: float | None
    unit: str | None
    other_id: str  # the entity that `text` names, when the fact is one end of a relation
    position: int
    score: float
    score_parts: dict[str, float] = field(hash=False)
    source: Citation
    conditions: tuple[str, ...] = ()  # where it holds: a region, a season, irrigated


@dataclass(frozen=True, slots=True)
class LinkedEntity:
    name: str
    kind: str
    mention: str
    id: str


@dataclass(frozen=True, slots=True)
class Query:
    query: str
    parameters: dict[str, Any]


@dataclass(frozen=True, slots=True)
class Suggestion:
    """A button: `question` is what to ask when it is pressed."""

    label: str
    question: str


@dataclass(frozen=True, slots=True)
class Disagreement:
    entity: str
    measure: str
    fact_ids: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Column:
    """An entity that is listed or compared, with its facts. One that is another entity's is inherited."""

    entity: str
    entity_id: str
    fact_ids: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Change:
    participant: str
    action: Literal["create", "move", "destroy"]
    place: str  # in the step's words, such as "into the soil"; empty if it does not say


@dataclass(frozen=True, slots=True)
class TimelineStep:
    number: int
    text: str
    cited: bool  # the answer rests on it
    changes: tuple[Change, ...]  # those that the tracker is sure of and the step bears out


@dataclass(frozen=True, slots=True)
class Timeline:
    id: str
    title: str
    steps: tuple[TimelineStep, ...]
    focus: int  # the number of the step that answers, or 0


@dataclass(frozen=True, slots=True)
class Prediction:
    """A relation that no source records: `host relation problem`."""

    relation: str
    entity: str  # the end that was not asked about
    probability: float  # the share of pairs with such evidence that the graph records
    host: str
    problem: str
    likely: bool
    reason: str
    recorded_on: tuple[str, ...]  # the problem's known hosts that `reason` names


@dataclass(frozen=True, slots=True)
class Cause:
    """One possibility in a diagnosis."""

    name: str
    entity_id: str
    signs: str
    action: str  # what to do; empty if no source says


@dataclass(frozen=True, slots=True)
class CalendarRow:
    label: str
    months: tuple[int, ...]  # from 1 for January


@dataclass(frozen=True, slots=True)
class Calendar:
    """When to plant, and to harvest, at the answer's place."""

    rows: tuple[CalendarRow, ...]
    asked: tuple[int, ...] = ()  # the months that the question was about


@dataclass(frozen=True, slots=True)
class Context:
    """What a follow-up needs. The asker holds it and sends it back, so the server remembers no one."""

    entity_ids: tuple[str, ...] = ()
    last: str = ""  # the last question, made whole
    is_waiting: bool = False  # it was answered with a question
    listed: tuple[str, ...] = ()  # the entities that the last answer listed, which "the second one" points to
    shown: int = 0  # how many of them have been shown
    among: tuple[str, ...] = ()  # the earlier list that they were picked from
    amount: str = ""  # the asker's area or number of animals
    step: str = ""  # of a process, which "what happens next?" goes on from
    units: System | None = None  # those that the asker last asked for or used
    place: str = ""  # the last that the asker named
    hazards: tuple[str, ...] = ()  # emergencies, whose referral stays first in the follow-ups


@dataclass(frozen=True, slots=True)
class Answer:
    question: str
    status: Status
    text: str
    route: Route = "none"
    values: tuple[str, ...] = ()
    confidence: float = 0.0
    confidence_parts: dict[str, float] = field(default_factory=dict)  # what it was worked out from
    entities: tuple[LinkedEntity, ...] = ()
    topics: tuple[str, ...] = ()
    facts: tuple[Fact, ...] = ()
    cypher: tuple[Query, ...] = ()
    logical_form: str = ""  # how the `logical_form` route read the question
    program: str = ""  # what the `ngm` route ran, and the n-gram that it matched
    timeline: Timeline | None = None  # the process that the `process` route read
    predictions: tuple[Prediction, ...] = ()  # from the `prediction` route; `facts` then holds their grounds
    causes: tuple[Cause, ...] = ()  # from the `diagnosis` route, the likeliest first
    disagreements: tuple[Disagreement, ...] = ()
    choices: tuple[Suggestion, ...] = ()  # for `clarify`, and near names for `unknown_entity`
    follow_ups: tuple[Suggestion, ...] = ()
    referral: str = ""  # "call a vet" and the like; `text` starts with it
    hazards: tuple[str, ...] = ()  # those that `referral` is about
    context: Context = Context()
    place: str = ""  # where the asker was taken to be
    calendar: Calendar | None = None
    compared: tuple[Column, ...] = ()  # from the `logical_form` route

    def to_dict(self) -> dict[str, Any]:
        plain: dict[str, Any] = msgspec.json.decode(self.to_json())
        return plain

    def to_json(self) -> str:
        return msgspec.json.encode(self).decode()
