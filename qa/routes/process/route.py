"""The process route: answers from the steps of a life cycle or a how-to."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from kg_builder.processes.choosing import KIND_OF_MEASURE
from kg_builder.vocabulary import farm_vocabulary
from language.en.process.asking import OUTLINE, PLACING, Frame, asks_advice, frame_of, read_question
from qa.answer import Route
from qa.candidate import Candidate
from qa.doses import showable
from qa.knowledge.corpus import Corpus
from qa.message import Button, Quote, say
from qa.question import Question
from qa.routes.attribute import SURE_MEASURE
from qa.routes.process.candidates import as_quotation
from qa.routes.process.fitting import UNTOLD, Fit
from qa.routes.process.matching import Match, Trackings, best_match
from qa.routes.process.own_text import OwnText
from qa.routes.process.process import MOST_CHOICES, Process, ProcessReader
from qa.routes.process.subjects import is_stage, processes_named, with_overlooked
from qa.understanding import conversation

SURE_CYCLE = 0.9  # the encoder's probability of "life cycle", for a wording that no frame has


class ProcessRoute:
    """Threads may share one."""

    name: Route = "process"

    def __init__(self, trackings: Callable[[], Trackings] | None) -> None:
        """With no `trackings`, only the states that the graph has are used."""
        self._trackings = trackings
        self.own_text = OwnText(trackings)

    def propose(self, question: Question, corpus: Corpus) -> Iterator[Candidate]:
        """A question that is plainly on a process gets a computed result. Steps that only fit it are a quotation."""
        is_forced = question.route == self.name
        if (frame := _frame(question) or (OUTLINE if is_forced else None)) is None:
            return
        may_lead = _may_lead(question, frame)
        if not (is_forced or may_lead or question.particulars):
            return
        if (match := _best(question, frame, corpus)) is None:
            yield from filter(None, [self._unnamed(question, frame, corpus)])
        elif is_forced or (may_lead and _is_plain(match)):
            yield self._candidate(match, corpus)
        elif match.fit.steps and match.fit.share == 1 and _is_pointed(match):
            yield as_quotation(self._candidate(match, corpus), match.process)
        elif match.is_meant and frame.leads and _is_on_steps(match) and not asks_advice(question.text):
            yield self._candidate(replace(match, fit=Fit()) if match.fit.share < UNTOLD else match, corpus)

    def _candidate(self, match: Match, corpus: Corpus) -> Candidate:
        tracking = None
        if match.process.is_tracked:
            tracking = _reader(corpus).tracking(match.process)
        elif self._trackings and match.needs_tracker:
            tracking = self._trackings().for_question(match.process.texts)
        found = match.outcome(tracking).candidate
        return _local_first(found, match.process, corpus) if match.asked.ask == "outline" else found

    def _unnamed(self, question: Question, frame: Frame, corpus: Corpus) -> Candidate | None:
        """ "When do the spores form?", with nothing to say whose. If only one process has them, it is that one."""
        known, reader = corpus.catalog.entities, _reader(corpus)
        asked = read_question(question.text, frame)
        names_none = all(is_stage(m) or (m.role == "input" and not m.entity) for m in question.mentions)
        if not (names_none and asked.name and frame.leads and asked.is_staged) or asks_advice(question.text):
            return None
        entities = [known[key] for key in reader.telling_of(asked.name) if key in known]
        if len(entities) == 1:
            match = best_match(question.text, frame, processes_named((), entities, reader), question.context)
            return self._candidate(match, corpus) if match and match.fit.share == 1 else None
        if not entities or (question.intent.out_of_scope and not asked.is_on_stages):
            return None
        offered = entities if len(entities) <= MOST_CHOICES else []
        text = question.text.rstrip("?. ")
        choices = tuple(Button(each.name, say("process.about", question=text, name=each.name)) for each in offered)
        return Candidate("clarify", (say("process.which"),), "process", choices=choices)


def _frame(question: Question) -> Frame | None:
    is_cycle = question.intent.probabilities.get("life_cycle", 0) >= SURE_CYCLE and question.topics == ("reproduction",)
    return frame_of(question.text) or (OUTLINE if is_cycle else None)


def _reader(corpus: Corpus) -> ProcessReader:
    return ProcessReader(corpus.graph, corpus.facts.queries)


def _local_first(found: Candidate, process: Process, corpus: Corpus) -> Candidate:
    """A local source's word on the process leads, though it is too short to have steps of its own."""
    if process.entity is None or process.source.local:
        return found
    [measure] = [name for name, kind in KIND_OF_MEASURE.items() if kind == process.kind]
    facts = corpus.facts.on_topic(process.entity, farm_vocabulary().measures[measure].topic)
    local = tuple(showable([fact for fact in facts if fact.source.local and fact.measure == measure]))
    return replace(found, lines=(Quote(local), *found.lines), facts=(*local, *found.facts)) if local else found


def _best(question: Question, frame: Frame, corpus: Corpus) -> Match | None:
    mentions = with_overlooked(question.text, question.mentions, corpus.catalog)
    # "The life cycle of the snail" is not that of the liver fluke, though the snail has a part in it.
    is_new = frame.ask == "outline" and any(mention.text and not is_stage(mention) for mention in mentions)
    earlier = [] if is_new else conversation.remembered(question.context, corpus.catalog)
    found = processes_named(mentions, earlier, _reader(corpus))
    return best_match(question.text, frame, (c for c in found if frame.of in ("", c.process.kind)), question.context)


def _may_lead(question: Question, frame: Frame) -> bool:
    """From the wording alone, so that an attribute question costs no query."""
    if not frame.leads:
        return False
    if frame.ask not in PLACING:
        return True
    intent, hosts = question.intent, [m.text for m in question.mentions if m.entity and m.entity.role == "host"]
    has_figure = any(name != "life_cycle" and intent.probabilities[name] >= SURE_MEASURE for name in intent.measures)
    if (hosts and has_figure) or asks_advice(question.text):
        return False
    asked = read_question(question.text, frame, hosts)
    return asked.is_staged or (asked.is_bare_timing and bool(question.context.step) and not hosts)


def _is_plain(match: Match) -> bool:
    """ "Where is compost made?" is a question on compost, and on no particular of its steps."""
    asked = match.asked
    if not (match.is_meant and match.fit.steps):
        return False
    if asked.ask not in PLACING or asked.is_bare_timing:
        return match.fit.share == 1
    is_moving = (asked.ask, asked.action, match.process.kind) == ("where", "move", "life_cycle")
    return match.fit.share >= UNTOLD and bool(asked.participant or asked.verb or asked.anchor or is_moving)


def _is_on_steps(match: Match) -> bool:
    return match.asked.is_on_process or (match.asked.is_bare_timing and match.is_latest)


def _is_pointed(match: Match) -> bool:
    """False for a question that has only topic words, since it would match every process."""
    asked = match.asked
    return bool(asked.terms or asked.anchor) or (match.is_meant and asked.ask not in PLACING)
