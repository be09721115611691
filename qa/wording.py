"""Turns facts into sentences. A source's own words are kept; only a bare value gets a frame around it."""

from collections.abc import Sequence
from itertools import groupby

from kg_builder.vocabulary import Vocabulary
from language.names import name_key
from qa.answer import Fact, Suggestion
from qa.catalog import Entity
from qa.lexicon import topic_plans

LISTED_NAMES = 8


class Wording:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary

    def label(self, key: str) -> str:
        """Of a topic or a measure."""
        return (self._vocabulary.measures.get(key) or self._vocabulary.topics[key]).label

    def sentences(self, facts: Sequence[Fact]) -> list[str]:
        """Neighbouring values of one measure share a sentence."""
        runs = groupby(facts, lambda f: f.id if is_sentence(f) else (f.entity, f.topic, f.measure, f.source.region))
        return [self._sentence(list(run)) for _, run in runs]

    def paragraph(self, facts: Sequence[Fact], subject: Entity) -> str:
        """Says whom the facts are about, if they do not."""
        text = " ".join(self.sentences(facts))
        names = (subject.name, *subject.aliases, facts[0].entity)
        key = name_key(text)
        return text if any(name_key(name) in key for name in names) else f"{capital(facts[0].entity)}: {text}"

    def _sentence(self, run: list[Fact]) -> str:
        fact = run[0]
        texts = list(dict.fromkeys(fact.text.rstrip(".") for fact in run))
        if fact.other_id:
            relation = self._vocabulary.relations[fact.measure]
            verb = relation.label if relation.topic == fact.topic else relation.inverse_label
            text = f"{capital(fact.entity)} {verb} {listed(texts, LISTED_NAMES)}."
        elif is_sentence(fact):
            text = fact.text
        elif fact.measure and ": " not in fact.text:
            text = f"The {self.label(fact.measure)} for {fact.entity} is {'; '.join(texts)}."
        else:
            text = f"{capital(self.label(fact.topic))} for {fact.entity}: {'; '.join(texts)}."
        return f"{text} (From {fact.source.region}.)" if fact.source.region else text


def is_sentence(fact: Fact) -> bool:
    return not fact.other_id and fact.text.rstrip("\"')”").endswith((".", "!")) and fact.text.count(" ") >= 2


def bare_value(fact: Fact) -> str:
    if not is_sentence(fact) or (fact.low is None and fact.high is None):
        return fact.text
    ends = "–".join(dict.fromkeys(f"{end:g}" for end in (fact.low, fact.high) if end is not None))
    bound = "up to " if fact.low is None else "at least " if fact.high is None else ""
    return f"{bound}{ends} {fact.unit if fact.unit and fact.unit != 'pH' else ''}".strip()


def listed(names: Sequence[str], limit: int = LISTED_NAMES, joint: str = "and") -> str:
    shown = [*names[:limit], f"{len(names) - limit} more"] if len(names) > limit + 1 else list(names)
    return f"{', '.join(shown[:-1])} {joint} {shown[-1]}" if len(shown) > 1 else "".join(shown)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def asking(topic: str, entity: Entity, label: str = "") -> Suggestion:
    question = topic_plans()[topic].ask.format(entity.name)
    return Suggestion(label or question, question)
