"""The process route: answers from the steps of a life cycle or a how-to."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from qa.answer import Context, Route
from qa.candidate import Candidate
from qa.knowledge.catalog import Catalog
from qa.knowledge.corpus import Corpus
from qa.message import Button
from qa.question import Question
from qa.routes.attribute import SURE_MEASURE
from qa.routes.process import replies
from qa.routes.process.asking import OUTLINE, PLACING, Frame, asks_advice, frame_of, read_question
from qa.routes.process.fitting import UNTOLD, Fit
from qa.routes.process.matching import Match, Trackings, best_match
from qa.routes.process.own_text import OwnText
from qa.routes.process.process import MOST_CHOICES, ProcessReader
from qa.routes.process.subjects import candidates, is_stage, with_overlooked
from qa.understanding import conversation

SURE_CYCLE = 0.9  # the encoder's probability of "life cycle", for a wording that no frame has
WHICH = "Which pest, disease or process is this about?"


class Turn(NamedTuple):
    question: Question
    context: Context
    catalog: Catalog
    reader: ProcessReader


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
        turn = Turn(question, question.context, corpus.catalog, ProcessReader(corpus.graph, corpus.facts.queries))
        if (match := _best(turn, frame)) is None:
            yield from filter(None, [self._unnamed(turn, frame)])
        elif is_forced or (may_lead and _is_plain(match)):
            yield self._reply(match, turn)
        elif match.fit.steps and match.fit.share == 1 and _is_pointed(match):
            found = self._reply(match, turn)
            told = " ".join(fact.text for fact in found.facts)
            yield replace(found, evidence=f"{replies.title(match.process)}: {told}")
        elif match.is_meant and frame.leads and match.asked.is_on_process and not asks_advice(question.text):
            yield self._reply(replace(match, fit=Fit()) if match.fit.share < UNTOLD else match, turn)

    def _reply(self, match: Match, turn: Turn) -> Candidate:
        tracking = None
        if match.process.is_tracked:
            tracking = turn.reader.tracking(match.process)
        elif self._trackings and match.needs_tracker:
            tracking = self._trackings().for_question(match.process.texts)
        return match.outcome(tracking).reply

    def _unnamed(self, turn: Turn, frame: Frame) -> Candidate | None:
        """ "When do the spores form?", with nothing to say whose. If only one process has them, it is that one."""
        question, known = turn.question, turn.catalog.entities
        asked = read_question(question.text, frame)
        names_none = all(is_stage(m) or (m.role == "input" and not m.entity) for m in question.mentions)
        if not (names_none and asked.name and frame.leads and asked.is_staged) or asks_advice(question.text):
            return None
        entities = [known[key] for key in turn.reader.telling_of(asked.name) if key in known]
        if len(entities) == 1:
            match = best_match(question.text, frame, candidates((), entities, turn.reader), turn.context)
            return self._reply(match, turn) if match and match.fit.share == 1 else None
        if not entities or (question.intent.out_of_scope and not asked.is_on_stages):
            return None
        offered = entities if len(entities) <= MOST_CHOICES else []
        choices = tuple(Button(each.name, f"{question.text.rstrip('?. ')} ({each.name})") for each in offered)
        return Candidate("clarify", (WHICH,), "process", choices=choices)


def _frame(question: Question) -> Frame | None:
    is_cycle = question.intent.probabilities.get("life_cycle", 0) >= SURE_CYCLE and question.topics == ("reproduction",)
    return frame_of(question.text) or (OUTLINE if is_cycle else None)


def _best(turn: Turn, frame: Frame) -> Match | None:
    question = turn.question
    mentions = with_overlooked(question.text, question.mentions, turn.catalog)
    # "The life cycle of the snail" is not that of the liver fluke, though the snail has a part in it.
    is_new = frame.ask == "outline" and any(mention.text and not is_stage(mention) for mention in mentions)
    found = candidates(mentions, [] if is_new else conversation.remembered(turn.context, turn.catalog), turn.reader)
    return best_match(question.text, frame, (c for c in found if frame.of in ("", c.process.kind)), turn.context)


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
    return read_question(question.text, frame, hosts).is_staged


def _is_plain(match: Match) -> bool:
    """ "Where is compost made?" is a question on compost, and on no particular of its steps."""
    asked = match.asked
    if not (match.is_meant and match.fit.steps):
        return False
    if asked.ask not in PLACING:
        return match.fit.share == 1
    is_moving = (asked.ask, asked.action, match.process.kind) == ("where", "move", "life_cycle")
    return match.fit.share >= UNTOLD and bool(asked.participant or asked.verb or asked.anchor or is_moving)


def _is_pointed(match: Match) -> bool:
    """Without a word of its own, a question fits any process."""
    asked = match.asked
    return bool(asked.terms or asked.anchor) or (match.is_meant and asked.ask not in PLACING)
