"""A sentence or a passage as a candidate."""

from dataclasses import replace

from qa.answer import Fact, Route
from qa.candidate import Candidate
from qa.message import Quote, say
from qa.question import Question
from qa.understanding.linking import GENERALIST_HOSTS
from qa.understanding.victims import is_named_in


def quotation(fact: Fact, route: Route) -> Candidate:
    """The ranker reads it under its subject and heading, which the text itself often leaves unsaid."""
    heading = fact.source.section or (fact.measure or fact.topic).replace("_", " ")
    subject = fact.entity or fact.source.title
    if subject.lower() in heading.lower():
        subject = ""
    place = ", ".join(filter(None, (subject, heading, *(c for c in fact.conditions if c not in heading))))
    evidence = f"{place.replace(': ', ' ')}: {fact.text}"
    return Candidate("answered", (Quote((fact,)),), route, (fact.text,), (fact,), evidence)


def with_notes(candidate: Candidate, question: Question) -> Candidate:
    """Says so when it is on the species of a variety that was named, or on a problem that the host may not get."""
    if not candidate.facts:
        return candidate
    fact, hosts, notes = candidate.facts[0], question.entities("host"), []
    for mention in question.mentions:
        meant = mention.species or mention.entity
        if not meant or meant.id != fact.entity_id:
            continue
        if (mention.species or mention.match == "variety") and not is_named_in(fact.text, mention.text):
            notes.append(say("facts.variety", name=meant.name, variety=mention.text))
        is_elsewhere = hosts and 0 < len(meant.hosts) < GENERALIST_HOSTS and not any(map(meant.afflicts, hosts))
        if is_elsewhere and not any(is_named_in(fact.text, host) for host in hosts):
            notes.append(say("facts.not_on_host", problem=meant.name, host=hosts[0].name))
    return replace(candidate, notes=(*candidate.notes, *notes)) if notes else candidate
