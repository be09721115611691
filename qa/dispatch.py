"""Decides, for each topic of a request, which entity it is about and which route answers it."""

from collections.abc import Iterator
from dataclasses import replace

from language.en.lexicon import lexicon, terms, words
from qa.answer import Suggestion
from qa.doses import dose_reply
from qa.knowledge.catalog import Entity, Standing
from qa.knowledge.facts import FactReader
from qa.pairing import Request
from qa.ranking import particulars
from qa.reply import Reply
from qa.routes.attribute import GENERAL_FIT, MAX_CHOICES, Attributes
from qa.routes.diagnosis import Diagnostician, ask_for_signs
from qa.routes.logic.replies import CANNOT_SELECT
from qa.routes.toxicity import WHICH_THING, about_people, is_victim, pair_safety, with_verdict
from qa.understanding.intent import is_yes_or_no
from qa.unsettled import blocks, unsettled_reply
from qa.wording.facts import Wording, asking, capital, listed

OF_A_PROBLEM = frozenset(
    {"control", "symptoms", "cause", "hosts", "description", "taxonomy", "origin", "reproduction", "lifespan", "size"}
)
PROBLEM_LISTS = frozenset({"pests", "diseases", "weeds"})
OWNING = frozenset({"my", "our", "on", "in", "of"})
MAX_SUBJECTS = 4
SURE_TOPIC = 0.3


