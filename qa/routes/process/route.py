"""The process route: when it takes a question from the other routes, and when it takes what they leave."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from kg_builder.processes.choosing import KIND_OF_MEASURE
from qa.answer import Context, Suggestion
from qa.confidence import DOUBTED
from qa.doses import asks_dose
from qa.knowledge.catalog import Catalog
from qa.pairing import Request
from qa.reply import Reply
from qa.routes.process.asking import OUTLINE, PLACING, Frame, asks_advice, frame_of, read_question
from qa.routes.process.fitting import UNTOLD, Fit
from qa.routes.process.matching import Match, Trackings, best_match
from qa.routes.process.own_text import OwnText
from qa.routes.process.process import MOST_CHOICES, ProcessReader
from qa.routes.process.subjects import candidates, is_stage, with_overlooked
from qa.routes.process.wording import verbs
from qa.selection import SURE_MEASURE
from qa.understanding import conversation

SURE_CYCLE = 0.9  # the encoder's probability of "life cycle", for a wording that no frame has
WHICH = "Which pest, disease or process is this about?"


class Turn(NamedTuple):
    request: Request
    context: Context
    catalog: Catalog
    reader: ProcessReader


class ProcessRoute:
    """Threads may share one."""

    def __init__(self, trackings: Callable[[], Trackings] | None) -> None:
        """With no `trackings`, only the states that the graph has are used."""
        self._trackings = trackings
        self.own_text = OwnText(trackings)

    def before_others(self, turn: Turn) -> Reply | None:
        """For a question that is plainly on a process, and that its steps meet."""
        frame = _frame(turn.request)
        if frame is None or not _may_lead(turn.request, frame):
            return None
        match = _best(turn, frame)
        return self._reply(match, turn) if match and _is_plain(match) else None

    def after_others(self, turn: Turn, other: Reply) -> Reply | None:
        """For one that the other routes declined, or answered loosely."""
        is_answered = other.status == "answered"
        if is_answered and not (other.route == "attribute" and (other.fit < DOUBTED or _is_steps(other))):
            return None
        if (frame := _frame(turn.request)) is None or _is_hazardous(turn.request):
            return None
        if (match := _best(turn, frame)) is None:
            return None if is_answered else self._unnamed(turn, frame)
        if match.fit.share < UNTOLD:  # so loose a fit is none
            match = replace(match, fit=Fit())
        if match.fit.steps and match.fit.share == 1 and _is_pointed(match):
            is_wanted = True
        elif _is_steps(other):  # right in general, but no answer to "where do aphids pupate?"
            is_wanted = match.asked.verb in verbs("stage_verbs") and len(match.asked.terms) <= 2
        else:
            is_declined = not is_answered and other.status != "clarify"
            is_for_steps = bool(match.fit.steps) or not asks_advice(turn.request.text)  # not "where can I buy worms?"
            is_wanted = is_declined and is_for_steps and match.is_meant and frame.leads and match.asked.is_on_process
        return self._reply(match, turn) if is_wanted else None

    def forced(self, turn: Turn) -> Reply | None:
        if _is_hazardous(turn.request):
            return None
        frame = _frame(turn.request) or OUTLINE
        match = _best(turn, frame)
        return self._reply(match, turn) if match else self._unnamed(turn, frame)

    def _reply(self, match: Match, turn: Turn) -> Reply:
        tracking = None
        if match.process.is_tracked:
            tracking = turn.reader.tracking(match.process)
        elif self._trackings and match.needs_tracker:
            tracking = self._trackings().for_question(match.process.texts)
        return match.outcome(tracking).reply

    def _unnamed(self, turn: Turn, frame: Frame) -> Reply | None:
        """ "When do the spores form?", with nothing to say whose. If only one process has them, it is that one."""
        request, known = turn.request, turn.catalog.entities
        asked = read_question(request.text, frame)
        names_none = all(is_stage(m) or (m.role == "input" and not m.entity) for m in request.mentions)
        if not (names_none and asked.name and frame.leads and asked.is_staged) or asks_advice(request.text):
            return None
        entities = [known[key] for key in turn.reader.telling_of(asked.name) if key in known]
        if len(entities) == 1:
            match = best_match(request.text, frame, candidates((), entities, turn.reader), turn.context)
            return self._reply(match, turn) if match and match.fit.share == 1 else None
        if not entities or (request.intent.out_of_scope and not asked.is_on_stages):
            return None
        offered = entities if len(entities) <= MOST_CHOICES else []
        choices = tuple(Suggestion(each.name, f"{request.text.rstrip('?. ')} ({each.name})") for each in offered)
        return Reply("clarify", (WHICH,), "process", choices=choices)


def _frame(request: Request) -> Frame | None:
    is_cycle = request.intent.probabilities.get("life_cycle", 0) >= SURE_CYCLE and request.topics == ("reproduction",)
    return frame_of(request.text) or (OUTLINE if is_cycle else None)


def _best(turn: Turn, frame: Frame) -> Match | None:
    request = turn.request
    mentions = with_overlooked(request.text, request.mentions, turn.catalog)
    # "The life cycle of the snail" is not that of the liver fluke, though the snail has a part in it.
    is_new = frame.ask == "outline" and any(mention.text and not is_stage(mention) for mention in mentions)
    found = candidates(mentions, [] if is_new else conversation.remembered(turn.context, turn.catalog), turn.reader)
    return best_match(request.text, frame, (c for c in found if frame.of in ("", c.process.kind)), turn.context)


def _may_lead(request: Request, frame: Frame) -> bool:
    """From the wording alone, so that an attribute question costs no query."""
    if not frame.leads or _is_hazardous(request):
        return False
    if frame.ask not in PLACING:
        return True
    intent, hosts = request.intent, [m.text for m in request.mentions if m.entity and m.entity.role == "host"]
    has_figure = any(name != "life_cycle" and intent.probabilities[name] >= SURE_MEASURE for name in intent.measures)
    if (hosts and has_figure) or asks_advice(request.text):
        return False
    return read_question(request.text, frame, hosts).is_staged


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


def _is_steps(reply: Reply) -> bool:
    """The attribute route quotes a process whole, whether or not it answers the question."""
    return bool(reply.facts) and all(fact.measure in KIND_OF_MEASURE for fact in reply.facts)


def _is_hazardous(request: Request) -> bool:
    """Steps must not settle a poisoning, an emergency or a dose."""
    return request.intent.urgent or "toxicity" in request.topics or asks_dose(request.text)
