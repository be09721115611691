"""The attribute route: a question's names and topics give a Cypher query, whose facts are candidates."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from kg_builder.vocabulary import Vocabulary
from language.en.lexicon import terms
from qa.answer import Fact, Route
from qa.candidate import Candidate
from qa.knowledge.catalog import Entity
from qa.knowledge.corpus import Corpus
from qa.knowledge.facts import is_sentence
from qa.message import Quote, say
from qa.question import Question
from qa.routes.figures import Figures, values_of
from qa.routes.plain import PROBLEM_LISTS, SURE, is_for_another_host, is_plain, outright
from qa.routes.quoting import quotation, with_notes
from qa.routes.standing import FROM_TABLE, is_from_table

# What is true of a species need not be true of its variety on these topics, and safety is never assumed.
NOT_INHERITED = frozenset({"toxicity", "description", "origin", "varieties", "hosts"})
OVERVIEW = ("planting_method", "planting_time", "soil", "light", "water")
MOST_SUBJECTS = 4
MOST_TOPICS = 3
NEAR_TOPIC = 0.05
SURE_MEASURE = 0.75


class AttributeRoute:
    name: Route = "attribute"

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary

    def propose(self, question: Question, corpus: Corpus) -> Iterator[Candidate]:
        for entity in _subjects(question):
            for topic in self._topics(question, entity):
                lineage = [entity] if topic in NOT_INHERITED else entity.lineage()
                facts = [fact for owner in lineage for fact in corpus.facts.on_topic(owner, topic)]
                hosts = question.entities("host")
                facts = [fact for fact in facts if not is_for_another_host(fact, hosts, corpus.catalog)]
                for candidate in self._on_topic(question, entity, topic, facts, corpus):
                    yield with_notes(_with_inheritance(candidate, entity), question)
            if question.topics == ("planting_method",) and not question.intent.measures and entity.role == "host":
                yield from _overview(entity, corpus)

    def _topics(self, question: Question, entity: Entity) -> list[str]:
        """Those that were asked and, where the question has more to it, the next likeliest."""
        topics, chances = list(question.topics), question.intent.probabilities
        if entity.role == "problem" and not PROBLEM_LISTS.isdisjoint(topics):
            topics.append("control" if question.entities("host") else "hosts")
        if question.particulars:
            near = sorted(self._vocabulary.topics, key=chances.__getitem__, reverse=True)[:MOST_TOPICS]
            topics += [topic for topic in near if chances[topic] >= NEAR_TOPIC]
        return list(dict.fromkeys(topics or ["description"]))[: MOST_TOPICS + 1]

    def _on_topic(
        self, question: Question, entity: Entity, topic: str, facts: Sequence[Fact], corpus: Corpus
    ) -> Iterator[Candidate]:
        chances, measures = question.intent.probabilities, self._vocabulary.measures
        asked = [name for name in question.intent.measures if measures[name].topic == topic]
        figures = Figures(facts, entity, set(terms(question.query)))
        usual = figures.for_measures(asked) if asked else figures.for_topic(topic)
        is_general = not asked or topic == "control" or topic in PROBLEM_LISTS
        if is_general and (whole := outright(question, entity, topic, facts, corpus)):
            yield whole
        if usual:
            found = figures.candidate(usual)
            is_list = topic == "hosts" or (topic == "companions" and len(question.mentions) == 1)
            is_all_there_is = is_list or not usual[0].other_id or not any(map(is_sentence, facts))
            if is_all_there_is and is_plain(question, entity, topic, usual):
                found = replace(found, evidence="", prior=min(chances[label] for label in (topic, *asked[:1])))
                if is_from_table(usual[0]):
                    found = replace(found, prior=max(found.prior, SURE), features={FROM_TABLE: 1.0})
            yield found
        elif topic in question.topics and entity in question.entities():
            sure = [name for name in asked if chances[name] >= SURE_MEASURE]
            if sure or not facts:
                label = measures[sure[0]].label if sure else self._vocabulary.topics[topic].label
                lacking = say("decline.no_topic", label=label, name=entity.name)
                yield Candidate("no_data", (lacking,), self.name, features={f"lacks {topic}": 1})
        yield from (figures.candidate(slot) for slot in figures.slots() if slot[0] not in usual)
        quoted = (quotation(fact, self.name) for fact in facts if is_sentence(fact) and [fact] != usual)
        links = [fact for fact in facts if fact.other_id]
        yield from (_with_bare_value(each, links) for each in quoted)


def _subjects(question: Question) -> list[Entity]:
    """With an ambiguous name's meanings, an unlisted variety's species, and a named pathogen's one disease."""
    named = [*question.entities("problem"), *question.entities()]
    named += [option for mention in question.mentions if mention.ambiguous for option in mention.options]
    named += [mention.species for mention in question.mentions if mention.species]
    named += [entity.effects[0] for entity in named if len(entity.effects) == 1]
    # The cabbage of "my cabbage is Early Ruff" is that variety, which inherits what it lacks.
    crops = {parent for entity in question.entities() if entity.variety_of for parent in entity.parents}
    return [entity for entity in dict.fromkeys(named) if entity not in crops][:MOST_SUBJECTS]


def _overview(entity: Entity, corpus: Corpus) -> Iterator[Candidate]:
    """For "how do I grow X": the first thing that is said on each of the main topics."""
    told = ([f for owner in entity.lineage() for f in corpus.facts.on_topic(owner, topic)] for topic in OVERVIEW)
    firsts = (
        [fact for fact in facts if is_sentence(fact) and not fact.measure and not fact.conditions] for facts in told
    )
    facts = tuple(first[0] for first in firsts if first)
    if len(facts) > 2:
        evidence = f"{entity.name}, how to grow: {' '.join(fact.text for fact in facts)}"
        yield Candidate(
            "answered", (Quote(facts),), "attribute", values_of(facts), facts, evidence, features={"overview": 1}
        )


def _with_bare_value(quoted: Candidate, links: Sequence[Fact]) -> Candidate:
    """A sentence that names a disease's one cause has that name as its value."""
    is_named = len(links) == 1 and links[0].topic == "cause" and links[0].text in quoted.facts[0].text
    return replace(quoted, values=(links[0].text,)) if is_named else quoted


def _with_inheritance(candidate: Candidate, entity: Entity) -> Candidate:
    ancestors = {each.id for each in entity.lineage()}
    facts = [fact for fact in candidate.facts if fact.other_id] or candidate.facts
    if not facts or any(fact.entity_id == entity.id for fact in facts) or facts[0].entity_id not in ancestors:
        return candidate
    note = say("facts.inherited", name=entity.name, parent=facts[0].entity)
    return replace(candidate, notes=(*candidate.notes, note), features={**candidate.features, "inherited": 1.0})
