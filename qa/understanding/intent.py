"""What a question asks for, from the model's probabilities and its thresholds."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import prod

from kg_builder.vocabulary import Vocabulary
from language.en.lexicon import lexicon, words
from language.labels import NO_TOPIC, OUT_OF_SCOPE, SELECT, SIGNS, URGENT

# How likely "out of scope" must be to decline. Less will do when the question names nothing that the graph has.
DOUBT_WITH_ENTITY, DOUBT_WITHOUT_ENTITY = 0.4, 0.1
SENTENCE_END = re.compile(r"(?<=[.?!])\s+")


@dataclass(frozen=True, slots=True)
class Intent:
    topics: tuple[str, ...]  # the likeliest first; none when out of scope or when no topic fits
    measures: tuple[str, ...]
    probabilities: Mapping[str, float]
    out_of_scope: bool = False
    urgent: bool = False
    selects: bool = False
    has_signs: bool = False


def read_intent(
    probabilities: Mapping[str, float],
    thresholds: Mapping[str, float],
    vocabulary: Vocabulary,
    names_entity: bool = True,
) -> Intent:
    raised = {label for label, probability in probabilities.items() if probability >= thresholds[label]}
    ranked = sorted(vocabulary.topics, key=lambda topic: -probabilities.get(topic, 0))
    topics = [topic for topic in ranked if topic in raised]
    likeliest = max((ranked[0], OUT_OF_SCOPE, NO_TOPIC), key=probabilities.__getitem__)
    doubt = DOUBT_WITH_ENTITY if names_entity else DOUBT_WITHOUT_ENTITY
    if probabilities[OUT_OF_SCOPE] >= min(doubt, thresholds[OUT_OF_SCOPE]) or (
        likeliest == OUT_OF_SCOPE and not topics
    ):
        return Intent((), (), probabilities, out_of_scope=True, urgent=URGENT in raised)
    if not topics and likeliest != NO_TOPIC:
        topics = [likeliest]
    measures = [name for name, measure in vocabulary.measures.items() if name in raised and measure.topic in topics]
    measures.sort(key=lambda name: -probabilities[name])
    return Intent(
        tuple(topics), tuple(measures), probabilities, False, URGENT in raised, SELECT in raised, SIGNS in raised
    )


def given_some_label(intent: Intent, vocabulary: Vocabulary) -> Intent:
    """The topics' probabilities given that some label applies, which lifts a faint topic that has no rival."""
    found = intent.probabilities
    some = 1 - prod(1 - found[label] for label in (*vocabulary.topics, OUT_OF_SCOPE, NO_TOPIC))
    return replace(
        intent, probabilities={**found, **{topic: found[topic] / max(some, found[topic]) for topic in intent.topics}}
    )


def is_yes_or_no(question: str) -> bool:
    """True for one question that opens like "can…" or "is…", and neither asks a favour nor offers a choice."""
    asked = [sentence for sentence in SENTENCE_END.split(question) if sentence.endswith("?")] or [question]
    said = words(asked[0])
    if len(asked) > 1 or len(said) < 3 or said[0] not in lexicon().yes_no_openers:
        return False
    return said[1] not in ("anyone", "someone", "anybody") and lexicon().open_words.isdisjoint(said)
