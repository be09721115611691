"""Decides, for each topic of a request, which entity it is about and which route answers it."""

from collections.abc import Iterator
from dataclasses import replace

from qa.answer import Suggestion
from qa.attribute import Attributes
from qa.catalog import Entity
from qa.diagnosis import Diagnostician, ask_for_signs
from qa.facts import FactReader
from qa.intent import is_yes_or_no
from qa.lexicon import terms
from qa.linking import GENERALIST_HOSTS
from qa.pairing import Request
from qa.recognition import Mention
from qa.reply import Reply
from qa.selection import Selection, particulars
from qa.toxicity import UNKNOWN, pair_safety
from qa.wording import Wording, asking, capital, listed

OF_A_PROBLEM = frozenset(
    {"control", "symptoms", "cause", "hosts", "description", "taxonomy", "origin", "reproduction", "lifespan", "size"}
)
PROBLEM_LISTS = frozenset({"pests", "diseases", "weeds"})
DIAGNOSTIC = frozenset({"symptoms", "cause"})
MAX_SUBJECTS = 4


class Dispatcher:
    def __init__(
        self, reader: FactReader, attributes: Attributes, diagnostician: Diagnostician, wording: Wording
    ) -> None:
        self._reader = reader
        self._attributes = attributes
        self._diagnostician = diagnostician
        self._wording = wording

    def replies(self, request: Request) -> list[Reply]:
        if "toxicity" in request.topics or request.topics == ("feed",):
            safety = pair_safety(request, self._reader, self._wording)
            if safety and (safety.status == "answered" or "toxicity" in request.topics or is_yes_or_no(request.text)):
                rest = tuple(topic for topic in request.topics if topic not in ("toxicity", "feed"))
                return [safety, *(self.replies(replace(request, topics=rest)) if rest else ())]
        unsettled = [mention for mention in request.mentions if mention.entity is None]
        if blocking := [mention for mention in unsettled if _blocks(mention, request)]:
            return [_unsettled(request, mention) for mention in blocking[:1]]
        is_closed = is_yes_or_no(request.text)
        if is_closed and not unsettled and (verdict := self._attributes.yes_or_no(request)):
            return [verdict]
        replies = list(self._by_topic(request))
        if is_closed and len(replies) == 1 and replies[0].route == "attribute" and replies[0].status == "answered":
            replies = [_without_verdict(replies[0], request)]
        return replies + [_unsettled(request, mention) for mention in unsettled[:2] if mention.role != "input"]

    def _by_topic(self, request: Request) -> Iterator[Reply]:
        hosts, problems, inputs = (request.entities(role)[:MAX_SUBJECTS] for role in ("host", "problem", "input"))
        topics = list(request.topics)
        as_weeds = [
            m.entity
            for m in request.mentions
            if m.role == "problem" and m.entity in hosts and m.entity.kind != "livestock"
        ]
        if as_weeds and not {"control", "weeds"}.isdisjoint(topics):
            yield from self._as_weed(request, as_weeds[0], [host for host in hosts if host not in as_weeds])
            return
        wants_cause = not DIAGNOSTIC.isdisjoint(topics) or ("control" in topics and "weeds" not in topics)
        if hosts and wants_cause and request.intent.has_signs and (not problems or topics[0] == "symptoms"):
            yield self._diagnostician.diagnose(request, hosts[0])
            topics = [topic for topic in topics if topic == "toxicity"]
        elif not problems and "symptoms" in topics:
            yield ask_for_signs(hosts[0] if hosts else None)
            return
        elif not (hosts or problems or inputs):
            yield self._without_subject(request)
            return
        elif not topics:
            yield self._any_topic(request, [*inputs, *problems, *hosts])

        if problems and PROBLEM_LISTS.intersection(topics) and not (problems[0].effects and topics == ["diseases"]):
            topics = [topic for topic in topics if topic not in PROBLEM_LISTS] or ["hosts" if not hosts else "control"]
        elif PROBLEM_LISTS.intersection(topics):
            topics = [topic for topic in topics if topic != "control" or inputs]
        for topic in topics:
            if problems and (topic in OF_A_PROBLEM or not hosts):
                for problem in problems:
                    yield self._about_problem(request, problem, hosts, topic)
            elif inputs and (found := self._about_input(request, inputs, hosts, topic)):
                yield found
            else:
                eaters = [host for host in hosts if host.kind == "livestock"] if topic in ("feed", "housing") else []
                for host in eaters or hosts:
                    yield self._about_host(request, host, topic)

    def _about_problem(self, request: Request, problem: Entity, hosts: list[Entity], topic: str) -> Reply:
        reply = self._attributes.answer(request, problem, topic)
        if reply.status != "answered" and len(problem.effects) == 1:  # asked by its pathogen's name
            reply = self._attributes.answer(request, problem.effects[0], topic)
        if reply.status == "answered" and problem.hosts and hosts and not any(map(problem.afflicts, hosts)):
            caution = f"{capital(problem.name)} is not recorded on {hosts[0].name}, so check that it is the cause."
            reply = replace(reply, lines=(*reply.lines, caution), fit=reply.fit * 0.8)
        if reply.status == "no_data" and topic in ("symptoms", "cause", "control") and not reply.facts:
            found = self._attributes.selector.search(request, hosts[:1], set(terms(problem.name))) if hosts else []
            return self._attributes.present(Selection(tuple(found)), hosts[0]) if found else reply
        return reply

    def _about_host(self, request: Request, host: Entity, topic: str) -> Reply:
        reply = self._attributes.answer(request, host, topic)
        asks_control = (
            "control" in request.topics and topic != "weeds" and (topic in PROBLEM_LISTS or topic == "control")
        )
        if asks_control and (topic != "control" or reply.status != "answered") and host.problems:
            ranked = [fact.other_id for fact in reply.facts] or [problem.id for problem in host.problems]
            choices = [problem for key in ranked for problem in host.problems if problem.id == key][:6]
            told = reply.lines if reply.status == "answered" else ()
            line = "Control depends on the cause. Which one is it, or what signs do you see?"
            buttons = tuple(Suggestion(p.name, f"How do I control {p.name} in {host.name}?") for p in choices)
            return replace(reply, status="answered" if told else "clarify", lines=(*told, line), choices=buttons)
        if topic == "cause" and reply.status != "answered":
            return ask_for_signs(host)
        return reply

    def _about_input(self, request: Request, inputs: list[Entity], hosts: list[Entity], topic: str) -> Reply | None:
        """With a crop beside it, an input answers only when one of the two has a fact that names the other."""
        thing = inputs[0]
        if hosts:
            selector = self._attributes.selector
            for owner, other in ((hosts[0], thing), (thing, hosts[0])):
                if found := selector.search(request, owner.lineage(), set(terms(other.name))):
                    return self._attributes.present(Selection(tuple(found)), owner)
            if self._reader.on_topic(hosts[0], topic) and topic != "toxicity":
                return None
        reply = self._attributes.answer(request, thing, topic)
        if reply.status == "answered" or topic == "toxicity":
            return reply
        return None if hosts else self._any_topic(request, inputs)

    def _as_weed(self, request: Request, plant: Entity, hosts: list[Entity]) -> Iterator[Reply]:
        yield Reply("no_data", (f"I have no data on controlling {plant.name} as a weed.",), "attribute")
        for host in hosts[:1]:
            yield replace(self._attributes.answer(request, host, "weeds"), fit=0.7)

    def _any_topic(self, request: Request, entities: list[Entity]) -> Reply:
        for entity in entities[:2]:
            wanted = particulars(request, entity)
            if found := self._attributes.selector.search(request, entity.lineage(), wanted):
                return replace(self._attributes.present(Selection(tuple(found)), entity), fit=0.8)
            if not particulars(request) and len(entities) == 1:
                return self._attributes.answer(request, entity, "description")
        line = f"I have no data that answers this about {listed([entity.name for entity in entities])}."
        return Reply("no_data", (line,), follow_ups=(asking("description", entities[0]),))

    def _without_subject(self, request: Request) -> Reply:
        if "toxicity" in request.topics:
            return Reply("clarify", (f"Which plant or substance do you mean? Until then it is {UNKNOWN}.",))
        if request.intent.selects:
            return Reply(
                "no_data", ("I cannot yet list or rank by a condition. Ask about one crop or animal at a time.",)
            )
        general = [*self._reader.of_kind("practice"), *self._reader.of_kind("input")]
        if found := self._attributes.selector.closest(request, general, set(terms(request.text))):
            lines = tuple(self._wording.sentences(found))
            return Reply("answered", lines, "attribute", (found[0].text,), tuple(found), fit=0.7)
        if not request.topics:
            return Reply("no_data", ("I have no data that answers this. Try naming a crop, animal, pest or practice.",))
        return Reply("clarify", ("Which crop, plant or animal is this about?",))


