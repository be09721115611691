"""What a heading, a label or a column's header means: by the known ones first, then by the nearest in meaning."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache

import numpy as np

from kg_builder.extraction.gazetteer import topic_realm
from kg_builder.extraction.models import encoder, head
from kg_builder.extraction.wording import data_file, word_groups, words
from kg_builder.vocabulary import Vocabulary
from language.encoder import Vector
from language.names import WORD, word_key
from language.units import unit_named

NEAR = 0.62  # the likeness at which a heading takes a known one's topic
CLOSE = 0.72  # and its measure, though the label is still shown
SAME = 0.86  # and all the rest
SURE = 0.7  # the classifier's probability, for a heading that is near no known one
MAX_LABEL = 100
ASIDE = re.compile(r"\(.*?\)|\[.*?\]|^\W*(?:step )?\d+[.):]? ")
BRACKETED = re.compile(r"[(\[](?:in )?([^()\[\]]+)[)\]]|[ _](?:in[ _])?([^ _()\[\]]+)$")
SECTION_ROLES = ("problems", "medicine", "background", "neutral")
IDLE_WORDS = frozenset({"the", "a", "an", "your", "my", "do", "i", "you", "should", "and"})


@dataclass(frozen=True, slots=True)
class Meaning:
    topic: str = ""
    measure: str = ""
    relation: str = ""
    role: str = ""  # for one that is no topic, such as "aliases" or "medicine"; see data/headings.yaml
    unit: str = ""  # that the label gives for its bare figures
    exact: bool = False  # the label is a known one, or as good as
    plain: bool = False  # the label says no more than the name of its topic or measure


class Headings:
    def __init__(self, vocabulary: Vocabulary, own: Mapping[str, str] | None = None) -> None:
        """`own` are one site's labels, which override the rest."""
        self._vocabulary = vocabulary
        listed = {target: list(texts) for target, texts in word_groups("headings.meanings").items()}
        for table in (vocabulary.topics, vocabulary.measures, vocabulary.relations):
            for target, entry in table.items():
                listed.setdefault(target, []).extend(entry.headings)
        self._examples = {text: target for target, texts in listed.items() for text in texts}
        named = {name: name for name in (*vocabulary.topics, *vocabulary.measures, *vocabulary.relations)}
        labelled = {entry.label: name for name, entry in (vocabulary.topics | vocabulary.measures).items()}
        self._own = {_key(text): target for text, target in (own or {}).items()}
        self._known = {_key(text): target for text, target in (labelled | named | self._examples).items()} | self._own
        self._qualifiers = set(map(word_key, words("headings.qualifiers")))
        shared: dict[frozenset[str], set[str]] = defaultdict(set)
        for key, target in self._known.items():
            shared[frozenset(key) - self._qualifiers].add(target)
        # "Harvest time" and "time to harvest" share their words, which therefore settle nothing.
        self._by_words = {core: targets.pop() for core, targets in shared.items() if core and len(targets) == 1}
        self._fillers = set(map(word_key, words("headings.fillers")))
        self.meaning = lru_cache(maxsize=1 << 13)(self._meaning)

    def is_known(self, label: str) -> bool:
        return len(label) <= MAX_LABEL and bool(self._target(label))

    def topic_of(self, label: str) -> str:
        """That of a known label, or of the first known word in a brief one. It needs no model."""
        key = _key(label[:MAX_LABEL])
        targets = (self._target(label[:MAX_LABEL]), *(self._known.get((word,), "") for word in key if len(key) < 5))
        return next((topic for target in targets if target and (topic := self._of_target(target).topic)), "")

    def _target(self, label: str) -> str:
        """What a known label means, however it is qualified or ordered."""
        key = _key(label)
        return self._known.get(key) or self._by_words.get(frozenset(key) - self._qualifiers, "")

    def _meaning(self, label: str, kind: str = "") -> Meaning | None:
        """The meaning of `label` on a page about a subject of this kind, or None if nothing is near it."""
        label = label[:MAX_LABEL].strip()
        bracketed = BRACKETED.search(label)
        unit = bracketed[1] or bracketed[2] if bracketed else ""
        if (
            bracketed
            and unit_named(re.split(r"/| per ", unit)[0].strip())
            and (bracketed[1] or not self.is_known(label))
        ):
            label = label[: bracketed.start()]
        else:
            unit = next((word for word in ("days", "weeks", "months", "years") if word in label.lower().split()), "")
        key, known = _key(label), self._target(label)
        target, likeness = (known, 1.0) if known else self._joint(label) or self._nearest(label)
        if likeness < NEAR:
            return None
        if key not in self._own:
            target = data_file("headings")["instead"].get(topic_realm(kind), {}).get(target, target)
        meaning = self._of_target(target)
        if likeness < SAME:
            has_unit = meaning.measure and self._vocabulary.measures[meaning.measure].unit is not None
            role = meaning.role if meaning.role in SECTION_ROLES else ""
            near = Meaning(
                meaning.topic, meaning.measure if has_unit and likeness >= CLOSE else "", role=role, unit=unit
            )
            return near if near.topic or role else None
        names = [name for name in (meaning.topic, meaning.measure) if name]
        entries = self._vocabulary.topics | self._vocabulary.measures
        said = {word for name in names for word in _key(f"{name} {entries[name].label}")}
        return replace(meaning, unit=unit, exact=True, plain=set(key) <= said | self._fillers or key in self._own)

    def _of_target(self, target: str) -> Meaning:
        if measure := self._vocabulary.measures.get(target):
            return Meaning(measure.topic, target)
        if relation := self._vocabulary.relations.get(target):
            return Meaning(relation.topic, relation=target)
        return Meaning(target) if target in self._vocabulary.topics else Meaning(role=target)

    def _joint(self, label: str) -> tuple[str, float] | None:
        """ "Shelter and fencing" is housing. "Harvest and storage" is two topics, so it is sure of neither."""
        opening, *rest = re.split(r" (?:with|for|by) ", label, flags=re.IGNORECASE)
        if rest and (target := self._target(opening)) in self._vocabulary.topics:
            return target, SAME  # "Varieties for the north"
        targets = [self._target(part) for part in re.split(r" and | & |, |/", label, flags=re.IGNORECASE)]
        if len(targets) < 2 or not all(targets):
            return None
        topics = [self._of_target(target).topic for target in targets if target]
        return (topics[0], 1.0 if len(set(topics)) == 1 else NEAR) if topics[0] else None

    def _nearest(self, label: str) -> tuple[str, float]:
        """The nearest known heading's target, and how alike the two are."""
        text = " ".join(WORD.findall(ASIDE.sub("", label).lower()))
        if sum(map(str.isalpha, text)) < 3:
            return "", 0.0
        likeness = _embeddings(tuple(self._examples)) @ encoder().embed([text])[0]
        best = int(np.argmax(likeness))
        example, target = list(self._examples.items())[best]
        # "Egg weight" is near "weight", and is another thing: a word more must be an idle one.
        extra = set(_key(text)) - set(_key(example)) - self._fillers
        topics = {self._of_target(self._known[(word,)]).topic for word in extra if (word,) in self._known}
        elsewhere = topics - {self._of_target(target).topic, ""}  # as in "harvesting temperature"
        narrower = bool(elsewhere or (extra and set(_key(example)) <= set(_key(text))))
        if likeness[best] < NEAR and " " in text:  # a phrase may still say what it is about as a sentence would
            if (last := self._known.get(_key(text)[-1:], "")) in self._vocabulary.measures:  # "tuber weight"
                return last, NEAR
            topic, chance = head("topics").likeliest(text)
            return (topic, NEAR) if chance >= SURE and topic in self._vocabulary.topics else ("", 0.0)
        return target, min(float(likeness[best]), NEAR if narrower else 1.0)


@cache
def _embeddings(texts: tuple[str, ...]) -> Vector:
    return encoder().embed(texts)


@lru_cache(maxsize=1 << 14)
def _key(label: str) -> tuple[str, ...]:
    spelt = (data_file("headings")["spellings"].get(word, word) for word in WORD.findall(ASIDE.sub("", label).lower()))
    return tuple(word_key(word) for word in spelt if word not in IDLE_WORDS)
