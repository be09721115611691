"""What answers a plain question on one topic outright: a list of problems, or what the operator tabled."""

from collections.abc import Sequence
from dataclasses import replace

from language.en.lexicon import terms, terms_of, topic_plans
from qa.answer import Fact
from qa.candidate import Candidate
from qa.doses import has_dose
from qa.knowledge.catalog import Catalog, Entity
from qa.knowledge.corpus import Corpus
from qa.knowledge.facts import is_sentence
from qa.message import LISTED_NAMES, Quote
from qa.question import Question
from qa.routes.figures import Figures, values_of
from qa.routes.standing import FROM_TABLE, LEAVES_ROOM, best_met, foremost, is_from_table, standing
from qa.understanding.victims import is_named_in

PROBLEM_LISTS = frozenset({"pests", "diseases", "weeds"})
SURE = 0.95  # the prior of a list or a table that answers a plain question
MOST_SENTENCES, MOST_VALUES = 3, 8
SEVERAL = 3  # problems, which a sentence must name to sum a list up


def outright(question: Question, entity: Entity, topic: str, facts: Sequence[Fact], corpus: Corpus) -> Candidate | None:
    """Computed, since a bare list or a table's few words would lose to any sentence on the topic."""
    figures = Figures(facts, entity, set(terms(question.query)))
    is_on_problems = topic in PROBLEM_LISTS and is_plain(question, entity, topic, ())
    if is_on_problems and not asks_advice(question) and (links := problem_list(facts, corpus.catalog)):
        rest = links[question.skip :] or links
        found = figures.candidate(with_summaries(links, facts) if rest == links else rest)
        shown = len(links) - len(rest) + (LISTED_NAMES if len(rest) > LISTED_NAMES + 1 else len(rest))
        focus = tuple(filter(None, (corpus.catalog.entities.get(link.other_id) for link in links)))
        found = replace(found, values=values_of(rest), focus=focus, shown=shown)
        return _computed(found, leaves_room=False)
    if (told := tabled_first(question, topic, facts)) and is_plain(question, entity, topic, told):
        return _computed(figures.candidate(told), leaves_room=not told[0].other_id)
    if is_on_problems and (controls := tabled_controls(entity, topic, corpus)):
        lines = tuple(Quote((fact,)) for fact in controls)
        found = Candidate("answered", lines, "attribute", values_of(controls), tuple(controls))
        return _computed(found, leaves_room=True)
    return None


def _computed(found: Candidate, leaves_room: bool) -> Candidate:
    marks = {FROM_TABLE: bool(standing(found.facts[0])), LEAVES_ROOM: leaves_room}
    return replace(found, evidence="", prior=SURE, features={name: 1.0 for name, is_on in marks.items() if is_on})


def is_plain(question: Question, entity: Entity, topic: str, facts: Sequence[Fact]) -> bool:
    """Whether the question asks no more than this topic of this entity, under these facts' conditions."""
    unmet = question.particulars.difference(*(terms(each) for fact in facts for each in fact.conditions))
    is_open = topic in question.topics and not question.intent.is_closed
    return is_open and not unmet and _is_only_sort_of_subject(question, entity)


def _is_only_sort_of_subject(question: Question, entity: Entity) -> bool:
    """The spacing of onions is no sure answer to a question that also names a pest, or something unknown."""
    others = [mention.entity for mention in question.mentions]
    if entity.role == "problem":
        return entity in others and all(other is entity or (other and entity.afflicts(other)) for other in others)
    return all(other and other.role == entity.role for other in others)


def asks_advice(question: Question) -> bool:
    """As "pest control in tomato" does, and "what pests attack tomato" does not."""
    plans = topic_plans()
    advising = terms_of(plans["control"].words) - terms_of(plans["hosts"].words)
    said = terms(question.text)
    return "control" in question.topics or not advising.isdisjoint(said) or question.text.lower().startswith("how ")


def problem_list(facts: Sequence[Fact], catalog: Catalog) -> list[Fact]:
    """Every recorded problem once: the operator's first, then those that the topic's sentences name most often."""
    links: dict[str, Fact] = {}
    for fact in sorted(facts, key=standing, reverse=True):
        problem = catalog.entities.get(fact.other_id)
        if problem and problem.category != "normal" and fact.measure.startswith("has_"):
            links.setdefault(fact.other_id, fact)
    sentences = [fact for fact in facts if is_sentence(fact)]
    return sorted(links.values(), key=lambda link: (-standing(link), -sum(_names(fact, link) for fact in sentences)))


def _names(sentence: Fact, link: Fact) -> bool:
    return set(terms(link.text.partition(" of ")[0])).issubset(terms(sentence.text))


def with_summaries(links: Sequence[Fact], facts: Sequence[Fact]) -> list[Fact]:
    """Adds the operator's sentence, which leads if the list is not theirs, and one that sums the list up."""
    told = [fact for fact in facts if is_sentence(fact) and not fact.conditions and not has_dose(fact)]
    own = foremost([fact for fact in told if fact.source.local or is_from_table(fact)])[:1]
    named = {fact: sum(_names(fact, link) for link in links) for fact in told if fact not in own}
    summing_up = [fact for fact, count in named.items() if count >= SEVERAL][:1]
    if own and standing(own[0]) > standing(links[0]):
        return [*own, *links, *summing_up]
    return [*links, *own, *summing_up]


def tabled_controls(host: Entity, topic: str, corpus: Corpus) -> list[Fact]:
    """For "pest control in tomato": what the operator's tables say to do about each pest on that very crop."""
    problems = {problem.id for problem in host.problems if f"{problem.kind}s" == topic}
    firsts: dict[str, Fact] = {}
    for fact in corpus.facts.of_problems(host, "control") if problems else ():
        is_for_host = any(is_named_in(condition, host) for condition in fact.conditions)
        if is_for_host and fact.entity_id in problems and is_from_table(fact) and not has_dose(fact):
            firsts.setdefault(fact.entity_id, fact)
    return list(firsts.values())[:MOST_VALUES]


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
    values = sorted(values, key=lambda fact: (not fact.other_id, fact.measure))
    values = [fact for at, fact in enumerate(values) if fact.other_id or at < MOST_VALUES]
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
