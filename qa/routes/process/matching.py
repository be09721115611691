"""Reads a question against each process that it may be on, and answers from the one that fits best."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol

from kg_builder.processes.choosing import PART
from kg_builder.processes.tracking import Tracking
from language.en.process.asking import IN_ORDER, PLACING, Asked, Frame, read_question
from language.en.process.terms import head, terms_in, verbs
from qa.answer import Context
from qa.candidate import Candidate
from qa.routes.process import candidates
from qa.routes.process.claims import claim, needs_tracker
from qa.routes.process.evidence import Evidence
from qa.routes.process.fitting import UNTOLD, Fit, fit
from qa.routes.process.process import Process
from qa.routes.process.subjects import Named


class Trackings(Protocol):
    """Each gives None when the tracker cannot be had."""

    def for_question(self, steps: Sequence[str]) -> Tracking | None: ...

    def for_text(self, steps: Sequence[str], participants: Sequence[str] = ()) -> Tracking | None: ...


class Outcome(NamedTuple):
    candidate: Candidate
    is_stated: bool  # else it only shows the steps


@dataclass(frozen=True, slots=True)
class Match:
    process: Process
    asked: Asked
    fit: Fit
    is_meant: bool  # false for a plant's how-to when the question names only the plant
    is_latest: bool  # in the conversation

    @property
    def needs_tracker(self) -> bool:
        return bool(self.fit.steps) and needs_tracker(self.asked)

    def outcome(self, tracking: Tracking | None) -> Outcome:
        process, asked, found = self.process, self.asked, self.fit
        evidence = Evidence(process.steps, tracking)
        if not found.steps:
            return Outcome(candidates.unanswered(process, evidence), False)
        stated = claim(asked, found, evidence, process.kind == "life_cycle")
        if not stated and found.share <= UNTOLD and asked.action and asked.participant and not asked.has_anchor:
            # Where the wording does not show which step it is, the tracker may.
            tracked = evidence.of(asked.participant, asked.action, checked=False)
            found = replace(found, steps=tuple({process.steps[e.step - 1]: None for e in tracked}) or found.steps)
        is_stated = stated is not None or (asked.ask in IN_ORDER and found.share == 1)
        return Outcome(candidates.answered(process, asked, found, evidence, stated), is_stated)


def best_match(question: str, frame: Frame, found: Iterable[Named], context: Context) -> Match | None:
    return max((_match(question, frame, named, context) for named in found), key=_rank, default=None)


def _rank(match: Match) -> tuple[float, ...]:
    process = match.process
    is_cycle = match.asked.ask == "outline" and process.kind == "life_cycle"
    part = int(found[1]) if (found := PART.search(process.heading)) else 1
    return match.is_meant, match.fit.share, match.is_latest, is_cycle, process.source.local, process.reliability, -part


def _match(question: str, frame: Frame, named: Named, context: Context) -> Match:
    process, entity = named.process, named.process.entity
    asked = read_question(question, frame, named.names, process.terms)
    heading = set(terms_in(process.heading)).intersection(asked.terms) - verbs()
    asked = asked.without(heading - process.terms if asked.ask in (*PLACING, "fate", "step") else heading)
    if entity and not asked.terms and asked.ask in ("fate", "product", "material"):  # "what happens to urea?"
        itself = replace(asked, participant=(head(entity.name),))
        asked = itself if fit(itself, process.steps).share == 1 else replace(asked, ask="outline")
    key, _, number = context.step.rpartition(".")
    is_latest = key == process.id
    latest = int(number) if is_latest and number.isdecimal() and len(number) < 4 else 0
    if asked.is_bare_timing and asked.ask == "duration" and is_latest and not (latest or asked.step):
        asked = replace(asked, ask="outline")  # of the whole, whose steps each give their own time
    is_meant = not entity or entity.role != "host" or process.kind == "life_cycle" or bool(heading) or is_latest
    return Match(process, asked, fit(asked, process.steps, latest), is_meant, is_latest)
