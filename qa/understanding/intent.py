"""What a question asks for, from the model's probabilities and its thresholds."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import prod

from kg_builder.vocabulary import Vocabulary
from language.en.lexicon import lexicon, words
from language.labels import FLAGS, FOREIGN, HAZARDS, NO_TOPIC, OUT_OF_SCOPE, SELECT, SIGNS

# How likely "out of scope" must be to decline. Less will do when the question names nothing that the graph has.
DOUBT_WITH_ENTITY, DOUBT_WITHOUT_ENTITY = 0.4, 0.1
SENTENCE_END = re.compile(r"(?<=[.?!])\s+")
LATIN = re.compile(r"[\da-zà-ɏ]")
LONGEST_NAME = 2  # words


@dataclass(frozen=True, slots=True)
class Intent:
    topics: tuple[str, ...]  # the likeliest first; none when out of scope or when no topic fits
    measures: tuple[str, ...]
    probabilities: Mapping[str, float]
    flags: frozenset[str] = frozenset()  # those of `language.labels` that are raised
    is_closed: bool = False  # it asks for a yes or no

    @property
    def out_of_scope(self) -> bool:
        return OUT_OF_SCOPE in self.flags

    @property
    def selects(self) -> bool:
        return SELECT in self.flags

    @property
    def has_signs(self) -> bool:
        return SIGNS in self.flags

    def with_hazards_of(self, other: "Intent") -> "Intent":
        """A hazard in a reply must not be lost when the reply is read together with the question before it."""
        return self.with_hazards({name: other.probabilities[name] for name in other.flags.intersection(HAZARDS)})

    def with_hazards(self, raised: Mapping[str, float]) -> "Intent":
        higher = {name: max(chance, self.probabilities[name]) for name, chance in raised.items()}
        return replace(self, flags=self.flags.union(raised), probabilities={**self.probabilities, **higher})


def read_intent(
    text: str,
    probabilities: Mapping[str, float],
    thresholds: Mapping[str, float],
    vocabulary: Vocabulary,
    names_entity: bool = True,
) -> Intent:
    raised = {label for label, probability in probabilities.items() if probability >= thresholds[label]}
    flags = frozenset(raised.intersection(FLAGS))
    if is_in_another_script(text):
        flags |= {FOREIGN}
    ranked = sorted(vocabulary.topics, key=lambda topic: -probabilities.get(topic, 0))
    topics = [topic for topic in ranked if topic in raised]
    likeliest = max((ranked[0], OUT_OF_SCOPE, NO_TOPIC), key=probabilities.__getitem__)
    doubt = DOUBT_WITH_ENTITY if names_entity else DOUBT_WITHOUT_ENTITY
    if probabilities[OUT_OF_SCOPE] >= min(doubt, thresholds[OUT_OF_SCOPE]) or (
        likeliest == OUT_OF_SCOPE and not topics
    ):
        return Intent((), (), probabilities, flags - {SELECT, SIGNS} | {OUT_OF_SCOPE})
    if not topics and likeliest != NO_TOPIC:
        topics = [likeliest]
    measures = [name for name, measure in vocabulary.measures.items() if name in raised and measure.topic in topics]
    measures.sort(key=lambda name: -probabilities[name])
    return Intent(tuple(topics), tuple(measures), probabilities, flags, is_yes_or_no(text))


def given_some_label(intent: Intent, vocabulary: Vocabulary) -> Intent:
    """The topics' probabilities given that some label applies, which lifts a faint topic that has no rival."""
    found = intent.probabilities
    some = 1 - prod(1 - found[label] for label in (*vocabulary.topics, OUT_OF_SCOPE, NO_TOPIC))
    return replace(
        intent, probabilities={**found, **{topic: found[topic] / max(some, found[topic]) for topic in intent.topics}}
    )


def is_in_another_script(text: str) -> bool:
    """A name may be in any script, so this takes more than a name's worth of words."""
    said = [word for word in words(text) if not word.isdecimal()]
    others = [word for word in said if not LATIN.match(word)]
    return len(others) > LONGEST_NAME and len(others) > 2 * (len(said) - len(others))


def is_yes_or_no(question: str) -> bool:
    """True for one question that opens like "can…" or "is…", and neither asks a favour nor offers a choice."""
    asked = [sentence for sentence in SENTENCE_END.split(question) if sentence.endswith("?")] or [question]
    said = words(asked[0])
    if len(asked) > 1 or len(said) < 3 or said[0] not in lexicon().yes_no_openers:
        return False
    return said[1] not in ("anyone", "someone", "anybody") and lexicon().open_words.isdisjoint(said)
