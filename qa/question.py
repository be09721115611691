"""A question as it was understood, and the limits on its text."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from kg_builder.errors import InputError
from language.en.lexicon import asking_terms, lexicon, terms, terms_of, topic_plans, words
from language.names import WORD, name_key
from qa.answer import Context, Route

if TYPE_CHECKING:
    from language.encoder import Vector
    from qa.knowledge.catalog import Entity
    from qa.places.place import Place
    from qa.understanding.intent import Intent
    from qa.understanding.mentions import Mention

MAX_LENGTH = 2000
QUERY_WORDS = 55
SENTENCE_END = re.compile(r"(?<=[.?!])\s+|\n+")


@dataclass(frozen=True)
class Question:
    text: str  # with any earlier turn that it completes
    embedding: "Vector"
    mentions: tuple["Mention", ...]
    topics: tuple[str, ...]
    intent: "Intent"
    respellings: Mapping[str, str] = field(default_factory=dict)  # of typos in ordinary words
    context: Context = field(default_factory=Context)
    among: tuple["Entity", ...] = ()  # the last answer's list, for "which of them"
    skip: int = 0  # of a list's entries, for "show me the rest"
    place: "Place | None" = None  # named here, or earlier, or by a setting
    route: Route | None = None  # the only one that the asker will take an answer by

    def entities(self, role: str = "") -> list["Entity"]:
        return list(dict.fromkeys(m.entity for m in self.mentions if m.entity and role in ("", m.entity.role)))

    @cached_property
    def particulars(self) -> frozenset[str]:
        """The terms that are no name, and do more than say which topic is meant."""
        named = {term for mention in self.mentions for term in terms(self._respelt(mention.text))}
        if self.place and not self.place.zone and "temperature" not in self.topics:  # else it is what is asked about
            named.update(terms(self.place.said))
        said = {*terms(self._respelt(self.text)), *lexicon().turning.intersection(words(self.text))}
        return frozenset(said) - named - terms_of(lexicon().idle) - asking_terms(self.topics, self.intent.measures)

    @property
    def is_bare(self) -> bool:
        """Whether it has only a topic's words, as "how far apart?" has, and so would match any subject."""
        return not self.mentions and self.particulars <= asking_terms(tuple(topic_plans()), ())

    @cached_property
    def query(self) -> str:
        """What to search for: typos mended, the graph's name beside each other name, and a long post cut down."""
        text, recalled = self.text, []
        for mention in sorted(self.mentions, key=lambda mention: -mention.start):
            if not (entity := mention.entity) or name_key(entity.name) in name_key(text):
                continue
            if not mention.text:
                recalled.append(f"({entity.name})")
            elif mention.match == "spelling" or not mention.text.isascii():
                text = f"{text[: mention.start]}{entity.name}{text[mention.end :]}"
            else:
                text = f"{text[: mention.end]} ({entity.name}){text[mention.end :]}"
        if (place := self.place) and place.area and "varieties" in self.topics:
            # Varieties are listed by area, and the name of a country that a list lacks would only count against it.
            if place.said and not (place.state or place.zone):
                text = re.sub(rf"(?i:\b(?:in|for|near) )?{re.escape(place.said)}", "", text, count=1)
            recalled.append(f"({place.area})")
        return " ".join([self._gist(self._respelt(text)), *recalled])

    def _respelt(self, text: str) -> str:
        return WORD.sub(lambda word: self.respellings.get(word[0].lower(), word[0]), text) if self.respellings else text

    def _gist(self, text: str) -> str:
        """The sentences that ask or name something, and as much of their background as there is room for."""
        if text.count(" ") < QUERY_WORDS:
            return text
        sentences = SENTENCE_END.split(text)
        named = {term for mention in self.mentions for term in terms(mention.text)}

        def worth(sentence: str) -> float:
            said = terms(sentence)
            is_asking = bool(said) and sentence.endswith("?")
            return is_asking + (not named.isdisjoint(said)) + len(said) / (sentence.count(" ") + 3)

        kept, room = set[str](), QUERY_WORDS
        for sentence in sorted(sentences, key=worth, reverse=True):
            if not kept or sentence.count(" ") < room:
                kept.add(sentence)
                room -= sentence.count(" ") + 1
        return " ".join(sentence for sentence in sentences if sentence in kept)


def checked(question: str) -> str:
    if len(question) > MAX_LENGTH:
        raise InputError(f"The question has {len(question):,} characters: shorten it to {MAX_LENGTH:,} or fewer.")
    if not question.strip():
        raise InputError('The question is empty: ask something like "when do I sow carrots?".')
    return question.encode(errors="replace").decode().strip()  # a terminal or JSON can deliver lone surrogates
