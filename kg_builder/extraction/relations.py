"""The relations that a sentence states. A name counts only after its cue, in a clause that does not deny it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from kg_builder.extraction.gazetteer import gazetteer, problems_in, realm_of
from kg_builder.extraction.latin import latin_names
from kg_builder.extraction.measures import clauses
from kg_builder.extraction.wording import pattern
from kg_builder.records import Link, Subject
from language.names import name_key

HOST_RELATIONS = {"pest": "has_pest", "disease": "has_disease", "weed": "has_weed"}


def problem_link(problem: Subject) -> Link:
    return Link(HOST_RELATIONS[problem.kind], problem)


def host_link(problem_kind: str, host: Subject) -> Link:
    return Link(HOST_RELATIONS[problem_kind], Subject(host.name, host.kind), inverse=True)


def pathogen_link(scientific_name: str, synonyms: tuple[str, ...] = ()) -> Link:
    return Link("caused_by", Subject(scientific_name, "pest", "pathogen", scientific_name, synonyms))


def on_host(problem: Subject, host: Subject) -> Subject:
    """The disease that a name means on this host: the celery's late blight is not the potato's."""
    if problem.kind != "disease" or host.kind == "livestock" or name_key(host.name) in name_key(problem.name):
        return problem
    for name in (f"{host.name} {problem.name}", f"{problem.name} of {host.name}"):
        if known := gazetteer().named(name, aliases=False):
            return replace(problem, name=known.name, category=known.category)
    known = gazetteer().named(problem.name)
    is_vague = " " not in problem.name and len(problem.name) < 8
    if gazetteer().may_attack(known, host) if known else not is_vague:
        return problem
    return replace(problem, name=f"{host.name} {problem.name}", category="", aliases=(*problem.aliases, problem.name))


@lru_cache(maxsize=1 << 16)
def links_in(sentence: str, kind: str, topic: str, is_headed: bool) -> tuple[Link, ...]:
    """`topic` is what the sentence was filed under, and `is_headed` whether its heading says the same."""
    links: list[Link] = []
    for clause in clauses(sentence):
        if realm_of(kind) == "problem":
            links += _of_problem(clause, kind, topic)
        elif topic in ("pests", "diseases", "control"):
            links += _problems(clause, topic if is_headed else "")
        elif topic == "companions" and not pattern("cues.bad_companion").search(clause):
            links += (Link("companion_of", other) for other in _known(_after("companion_of", clause), "plant"))
    return tuple(links)


def _after(cue: str, clause: str) -> str:
    """What follows the cue, up to any denial. Nothing, if a denial comes first."""
    found = pattern(f"cues.{cue}").search(clause)
    if not found or _denied(clause[: found.end()]):
        return ""
    return pattern("cues.spared").split(pattern("cues.negation").split(clause[found.end() :])[0])[0]


def _denied(text: str) -> bool:
    return bool(pattern("cues.negation").search(text) or pattern("cues.spared").search(text))


def _problems(clause: str, headed: str) -> Iterator[Link]:
    named = _after("attacked", clause)
    if not named and (verb := pattern("cues.attacks").search(clause)) and not _denied(clause):
        named = clause[: verb.start()]
    yield from (problem_link(mention.subject) for mention in problems_in(named) if mention.subject.kind != "weed")
    if headed and not _denied(clause):  # under "Pests", naming one is enough
        yield from (problem_link(each.subject) for each in problems_in(clause) if f"{each.subject.kind}s" == headed)


def _of_problem(clause: str, kind: str, topic: str) -> Iterator[Link]:
    if topic == "control":
        yield from (
            Link("controlled_by", other)
            for other in _known(_after("controlled_by", clause), "other")
            if other.category in ("treatment", "beneficial")
        )
        return
    hosts = pattern("cues.spread_by").split(pattern("cues.caused_by").split(_after("hosts", clause))[0])[0]
    yield from (host_link(kind, host) for realm in ("plant", "animal") for host in _known(hosts, realm))
    if kind == "disease":
        yield from map(pathogen_link, latin_names(_after("caused_by", clause)[:120], trusted=True))
        carriers = problems_in(_after("spread_by", clause))
        yield from (Link("spread_by", found.subject) for found in carriers if found.subject.kind == "pest")


def _known(text: str, realm: str) -> Iterator[Subject]:
    problems = problems_in(text) if text else []
    for mention in gazetteer().mentions(text):
        within_problem = any(problem.start <= mention.start < problem.end for problem in problems)
        if realm_of(mention.subject.kind) == realm and not within_problem:
            yield Subject(mention.subject.name, mention.subject.kind, mention.subject.category)