class Dispatcher:
    def __init__(
        self, reader: FactReader, attributes: Attributes, diagnostician: Diagnostician, wording: Wording
    ) -> None:
        self._reader = reader
        self._attributes = attributes
        self._diagnostician = diagnostician
        self._wording = wording

    def replies(self, request: Request) -> list[Reply]:
        if dose := dose_reply(request, self._reader, self._wording):
            return [dose]
        is_closed = is_yes_or_no(request.text)
        if "toxicity" in request.topics or request.topics == ("feed",):
            safety = pair_safety(request, self._reader, self._wording, is_closed)
            if safety and (safety.status == "answered" or "toxicity" in request.topics or is_closed):
                rest = tuple(topic for topic in request.topics if topic in ("control", "weeds"))
                return [safety, *(self.replies(replace(request, topics=rest)) if rest else ())]
        unsettled = [mention for mention in request.mentions if mention.entity is None]
        if "toxicity" in request.topics and unsettled == list(request.mentions) and all(map(is_victim, unsettled)):
            return [WHICH_THING]
        for mention in unsettled:
            if blocks(mention, request):
                return [unsettled_reply(request, mention)]
        if is_closed and not unsettled and (verdict := self._attributes.yes_or_no(request)):
            return [verdict]
        replies = list(self._by_topic(request))
        # One general remark may help; several bury the answer.
        vague = [
            reply
            for reply in replies
            if reply.status == "answered" and reply.route == "attribute" and reply.fit <= GENERAL_FIT
        ]
        replies = [reply for reply in replies if not any(reply is other for other in vague[1:])]
        if is_closed and len(replies) == 1:
            replies = [_as_closed(request, replies[0])]
        if replies[0].route == "diagnosis":
            return replies
        return replies + [unsettled_reply(request, mention) for mention in unsettled[:2] if mention.role != "input"]

    def _by_topic(self, request: Request) -> Iterator[Reply]:
        hosts, problems, inputs = (request.entities(role)[:MAX_SUBJECTS] for role in ("host", "problem", "input"))
        hosts = [
            host for host in hosts if not any(host in other.lineage()[1:] for other in hosts)
        ]  # "beans… runner beans"
        topics = [topic for topic in request.topics if request.intent.probabilities[topic] >= SURE_TOPIC]
        wants_cause = not topics or not {"symptoms", "cause", "control", "pests", "diseases"}.isdisjoint(topics)
        if hosts and request.intent.has_signs and wants_cause and (not problems or topics[:1] == ["symptoms"]):
            yield self._diagnostician.diagnose(request, _patient(request, hosts))
            topics = [topic for topic in topics if topic == "toxicity"]
        elif "symptoms" in topics and (not problems or (request.intent.has_signs and not _names_in_full(request))):
            yield ask_for_signs(hosts[0] if hosts else None, request.intent.has_signs)
            topics = [topic for topic in topics if hosts and topic not in OF_A_PROBLEM | PROBLEM_LISTS]
        elif not (hosts or problems or inputs):
            yield self._without_subject(request)
            return
        elif not topics:
            yield self._any_topic(request, [*inputs, *problems, *hosts])
        elif not problems and {"control", "weeds"} & set(topics) and (weed := _named_as_weed(request)):
            yield Reply("no_data", (f"I have no data on controlling {weed.name} as a weed.",), "attribute")
            hosts, topics = [host for host in hosts if host is not weed], ["weeds"]

        if problems and PROBLEM_LISTS.intersection(topics) and not (problems[0].effects and topics == ["diseases"]):
            topics = [topic for topic in topics if topic not in PROBLEM_LISTS] or ["control" if hosts else "hosts"]
        elif PROBLEM_LISTS.intersection(topics):
            topics = [topic for topic in topics if topic != "control"]
        for topic in topics:
            if problems and (topic in OF_A_PROBLEM or not hosts):
                yield from (self._about_problem(request, problem, hosts, topic) for problem in problems)
            elif inputs:
                yield self._about_input(request, inputs[0], hosts, topic)
            else:
                eaters = [host for host in hosts if host.kind == "livestock"] if topic in ("feed", "housing") else []
                yield from (self._about_host(request, host, topic) for host in eaters or hosts)

    def _about_problem(self, request: Request, problem: Entity, hosts: list[Entity], topic: str) -> Reply:
        reply = self._attributes.answer(request, problem, topic)
        if reply.status != "answered" and len(problem.effects) == 1:  # asked by its pathogen's name
            reply = self._attributes.answer(request, problem.effects[0], topic)
        if reply.status != "answered":
            on_host = self._attributes.search_for(request, hosts[0], problem) if hosts else None
            return on_host or reply
        if problem.hosts and hosts and not any(map(problem.afflicts, hosts)):
            caution = f"{capital(problem.name)} is not recorded on {hosts[0].name}, so check that it is the cause."
            return replace(reply, notes=(*reply.notes, caution), fit=reply.fit * 0.8)
        return reply

    def _about_host(self, request: Request, host: Entity, topic: str) -> Reply:
        reply = self._attributes.answer(request, host, topic)
        is_answered = reply.status == "answered"
        if topic == "cause" and not is_answered:
            return ask_for_signs(host, described=False)
        problems = {problem.id: problem for owner in host.lineage() for problem in owner.problems}
        is_vague = topic in ("pests", "diseases") or (topic == "control" and not is_answered)
        if not (is_vague and problems and "control" in request.topics):
            return reply
        likeliest = [problems[fact.other_id] for fact in reply.facts if fact.other_id in problems]
        choices = tuple(
            Suggestion(problem.name, f"How do I control {problem.name} in {host.name}?")
            for problem in (likeliest or list(problems.values()))[:MAX_CHOICES]
        )
        ask = "Control depends on the cause. Which problem is it, or what signs do you see?"
        lines = (*reply.lines, ask) if is_answered else (ask,)
        return replace(reply, status="answered" if is_answered else "clarify", lines=lines, choices=choices)

    def _about_input(self, request: Request, thing: Entity, hosts: list[Entity], topic: str) -> Reply:
        """A fact of either that names the other is best; failing that, whichever fits the question better."""
        own = self._attributes.answer(request, thing, topic)
        if not hosts:
            return own if own.status == "answered" or topic == "toxicity" else self._any_topic(request, [thing])
        for owner, other in ((hosts[0], thing), (thing, hosts[0])):
            if found := self._attributes.search_for(request, owner, other):
                return found
        of_host = self._about_host(request, hosts[0], topic)
        if own.status != "answered" and topic != "toxicity":
            own = self._any_topic(request, [thing])
        if topic == "toxicity" or self._attributes.fit(request, own) > self._attributes.fit(request, of_host):
            return own
        return of_host

    def _any_topic(self, request: Request, entities: list[Entity]) -> Reply:
        for entity in entities[:2]:
            if found := self._attributes.search(request, entity, particulars(request, entity)):
                return found
        if len(entities) == 1 and not particulars(request):
            topic = "description" if entities[0].role != "input" or not request.topics else "uses"
            return self._attributes.answer(request, entities[0], topic)
        line = f"I have no data that answers this about {listed([entity.name for entity in entities])}."
        return Reply("no_data", (line,), follow_ups=(asking("description", entities[0]),))

    def _without_subject(self, request: Request) -> Reply:
        if request.intent.selects:
            return Reply("no_data", (CANNOT_SELECT,))
        refers_back = not lexicon().pronouns.isdisjoint(words(request.text)) and len(particulars(request)) < 3
        if not refers_back and (found := self._attributes.search_practices(request, set(terms(request.text)))):
            return found
        if not request.topics:
            return Reply("no_data", ("I have no data that answers this. Try naming a crop, animal, pest or practice.",))
        return Reply("clarify", ("Which crop, plant or animal is this about?",))


def _names_in_full(request: Request) -> bool:
    """False for "brown spots on my tree", where the signs happen to be a short name of a disease of rice."""
    return any(name.standing is Standing.OWN for m in request.mentions if m.role == "problem" for name in m.names)


def _patient(request: Request, hosts: list[Entity]) -> Entity:
    """The apple of "olive-green spots on apple leaves"."""
    owned = (m.entity for m in request.mentions if OWNING.intersection(words(request.text[: m.start])[-2:]))
    return next((entity for entity in owned if entity and entity in hosts), hosts[0])


def _named_as_weed(request: Request) -> Entity | None:
    """The mustard of "control mustard in wheat"."""
    named = (mention.entity for mention in request.mentions if mention.role == "problem")
    return next((entity for entity in named if entity and entity.kind in ("crop", "plant")), None)


def _as_closed(request: Request, reply: Reply) -> Reply:
    if reply.status != "answered" or reply.route != "attribute" or reply.fit < 1:
        return reply
    if "toxicity" in request.topics:
        names_one = len({mention.entity for mention in request.mentions}) == 1  # a second name may be the victim
        return with_verdict(request, reply, about_people(reply.facts)) if names_one else reply
    return replace(reply, lines=(f"A plain yes or no is not recorded. {reply.lines[0]}", *reply.lines[1:]))
