"""A sentence or a passage as a candidate."""

from qa.answer import Fact, Route
from qa.candidate import Candidate
from qa.message import Quote


def quotation(fact: Fact, route: Route) -> Candidate:
    """The ranker reads it under its subject and heading, which the text itself often leaves unsaid."""
    heading = fact.source.section or (fact.measure or fact.topic).replace("_", " ")
    subject = fact.entity or fact.source.title
    if subject.lower() in heading.lower():
        subject = ""
    place = ", ".join(filter(None, (subject, heading, *(c for c in fact.conditions if c not in heading))))
    evidence = f"{place.replace(': ', ' ')}: {fact.text}"
    return Candidate("answered", (Quote((fact,)),), route, (fact.text,), (fact,), evidence)
