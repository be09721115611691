"""The facts that answer a plain question on one topic outright: a list of problems, or what the operator tabled."""

from collections.abc import Sequence

from language.en.lexicon import terms, terms_of, topic_plans
from qa.answer import Fact
from qa.doses import has_dose
from qa.knowledge.catalog import Catalog, Entity
from qa.knowledge.facts import is_sentence
from qa.question import Question
from qa.routes.standing import best_met, foremost, is_from_table, standing
from qa.understanding.victims import is_named_in

PROBLEM_LISTS = frozenset({"pests", "diseases", "weeds"})
MOST_SENTENCES, MOST_VALUES = 3, 8


def asks_advice(question: Question) -> bool:
    """As "pest control in tomato" does, and "what pests attack tomato" does not."""
    plans = topic_plans()
    advising = terms_of(plans["control"].words) - terms_of(plans["hosts"].words)
    said = terms(question.text)
    return "control" in question.topics or not advising.isdisjoint(said) or question.text.lower().startswith("how ")


def problem_list(facts: Sequence[Fact]) -> list[Fact]:
    """Every recorded problem once, the operator's first, with the best sentence of each source's standing."""
    links: dict[str, Fact] = {}
    for fact in sorted(facts, key=standing, reverse=True):
        if fact.other_id and fact.measure.startswith("has_"):
            links.setdefault(fact.other_id, fact)
    if not links:
        return []
    told = [fact for fact in facts if is_sentence(fact) and not fact.conditions and not has_dose(fact)]
    told = [fact for fact in told if fact.score_parts.get("proximity") == 1 or fact.source.local]
    summaries = {standing(fact): fact for fact in reversed(told)}
    return _in_order([*links.values()], [*summaries.values()])


def _in_order(links: list[Fact], summaries: list[Fact]) -> list[Fact]:
    """A sentence goes before the list only when its source stands higher than any in the list."""
    summaries = sorted(summaries, key=standing, reverse=True)
    before = [fact for fact in summaries if standing(fact) > standing(links[0])]
    return [*before, *links, *(fact for fact in summaries if fact not in before)]


def tabled_first(question: Question, topic: str, facts: Sequence[Fact]) -> list[Fact]:
    """What the operator's tables say on the topic as a whole, then the best general sentence."""
    leads = {name for lead in topic_plans()[topic].leads for name in lead.split("|") if not lead.startswith("-|")}
    wanted = {"", *leads} | ({"is_a"} if topic == "varieties" else set())
    nearest = [fact for fact in facts if fact.entity_id == facts[0].entity_id and fact.measure in wanted]
    own = [fact for fact in nearest if is_from_table(fact) and not (fact.other_id and topic in PROBLEM_LISTS)]
    own = best_met(foremost(own), set(terms(question.query)))
    if not own:
        return []
    values = [fact for fact in own if not is_sentence(fact)]
    values = sorted(values, key=lambda fact: fact.measure)[: None if values and values[0].other_id else MOST_VALUES]
    general = [
        fact
        for fact in facts
        if is_sentence(fact) and fact.measure in wanted and standing(fact) < standing(own[0]) and not fact.conditions
    ]
    sentences = [fact for fact in own if is_sentence(fact)][:MOST_SENTENCES]
    return [*values, *sentences, *[fact for fact in general if not has_dose(fact)][:1]]


def is_for_another_host(fact: Fact, hosts: Sequence[Entity], catalog: Catalog) -> bool:
    """A pest's control may hold on one crop only, which is then its condition."""
    problem = catalog.entities.get(fact.entity_id)
    if not (hosts and fact.conditions and problem):
        return False
    meant = {host for host in problem.hosts if any(is_named_in(each, host) for each in fact.conditions)}
    return bool(meant) and all(meant.isdisjoint(host.lineage()) for host in hosts)
