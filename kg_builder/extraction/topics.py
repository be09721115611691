"""Sorts a sentence into topics. The classifier, the heading and the sentence's own words must bear one another out."""

from functools import lru_cache

from kg_builder.extraction.headings import Meaning
from kg_builder.extraction.measures import clauses, measures_in, rules
from kg_builder.extraction.models import head
from kg_builder.extraction.wording import pattern, patterns, word_groups, words
from kg_builder.records import Statement
from kg_builder.vocabulary import Vocabulary

UNDER_HEADING, LOOSE = 0.8, 0.5  # proximities
HEADING_ODDS = 6.0  # how much likelier its heading makes a topic
BROAD_HEADING_ODDS = 1.5  # "Cultivation" heads sentences on anything
SURE = 0.55
SURE_WITHOUT_CUE = 0.7
NO_TOPIC = ("none", "medicine")


class TopicSorter:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        # Sites repeat their sentences from page to page, so most are sorted already.
        self.statements = lru_cache(maxsize=1 << 16)(self._statements)

    def _statements(self, sentence: str, realm: str, heading: Meaning) -> tuple[Statement, ...]:
        """What the sentence says about a subject of this realm, its main topic first."""
        allowed = word_groups("cues.realm_topics")[realm]
        if heading.topic in words("cues.closed_topics"):
            allowed = [
                heading.topic,
                "toxicity",
                *(["pests", "diseases", "control"] if heading.topic in ("pests", "diseases") else []),
            ]
        elif heading.topic:
            allowed = [*allowed, heading.topic]
        if pattern("cues.history").search(sentence):
            allowed = [topic for topic in allowed if topic == "origin"]
        cued = {topic for topic in allowed if patterns("cues.topics")[topic].search(sentence)}
        if not cued and heading.topic not in allowed:
            return ()

        chances = _chances(sentence, heading)
        best = max(chances, key=chances.__getitem__)
        by_heading = best == heading.topic and not _is_broad(heading) and best not in words("cues.cue_needed")
        is_sure = chances[best] >= SURE if best in cued else by_heading and chances[best] >= SURE_WITHOUT_CUE
        topics = [best] if is_sure and best in allowed else []
        if "control" in topics and realm != "problem" and pattern("cues.remedy").search(sentence):
            return ()
        conditions = patterns("cues.conditions")
        if realm == "plant" and sum(chances[topic] for topic in conditions) >= SURE:
            topics += [t for t, cue in conditions.items() if t in allowed and t not in topics and cue.search(sentence)]
        if best == "planting_method" and "planting_time" in cued and chances["planting_time"] > 0.1:
            topics = [*topics, "planting_time"]

        statements = []
        if sum(chances[label] for label in NO_TOPIC) < SURE:
            for name, found in measures_in(sentence, self._vocabulary).items():
                rule, topic = rules()[name], self._vocabulary.measures[name].topic
                if topic in allowed and rule.realm in ("", realm) and (topic in topics or not rule.topic_needed):
                    statements.append(Statement(topic, sentence, name, *found, _proximity(topic, heading)))
        statements += [
            Statement(topic, sentence, self._worded(sentence, topic, heading), proximity=_proximity(topic, heading))
            for topic in topics
            if all(statement.topic != topic for statement in statements)
        ]
        return tuple(sorted(statements, key=lambda statement: statement.topic != best))

    def _worded(self, sentence: str, topic: str, heading: Meaning) -> str:
        """The finer measure, among those that have no unit."""
        measures = self._vocabulary.measures
        for name, cue in patterns("cues.worded_measures").items():
            if name in measures and measures[name].topic == topic and cue.search(sentence):
                denied = any(cue.search(part) and pattern("cues.negation").search(part) for part in clauses(sentence))
                return "" if denied and name in words("cues.tolerances") else name
        inherited = heading.topic == topic != "taxonomy" and heading.measure and measures[heading.measure].unit is None
        return heading.measure if inherited and heading.measure not in words("cues.tolerances") else ""


def _chances(sentence: str, heading: Meaning) -> dict[str, float]:
    classifier = head("topics")
    odds: dict[str, float] = dict(zip(classifier.labels, classifier.probabilities(sentence).tolist(), strict=True))
    if heading.topic in odds:
        odds[heading.topic] *= BROAD_HEADING_ODDS if _is_broad(heading) else HEADING_ODDS
    total = sum(odds.values())
    return {label: each / total for label, each in odds.items()}


def _is_broad(heading: Meaning) -> bool:
    return heading.topic in ("planting_method", "description") and not heading.measure


def _proximity(topic: str, heading: Meaning) -> float:
    return UNDER_HEADING if topic == heading.topic else LOOSE