def _blocks(mention: Mention, request: Request) -> bool:
    """Whether answering without this mention would be answering about something else."""
    known = [other.entity for other in request.mentions if other.entity]
    problems = [entity for entity in known if entity.role == "problem"]
    if mention.role == "input":
        return not known
    if mention.role == "problem" or (mention.options and mention.options[0].role == "problem" and mention.ambiguous):
        return not problems and not (request.intent.has_signs and "symptoms" in request.topics and known)
    if problems and OF_A_PROBLEM.intersection(request.topics):
        return all(0 < len(problem.hosts) < GENERALIST_HOSTS for problem in problems) and len(known) == len(problems)
    return not any(entity.role == "host" for entity in known)


def _unsettled(request: Request, mention: Mention) -> Reply:
    names = [_told_apart(option, mention.options) for option in mention.options]
    choices = tuple(
        Suggestion(name, request.text.replace(mention.text, _to_type(option, mention.options), 1))
        for name, option in zip(names, mention.options, strict=True)
    )
    if mention.ambiguous:
        line = f"“{mention.text}” can mean {listed(names, joint='or')}. Which do you mean?"
        return Reply("clarify", (line,), choices=choices, focus=mention.options)
    hosts = request.entities("host") if mention.role == "problem" else []
    lines = [f"I have no record of “{mention.text}”{f' in {hosts[0].name}' if hosts else ''}."]
    if "toxicity" in request.topics:
        lines.append(f"Its toxicity is {UNKNOWN}.")
    if names:
        lines.append(f"The nearest names that I know are of other things: {listed(names, joint='and')}.")
    return Reply("unknown_entity", (" ".join(lines),), choices=choices, focus=mention.options)


def _told_apart(entity: Entity, options: tuple[Entity, ...]) -> str:
    has_namesake = any(other is not entity and other.name.lower() == entity.name.lower() for other in options)
    return f"{entity.name} ({entity.scientific_name or entity.kind})" if has_namesake else entity.name


def _to_type(entity: Entity, options: tuple[Entity, ...]) -> str:
    return entity.name if _told_apart(entity, options) == entity.name else entity.scientific_name or entity.name


def _without_verdict(reply: Reply, request: Request) -> Reply:
    if "toxicity" in request.topics or reply.fit < 1:
        return reply
    return replace(reply, lines=(f"A plain yes or no is not recorded, but: {reply.lines[0]}", *reply.lines[1:]))
