"""Derives an entity's processes: their steps, and their states as far as the ledger has them."""

from kg_builder.graph.identify import short_id
from kg_builder.graph.schema import ProcessBundle, ProcessNode, StateNode, StepNode
from kg_builder.ledger.database import Ledger
from kg_builder.ledger.processes import Tracked, find_tracked, steps_digest
from kg_builder.processes.choosing import Procedure
from kg_builder.processes.events import track_events

UNTRACKED = Tracked("", ())


def derive_process(ledger: Ledger, procedure: Procedure, entity: str, source: str, reliability: float) -> ProcessBundle:
    """`entity` and `source` are ids."""
    digest = steps_digest(procedure.steps)
    key, tracked = short_id(source, entity, digest), find_tracked(ledger, digest) or UNTRACKED
    steps = [StepNode(f"{key}.{number}", number, text) for number, text in enumerate(procedure.steps, 1)]
    node = ProcessNode(key, procedure.kind, procedure.heading, len(steps), reliability, digest, tracked.tracker)
    return ProcessBundle(node, source, steps, _states(steps, tracked))


def holds_fact(process: ProcessBundle, source: str, text: str) -> bool:
    """Whether a fact of that source is a part of the process, or has one of its steps in it."""
    told, text = " ".join(step.text for step in process.steps), " ".join(text.split())
    is_part = " " in text and text in told
    return process.source == source and (is_part or any(step.text.rstrip(".") in text for step in process.steps))


def _states(steps: list[StepNode], tracked: Tracked) -> list[list[StateNode]]:
    states: list[list[StateNode]] = [[] for _ in steps]
    for order, track in enumerate(tracked.tracks):
        actions = {event.step: event.action for event in track_events(track)}
        for at, step in enumerate(steps):
            before, after = (place or "" for place in track.places[at : at + 2])
            chances = (round(chance, 3) for chance in track.confidences[at : at + 2])
            action = actions.get(step.number, "")
            states[at].append(StateNode(f"{step.id}.{order}", track.participant, action, before, after, *chances))
    return states
