"""What to say about a name that is unknown or ambiguous."""

from qa.answer import Suggestion
from qa.knowledge.catalog import Entity
from qa.pairing import Request
from qa.reply import Reply
from qa.routes.toxicity import UNKNOWN
from qa.understanding.linking import GENERALIST_HOSTS
from qa.understanding.mentions import Mention
from qa.wording.facts import asking, listed


def blocks(mention: Mention, request: Request) -> bool:
    """Whether answering without this mention would be answering about something else."""
    known = [other.entity for other in request.mentions if other.entity]
    problems = request.entities("problem")
    if mention.role == "input":
        return not known
    if request.intent.has_signs and request.entities("host"):
        return False
    if mention.role == "problem" or (mention.ambiguous and mention.options[0].role == "problem"):
        return not problems
    if problems and len(problems) == len(known):
        return all(0 < len(problem.hosts) < GENERALIST_HOSTS for problem in problems)
    return not request.entities("host")


def unsettled_reply(request: Request, mention: Mention) -> Reply:
    options = mention.options
    names = [_told_apart(option, options) for option in options]
    choices = tuple(
        Suggestion(
            name,
            request.text.replace(
                mention.text, option.name if name == option.name else option.scientific_name or option.name, 1
            ),
        )
        for name, option in zip(names, options, strict=True)
    )
    if mention.ambiguous:
        line = f"“{mention.text}” can mean {listed(names, joint='or')}. Which do you mean?"
        return Reply("clarify", (line,), choices=choices, focus=options)
    hosts = request.entities("host")[:1] if mention.role == "problem" else []
    place = [f" in {host.name}" for host in hosts if host.name.lower() not in mention.text.lower()]
    lines = [f"I have no record of “{mention.text}”{''.join(place)}."]
    if "toxicity" in request.topics:
        lines.append(f"Its toxicity is {UNKNOWN}.")
    if names:
        lines.append(f"Near names, which may be other things: {listed(names)}.")
    elif hosts:
        lines.append("Try another name for it, or describe the signs.")
    else:
        lines.append("Check the spelling, or try another name for it.")
    follow_ups = tuple(asking(topic, host) for host in hosts for topic in ("pests", "diseases"))
    return Reply("unknown_entity", (" ".join(lines),), choices=choices, follow_ups=follow_ups, focus=options)


def _told_apart(entity: Entity, options: tuple[Entity, ...]) -> str:
    has_namesake = any(other is not entity and other.name.lower() == entity.name.lower() for other in options)
    return f"{entity.name} ({entity.scientific_name or entity.kind})" if has_namesake else entity.name
